//! The thin part that touches the browser. It passes events to the `shell` crate, and carries out what that asks.

mod app;
mod characters;
mod clips;
mod dom;
mod effects;
mod events;
mod frames;
mod host;
mod main_event;
mod online;
mod page;
mod picture;
mod script;
mod solo;
mod values;

use shell::Shell;
use wasm_bindgen::prelude::*;

/// The standard allocator is several times its size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

const NO_WEBGL2: &str = "Ringside needs WebGL2, which this browser does not offer. \
    Switch on hardware acceleration, or try a recent version of Chrome, Edge, Firefox or Safari.";
const NOT_DOWNLOADED: &str = "The game could not be downloaded. Check your connection, then reload the page.";

/// Opens what the address asks for. The computer, training and replays come first if `needs_solo`, and else follow.
/// Main Event comes first if `needs_main_event`, follows at home, and else waits until it is asked for.
///
/// # Errors
/// An `Error` whose message is written for the player.
#[wasm_bindgen]
pub async fn start(needs_solo: bool, needs_main_event: bool) -> Result<(), JsValue> {
    let solo =
        if needs_solo { Some(solo::download().await.ok_or_else(|| js_sys::Error::new(NOT_DOWNLOADED))?) } else { None };
    let main_event = if needs_main_event {
        Some(main_event::download().await.ok_or_else(|| js_sys::Error::new(NOT_DOWNLOADED))?)
    } else {
        None
    };
    let shell = Shell::new(host::host(solo), host::address());
    let picture = picture::Picture::new(shell.quality()).ok_or_else(|| js_sys::Error::new(NO_WEBGL2))?;
    characters::connect_loader(&picture);
    app::install(shell, picture, effects::carry_out);
    if main_event.is_some() {
        main_event::put_in_place(main_event);
    }
    events::listen();
    script::install();
    frames::start();
    solo::load();
    Ok(())
}
