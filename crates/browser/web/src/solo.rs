//! Downloads the computer, the arcade, training and the replay viewer.

use js_sys::Promise;
use shell::Solo;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::app;

#[wasm_bindgen(raw_module = "#solo")]
extern "C" {
    #[wasm_bindgen(js_name = loadSoloStyles)]
    fn load_styles() -> Promise;
}

pub fn load() {
    spawn_local(async {
        let solo = download().await;
        app::post(move |app| app.shell.take_solo(solo));
    });
}

pub async fn download() -> Option<Solo> {
    let styles = JsFuture::from(load_styles());
    let code = download_code().await.ok();
    styles.await.ok().and(code)
}

/// All the code that only this function reaches goes into `solo.wasm`.
#[wasm_split(solo, fallible)]
fn download_code() -> Result<Solo, SplitLoaderError> {
    Ok(Solo::CODE)
}
