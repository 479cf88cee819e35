//! What is asked of the Web Audio graph, which is `site/sound/mixer.js`.

use wasm_bindgen::prelude::*;

type Samples = [f32];

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type Samples = Float32Array<ArrayBuffer>;";

boundary::object! {
    /// Times are in seconds, by its context's clock.
    Mixer {
        fn loadPatch(patch: u32, samples: &Samples, sampleRate: f32);
        fn playSound(patch: u32, rate: f32, level: f32, at: f64, pan: f32);
        fn playNote(patch: u32, rate: f32, level: f32, at: f64, end: f64, echoes: bool);
        fn endPiece();
    }
}
