//! Learns the built-in ghosts from `content/ghosts/styles.ron`, rates them, and writes `content/ghosts/built-in.tsv`.

#[path = "../tests/ghosts/scripted.rs"]
mod scripted;

use rayon::prelude::*;
use scripted::{Script, against_computer, scripts, seated};
use sim::{Outcome, Side};

/// The computer's levels in halves, each with the rating that it is taken to have.
const YARDSTICKS: [(u8, f64); 4] = [(2, 1100.0), (4, 1400.0), (6, 1700.0), (8, 2000.0)];
const MATCHES_EACH: u64 = 24;

fn main() -> std::io::Result<()> {
    let mut lines: Vec<_> = scripts().par_iter().map(line).collect();
    lines.sort();
    let text: String = lines.into_iter().map(|(rating, rest)| format!("{rating}\t{rest}\n")).collect();
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../content/ghosts/built-in.tsv"), text)
}

/// The rating is the one at which Elo's formula expects as many wins as the ghost had.
fn line(script: &Script) -> (i32, String) {
    let ghost = script.ghost(ghosts::MOST_MATCHES as u64);
    let wins = |&(halves, _): &(u8, f64)| {
        let play = |seed| against_computer(ghost.fighter, seated(&ghost, Side::P1, seed), halves, seed).outcome();
        (1000..1000 + MATCHES_EACH).filter(|&seed| play(seed) == Some(Outcome::Winner(Side::P1))).count()
    };
    let wins = YARDSTICKS.iter().map(wins).sum::<usize>() as f64 / MATCHES_EACH as f64;
    let expected = |rating| YARDSTICKS.iter().map(|it| 1.0 / (1.0 + 10f64.powf((it.1 - rating) / 400.0))).sum::<f64>();
    let rating = (800..2400).step_by(10).find(|&rating| expected(f64::from(rating)) >= wins).unwrap_or(2400);
    (rating, [script.name.as_str(), &script.about, &ghost.to_text()].join("\t"))
}
