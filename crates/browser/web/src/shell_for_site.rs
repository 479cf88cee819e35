//! All that the site's JavaScript asks of Rust. `site.rs` is the other way.

use boundary::Choices;
use js_sys::{Function, Promise};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::HtmlCanvasElement;

use crate::app::{self, App};
use crate::characters::{CHARACTERS, CharacterBuffers, Staging};
use crate::clips::{CAMERA, FilmFacts, FilmFrame};
use crate::ghosts::{GhostAnswer, GhostRequest};
use crate::ghosts_part::GHOSTS;
use crate::maker::{MAKER, MakerRequest, Places};
use crate::parts::{self, PartName};

#[wasm_bindgen]
#[derive(Default)]
pub struct Shell;

/// For a call that needs its answer at once. There is none from inside the shell's own work.
fn ask<T>(mut question: impl FnMut(&mut App) -> Option<T>) -> Option<T> {
    let mut answer = None;
    app::run(&mut |app| answer = question(app));
    answer
}

fn act(verb: &str, object: &str) {
    let action = [verb, object].join(" ");
    app::post(move |app| app.shell.act(&action));
}

#[wasm_bindgen]
impl Shell {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self
    }

    /// Tells whether the part has arrived.
    #[wasm_bindgen(unchecked_return_type = "Promise<boolean>")]
    pub fn load(&self, part: PartName) -> Promise {
        future_to_promise(async move { Ok(parts::download_for_shell(part.into()).await.into()) })
    }

    /// Opens the address with this query.
    pub fn go(&self, query: &str) {
        act("go", query);
    }

    #[wasm_bindgen(js_name = openMenu)]
    pub fn open_menu(&self, id: &str) {
        act("open", id);
    }

    #[wasm_bindgen(js_name = backToFight)]
    pub fn back_to_fight(&self) {
        act("fight", "");
    }

    #[wasm_bindgen(js_name = prepareDailyRun)]
    pub fn prepare_daily_run(&self) {
        act("daily-ready", "");
    }

    #[wasm_bindgen(js_name = seedDailyRun)]
    pub fn seed_daily_run(&self, seed: &str) {
        act("daily-seed", seed);
    }

    /// Has every text written afresh. A language that the player has chosen also takes the place of the address's.
    #[wasm_bindgen(js_name = changeLanguage)]
    pub fn change_language(&self, is_chosen: bool) {
        boundary::language::connect();
        app::post(move |app| {
            crate::page::rebuild_binding_tables(app.shell.bindings());
            app.shell.change_language(is_chosen);
        });
    }

    /// Tells the player what went wrong.
    pub fn notify(&self, message: String) {
        app::post(move |app| app.shell.notify(&message));
    }

    /// Takes the bytes of a `.replay` file.
    pub fn watch(&self, file: Vec<u8>) {
        app::post(|app| app.shell.watch_file(file));
    }

    #[wasm_bindgen(js_name = readNetwork)]
    pub fn read_network(&self) {
        app::post(|app| app.shell.exchange());
    }

    /// Takes key codes, and what the player's keyboard has printed on each.
    #[wasm_bindgen(js_name = setKeyboardLayout)]
    pub fn set_keyboard_layout(&self, codes: Vec<String>, labels: Vec<String>) {
        app::post(|app| app.shell.set_keyboard_layout(codes.into_iter().zip(labels).collect()));
    }

    /// Puts an imported character into a side's slot or the preview's. Without one, the game's own figure is back.
    #[wasm_bindgen(js_name = showCharacter)]
    pub fn show_character(
        &self,
        slot: usize,
        #[wasm_bindgen(unchecked_param_type = "CharacterBuffers | undefined")] character: Option<CharacterBuffers>,
        choices: Option<Ts<Choices>>,
    ) {
        app::post(move |app| CHARACTERS.required().show(app, slot, character.zip(choices)));
    }

    #[wasm_bindgen(js_name = stagePreview)]
    pub fn stage_preview(
        &self,
        staging: Ts<Staging>,
        #[wasm_bindgen(unchecked_param_type = "(shown: Staged) => void")] on_shown: Function,
    ) {
        app::post(move |app| CHARACTERS.required().stage_preview(app, &staging, &on_shown));
    }

    /// Of the replay that is being shared.
    #[wasm_bindgen(js_name = measureFilm)]
    pub fn measure_film(&self) -> Option<Ts<FilmFacts>> {
        ask(|app| CAMERA.required().measure(app))
    }

    /// From a position in the replay. Without one, the film is over.
    #[wasm_bindgen(js_name = setFilm)]
    pub fn set_film(&self, from: Option<u32>) {
        app::post(move |app| CAMERA.required().set_film(app, from));
    }

    /// Draws the film's present frame, and moves on. It gives nothing if the picture is lost.
    #[wasm_bindgen(js_name = drawFilm)]
    pub fn draw_film(&self, canvas: &HtmlCanvasElement, ticks: u32) -> Option<Ts<FilmFrame>> {
        ask(|app| CAMERA.required().draw(app, canvas, ticks))
    }

    #[wasm_bindgen(js_name = soundFilm)]
    pub fn sound_film(
        &self,
        #[wasm_bindgen(unchecked_param_type = "OfflineAudioContext")] context: &JsValue,
        seconds: f64,
    ) {
        CAMERA.required().sound(context, seconds);
    }

    /// A request to draw needs a canvas.
    #[wasm_bindgen(js_name = askMaker)]
    pub fn ask_maker(&self, request: Ts<MakerRequest>, canvas: Option<HtmlCanvasElement>) -> Option<Ts<Places>> {
        ask(|app| MAKER.required().answer(app, &request, canvas.as_ref()))
    }

    /// A request to draw needs a canvas.
    #[wasm_bindgen(js_name = askGhosts)]
    pub fn ask_ghosts(&self, request: Ts<GhostRequest>, canvas: Option<HtmlCanvasElement>) -> Option<Ts<GhostAnswer>> {
        ask(|app| GHOSTS.required().answer(app, &request, canvas.as_ref()))
    }

    #[wasm_bindgen(getter, js_name = largestTexture)]
    pub fn largest_texture(&self) -> Option<u32> {
        ask(|app| Some(app.picture.largest_texture()))
    }

    /// In bytes.
    #[wasm_bindgen(getter, js_name = largestMessage)]
    pub fn largest_message(&self) -> usize {
        net::wire::MAX_MESSAGE_BYTES
    }

    #[wasm_bindgen(getter, js_name = previewSlot)]
    pub fn preview_slot(&self) -> usize {
        shell::PREVIEW_SLOT
    }

    #[wasm_bindgen(getter, js_name = ticksPerSecond)]
    pub fn ticks_per_second(&self) -> u32 {
        sim::TICKS_PER_SECOND
    }
}
