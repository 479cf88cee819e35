//! Characters that travel in a room. The code that makes one goes into `baking.wasm`.

use boundary::Choices;
use js_sys::Uint8Array;
use models::Import;
use models::baked::{self, Look};
use rigging::Outline;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::Imported;

type Bake = fn(&Import, &Look, Vec<Vec<u8>>, usize) -> Result<Vec<u8>, String>;

#[wasm_split(baking, fallible)]
fn download_bake() -> Result<Bake, SplitLoaderError> {
    Ok(baked::bake)
}

#[wasm_bindgen]
impl Imported {
    pub async fn bake(
        &self,
        given: Ts<Choices>,
        images: Vec<Uint8Array>,
        triangles: usize,
    ) -> Result<Vec<u8>, JsError> {
        let bake = download_bake().await.map_err(|_| JsError::new(text::model_part_importer_could()))?;
        let given = given.to_rust()?;
        let look = Look { is_tinted: given.tinted, choices: given.into() };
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
