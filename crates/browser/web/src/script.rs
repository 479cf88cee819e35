//! The functions on `window` that scripts, portals and tests use.

use js_sys::Error;
use wasm_bindgen::prelude::*;

use crate::app::{self, App};
use crate::values::{from_js, to_js};
use crate::{dom, frames};

/// Four hours.
const MAX_STEP: f64 = 864_000.0;

type Outcome = Result<JsValue, JsValue>;

pub fn install() {
    expose("getGameState", |_, _| with_state(&mut |_| Ok(())));
    expose("setGameState", set_state);
    expose("stepGame", step);
    expose("getReplay", |_, _| {
        let mut text = None;
        app::run(&mut |app| text = app.shell.replay_text());
        Ok(text.map_or(JsValue::NULL, JsValue::from))
    });
    expose("renderSound", |name, context| {
        audio::render_sound(&name.as_string().unwrap_or_default(), context.unchecked_ref()).map(|()| JsValue::UNDEFINED)
    });
}

fn expose(name: &str, function: fn(JsValue, JsValue) -> Outcome) {
    dom::set(&dom::window(), name, &Closure::<dyn FnMut(JsValue, JsValue) -> Outcome>::new(function).into_js_value());
}

/// Runs `change`, and returns the state after it.
fn with_state(change: &mut dyn FnMut(&mut App) -> Result<(), String>) -> Outcome {
    let mut outcome = Ok(JsValue::UNDEFINED);
    app::run(&mut |app| {
        outcome = change(app).map(|()| to_js(&app.shell.describe())).map_err(|cause| Error::new(&cause).into());
    });
    outcome
}

fn set_state(patch: JsValue, _: JsValue) -> Outcome {
    let patch = from_js(&patch);
    with_state(&mut |app| {
        app.needs_drawing = true;
        app.shell.patch(&patch)
    })
}

fn step(ticks: JsValue, _: JsValue) -> Outcome {
    let ticks = if ticks.is_undefined() { Some(1.0) } else { ticks.as_f64() };
    let ticks = ticks.filter(|ticks| (0.0..=MAX_STEP).contains(ticks));
    let ticks = ticks.ok_or_else(|| Error::new("ticks: expected a number from 0 to 864000"))?;
    app::run(&mut frames::poll_pads);
    with_state(&mut |app| {
        app.shell.step(ticks as u32);
        app.show();
        // A script cannot wait for the browser to report what the HUD has just done to the layout.
        if app.picture.measure() {
            app.show();
        }
        app.picture.draw();
        Ok(())
    })
}
