//! Files that the player drops on the page or browses for.

use js_sys::Array;
use wasm_bindgen::JsValue;

use crate::app::App;
use crate::{dom, replays};

pub fn listen() {
    let window = dom::window();
    // Without this the browser opens the file in place of the page.
    dom::listen(&window, "dragover", |_, event| event.prevent_default());
    dom::listen(&window, "drop", |app, event| {
        event.prevent_default();
        take(app, &dom::get(&dom::get(event, "dataTransfer"), "files"));
    });
    for input in dom::all("[type=file]") {
        dom::listen(&input, "change", |app, event| {
            let input = dom::get(event, "target");
            take(app, &dom::get(&input, "files"));
            // So that choosing the same file again is a change too.
            dom::set(&input, "value", &"".into());
        });
    }
}

fn take(_app: &mut App, files: &JsValue) {
    let files = Array::from(files);
    if files.length() > 0 {
        replays::open_file(&files.get(0));
    }
}
