//! Files that the player drops on the page or browses for.

use wasm_bindgen::JsValue;

use crate::app::App;
use crate::{characters, dom, replays};

pub fn listen() {
    let window = dom::window();
    // Without this the browser opens the file in place of the page.
    dom::listen(&window, "dragover", |_, event| event.prevent_default());
    dom::listen(&window, "drop", |app, event| {
        event.prevent_default();
        take(app, &dom::get(event, "dataTransfer"), None);
    });
    for input in dom::all("[type=file]") {
        dom::listen(&input, "change", |app, event| {
            let input = dom::get(event, "target");
            take(app, &input, Some(dom::get(&input, "id") == "replay-file"));
            // So that choosing the same file again is a change too.
            dom::set(&input, "value", &"".into());
        });
    }
}

/// `is_replay` is known for an input, and goes by the name for a drop.
fn take(app: &mut App, source: &JsValue, is_replay: Option<bool>) {
    let file = dom::get(&dom::get(source, "files"), "0");
    let Some(name) = dom::get(&file, "name").as_string() else { return };
    let has_replay_name = || name.as_bytes().windows(7).any(|part| part.eq_ignore_ascii_case(b".replay"));
    if is_replay.unwrap_or_else(has_replay_name) {
        replays::open_file(&file);
    } else {
        app.open_menu("characters");
        characters::import_from(source);
    }
}
