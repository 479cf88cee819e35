//! All that Rust asks of the site's JavaScript. `site/app.js` supplies it. `shell_for_site.rs` is the other way.

use std::cell::OnceCell;

use js_sys::Promise;
use shell::Status;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::online::Network;
use crate::parts::PartName;

/// It resolves once a part's script, screens and styles are in the page.
type Loading = Promise;
/// A drop's `DataTransfer`, or a file input.
type FileSource = JsValue;
type File = JsValue;

boundary::rust_types!();

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type Loading = Promise<unknown>; type FileSource = DataTransfer | HTMLInputElement;";

boundary::object! {
    Site {
        fn readRecord(name: &str) -> JsValue;
        fn writeField(name: &str, field: &str, value: &JsValue) -> bool;
        fn listRecords(prefix: &str) -> Vec<String>;
        fn removeRecord(name: &str);
        fn loadScripts(part: PartName) -> Loading;
        fn statusChanged(status: Ts<Status>);
        fn dialogOpened(id: &str);
        // The game is missing at home.
        fn loadCharacters(game: Option<&str>);
        fn importCharacters(source: &FileSource);
        fn importData(file: &File);
        // Only once the online part has arrived.
        fn network() -> Network;
        // `site/look.js` explains these.
        fn speak(line: &str, name: &str, speaker: u8, pitch: f32, volume: f32);
        // With the file and the line.
        fn crashed(place: &str);
    }
}

thread_local! {
    static SITE: OnceCell<Site> = const { OnceCell::new() };
}

pub fn connect(site: Site) {
    SITE.with(|cell| cell.set(site).ok());
    std::panic::set_hook(Box::new(|panic| {
        get().crashed(&panic.location().map_or(String::new(), |at| format!("{}:{}", at.file(), at.line())));
    }));
}

pub fn get() -> Site {
    SITE.with(|cell| cell.get().cloned()).unwrap_throw()
}
