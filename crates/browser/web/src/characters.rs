//! Imported characters. `site/characters/` finds, stores and imports them, and hands over each one that is to be drawn.

use character::{Choices, Model, UpAxis};
use js_sys::{Array, Function, Uint8Array};
use motion::Motion;
use shell::PREVIEW_SLOT;
use sim::Game;
use stage::{AnimatedModel, Preview, Shot};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::app::{self, App};
use crate::dom;
use crate::picture::{Mesh, Picture};

#[wasm_bindgen(raw_module = "#characters")]
extern "C" {
    fn connect(load_show: &Function, notify: &Function, largest_texture: u32);
    #[wasm_bindgen(js_name = enterGame)]
    fn enter_game(game: &str);
    #[wasm_bindgen(js_name = openScreen)]
    pub fn open_screen();
    #[wasm_bindgen(js_name = openDataScreen)]
    pub fn open_data_screen();
    /// Takes a file that was exported from that screen.
    #[wasm_bindgen(js_name = importData)]
    pub fn import_data(file: &JsValue);
    /// Takes a drop's `DataTransfer` or a file input.
    #[wasm_bindgen(js_name = importFrom)]
    pub fn import_from(source: &JsValue);
}

pub fn connect_loader(picture: &Picture) {
    let download = async || Ok(app::callback(download_show().await.map_err(|_| JsValue::UNDEFINED)?).into());
    let load_show = Closure::<dyn FnMut() -> JsValue>::new(move || future_to_promise(download()).into());
    let notify = app::callback(|app, message| app.shell.notify(&message.as_string().unwrap_or_default()));
    connect(load_show.into_js_value().unchecked_ref(), &notify, picture.largest_texture());
}

/// Sends the last game's characters off, and asks for this one's.
pub fn load(game: Option<Game>, picture: &mut Picture) {
    (0..PREVIEW_SLOT).for_each(|slot| picture.clear_mesh(slot));
    enter_game(game.map_or("", Game::id));
}

/// All the code that only [`show`] reaches goes into `characters.wasm`.
#[wasm_split(characters, fallible)]
fn download_show() -> Result<fn(&mut App, &JsValue), SplitLoaderError> {
    Ok(show)
}

/// Carries out a `Placing` of `site/characters/loader.js`.
fn show(app: &mut App, placing: &JsValue) {
    let (slot, character) = (index(&dom::get(placing, "slot")).unwrap_or(0).into(), dom::get(placing, "character"));
    let (mut mesh, mut figure) = (None, None);
    if let Some(model) = Model::decode(&Uint8Array::new(&dom::get(&character, "description")).to_vec()) {
        let given = dom::get(placing, "choices");
        let (choices, tinted) = (read_choices(&given), dom::get(&given, "tinted").is_truthy());
        mesh = Some(Mesh::new(character, model.joints.len(), model.visible_runs(&choices)));
        figure = Some(Box::new(AnimatedModel::new(slot, model, choices, tinted)) as _);
    }
    match mesh {
        Some(mesh) => app.picture.set_mesh(slot, mesh),
        None => app.picture.clear_mesh(slot),
    }
    app.shell.set_figure(slot, figure);
    if slot == PREVIEW_SLOT {
        stage_preview(app, &dom::get(placing, "staging"));
    }
}

/// Carries out a `Staging` of `site/characters/loader.js`.
fn stage_preview(app: &mut App, staging: &JsValue) {
    let number = |name| index(&dom::get(staging, name)).map(usize::from);
    let motion = number("role").map(Preview::motion_of).or_else(|| Motion::ALL.get(number("motion")?).copied());
    let preview = app.shell.preview();
    preview.shot = number("closeUp").map_or(Shot::TURNTABLE, |side| if side == 0 { Shot::FRONT } else { Shot::SIDE });
    preview.demonstrate(motion);

    // The next frame is filled afresh, so this one can be borrowed to see where the figure will be.
    let frame = &mut app.picture.frame;
    preview.compose(app.picture.viewport, frame);
    let Some(&in_world) = frame.palette_in_world(PREVIEW_SLOT).first() else { return };
    let matrix: Array =
        (frame.camera.view_projection() * in_world).as_ref().iter().map(|&it| JsValue::from(it)).collect();
    let shown = Motion::ALL.iter().position(|&it| Some(it) == motion);
    dom::call(staging, "onShown", &[&shown.into(), &matrix]);
}

fn read_choices(choices: &JsValue) -> Choices {
    let number = |name| index(&dom::get(choices, name)).unwrap_or(0);
    let list = |name| dom::get(choices, name).unchecked_into::<Array>();
    let clips = list("clips");
    Choices {
        ignores_clips: dom::get(choices, "ignoresClips").is_truthy(),
        up: UpAxis::ALL.get(usize::from(number("up"))).copied().unwrap_or_default(),
        quarter_turns: number("quarterTurns") as u8,
        flat: dom::get(choices, "flat").is_truthy(),
        visible: list("visible").iter().map(|shown| shown.is_truthy()).collect(),
        clips: std::array::from_fn(|role| index(&clips.get(role as u32))),
    }
}

fn index(value: &JsValue) -> Option<u16> {
    value.as_f64().map(|number| number as u16)
}
