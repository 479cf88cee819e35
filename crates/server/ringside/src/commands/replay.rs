//! `ringside replay`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use replay::{MAX_BYTES, Online, Playback, Player, Replay};
use serde_json::json;
use sim::{Outcome, Side, TICKS_PER_SECOND};

#[derive(clap::Args)]
pub struct Options {
    /// A .replay file saved from the page
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options) -> Result<()> {
    // Opening runs every tick, and fails unless the result is the one in the file.
    let playback = Playback::open(read(&options.file)?).with_context(|| options.file.display().to_string())?;
    let report = if options.json { as_json(playback.replay()) } else { as_text(&playback) };
    Ok(writeln!(io::stdout(), "{report}")?)
}

pub fn read(path: &Path) -> Result<Replay> {
    let (name, mut bytes) = (path.display(), Vec::new());
    let reading = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    reading.with_context(|| format!("cannot read {name}"))?;
    let unpack =
        |packed: &[u8]| Ok(fighters::file::unpack(packed).map_err(|_| replay::Error::UnreadableFighter)?.into());
    Replay::from_bytes_with(&bytes, &unpack).with_context(|| name.to_string())
}

fn as_json(replay: &Replay) -> String {
    let winner = replay.result().map(|outcome| match outcome {
        Outcome::Winner(side) => json!(side as u8),
        Outcome::Draw => json!("draw"),
    });
    let mut report = json!({
        "game": replay.game().id(),
        "ticks": replay.ticks(),
        "winner": winner,
        "score": replay.score(),
        "hash": format!("{:016x}", replay.hash()),
    });
    if let Some(Online { own_side, names, forfeiter }) = &replay.online {
        report["online"] = json!({ "side": *own_side as u8, "names": names });
        forfeiter.iter().for_each(|_| report["forfeited"] = true.into());
    }
    report.to_string()
}

fn as_text(playback: &Playback) -> String {
    let replay = playback.replay();
    let [p1, p2] = Side::BOTH.map(|side| match replay.players()[side] {
        Player::Person if let Some(online) = &replay.online => {
            let name = Some(online.names[side].as_str()).filter(|name| !name.is_empty()).unwrap_or("a person");
            format!("{name} ({})", if side == online.own_side { "recorded here" } else { "online" })
        }
        Player::Person => "a person".into(),
        Player::Ghost => "a ghost".into(),
        Player::Standard => "the standard opponent".into(),
        Player::Computer(code) => {
            format!("the computer at level {}", bots::Level::from_code(code).unwrap_or(bots::Level::TOP))
        }
    });
    let winner = match replay.result() {
        Some(Outcome::Winner(side)) if replay.outcome().is_none() => ["P1, by forfeit", "P2, by forfeit"][side],
        Some(Outcome::Winner(side)) => ["P1", "P2"][side],
        Some(Outcome::Draw) => "none, a draw",
        None => "none, cut short",
    };
    let hits = Side::BOTH.map(|side| playback.marks().iter().filter(|mark| mark.attacker == side).count());
    let seconds = f64::from(replay.ticks()) / f64::from(TICKS_PER_SECOND);
    let lines = [
        format!("Game: {}", replay.game().id()),
        format!("Players: {p1} against {p2}"),
        format!("Ticks: {} ({seconds:.1} s)", replay.ticks()),
        format!("Hits: {} - {}", hits[0], hits[1]),
        format!("Winner: {winner}"),
        format!("Score: {} - {}", replay.score()[0], replay.score()[1]),
        format!("Hash: {:016x}", replay.hash()),
    ];
    lines.join("\n")
}
