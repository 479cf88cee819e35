//! The browser shell: the loop, the devices, storage, the screens, and each game's scene and HUD.

mod address;
mod app;
mod characters;
mod devices;
mod dom;
mod figure;
mod games;
mod hud;
mod modes;
#[cfg(feature = "online")]
mod online;
mod picture;
mod replays;
mod scene;
mod screens;
mod script;
mod storage;

use wasm_bindgen::prelude::*;

const NO_WEBGL2: &str = "Ringside needs WebGL2, which this browser does not offer. \
    Switch on hardware acceleration, or try a recent version of Chrome, Edge, Firefox or Safari.";

/// Opens what the address asks for.
///
/// # Errors
/// An `Error` whose message is written for the player.
#[wasm_bindgen]
pub fn start() -> Result<(), JsValue> {
    let picture = picture::Picture::new().ok_or_else(|| js_sys::Error::new(NO_WEBGL2))?;
    app::launch(picture);
    picture::listen();
    devices::listen();
    screens::listen();
    script::install();
    Ok(())
}
