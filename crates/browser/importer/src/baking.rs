//! Characters that travel in a room. The code that makes one goes into `baking.wasm`.

use character::{Choices, UpAxis};
use js_sys::Uint8Array;
use models::Import;
use models::baked::{self, Look};
use rigging::Outline;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::Imported;

type Bake = fn(&Import, &Look, Vec<Vec<u8>>, usize) -> Result<Vec<u8>, String>;

#[wasm_bindgen]
extern "C" {
    /// A `Choices` of `site/importer.js`.
    pub type OwnersChoices;
    #[wasm_bindgen(method, getter)]
    fn up(this: &OwnersChoices) -> usize;
    #[wasm_bindgen(method, getter = quarterTurns)]
    fn quarter_turns(this: &OwnersChoices) -> u8;
    #[wasm_bindgen(method, getter)]
    fn flat(this: &OwnersChoices) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn tinted(this: &OwnersChoices) -> JsValue;
    #[wasm_bindgen(method, getter = ignoresClips)]
    fn ignores_clips(this: &OwnersChoices) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn visible(this: &OwnersChoices) -> Vec<JsValue>;
    #[wasm_bindgen(method, getter)]
    fn clips(this: &OwnersChoices) -> Vec<JsValue>;
}

#[wasm_split(baking, fallible)]
fn download_bake() -> Result<Bake, SplitLoaderError> {
    Ok(baked::bake)
}

#[wasm_bindgen]
impl Imported {
    pub async fn bake(
        &self,
        given: &OwnersChoices,
        images: Vec<Uint8Array>,
        triangles: usize,
    ) -> Result<Vec<u8>, JsError> {
        let bake = download_bake().await.map_err(|_| JsError::new("a part of the importer could not be downloaded"))?;
        let clips = given.clips();
        let choices = Choices {
            up: UpAxis::ALL.get(given.up()).copied().unwrap_or_default(),
            quarter_turns: given.quarter_turns(),
            flat: given.flat().is_truthy(),
            visible: given.visible().iter().map(JsValue::is_truthy).collect(),
            clips: std::array::from_fn(|role| Some(clips.get(role)?.as_f64()? as u16)),
            ignores_clips: given.ignores_clips().is_truthy(),
        };
        let look = Look { choices, is_tinted: given.tinted().is_truthy() };
        bake(&self.import, &look, images.iter().map(Uint8Array::to_vec).collect(), triangles)
            .map_err(|it| JsError::new(&it))
    }

    #[wasm_bindgen(js_name = fromBaked)]
    pub fn from_baked(bytes: &[u8]) -> Result<Self, JsError> {
        let (import, look) = baked::read(bytes).map_err(|cause| JsError::new(&cause))?;
        Ok(Self { import, outline: Outline { bones: Vec::new(), joints: Vec::new() }, look })
    }

    #[wasm_bindgen(js_name = mostBakedBytes)]
    pub fn most_baked_bytes() -> usize {
        baked::MAX_UNPACKED_BYTES
    }
}
