//! Keys, by their position.

use shell::{Focus, KeyPress};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

use super::listener::on;
use crate::app::App;
use crate::dom;

/// What a key that an input method has taken gives as its `keyCode`.
const COMPOSING: u32 = 229;
const TEXT_FIELD: &str = "[type=text],textarea";

pub fn listen() {
    on("keydown", key_down);
    on("keyup", |app, event| app.shell.key_up(&code_of(event)));
}

fn code_of(event: &Event) -> String {
    let code = dom::get(event, "code").as_string().unwrap_or_default();
    if code == "NumpadEnter" { "Enter".into() } else { code }
}

fn key_down(app: &mut App, event: &Event) {
    let (key, code) = (event.unchecked_ref::<KeyboardEvent>(), code_of(event));
    let is_modifier = code.starts_with("Control") || code.starts_with("Alt");
    let has_modifier = (key.ctrl_key() || key.alt_key()) && !is_modifier;
    // Safari ends the composition before it reports the key that ended it, so `isComposing` alone would miss that key.
    let is_composing = dom::get(event, "isComposing").is_truthy() || dom::get(event, "keyCode") == COMPOSING;
    if key.meta_key() && !code.starts_with("Meta") {
        return;
    }
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_on = |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    // The joint editor and a text of several lines have their own use for the arrows.
    if code.starts_with("Arrow") && is_on("[role=application],textarea") {
        return;
    }
    let focus = match () {
        () if is_on(TEXT_FIELD) && is_composing => return,
        () if is_on(TEXT_FIELD) => Focus::TextField,
        () if is_on("button,a") => Focus::Button,
        () => Focus::Other,
    };
    if app.shell.key_down(&KeyPress { code: &code, is_repeat: key.repeat(), has_modifier, focus }) {
        event.prevent_default();
    }
}
