//! The `models` crate for a worker. `site/importer.js` drives it, and describes the messages that the page sees.

mod baking;
mod pictures;
mod readers;
mod skeleton;

use boundary::Choices;
use js_sys::{Function, Uint8Array};
use models::baked::Look;
use models::{File, Import, Wishes, limits};
use rigging::Outline;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::pictures::Cut;
use crate::skeleton::{Corrections, Skeleton};

/// The readers that have been downloaded.
#[wasm_bindgen]
#[derive(Default)]
pub struct Readers(models::Readers);

#[wasm_bindgen]
impl Readers {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Downloads the reader for want of which an import has failed, and tells whether to try again.
    #[wasm_bindgen(js_name = downloadLacking)]
    pub async fn download_lacking(&mut self) -> bool {
        let Some(lacking) = self.0.lacking() else { return false };
        readers::download(lacking).await.map(|reader| self.0.add(reader)).is_some()
    }
}

/// The files of one import.
#[wasm_bindgen]
#[derive(Default)]
pub struct Selection(Vec<File>);

#[wasm_bindgen]
impl Selection {
    /// Throws if files of these names and sizes would be over a limit, so that they need not be read.
    #[wasm_bindgen(constructor)]
    pub fn new(names: Vec<String>, sizes: Vec<f64>) -> Result<Self, JsError> {
        limits::check_sizes(names.iter().zip(sizes).map(|(name, size)| (name.as_str(), size as u64)))?;
        Ok(Self::default())
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push(File { name, bytes });
    }

    /// Calls `progress` with a share from 0 to 1, at most once for each hundredth.
    pub fn import(
        self,
        readers: &Readers,
        pick: Option<String>,
        corrections: &Corrections,
        cut: Ts<Cut>,
        progress: &Function,
    ) -> Result<Imported, JsError> {
        let mut reported = 0.0;
        let mut report = |share: f32| {
            if share >= reported + 0.01 {
                reported = share;
                // The import goes on even if the page cannot be told of its progress.
                let _ = progress.call1(&JsValue::NULL, &share.into());
            }
        };
        let wishes = Wishes { pick: pick.as_deref(), hints: corrections.0.fit_hints(), mends: cut.to_rust()?.into() };
        let mut import = models::import_using(&readers.0, self.0, &wishes, &mut report)?;
        let outline = rigging::correct(&mut import.model, &import.vertices, &import.indices, &corrections.0);
        // The rules tint an OBJ, and a bare shape needs a colour. The other formats come with finished ones.
        let is_tinted =
            [".obj", ".stl", ".drc"].iter().any(|ending| import.picked.to_ascii_lowercase().ends_with(ending));
        let look = Look { choices: import.model.suggested.clone(), is_tinted };
        Ok(Imported { import, outline, look })
    }
}

/// Each array that it returns is a copy with a buffer of its own, fit to transfer.
#[wasm_bindgen]
pub struct Imported {
    import: Import,
    outline: Outline,
    look: Look,
}

#[wasm_bindgen]
impl Imported {
    pub fn description(&self) -> Uint8Array {
        self.import.model.encode().as_slice().into()
    }

    #[wasm_bindgen(js_name = partNames)]
    pub fn part_names(&self) -> Vec<String> {
        self.import.model.parts.iter().map(|part| part.name.clone()).collect()
    }

    #[wasm_bindgen(js_name = clipNames)]
    pub fn clip_names(&self) -> Vec<String> {
        self.import.model.clips.iter().map(|clip| clip.name.clone()).collect()
    }

    /// The guess, or the owner's for a baked character.
    pub fn suggested(&self) -> Result<Ts<Choices>, JsError> {
        Ok(Choices::new(&self.look.choices, self.import.model.parts.len(), self.look.is_tinted).into_ts()?)
    }

    pub fn skeleton(&self) -> Result<Ts<Skeleton>, JsError> {
        Ok(Skeleton::of(&self.outline, self.import.model.humanoid.as_ref()).into_ts()?)
    }

    pub fn vertices(&self) -> Uint8Array {
        bytemuck::cast_slice::<_, u8>(&self.import.vertices).into()
    }

    pub fn indices(&self) -> Uint8Array {
        bytemuck::cast_slice::<_, u8>(&self.import.indices).into()
    }

    pub fn triangles(&self) -> usize {
        self.import.triangles()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.import.warnings.clone()
    }

    pub fn candidates(&self) -> Vec<String> {
        self.import.candidates.clone()
    }

    pub fn picked(&self) -> String {
        self.import.picked.clone()
    }

    pub fn name(&self) -> String {
        self.import.name.clone()
    }

    pub fn images(&self) -> Vec<EncodedImage> {
        let encoded = |image: &models::Image| EncodedImage {
            name: image.name.clone(),
            mime: image.mime.into(),
            bytes: image.bytes.as_slice().into(),
            width: image.width,
            height: image.height,
            alpha_cutoff: image.alpha_cutoff,
        };
        self.import.images.iter().map(encoded).collect()
    }

    #[wasm_bindgen(js_name = makeOpaque)]
    pub fn make_opaque(&mut self, layer: usize) {
        self.import.make_opaque(layer);
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct EncodedImage {
    #[wasm_bindgen(readonly)]
    pub name: String,
    #[wasm_bindgen(readonly)]
    pub mime: String,
    #[wasm_bindgen(readonly)]
    pub bytes: Uint8Array,
    #[wasm_bindgen(readonly)]
    pub width: u32,
    #[wasm_bindgen(readonly)]
    pub height: u32,
    #[wasm_bindgen(readonly, js_name = alphaCutoff)]
    pub alpha_cutoff: u8,
}

#[wasm_bindgen(js_name = connectLanguage)]
pub fn connect_language() {
    boundary::language::connect();
}
