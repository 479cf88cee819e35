//! `ringside ghost`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use ghosts::{Observation, learn};
use sim::Side;

#[derive(clap::Args)]
pub struct Options {
    /// Main Event's .replay files, the oldest first. The last ten count
    #[arg(required = true, value_name = "REPLAY")]
    files: Vec<PathBuf>,
    /// Whose ghost to learn
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    side: u8,
}

pub fn run(Options { files, side }: Options) -> Result<()> {
    let observe = |file: &PathBuf| {
        let side = Side::BOTH[usize::from(side) - 1];
        Observation::of(super::replay::read(file)?, side).with_context(|| file.display().to_string())
    };
    let matches = files.iter().map(observe).collect::<Result<Vec<_>>>()?;
    Ok(writeln!(io::stdout(), "{}", learn(&matches)?.ghost.to_text())?)
}
