//! JavaScript's values to and from the plain ones that the shell reads.

use inspect::Value;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::dom;

/// Deeper than any valid patch or stored record. It also stops the reading of a value that contains itself.
const MAX_DEPTH: u8 = 4;
/// Longer than any valid list or object.
const MAX_ITEMS: u32 = 256;

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Null | Value::Other => JsValue::NULL,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Object(fields) => {
            let object = Object::new().into();
            fields.iter().for_each(|(name, value)| dom::set(&object, name, &to_js(value)));
            object
        }
    }
}

pub fn from_js(value: &JsValue) -> Value {
    read(value, 0)
}

fn read(value: &JsValue, depth: u8) -> Value {
    if let Some(flag) = value.as_bool() {
        Value::Bool(flag)
    } else if let Some(number) = value.as_f64() {
        Value::Number(number)
    } else if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if value.is_null() {
        Value::Null
    } else if !value.is_object() || depth > MAX_DEPTH {
        Value::Other
    } else if let Some(list) = value.dyn_ref::<Array>() {
        Value::List((0..list.length().min(MAX_ITEMS)).map(|index| read(&list.get(index), depth + 1)).collect())
    } else {
        let mut fields = Vec::new();
        for name in Object::keys(value.unchecked_ref::<Object>()).iter().take(MAX_ITEMS as usize) {
            let name = name.as_string().unwrap_or_default();
            let field = read(&dom::get(value, &name), depth + 1);
            fields.push((name, field));
        }
        Value::Object(fields)
    }
}
