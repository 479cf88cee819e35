//! Downloads a part of the page: its Rust, which then registers its objects, and at the same time its JavaScript.
//!
//! All the code that only one `#[wasm_split(NAME)]` function reaches goes into `NAME.wasm`.

use parts::Part;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{app, site};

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

fn name_of(part: Part) -> PartName {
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

pub fn load(part: Part) {
    spawn_local(async move { _ = download_for_shell(part).await });
}

pub async fn download_for_shell(part: Part) -> bool {
    let has_arrived = fetch(part).await;
    // It arrives between two frames, so that no frame sees it before the shell has been told.
    app::post(move |app| {
        if has_arrived {
            part.mark_arrived();
        }
        app.shell.take_part(part);
    });
    has_arrived
}

/// For a part that is needed before there is a shell.
pub async fn download(part: Part) -> bool {
    fetch(part).await.then(|| part.mark_arrived()).is_some()
}

async fn fetch(part: Part) -> bool {
    let scripts = JsFuture::from(site::get().loadScripts(name_of(part)));
    let code = match part {
        Part::Solo => solo().await,
        Part::MainEvent => main_event().await,
        Part::MainEventSolo => main_event_solo().await,
        // A part of its own would cut the code that the others share into more pieces.
        Part::FighterFiles | Part::Maker => fighter_files().await,
        Part::Ghosts => ghosts().await,
        Part::Online => online().await,
        Part::Characters => characters().await,
        Part::Clips => clips().await,
        Part::Look => look().await,
        Part::Data | Part::Community => Ok(()),
    };
    scripts.await.is_ok() && code.is_ok()
}

#[wasm_split(solo, fallible)]
fn solo() -> Result<(), SplitLoaderError> {
    shell::register_solo();
    Ok(())
}

#[wasm_split(main_event, fallible)]
fn main_event() -> Result<(), SplitLoaderError> {
    shell::register_main_event();
    Ok(())
}

#[wasm_split(main_event_solo, fallible)]
fn main_event_solo() -> Result<(), SplitLoaderError> {
    shell::register_main_event_solo();
    Ok(())
}

#[wasm_split(look, fallible)]
fn look() -> Result<(), SplitLoaderError> {
    stage::main_event::look::register();
    render::register_cartoons();
    audio::stage_pieces::register();
    crate::look::register();
    Ok(())
}

#[wasm_split(fighter_files, fallible)]
fn fighter_files() -> Result<(), SplitLoaderError> {
    shell::register_fighter_files();
    shell::maker::register();
    crate::maker::register();
    Ok(())
}

#[wasm_split(ghosts, fallible)]
fn ghosts() -> Result<(), SplitLoaderError> {
    shell::ghosts::register();
    crate::ghosts_part::register();
    Ok(())
}

#[wasm_split(online, fallible)]
fn online() -> Result<(), SplitLoaderError> {
    crate::online::register();
    Ok(())
}

#[wasm_split(characters, fallible)]
fn characters() -> Result<(), SplitLoaderError> {
    crate::characters::register();
    Ok(())
}

#[wasm_split(clips, fallible)]
fn clips() -> Result<(), SplitLoaderError> {
    crate::clips::register();
    Ok(())
}
