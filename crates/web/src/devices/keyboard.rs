//! Keys, by their position.

use controls::{Device, Source};
use glam::Vec2;
use js_sys::{Array, JsString};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement, KeyboardEvent};

use crate::app::App;
use crate::dom;

pub fn listen() {
    let window = dom::window();
    dom::listen(&window, "keydown", key_down);
    dom::listen(&window, "keyup", |app, event| {
        let code = code_of(event);
        // macOS reports no release for a key that went up while Cmd was down.
        if code.starts_with("Meta") {
            app.let_go();
        }
        app.controls.key(&code, false);
    });
    if let Some(layout) = dom::call(&dom::get(&window.navigator(), "keyboard"), "getLayoutMap", &[]) {
        dom::when_settled(&layout, Box::new(take_layout));
    }
}

fn code_of(event: &Event) -> String {
    let code = dom::get(event, "code").as_string().unwrap_or_default();
    if code == "NumpadEnter" { "Enter".into() } else { code }
}

fn take_layout(app: &mut App, layout: JsValue) {
    if layout.is_undefined() {
        return;
    }
    for entry in Array::from(&layout).iter() {
        let printed = dom::get(&entry, "1").unchecked_into::<JsString>().to_upper_case();
        app.hud.hints.layout.push((dom::get(&entry, "0").as_string().unwrap_or_default(), printed.into()));
    }
    app.hud.hints.refresh(&app.controls.bindings);
}

fn key_down(app: &mut App, event: &Event) {
    let (key, code) = (event.unchecked_ref::<KeyboardEvent>(), code_of(event));
    let is_modifier = code.starts_with("Control") || code.starts_with("Alt");
    if key.meta_key() || ((key.ctrl_key() || key.alt_key()) && !is_modifier) {
        return;
    }
    app.note_use_of(Device::Keyboard);
    let focus = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok());
    let is_on = |selector| focus.as_ref().is_some_and(|focus| focus.matches(selector).unwrap_or(false));
    let used = if app.menus.rebinding.is_some() {
        if !key.repeat() {
            app.capture(Source::parse(&code));
        }
        true
    } else if app.menu_in_use().is_some() {
        // A key that is still held from the fight must not work the menu that has just come up.
        (key.repeat() && matches!(&*code, "Enter" | "Space" | "Escape")) || in_menu(app, &code, is_on("[type=text]"))
    } else if matches!(&*code, "Enter" | "Space") && is_on("button,a") {
        false
    } else {
        in_game(app, &code, key.repeat())
    };
    if used {
        event.prevent_default();
    }
}

fn is_pause_key(app: &App, code: &str) -> bool {
    app.controls.bindings.sources("pause", Device::Keyboard).any(|source| source.is_key(code))
}

fn in_menu(app: &mut App, code: &str, typing: bool) -> bool {
    match code {
        "Escape" => app.escape(),
        "ArrowUp" => app.move_focus(Vec2::NEG_Y),
        "ArrowDown" => app.move_focus(Vec2::Y),
        _ if typing => return false,
        "ArrowLeft" => app.move_focus(Vec2::NEG_X),
        "ArrowRight" => app.move_focus(Vec2::X),
        _ if is_pause_key(app, code) => app.escape(),
        _ => return app.menu_in_use() == Some("viewer") && app.use_viewer_key(code),
    }
    true
}

fn in_game(app: &mut App, code: &str, repeat: bool) -> bool {
    if repeat {
        return app.controls.bindings.of(app.game()).any(|binding| binding.source.is_key(code));
    }
    if is_pause_key(app, code) {
        app.set_paused(true);
        return true;
    }
    app.use_shortcut(&|source| source.is_key(code)) || app.controls.key(code, true)
}
