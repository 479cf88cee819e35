//! Buttons with a `data-action`, and inputs with a `data-input`.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, MouseEvent};

use super::listener::{on, on_at_once};
use crate::app::{self, App};
use crate::dom;
use crate::page::question;

pub fn listen() {
    on_at_once("click", Box::new(|event| click(event.unchecked_ref())));
    on("input", input);
    on("fullscreenchange", |_, _| show_full_screen());
    show_full_screen();
}

fn click(event: &MouseEvent) {
    if question::is_accidental(event) {
        return;
    }
    if let Some([question, answer]) = question::hold_back(event) {
        return app::post(move |app| app.shell.ask_about_click(&question, &answer));
    }
    let Some((button, action)) = dom::marked(event, "data-action") else { return };
    // A modifier opens a link elsewhere.
    if event.ctrl_key() || event.meta_key() || event.shift_key() {
        return;
    }
    event.prevent_default();
    // A button that kept the focus would take Space and Enter from the game.
    if event.detail() > 0 && button.closest("dialog").ok().flatten().is_none() {
        button.blur().ok();
    }
    match action.split_once(' ').unwrap_or((&action, "")) {
        ("browse", file_input) => dom::element(file_input).click(),
        ("full-screen", _) if is_full_screen() => {
            dom::ignore_failure(dom::call(&dom::document(), "exitFullscreen", &[]))
        }
        ("full-screen", _) => dom::ignore_failure(dom::call(&dom::element("html"), "requestFullscreen", &[])),
        _ => {
            let stamp = event.time_stamp();
            app::post(move |app| app.shell.click(&action, stamp));
        }
    }
}

/// The action is the input's `data-input`, followed by its value.
fn input(app: &mut App, event: &Event) {
    let Some((field, action)) = dom::marked(event, "data-input") else { return };
    let field: HtmlInputElement = field.unchecked_into();
    let value = if field.type_() == "checkbox" { field.checked().to_string() } else { field.value() };
    app.shell.act(&[action, value].join(" "));
}

fn is_full_screen() -> bool {
    dom::get(&dom::document(), "fullscreenElement").is_truthy()
}

fn show_full_screen() {
    let button = dom::element("#full-screen");
    button.set_hidden(!dom::get(&dom::document(), "fullscreenEnabled").is_truthy());
    button.set_text_content(Some(if is_full_screen() { text::page_leave_full_screen() } else { text::full_screen() }));
}
