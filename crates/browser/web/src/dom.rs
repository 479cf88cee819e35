//! The few DOM calls that this crate shares.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element that the page's markup is known to hold.
pub fn element(selector: &str) -> HtmlElement {
    all(selector).next().expect_throw(selector)
}

pub fn all(selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
    let list = document().query_selector_all(selector).unwrap_throw();
    (0..list.length()).filter_map(move |index| Some(list.item(index)?.unchecked_into()))
}

/// Makes an element as the last child of `parent`.
pub fn add(parent: &Element, tag: &str) -> Element {
    let child = document().create_element(tag).unwrap_throw();
    parent.append_child(&child).unwrap_throw();
    child
}

pub fn set_attribute(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).unwrap_throw();
}

/// The event's target or its nearest ancestor that has the attribute, with the attribute's value.
pub fn marked(event: &Event, attribute: &str) -> Option<(HtmlElement, String)> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let element = target.closest(&["[", attribute, "]"].concat()).ok()??;
    let value = element.get_attribute(attribute)?;
    Some((element.unchecked_into(), value))
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// A property, or `undefined`.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).ok();
}

/// Calls a method that not every browser has. Gives `None` where it is missing or throws.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let function: Function = get(object, method).dyn_into().ok()?;
    function.apply(object, &arguments.iter().collect::<Array>()).ok()
}

/// A JavaScript function that lives as long as the browser holds it. It may be called from inside itself.
pub fn function(body: Box<dyn Fn(JsValue)>) -> Function {
    Closure::wrap(body).into_js_value().unchecked_into()
}

/// Keeps a promise whose failure does not matter from being reported.
pub fn ignore_failure(promise: Option<JsValue>) {
    call(&promise.unwrap_or_default(), "catch", &[&function(Box::new(drop))]);
}

/// Home, with nothing of this visit in it.
pub fn site_address() -> String {
    let location = window().location();
    location.origin().unwrap_throw() + &location.pathname().unwrap_throw()
}

/// Selects a text field and copies it, and tells whether that worked. Plain HTTP has no `navigator.clipboard`.
pub fn copy(field: &HtmlElement) -> bool {
    call(field, "select", &[]);
    call(&document(), "execCommand", &[&"copy".into()]).is_some_and(|done| done.is_truthy())
}
