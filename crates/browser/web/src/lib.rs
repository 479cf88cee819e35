//! The thin part that touches the browser. It passes events to the `shell` crate, and carries out what that asks.

mod app;
mod characters;
mod clips;
mod dom;
mod effects;
mod events;
mod frames;
mod ghosts;
mod ghosts_part;
mod host;
mod look;
mod maker;
mod online;
mod page;
mod parts;
mod picture;
mod script;
mod shell_for_site;
#[cfg(any(target_family = "wasm", test))]
mod sines;
mod site;
mod values;

use shell::Shell;
use wasm_bindgen::prelude::*;

/// The standard allocator is several times its size.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Opens what the address asks for. The parts in `first` are downloaded before that, and the others when they are needed.
///
/// # Errors
/// An `Error` whose message is written for the player.
#[wasm_bindgen]
pub async fn start(
    #[wasm_bindgen(unchecked_param_type = "Site")] site: site::Site,
    #[wasm_bindgen(unchecked_param_type = "PartName[]")] first: Vec<JsValue>,
) -> Result<(), JsValue> {
    site::connect(site);
    if dom::get(&dom::window(), "language").is_object() {
        boundary::language::connect();
    }
    for part in first.iter().filter_map(parts::PartName::from_js_value) {
        if !parts::download(part.into()).await {
            return Err(js_sys::Error::new(text::download_failed()).into());
        }
    }
    let shell = Box::leak(Box::new(Shell::new(host::host(), host::address())));
    let picture = Box::leak(Box::new(picture::Picture::new(shell.quality())));
    if picture.is_lost() {
        return Err(js_sys::Error::new(text::no_webgl2()).into());
    }
    app::install(shell, picture, effects::carry_out);
    events::listen();
    script::install();
    frames::start();
    parts::load(::parts::Part::Solo);
    Ok(())
}
