//! What happens in each of the display's frames.

use std::cell::OnceCell;

use controls::RawPad;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use crate::app::{self, App};
use crate::{dom, host};

thread_local! {
    static ON_FRAME: OnceCell<Function> = const { OnceCell::new() };
}

pub fn start() {
    ON_FRAME.with(|on_frame| {
        let on_frame = on_frame.get_or_init(|| {
            let frame = |milliseconds: f64| {
                // By itself, so that a button which a pad presses has acted before the frame goes on.
                app::run(&mut poll_pads);
                app::run(&mut |app| advance(app, milliseconds / 1000.0));
                start();
            };
            Closure::<dyn FnMut(f64)>::new(frame).into_js_value().unchecked_into()
        });
        dom::window().request_animation_frame(on_frame).unwrap_throw();
    });
}

/// The browser raises no event for a pad's buttons.
pub fn poll_pads(app: &mut App) {
    let read = |pad: JsValue| {
        let pad: Gamepad = pad.unchecked_into();
        RawPad {
            index: pad.index(),
            id: pad.id(),
            is_standard: dom::get(&pad, "mapping") == "standard",
            buttons: pad.buttons().iter().map(|button| button.unchecked_ref::<GamepadButton>().value()).collect(),
            axes: pad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0)).collect(),
        }
    };
    let pads: Vec<_> = host::pads().iter().filter(JsValue::is_truthy).map(read).collect();
    app.needs_drawing |= app.shell.read_pads(&pads);
}

fn advance(app: &mut App, now: f64) {
    if app.picture.is_lost() {
        app.shell.interrupt();
    }
    app.needs_drawing |= app.picture.follow(app.shell.quality());
    if let Some(seconds) = app.shell.advance_to(now) {
        app.picture.keep_pace(seconds);
        app.needs_drawing = true;
    }
    if app.shell.game().is_none() {
        app.needs_drawing |= app.picture.draw_next_poster();
    }
    if app.needs_drawing {
        app.draw();
    }
    app.audio.update(Some(app.shell.music()));
}
