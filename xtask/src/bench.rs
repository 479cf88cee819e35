//! `cargo xtask bench`.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::{
    paths,
    process::{Run, announce, cargo, command},
    setup,
    site::{self, Profile},
};

#[derive(clap::Args)]
pub struct Options {
    /// The built site of another WebGL game, to measure in the same run
    #[arg(long, value_name = "DIR")]
    peer: Option<PathBuf>,
    /// What to measure
    #[arg(default_values = ["games", "rules"])]
    subjects: Vec<Subject>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// Loading and playing each game in Chromium
    Games,
    /// Ticks a second, natively
    Rules,
    /// Importing a model, beside Three.js
    Import,
    /// Seeking in a replay
    Seek,
}

pub fn run(options: &Options) -> Result<()> {
    let peer = options.peer.as_deref().map(path::absolute).transpose()?;
    if let Some(peer) = &peer {
        ensure!(peer.join("index.html").is_file(), "{} has no index.html; name a built site", peer.display());
    }
    for subject in &options.subjects {
        match subject {
            Subject::Games => in_browser("games", peer.as_slice())?,
            Subject::Rules => natively("sim", "ticks")?,
            Subject::Import => in_browser("import", &[])?,
            Subject::Seek => natively("replay", "seek")?,
        }
    }
    Ok(())
}

fn in_browser(script: &str, arguments: &[PathBuf]) -> Result<()> {
    site::run(Profile::Release, &paths::built_site())?;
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
