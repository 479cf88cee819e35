//! What happens in each of the display's frames.

use controls::RawPad;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use crate::app::{self, App};
use crate::shell_for_site::Shell;
use crate::{dom, site};

#[wasm_bindgen]
impl Shell {
    /// Takes the frame's time, and tells whether the game can go on. It cannot once an exception has left a turn open.
    pub fn advance(milliseconds: f64) -> bool {
        // In a turn of its own, so that a button which a pad presses has acted before the frame goes on.
        poll_pads();
        app::turn().map(|mut app| advance(&mut app, milliseconds / 1000.0)).is_some()
    }
}

/// The browser raises no event for a pad's buttons.
pub fn poll_pads() {
    let Some(pads) = site::get().pads() else { return };
    let Some(mut app) = app::turn() else { return };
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
    let pads: Vec<_> = pads.iter().filter(JsValue::is_truthy).map(read).collect();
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
    if let Some(now) = site::get().updateSound() {
        app.player.keep_playing(app.has_music.then(|| app.shell.music()), now);
    }
}
