//! The browser's events, as `site/events/` passes them on.

use controls::{Device, stick_buttons};
use shell::{Focus, KeyPress, Pointer, Target};
use sim::{Buttons, Side};
use wasm_bindgen::prelude::*;

use crate::app::{self, App};
use crate::host;
use crate::shell_for_site::Shell;

#[wasm_bindgen]
pub enum WindowEvent {
    NewAddress = "popstate",
    Leaving = "pagehide",
    Storage = "storage",
    Resize = "resize",
    LayoutChange = "layoutchange",
    Blur = "blur",
    Hidden = "hidden",
    ContextLost = "webglcontextlost",
    ContextRestored = "webglcontextrestored",
}

#[wasm_bindgen]
impl Shell {
    /// Tells whether to keep the key from the browser.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(code: &str, is_repeat: bool, has_modifier: bool, is_in_text: bool, is_on_button: bool) -> bool {
        let focus = match (is_in_text, is_on_button) {
            (true, _) => Focus::TextField,
            (_, true) => Focus::Button,
            _ => Focus::Other,
        };
        app::turn_to_change()
            .is_some_and(|mut app| app.shell.key_down(&KeyPress { code, is_repeat, has_modifier, focus }))
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(code: &str) {
        app::turn_to_change().into_iter().for_each(|mut app| app.shell.key_up(code));
    }

    #[wasm_bindgen(js_name = pointerDown)]
    pub fn pointer_down(id: i32, stamp: f64, place: &str, x: f32, y: f32, is_mouse: bool) {
        let Some(mut app) = app::turn_to_change() else { return };
        let pointer = Pointer { id, stamp, target: target_at(&app, place, x, y) };
        app.shell.pointer_down(&pointer, if is_mouse { Device::Keyboard } else { Device::Touch });
    }

    #[wasm_bindgen(js_name = pointerMoved)]
    pub fn pointer_moved(id: i32, stamp: f64, place: &str, x: f32, y: f32) {
        let Some(mut app) = app::turn_to_change() else { return };
        let pointer = Pointer { id, stamp, target: target_at(&app, place, x, y) };
        app.shell.pointer_moved(&pointer);
    }

    #[wasm_bindgen(js_name = pointerUp)]
    pub fn pointer_up(id: i32, stamp: f64, was_lifted: bool) {
        let pointer = Pointer { id, stamp, target: Target::Elsewhere };
        app::turn_to_change().into_iter().for_each(|mut app| app.shell.pointer_up(&pointer, was_lifted));
    }

    /// Tells whether to keep the browser's menu closed.
    #[wasm_bindgen(js_name = contextMenu)]
    pub fn context_menu() -> bool {
        app::turn_to_change().is_some_and(|mut app| app.shell.context_menu())
    }

    /// Takes a button's `data-action`, and the click's time stamp.
    pub fn click(action: String, stamp: f64) {
        app::post(move |app| app.shell.click(&action, stamp));
    }

    #[wasm_bindgen(js_name = askAboutClick)]
    pub fn ask_about_click(question: String, answer: String) {
        app::post(move |app| app.shell.ask_about_click(&question, &answer));
    }

    #[wasm_bindgen(js_name = menuClosed)]
    pub fn menu_closed(id: String) {
        app::post(move |app| app.shell.menu_closed(&id));
    }

    #[wasm_bindgen(getter, js_name = hasSomethingToLose)]
    pub fn has_something_to_lose() -> bool {
        app::turn().is_some_and(|app| app.shell.has_something_to_lose())
    }

    pub fn notice(event: WindowEvent) {
        app::post(move |App { shell, picture, .. }| match event {
            WindowEvent::NewAddress => shell.open(host::address()),
            WindowEvent::Leaving => shell.save_progress(),
            WindowEvent::Storage => shell.reload_stored(),
            WindowEvent::Resize => picture.fit(),
            WindowEvent::LayoutChange => _ = picture.measure(),
            WindowEvent::Blur => shell.lose_focus(),
            WindowEvent::Hidden => {
                shell.lose_focus();
                shell.save_progress();
            }
            WindowEvent::ContextLost => {
                picture.lose_context();
                shell.interrupt();
            }
            WindowEvent::ContextRestored => picture.rebuild(),
            WindowEvent::__Invalid => {}
        });
    }
}

/// A place is a side's stick with its push from -1 to 1, the field with the pixels from its left, or a button's control.
fn target_at<'a>(app: &App, place: &'a str, x: f32, y: f32) -> Target<'a> {
    match place {
        "" => Target::Elsewhere,
        "p1" | "p2" => Target::Stick(if place == "p2" { Side::P2 } else { Side::P1 }, stick_buttons(x, y)),
        "field" => Target::Field(if x < app.picture.viewport.size.x * 0.5 { Buttons::LEFT } else { Buttons::RIGHT }),
        control => Target::Button(control),
    }
}
