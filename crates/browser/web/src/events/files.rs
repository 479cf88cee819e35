//! Files that the player drops on the page or browses for.

use js_sys::Uint8Array;
use replay::MAX_BYTES;
use wasm_bindgen::JsValue;

use super::listener::on;
use crate::app::{self, App};
use crate::{dom, site};

pub fn listen() {
    // Without this the browser opens the file in place of the page.
    on("dragover", |_, event| event.prevent_default());
    on("drop", |app, event| {
        event.prevent_default();
        take(app, &dom::get(event, "dataTransfer"), None);
    });
    on("change", |app, event| {
        if let Some((input, kind)) = dom::marked(event, "data-file") {
            take(app, &input, Some(&kind));
            // So that choosing the same file again is a change too.
            dom::set(&input, "value", &"".into());
        }
    });
}

/// An input says which `kind` of file it takes. For a drop it goes by the name.
fn take(app: &mut App, source: &JsValue, kind: Option<&str>) {
    let file = dom::get(&dom::get(source, "files"), "0");
    let Some(name) = dom::get(&file, "name").as_string().map(|name| name.to_ascii_lowercase()) else { return };
    // Mail and chat programs add to a name, as in `duel.replay (1).bin`.
    let endings = name.split('.').skip(1).filter_map(|part| part.split([' ', '(']).next());
    let ending = endings.filter(|ending| !["bin", "txt", "zip", "dat", "download"].contains(ending)).last();
    let by_name = [("replay", "replay"), ("ringside", "data")].into_iter().find(|&(own, _)| ending == Some(own));
    match kind.or(by_name.map(|(_, kind)| kind)) {
        Some("replay") => open_replay(&file),
        Some("data") => {
            app.shell.open_menu("data");
            site::get().importData(&file);
        }
        _ => {
            app.shell.open_menu("characters");
            app.carry_out_effects();
            site::get().importCharacters(source);
        }
    }
}

fn open_replay(file: &JsValue) {
    // One byte past the limit is enough to refuse a file of any size.
    let start = dom::call(file, "slice", &[&0.into(), &(MAX_BYTES as u32 + 1).into()]).unwrap_or_default();
    let read = app::callback(|app, buffer| app.shell.watch_file(Uint8Array::new(buffer).to_vec()));
    let failed = app::callback(|app, _| app.shell.notify(text::page_file_could_not()));
    dom::call(&dom::call(&start, "arrayBuffer", &[]).unwrap_or_default(), "then", &[&read, &failed]);
}
