//! The few DOM calls that this crate makes itself. `site/page/` has the rest.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, Window};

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

/// A property, or `undefined`.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).ok();
}
