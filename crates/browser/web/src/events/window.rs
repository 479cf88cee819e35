//! What happens to the window, the canvas and the dialogs.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::listener::{on, on_at_once};
use crate::{app, dom, host, page};

pub fn listen() {
    on("popstate", |app, _| app.shell.open(host::address()));
    on("pagehide", |app, _| app.shell.save_progress());
    on("beforeunload", |app, event| {
        if app.shell.has_something_to_lose() {
            event.prevent_default();
        }
    });
    on("storage", |app, _| app.shell.reload_stored());
    on("resize", |app, _| app.picture.fit());
    // Like any callback it has the next frame drawn, and that one is framed afresh.
    page::watch_arenas(app::callback(|app, _| _ = app.picture.measure()));
    on_at_once(
        "blur",
        Box::new(|event| {
            if !dom::get(&event, "target").is_instance_of::<Element>() {
                app::post(|app| app.shell.lose_focus());
            }
        }),
    );
    on("visibilitychange", |app, _| {
        let is_hidden = dom::document().hidden();
        app.audio.set_hidden(is_hidden);
        if is_hidden {
            app.shell.lose_focus();
            app.shell.save_progress();
        }
    });
    on("close", |app, event| {
        let dialog: HtmlDialogElement = dom::get(event, "target").unchecked_into();
        // The event comes late, and the shell may have opened the dialog again.
        if !dialog.open() {
            app.shell.menu_closed(&dialog.id());
        }
    });
    on("webglcontextlost", |app, event| {
        // Only this makes the browser offer the context again.
        event.prevent_default();
        app.picture.lose_context();
        app.shell.interrupt();
    });
    on("webglcontextrestored", |app, _| app.picture.rebuild());
}
