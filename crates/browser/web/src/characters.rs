//! Draws imported characters. `site/characters/` finds, stores and imports them, and hands over each that is to be drawn.

use boundary::Choices;
use character::Model;
use js_sys::{Array, ArrayBuffer, Function, Uint8Array};
use motion::Motion;
use render::{CharacterData, Renderer};
use serde::{Deserialize, Serialize};
use shell::PREVIEW_SLOT;
use stage::{AnimatedModel, Preview, Shot};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::picture::Mesh;

type Bitmaps = Array;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type Bitmaps = ImageBitmap[];";

boundary::object! {
    /// What the importer's worker has made of a model.
    CharacterBuffers {
        // For `character::Model::decode`.
        let description: Uint8Array;
        // Of `character::Vertex`, and of `u32`.
        let vertices: ArrayBuffer;
        let indices: ArrayBuffer;
        // The layers of one texture array: all of one size, and not premultiplied.
        let textures: Bitmaps;
        // It is false only if every texel is known to be fully opaque.
        let hasAlpha: bool;
    }
}

/// What the character screen's figure does. With no role and no motion it is at rest.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Staging {
    /// An index into `Role::ALL`.
    role: Option<usize>,
    /// An index into `Motion::ALL`.
    motion: Option<usize>,
    /// From the front (0) or the side (1), in place of the whole turntable.
    close_up: Option<usize>,
}

#[derive(Serialize, Tsify)]
struct Staged {
    motion: Option<usize>,
    /// For a figure at rest, it takes the file's scene to clip space.
    matrix: Vec<f32>,
}

pub trait Characters: Sync {
    fn show(&self, app: &mut App, slot: usize, character: Option<(CharacterBuffers, Ts<Choices>)>);
    fn stage_preview(&self, app: &mut App, staging: &Ts<Staging>, on_shown: &Function);
    fn upload(&self, mesh: &Mesh, renderer: &mut Renderer, slot: usize);
}

struct Downloaded;

parts::slot! {
    pub static CHARACTERS: dyn Characters = Downloaded, in Characters;
    pub fn register();
}

impl Characters for Downloaded {
    fn show(&self, app: &mut App, slot: usize, character: Option<(CharacterBuffers, Ts<Choices>)>) {
        let read = character.and_then(|(it, choices)| Some((Model::decode(&it.description().to_vec())?, it, choices)));
        let Some((model, buffers, choices)) = read else {
            app.picture.clear_mesh(slot);
            return app.shell.set_figure(slot, None);
        };
        let (tinted, choices) = choices.to_rust().map_or((false, model.suggested.clone()), |it| (it.tinted, it.into()));
        app.picture.set_mesh(slot, Mesh { buffers, visible: model.visible_runs(&choices) });
        app.shell.set_figure(slot, Some(Box::new(AnimatedModel::new(slot, model, choices, tinted))));
    }

    fn stage_preview(&self, app: &mut App, staging: &Ts<Staging>, on_shown: &Function) {
        let Staging { role, motion, close_up } = staging.to_rust().unwrap_or_default();
        let motion = role.map(Preview::motion_of).or_else(|| Motion::ALL.get(motion?).copied());
        let preview = app.shell.preview();
        preview.shot = close_up.map_or(Shot::TURNTABLE, |side| if side == 0 { Shot::FRONT } else { Shot::SIDE });
        preview.demonstrate(motion);

        // The next frame is filled afresh, so this one can be borrowed to see where the figure will be.
        let frame = &mut app.picture.frame;
        preview.compose(app.picture.viewport, frame);
        let Some(&in_world) = frame.palette_in_world(PREVIEW_SLOT).first() else { return };
        let matrix = (frame.camera.view_projection() * in_world).to_cols_array().into();
        let staged = Staged { motion: Motion::ALL.iter().position(|&it| Some(it) == motion), matrix };
        on_shown.call1(&JsValue::NULL, &staged.into_ts().ok().unwrap_throw().js_value()).unwrap_throw();
    }

    fn upload(&self, Mesh { buffers, visible }: &Mesh, renderer: &mut Renderer, slot: usize) {
        let (vertices, indices) = (buffers.vertices().unchecked_into(), buffers.indices().unchecked_into());
        let (layers, has_alpha) = (buffers.textures(), buffers.hasAlpha());
        renderer.load_character(slot, &CharacterData { vertices, indices, layers, has_alpha });
        renderer.show_parts(slot, visible);
    }
}
