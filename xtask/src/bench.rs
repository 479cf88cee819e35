//! `cargo xtask bench`.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::{
    paths,
    process::{Run, announce, cargo, command},
    setup, site,
};

#[derive(clap::Args)]
pub struct Options {
    /// The built site of another WebGL game, to measure in the same run
    #[arg(long, value_name = "DIR")]
    peer: Option<PathBuf>,
    /// What to measure
    #[arg(default_values = ["load", "games", "rules"])]
    subjects: Vec<Subject>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// Opening each game from a link in Chromium, also on a slow line
    Load,
    /// The script, the draw calls and the allocation of each game's frames, in Chromium
    Games,
    /// A whole frame of each game, drawn in software
    Frame,
    /// Main Event's download before player select, and making a fighter's body
    Look,
    /// Ticks a second, natively
    Rules,
    /// Importing a model, beside Three.js
    Import,
    /// Making a puppet from a photo of 1.2 and of 12 megapixels, in Chromium
    Photo,
    /// Posing two figures of 100 bones
    Posing,
    /// Fitting a skeleton, beside importing the model, natively
    Fit,
    /// Seeking in a replay
    Seek,
    /// Rolling back eight ticks of an online match, in Chromium
    Rollback,
    /// A tick of thinking by Main Event's top computer, in Chromium
    Thinking,
    /// Learning a ghost and playing it, in Chromium
    Ghosts,
    /// The server's CPU for a message, in rooms and in rated matches, beside a bare TCP relay
    Rooms,
    /// The boards and finding a ghost at a million players, and pairing a thousand, on SQLite and PostgreSQL
    Ladder,
    /// A change, a problem and a verdict in the Maker, in Chromium
    Maker,
    /// The gallery at 100,000 fighters, on SQLite and PostgreSQL
    Gallery,
}

pub fn run(options: &Options) -> Result<()> {
    let peer = options.peer.as_deref().map(path::absolute).transpose()?;
    if let Some(peer) = &peer {
        ensure!(peer.join("index.html").is_file(), "{} has no index.html; name a built site", peer.display());
    }
    for subject in &options.subjects {
        match subject {
            Subject::Load => in_browser("load", peer.as_slice())?,
            Subject::Games => in_browser("games", peer.as_slice())?,
            Subject::Frame => in_browser("frame", peer.as_slice())?,
            Subject::Look => in_browser("look", &[])?,
            Subject::Rules => natively("sim", "ticks")?,
            Subject::Import => in_browser("import", &[])?,
            Subject::Photo => in_browser("photo", &[])?,
            Subject::Posing => natively("stage", "posing")?,
            Subject::Fit => natively("models", "fit")?,
            Subject::Seek => natively("replay", "seek")?,
            Subject::Rollback => as_wasm("net", "rollback_cost", "rollback")?,
            Subject::Thinking => as_wasm("bots", "thinking", "thinking")?,
            Subject::Ghosts => as_wasm("ghosts", "ghost_cost", "ghosts")?,
            Subject::Rooms => natively("ladder", "load")?,
            Subject::Ladder => setup::POSTGRESQL.set_up().and_then(|_| natively("ladder", "scale"))?,
            Subject::Maker => in_browser("maker", &[])?,
            Subject::Gallery => setup::POSTGRESQL.set_up().and_then(|_| natively("ladder", "gallery"))?,
        }
    }
    Ok(())
}

fn in_browser(script: &str, arguments: &[PathBuf]) -> Result<()> {
    site::refresh()?;
    setup::Npm::set_up()?;
    let chromium = setup::CHROMIUM.set_up()?;
    announce(&format!("Measuring {script}"));
    let mut node = command("node");
    node.arg(format!("tests/bench/{script}.mjs")).arg(paths::built_site()).args(arguments);
    node.env("CHROMIUM", chromium).run()
}

fn natively(package: &str, example: &str) -> Result<()> {
    announce(&format!("Measuring {example}"));
    cargo().args(["run", "--quiet", "--release", "--package", package, "--example", example]).run()
}

/// Builds an example with the page's profile, for `script` to time.
fn as_wasm(package: &str, example: &str, script: &str) -> Result<()> {
    let mut build = setup::WasmToolchain::set_up()?.cargo();
    build.args(["build", "--target", setup::WASM_TARGET, "--profile", "wasm"]);
    build.args(["--package", package, "--example", example]).run()?;
    let built = paths::cargo_target().join(setup::WASM_TARGET).join("wasm/examples");
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(built.join(format!("{example}.wasm")))
        .web(true)?
        .omit_default_module_path(true)
        .generate(&built)?;

    setup::Npm::set_up()?;
    let chromium = setup::CHROMIUM.set_up()?;
    announce(&format!("Measuring {script}"));
    command("node").arg(format!("tests/bench/{script}.mjs")).arg(built).env("CHROMIUM", chromium).run()
}
