//! The functions on `window` that scripts, portals and tests use.

use inspect::{Page, Value};
use js_sys::{Array, Error, Object};
use sim::Events;
use wasm_bindgen::prelude::*;

use crate::app::{self, App};
use crate::dom;

/// Deeper than any valid patch, and what ends a patch that contains itself.
const MAX_DEPTH: u8 = 4;
/// Longer than any valid list or object.
const MAX_ITEMS: u32 = 256;
/// Four hours.
const MAX_STEP: f64 = 864_000.0;

type Outcome = Result<JsValue, JsValue>;

pub fn install() {
    expose("getGameState", |app, _, _| Ok(describe(app)));
    expose("setGameState", set_state);
    expose("stepGame", step);
    expose("renderSound", |_, name, context| {
        audio::render_sound(&name.as_string().unwrap_or_default(), context.unchecked_ref()).map(|()| JsValue::UNDEFINED)
    });
}

fn expose(name: &str, function: fn(&mut App, &JsValue, &JsValue) -> Outcome) {
    let run = move |first, second| {
        let mut outcome = Ok(JsValue::UNDEFINED);
        app::peek(&mut |app| outcome = function(app, &first, &second));
        outcome
    };
    dom::set(&dom::window(), name, &Closure::<dyn FnMut(JsValue, JsValue) -> Outcome>::new(run).into_js_value());
}

fn page(app: &App) -> Page {
    Page { state: app.game().map(|_| app.state), paused: app.is_paused() }
}

fn describe(app: &App) -> JsValue {
    to_js(&inspect::describe(&page(app)))
}

fn set_state(app: &mut App, patch: &JsValue, _: &JsValue) -> Outcome {
    if app.terms.live {
        return Err(Error::new("The state cannot be patched in online play").into());
    }
    let mut events = Events::default();
    let patched = inspect::patch(&page(app), &from_js(patch, 0), &mut events).map_err(|cause| Error::new(&cause))?;
    if let Some(state) = patched.state {
        app.patch(state, &events);
        app.set_paused(patched.paused);
    }
    Ok(describe(app))
}

fn step(app: &mut App, ticks: &JsValue, _: &JsValue) -> Outcome {
    let ticks = if ticks.is_undefined() { Some(1.0) } else { ticks.as_f64() };
    let ticks = ticks.filter(|ticks| (0.0..=MAX_STEP).contains(ticks));
    app.step(ticks.ok_or_else(|| Error::new("ticks: expected a number from 0 to 864000"))? as u32);
    Ok(describe(app))
}

fn to_js(value: &Value) -> JsValue {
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

fn from_js(value: &JsValue, depth: u8) -> Value {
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
        Value::List((0..list.length().min(MAX_ITEMS)).map(|index| from_js(&list.get(index), depth + 1)).collect())
    } else {
        let mut fields = Vec::new();
        for name in Object::keys(value.unchecked_ref::<Object>()).iter().take(MAX_ITEMS as usize) {
            let name = name.as_string().unwrap_or_default();
            let field = from_js(&dom::get(value, &name), depth + 1);
            fields.push((name, field));
        }
        Value::Object(fields)
    }
}
