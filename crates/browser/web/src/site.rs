//! All that Rust asks of the site's JavaScript. `site/app.js` supplies it. `shell_for_site.rs` is the other way.

use std::cell::Cell;

use audio::Mixer;
use shell::Status;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram as Program};

use crate::online::Network;
use crate::parts::PartName;

type FileBytes = [u8];
type Pads = js_sys::Array;

boundary::rust_types!();

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type FileBytes = Uint8Array<ArrayBuffer>; type Pads = (Gamepad | null)[];
    type Gl = WebGL2RenderingContext; type Program = WebGLProgram;";

boundary::object! {
    /// The canvas's, with the programs that [`render::Renderer::new`] takes.
    Context {
        let gl: Gl;
        let shadows: Program;
        let solids: Program;
        let litSolids: Program;
        let sky: Program;
        let glows: Program;
    }
}

boundary::object! {
    PageWriter {
        fn write(value: &str);
        fn float(x: f64, y: f64, scale: f64, opacity: f64);
    }
}

boundary::object! {
    Site {
        let mixer: Mixer;
        // `site/store/records.js`.
        fn readRecord(name: &str) -> JsValue;
        fn writeField(name: &str, field: &str, value: &JsValue) -> bool;
        fn listRecords(prefix: &str) -> Vec<String>;
        fn removeRecord(name: &str);

        // `site/page/`.
        fn startPicture() -> Option<Context>;
        fn measureArena() -> Vec<f32>;
        fn writerFor(selector: &str, index: Option<u32>, kind: &str, name: &str) -> PageWriter;
        fn hintTemplates(device: &str) -> Vec<String>;
        fn showHint(index: u32, text: &str);
        fn addBinding(index: u32, game: &str, control: &str, name: &str, isOnPad: bool);
        fn closeDialog(id: &str, isLast: bool);
        fn focus(selector: &str);
        fn moveFocus(menu: &str, x: f32, y: f32);
        fn pressFocused(menu: &str);
        fn letClickThrough();
        fn query() -> String;
        fn fragment() -> String;
        fn writeAddress(query: &str, isNew: bool);
        fn goBack();
        fn saveFile(name: &str, bytes: &FileBytes);
        fn copyLink(fragment: &str);
        fn releaseTouchControls();
        fn pads() -> Option<Pads>;
        fn rumble(pad: u32, strength: f32, seconds: f32);
        fn matchesMedia(query: &str) -> bool;
        fn formatDate(at: f64) -> String;

        // `site/sound/speakers.js`.
        fn unlockSound();
        fn setVolumes(music: f32, effects: f32);
        fn updateSound() -> Option<f64>;

        // It answers with `takePart`.
        fn loadPart(part: PartName);
        fn statusChanged(status: Ts<Status>);
        fn openDialog(id: &str);
        // The game is missing at home.
        fn loadCharacters(game: Option<&str>);
        // Only once the online part has arrived.
        fn network() -> Network;
        // `site/look.js` explains these.
        fn speak(line: &str, name: &str, speaker: u8, pitch: f32, volume: f32);
        // With the file and the line.
        fn crashed(place: &str);
    }
}

thread_local! {
    static SITE: Cell<Option<&'static Site>> = const { Cell::new(None) };
}

pub fn connect(site: Site) {
    SITE.set(Some(Box::leak(Box::new(site))));
    std::panic::set_hook(Box::new(|panic| {
        get().crashed(&panic.location().map_or(String::new(), |at| format!("{}:{}", at.file(), at.line())));
    }));
}

pub fn get() -> &'static Site {
    SITE.get().unwrap_throw()
}
