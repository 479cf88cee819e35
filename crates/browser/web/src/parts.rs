//! Registers the objects of a part of the page, once `site/parts.js` has downloaded it.
//!
//! All the code that only one `#[wasm_split(NAME)]` function reaches goes into `NAME.wasm`.

use std::pin::pin;
use std::task::{Context, Waker};

use parts::Part;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;

/// `site/parts.js` lists each one's files.
#[wasm_bindgen]
#[derive(PartialEq)]
pub enum PartName {
    Solo = "solo",
    MainEvent = "mainEvent",
    MainEventSolo = "mainEventSolo",
    FighterFiles = "fighterFiles",
    Online = "online",
    Characters = "characters",
    Clips = "clips",
    Data = "data",
    Community = "community",
    Look = "look",
    Maker = "maker",
    Ghosts = "ghosts",
}

pub fn name_of(part: Part) -> PartName {
    match part {
        Part::Solo => PartName::Solo,
        Part::MainEvent => PartName::MainEvent,
        Part::MainEventSolo => PartName::MainEventSolo,
        Part::FighterFiles => PartName::FighterFiles,
        Part::Online => PartName::Online,
        Part::Characters => PartName::Characters,
        Part::Clips => PartName::Clips,
        Part::Data => PartName::Data,
        Part::Community => PartName::Community,
        Part::Look => PartName::Look,
        Part::Maker => PartName::Maker,
        Part::Ghosts => PartName::Ghosts,
    }
}

impl From<PartName> for Part {
    fn from(name: PartName) -> Self {
        Self::ALL.into_iter().find(|&part| name_of(part) == name).unwrap_throw()
    }
}

pub fn register(part: Part) {
    match part {
        Part::Solo => at_once(solo()),
        Part::MainEvent => at_once(main_event()),
        Part::MainEventSolo => at_once(main_event_solo()),
        // A part of its own would cut the code that the others share into more pieces.
        Part::FighterFiles | Part::Maker => at_once(fighter_files()),
        Part::Ghosts => at_once(ghosts()),
        Part::Online => at_once(online()),
        Part::Characters => at_once(characters()),
        Part::Clips => at_once(clips()),
        Part::Look => at_once(look()),
        Part::Data | Part::Community => {}
    }
}

fn at_once(registering: impl Future<Output = ()>) {
    assert!(pin!(registering).poll(&mut Context::from_waker(Waker::noop())).is_ready());
}

/// Stands in for the loader that `#[wasm_split]` awaits. The page has loaded the part by then, so the first download
/// needs no executor and no locks.
#[cfg(target_family = "wasm")]
mod rt {
    use std::convert::Infallible;
    use std::future::{Ready, ready};
    use std::pin::Pin;

    pub type LoadCallbackFn = extern "C" fn();

    pub struct LazySplitLoader;

    impl LazySplitLoader {
        pub const fn new(_load: impl Copy) -> Self {
            Self
        }
    }

    pub fn ensure_loaded(_: Pin<&LazySplitLoader>) -> Ready<Result<(), Infallible>> {
        ready(Ok(()))
    }
}

#[wasm_split(solo, wasm_split_path = self)]
fn solo() {
    shell::register_solo();
}

#[wasm_split(main_event, wasm_split_path = self)]
fn main_event() {
    shell::register_main_event();
}

#[wasm_split(main_event_solo, wasm_split_path = self)]
fn main_event_solo() {
    shell::register_main_event_solo();
}

#[wasm_split(look, wasm_split_path = self)]
fn look() {
    stage::main_event::look::register();
    render::register_cartoons();
    audio::stage_pieces::register();
    crate::look::register();
}

#[wasm_split(fighter_files, wasm_split_path = self)]
fn fighter_files() {
    shell::register_fighter_files();
    shell::maker::register();
    crate::maker::register();
}

#[wasm_split(ghosts, wasm_split_path = self)]
fn ghosts() {
    shell::ghosts::register();
    crate::ghosts_part::register();
}

#[wasm_split(online, wasm_split_path = self)]
fn online() {
    crate::online::register();
}

#[wasm_split(characters, wasm_split_path = self)]
fn characters() {
    crate::characters::register();
}

#[wasm_split(clips, wasm_split_path = self)]
fn clips() {
    crate::clips::register();
}
