//! Reading and editing a fighter. What is refused is thrown as a `Refusal`.

use fairness::scenes::{self, Dummy};
use fighters::file::written::Fighter;
use fighters::file::{self, Mistake};
use fighters::look::{KeyFrame, Size};
use maker::Kind;
use maker::body::{self, Slot};
use maker::library::{self, LIBRARY};
use maker::sliders::{self, Slider};
use serde::{Deserialize, Serialize};
use sim::main_event::FighterId;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::to_js;

#[derive(Serialize, Tsify)]
pub struct Draft {
    text: String,
    link: String,
    /// Two drafts with the same one get the same verdict.
    rules: String,
    fighter: Fighter,
    /// For each of its moves.
    facts: Vec<MoveFacts>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MoveFacts {
    kind: Kind,
    sliders: &'static [Slider],
    /// The tick of each.
    key_frames: [(KeyFrame, u16); 3],
}

#[derive(Serialize, Tsify)]
pub struct Refusal {
    line: Option<usize>,
    cause: String,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Whole(Box<Fighter>),
    Wear(Slot, Option<String>),
    Resize(Size),
    /// An input, and a place in the library.
    Pick(String, usize),
    Remove(String),
    Slide(String, Slider, i8),
    Retime(String, (i32, i32, i32)),
}

pub fn refusal(Mistake { line, cause }: Mistake) -> JsValue {
    to_js(&Refusal { line, cause }).js_value()
}

pub fn draft_of(text: String) -> Result<Draft, Mistake> {
    let fighter = file::check(&text)?;
    let facts = fighter.moves.iter().map(|move_| MoveFacts {
        kind: Kind::of(move_),
        sliders: sliders::sliders_of(move_),
        key_frames: KeyFrame::ALL.map(|key| (key, key.tick(move_.ticks))),
    });
    let (facts, link) = (facts.collect(), file::link_of(&text)?);
    Ok(Draft { text: file::text_of(&link)?, link, rules: file::rules_key(&fighter), fighter, facts })
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: String) -> Result<Ts<Draft>, JsValue> {
    draft_of(text).map(|draft| to_js(&draft)).map_err(refusal)
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Draft>, JsValue> {
    read_text(file::text_of(link).map_err(refusal)?)
}

#[wasm_bindgen]
pub fn edit(text: &str, edit: Ts<Edit>) -> Result<Ts<Draft>, JsValue> {
    let mut fighter = file::check(text).map_err(refusal)?;
    match edit.to_rust().map_err(|error| refusal(Mistake { line: None, cause: error.to_string() }))? {
        // The original's comments would be untrue of a remix.
        Edit::Whole(whole) if whole.remix_of != fighter.remix_of => return read_text(file::write(&whole, "")),
        Edit::Whole(whole) => fighter = *whole,
        Edit::Wear(slot, name) => body::wear(&mut fighter.body, slot, name.as_deref()),
        Edit::Resize(size) => body::resize(&mut fighter.body, size),
        Edit::Pick(input, entry) => library::pick_with_ex(&mut fighter, &input, &LIBRARY[entry]),
        Edit::Remove(input) => library::remove(&mut fighter, &input),
        Edit::Slide(input, slider, to) => {
            fighter.find_mut(&input).into_iter().for_each(|it| sliders::slide(it, slider, to))
        }
        Edit::Retime(input, ticks) => fighter.find_mut(&input).into_iter().for_each(|it| maker::retime(it, ticks)),
    }
    read_text(file::write(&fighter, text))
}

/// It still has to be made fair.
#[wasm_bindgen]
pub fn surprise(seed: u32) -> Result<Ts<Draft>, JsValue> {
    read_text(file::write(&maker::surprise::draft(seed.into()), ""))
}

/// The bytes of a scene of a move on a dummy, or with a `tick` of the fighter alone on that tick of it.
#[wasm_bindgen(js_name = sceneOf)]
pub fn scene_of(link: &str, input: &str, tick: Option<u16>) -> Result<Vec<u8>, JsValue> {
    let id = FighterId::from(file::read_link(link).map_err(refusal)?);
    let index = id.table().find(input).unwrap_or(0);
    Ok(tick
        .map_or_else(|| scenes::of_move(id, index, Dummy::Stands), |tick| scenes::on_tick(id, index, tick))
        .to_bytes())
}
