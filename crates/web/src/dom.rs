//! The few DOM calls that the whole shell shares.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, HtmlElement, Window};

use crate::app::{self, App};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element that the page's markup is known to hold.
pub fn element(selector: &str) -> HtmlElement {
    find(selector).expect_throw(selector)
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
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

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, name: &str, handler: fn(&mut App, &Event)) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let callback = callback(Box::new(move |app, event| handler(app, event.unchecked_ref())));
    target.add_event_listener_with_callback_and_add_event_listener_options(name, &callback, &options).unwrap_throw();
}

pub type Handler = Box<dyn FnMut(&mut App, JsValue)>;

/// A JavaScript function that hands its argument to `handler`.
pub fn callback(mut handler: Handler) -> Function {
    let run = move |argument| {
        app::with(&mut |app| handler(app, JsValue::clone(&argument)));
    };
    Closure::<dyn FnMut(JsValue)>::new(run).into_js_value().unchecked_into()
}

/// Runs `handler` with the promise's value, or with `undefined` if it is rejected.
pub fn when_settled(promise: &JsValue, handler: Handler) {
    let settled = call(promise, "catch", &[&callback(Box::new(|_, _| {}))]).unwrap_or_default();
    call(&settled, "then", &[&callback(handler)]);
}
