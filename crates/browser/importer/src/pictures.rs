//! The picture that a puppet is cut from, and the player's mends to the cut.

use js_sys::Uint8Array;
use models::{Mends, Original};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Imported, Selection};

/// `pictures::Mends`, as it is stored.
#[derive(Deserialize, Tsify)]
pub struct Cut {
    #[tsify(optional)]
    crop: Option<[f32; 4]>,
    #[tsify(optional)]
    strokes: Option<Vec<Stroke>>,
    #[tsify(optional)]
    frame: Option<[f32; 4]>,
}

#[derive(Deserialize, Tsify)]
struct Stroke {
    adds: bool,
    radius: f32,
    points: Vec<[f32; 2]>,
}

impl From<Cut> for Mends {
    fn from(Cut { crop, strokes, frame }: Cut) -> Self {
        let strokes = strokes.into_iter().flatten().map(|Stroke { adds, radius, points }| models::Stroke {
            adds,
            radius,
            points,
        });
        Self { crop, strokes: strokes.collect(), frame }
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct PlainPicture {
    #[wasm_bindgen(readonly)]
    pub name: String,
    #[wasm_bindgen(readonly)]
    pub bytes: Uint8Array,
}

#[wasm_bindgen]
impl Selection {
    /// Copies with no metadata, where the files are pictures with no model.
    #[wasm_bindgen(js_name = plainPictures)]
    pub fn plain_pictures(self) -> Result<Option<Vec<PlainPicture>>, JsError> {
        let plain = |file: models::File| PlainPicture { name: file.name, bytes: file.bytes.as_slice().into() };
        Ok(models::plain_pictures(self.0)?.map(|files| files.into_iter().map(plain).collect()))
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct CutPicture {
    /// RGBA, with the cut marked.
    #[wasm_bindgen(readonly)]
    pub pixels: Uint8Array,
    #[wasm_bindgen(readonly)]
    pub width: u32,
    /// The figure's box, in shares of the picture.
    #[wasm_bindgen(readonly)]
    pub frame: Vec<f32>,
    #[wasm_bindgen(readonly, js_name = isUnsure)]
    pub is_unsure: bool,
}

#[wasm_bindgen]
impl Imported {
    pub fn picture(&self) -> Option<CutPicture> {
        let Original { pixels, cut, is_unsure, .. } = self.import.original.as_ref()?;
        let shown = cut.shown_on(pixels);
        let frame = cut.area.shares_of(pixels).into();
        Some(CutPicture {
            pixels: shown.as_raw().as_slice().into(),
            width: pixels.width(),
            frame,
            is_unsure: *is_unsure,
        })
    }
}
