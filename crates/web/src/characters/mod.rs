//! Imported characters. `site/characters/` finds, stores and imports them, and hands over each one that is to be drawn.

mod showroom;

use character::{Choices, Model, UpAxis};
use js_sys::{Array, Function, Uint8Array};
use render::CharacterData;
pub use showroom::Showroom;
use sim::Game;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::dom;
use crate::figure::costume::Costume;

/// Slots 0 and 1 are the sides.
const SHOWROOM_SLOT: usize = 2;

#[wasm_bindgen(raw_module = "#characters")]
extern "C" {
    fn connect(dress: &Function, largest_texture: u32);
    #[wasm_bindgen(js_name = enterGame)]
    fn enter_game(game: &str);
    #[wasm_bindgen(js_name = openScreen)]
    pub fn open_screen();
    /// Takes a drop's `DataTransfer` or a file input.
    #[wasm_bindgen(js_name = importFrom)]
    pub fn import_from(source: &JsValue);
}

pub struct Characters {
    pub showroom: Showroom,
    /// The game whose cast is on stage.
    game: Option<Game>,
    /// What each slot holds, from which a lost context is rebuilt.
    loaded: [JsValue; 3],
}

impl Characters {
    pub fn new(largest_texture: u32) -> Self {
        connect(&dom::callback(Box::new(|app, order| app.dress(&order))), largest_texture);
        Self { showroom: Showroom::default(), game: None, loaded: Default::default() }
    }
}

impl App {
    /// Sends the last game's characters off, and asks for this one's.
    pub fn call_cast(&mut self) {
        if self.characters.game != self.game() {
            self.characters.game = self.game();
            (0..SHOWROOM_SLOT).for_each(|slot| self.wear(slot, JsValue::UNDEFINED, None));
            enter_game(self.game().map_or("", Game::id));
        }
    }

    pub fn reload_characters(&mut self) {
        for slot in 0..=SHOWROOM_SLOT {
            let (character, costume) = (std::mem::take(&mut self.characters.loaded[slot]), self.costume(slot).take());
            self.wear(slot, character, costume);
        }
    }

    /// Carries out an `Order` of `site/characters/door.js`.
    fn dress(&mut self, order: &JsValue) {
        let (slot, character) = (index(&dom::get(order, "slot")).unwrap_or(0).into(), dom::get(order, "character"));
        let choices = dom::get(order, "choices");
        let model = Model::decode(&Uint8Array::new(&dom::get(&character, "description")).to_vec());
        let tinted = dom::get(&choices, "tinted").is_truthy();
        self.wear(slot, character, model.map(|model| Costume::new(slot, model, read_choices(&choices), tinted)));
        if slot == SHOWROOM_SLOT {
            self.characters.showroom.demonstrate(index(&dom::get(order, "role")).unwrap_or(0).into());
        }
    }

    fn wear(&mut self, slot: usize, character: JsValue, costume: Option<Costume>) {
        if let Some(renderer) = &mut self.picture.renderer {
            if character != self.characters.loaded[slot] {
                let data = costume.as_ref().map(|costume| CharacterData {
                    vertices: dom::get(&character, "vertices").unchecked_into(),
                    indices: dom::get(&character, "indices").unchecked_into(),
                    layers: dom::get(&character, "textures").unchecked_into(),
                    joints: costume.model.joints.len(),
                });
                renderer.load_character(slot, data.as_ref());
            }
            if let Some(costume) = &costume {
                renderer.show_parts(slot, &costume.model.visible_runs(&costume.choices));
            }
        }
        self.characters.loaded[slot] = character;
        *self.costume(slot) = costume;
    }

    fn costume(&mut self, slot: usize) -> &mut Option<Costume> {
        self.presenter.costumes.get_mut(slot).unwrap_or(&mut self.characters.showroom.costume)
    }
}

fn read_choices(choices: &JsValue) -> Choices {
    let number = |name| index(&dom::get(choices, name)).unwrap_or(0);
    let list = |name| dom::get(choices, name).unchecked_into::<Array>();
    let clips = list("clips");
    Choices {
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
