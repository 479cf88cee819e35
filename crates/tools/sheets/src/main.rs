//! `cargo xtask sheets`.
#![forbid(unsafe_code)]

mod canvas;
mod figure;
mod sheet;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use motion::Motion;
use sim::main_event::FighterId;

use crate::figure::Figure;
use crate::sheet::{Layout, View};

/// Draws a contact sheet of each figure, with a strip of pictures for each motion.
#[derive(Parser)]
#[command(bin_name = "cargo xtask sheets")]
struct Options {
    /// Model files, or the names of built-in figures [default: every built-in figure]
    figures: Vec<String>,
    /// Which motions, such as jab,knock-out [default: all]
    #[arg(long, value_delimiter = ',', value_parser = motion_named)]
    motions: Vec<Motion>,
    /// In place of the motions, each move of this Main Event fighter with its hit box. The figure is its own by default
    #[arg(long, value_name = "FIGHTER", value_parser = fighter_named, conflicts_with = "motions")]
    moves: Option<FighterId>,
    /// Pictures a motion. One alone shows its peak
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=60))]
    frames: u32,
    /// Where the figure is seen from
    #[arg(long, value_delimiter = ',', default_value = "game")]
    views: Vec<View>,
    /// A picture's side, in pixels
    #[arg(long, default_value_t = 160, value_parser = clap::value_parser!(u32).range(32..=1000))]
    size: u32,
    /// Show a model's own clips where they fit, as the first three games do
    #[arg(long)]
    own_clips: bool,
    #[arg(long, value_name = "DIR", default_value = "target/sheets")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let Options { mut figures, motions, moves, frames, views, size, own_clips, out } = Options::parse();
    if let Some(id) = moves.filter(|_| figures.is_empty()) {
        figures.push(id.name().into());
    } else if figures.is_empty() {
        figures = stage::built_in_figures().iter().map(|figure| figure.name.to_owned()).collect();
    }
    let motions = if motions.is_empty() { Motion::ALL.to_vec() } else { motions };
    let layout = Layout { motions, frames, views, size };
    fs_err::create_dir_all(&out)?;
    for name in figures {
        let mut figure = Figure::open(&name, own_clips, moves.is_some())?;
        let suffix = moves.map_or(String::new(), |id| format!("-moves-of-{}", id.name().to_lowercase()));
        let path = out.join(format!("{}{suffix}.png", figure.name));
        let sheet = match moves {
            Some(id) => layout.draw_moves(&mut figure, id),
            None => layout.draw(&mut figure),
        };
        sheet.save(&path).with_context(|| format!("cannot write {}", path.display()))?;
        println!("{}", path.display());
    }
    Ok(())
}

/// Letter case, spaces and hyphens do not matter in a name.
fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-'], "");
    plain(one) == plain(other)
}

fn motion_named(name: &str) -> Result<Motion, String> {
    let found = Motion::ALL.into_iter().find(|motion| is_same_name(motion.title(), name));
    found.ok_or_else(|| format!("the motions are {}", Motion::ALL.map(Motion::title).join(", ")))
}

fn fighter_named(name: &str) -> Result<FighterId, String> {
    let found = FighterId::everyone().find(|id| is_same_name(id.name(), name));
    found.ok_or_else(|| {
        format!("the fighters are {}", Vec::from_iter(FighterId::everyone().map(FighterId::name)).join(", "))
    })
}
