//! What the site's JavaScript asks of Rust, besides `input.rs`, `frames.rs` and `script.rs`. `site.rs` is the other way.

use audio::Mixer;
use boundary::Choices;
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::app::{self, App};
use crate::characters::{CHARACTERS, CharacterBuffers, Staging};
use crate::clips::{CAMERA, FilmFacts, FilmFrame};
use crate::ghosts::{GhostAnswer, GhostRequest};
use crate::ghosts_part::GHOSTS;
use crate::maker::{MAKER, MakerRequest, Places};
use crate::parts::{self, PartName};
use crate::picture::Picture;
use crate::site::{self, Site};
use crate::{effects, host};

/// JavaScript uses the class itself, as there is only one page.
#[wasm_bindgen]
pub struct Shell;

/// For a call that needs its answer at once. There is none from inside the shell's own work.
fn ask<T>(question: impl FnOnce(&mut App) -> Option<T>) -> Option<T> {
    question(&mut *app::turn()?)
}

#[wasm_bindgen]
impl Shell {
    /// Comes before any other call.
    pub fn connect(#[wasm_bindgen(unchecked_param_type = "Site")] site: Site, is_translated: bool) {
        site::connect(site);
        if is_translated {
            boundary::language::connect();
        }
    }

    /// Takes a part that has been downloaded before the start.
    #[wasm_bindgen(js_name = startWith)]
    pub fn start_with(name: PartName) {
        let part = name.into();
        parts::register(part);
        part.mark_arrived();
    }

    /// Opens what the address asks for, and tells whether it could. It cannot without a picture, unless that `was_lost`.
    pub fn start(was_lost: bool) -> bool {
        let shell = Box::leak(Box::new(shell::Shell::new(host::host(), host::address())));
        let picture = Box::leak(Box::new(Picture::new(shell.quality())));
        let can_draw = was_lost || !picture.is_lost();
        if can_draw {
            app::install(shell, picture, effects::carry_out);
        }
        can_draw
    }

    /// Takes the end of a part's download. It arrives between two frames, so that no frame sees it before the shell does.
    #[wasm_bindgen(js_name = takePart)]
    pub fn take_part(name: PartName, has_arrived: bool) {
        let part = name.into();
        if has_arrived {
            parts::register(part);
        }
        app::post(move |app| {
            if has_arrived {
                part.mark_arrived();
            }
            app.shell.take_part(part);
        });
    }

    /// Synthesises one more sound, and tells whether to call it again.
    #[wasm_bindgen(js_name = prepareSound)]
    pub fn prepare_sound() -> bool {
        app::turn().is_some_and(|mut app| app.player.prepare())
    }

    /// Does what a button with this verb and object in its `data-action` does.
    pub fn act(verb: &str, object: Option<String>) {
        let action = [verb, &object.unwrap_or_default()].join(" ");
        app::post(move |app| app.shell.act(&action));
    }

    /// Has every text written afresh. A language that the player has chosen also takes the place of the address's.
    #[wasm_bindgen(js_name = changeLanguage)]
    pub fn change_language(is_chosen: bool) {
        boundary::language::connect();
        app::post(move |app| {
            effects::list_bindings(app.shell.bindings());
            app.shell.change_language(is_chosen);
        });
    }

    /// Tells the player what went wrong.
    pub fn notify(message: String) {
        app::post(move |app| app.shell.notify(&message));
    }

    /// Takes the bytes of a `.replay` file.
    pub fn watch(file: Vec<u8>) {
        app::post(|app| app.shell.watch_file(file));
    }

    #[wasm_bindgen(js_name = readNetwork)]
    pub fn read_network() {
        app::post(|app| app.shell.exchange());
    }

    /// Takes key codes, and what the player's keyboard has printed on each.
    #[wasm_bindgen(js_name = setKeyboardLayout)]
    pub fn set_keyboard_layout(codes: Vec<String>, labels: Vec<String>) {
        app::post(|app| app.shell.set_keyboard_layout(codes.into_iter().zip(labels).collect()));
    }

    /// Puts an imported character into a side's slot or the preview's. Without one, the game's own figure is back.
    #[wasm_bindgen(js_name = showCharacter)]
    pub fn show_character(
        slot: usize,
        #[wasm_bindgen(unchecked_param_type = "CharacterBuffers | undefined")] character: Option<CharacterBuffers>,
        choices: Option<Ts<Choices>>,
    ) {
        app::post(move |app| CHARACTERS.required().show(app, slot, character.zip(choices)));
    }

    #[wasm_bindgen(js_name = stagePreview)]
    pub fn stage_preview(
        staging: Ts<Staging>,
        #[wasm_bindgen(unchecked_param_type = "(shown: Staged) => void")] on_shown: Function,
    ) {
        app::post(move |app| CHARACTERS.required().stage_preview(app, &staging, &on_shown));
    }

    /// Of the replay that is being shared.
    #[wasm_bindgen(js_name = measureFilm)]
    pub fn measure_film() -> Option<Ts<FilmFacts>> {
        ask(|app| CAMERA.required().measure(app))
    }

    /// From a position in the replay. Without one, the film is over.
    #[wasm_bindgen(js_name = setFilm)]
    pub fn set_film(from: Option<u32>) {
        app::post(move |app| CAMERA.required().set_film(app, from));
    }

    /// Draws the film's present frame, and moves on. It gives nothing if the picture is lost.
    #[wasm_bindgen(js_name = drawFilm)]
    pub fn draw_film(canvas: &HtmlCanvasElement, ticks: u32) -> Option<Ts<FilmFrame>> {
        ask(|app| CAMERA.required().draw(app, canvas, ticks))
    }

    #[wasm_bindgen(js_name = soundFilm)]
    pub fn sound_film(#[wasm_bindgen(unchecked_param_type = "Mixer")] mixer: Mixer, seconds: f64) {
        CAMERA.required().sound(mixer, seconds);
    }

    /// A request to draw needs a canvas.
    #[wasm_bindgen(js_name = askMaker)]
    pub fn ask_maker(request: Ts<MakerRequest>, canvas: Option<HtmlCanvasElement>) -> Option<Ts<Places>> {
        ask(|app| MAKER.required().answer(app, &request, canvas.as_ref()))
    }

    /// A request to draw needs a canvas.
    #[wasm_bindgen(js_name = askGhosts)]
    pub fn ask_ghosts(request: Ts<GhostRequest>, canvas: Option<HtmlCanvasElement>) -> Option<Ts<GhostAnswer>> {
        ask(|app| GHOSTS.required().answer(app, &request, canvas.as_ref()))
    }

    #[wasm_bindgen(getter, js_name = largestTexture)]
    pub fn largest_texture() -> Option<u32> {
        ask(|app| Some(app.picture.largest_texture()))
    }

    /// In bytes.
    #[wasm_bindgen(getter, js_name = largestMessage)]
    pub fn largest_message() -> usize {
        net::wire::MAX_MESSAGE_BYTES
    }

    /// In bytes.
    #[wasm_bindgen(getter, js_name = largestReplay)]
    pub fn largest_replay() -> usize {
        replay::MAX_BYTES
    }

    #[wasm_bindgen(getter, js_name = previewSlot)]
    pub fn preview_slot() -> usize {
        shell::PREVIEW_SLOT
    }

    #[wasm_bindgen(getter, js_name = ticksPerSecond)]
    pub fn ticks_per_second() -> u32 {
        sim::TICKS_PER_SECOND
    }
}
