//! How near a ghost's play is to its source's, against opponents that it has not met.

use std::collections::BTreeMap;

use rayon::prelude::*;
use replay::{Playback, Replay};
use sim::main_event::{Happening, MainEvent, Part};
use sim::{EventKind, Events, Outcome, Side};

use crate::scripted::{Controller, Script, against_computer, scripts, seated};

#[derive(Default)]
struct Play {
    moves: BTreeMap<&'static str, f64>,
    ticks: f64,
    distance: f64,
    jumps: f64,
    wins: f64,
    matches: f64,
}

impl Play {
    fn of(replays: &[Replay]) -> Self {
        let (mut play, mut events) = (Self::default(), Events::default());
        for replay in replays {
            play.matches += 1.0;
            play.wins += f64::from(replay.outcome() == Some(Outcome::Winner(Side::P1)));
            let mut playback = Playback::open(replay.clone()).unwrap();
            while playback.step(&mut events) {
                let rules = MainEvent::of(playback.state()).unwrap();
                if rules.part == Part::Fighting {
                    (play.ticks, play.distance) = (play.ticks + 1.0, play.distance + f64::from(rules.fight.distance()));
                }
                for kind in events.kinds() {
                    play.jumps += f64::from(kind == EventKind::Jumped(Side::P1));
                    if let EventKind::MainEvent(Happening::Began { side: Side::P1, index }) = kind {
                        *play.moves.entry(rules.choices[0].id.table().get(index).input).or_default() += 1.0;
                    }
                }
            }
        }
        play
    }

    fn share(&self, input: &str) -> f64 {
        self.moves.get(input).unwrap_or(&0.0) / self.moves.values().sum::<f64>()
    }

    /// From 0 for the same shares of moves to 1 for none in common.
    fn moves_apart(&self, other: &Self) -> f64 {
        1.0 - self.moves.keys().map(|input| self.share(input).min(other.share(input))).sum::<f64>()
    }

    fn units(&self) -> f64 {
        self.distance / self.ticks / 1000.0
    }

    fn jumps_a_minute(&self) -> f64 {
        3600.0 * self.jumps / self.ticks
    }

    /// The classifier is not told the fighter.
    fn apart(&self, other: &Self) -> f64 {
        self.moves_apart(other)
            + (self.units() - other.units()).abs() / 4.0
            + (self.jumps_a_minute() - other.jumps_a_minute()).abs() / 50.0
    }
}

/// At level 3, against the last three of the roster.
fn unmet(script: &Script, matches: u64, seat: impl Fn(u64) -> Controller) -> Vec<Replay> {
    let seeds = (0..matches).map(|number| 8000 + 8 * number + 5 + number % 3);
    seeds.map(|seed| against_computer(script.id(), seat(seed), 6, seed)).collect()
}

/// Each source's play, and the matches of its ghost, which is learnt from five.
fn compare(scripts: &[Script], matches: u64) -> Vec<(Play, Vec<Replay>)> {
    let both = |script: &Script| {
        let ghost = script.ghost(5);
        let source = unmet(script, matches, |seed| script.controller(Side::P1, seed));
        (Play::of(&source), unmet(script, matches, |seed| seated(&ghost, Side::P1, seed)))
    };
    scripts.par_iter().map(both).collect()
}

/// Gives the misses, and prints the figures.
fn misses(scripts: &[Script], matches: u64, win_rates_within: f64) -> Vec<String> {
    let (all, mut misses, mut named) = (compare(scripts, matches), Vec::new(), 0);
    for (index, (source, replays)) in all.iter().enumerate() {
        let nearest = |replay: &Replay| {
            let play = Play::of(std::slice::from_ref(replay));
            (0..all.len()).min_by(|&one, &other| play.apart(&all[one].0).total_cmp(&play.apart(&all[other].0)))
        };
        let (ghost, right) = (Play::of(replays), replays.iter().filter(|it| nearest(it) == Some(index)).count());
        named += right;
        let unused: f64 =
            ghost.moves.keys().filter(|it| !source.moves.contains_key(*it)).map(|it| ghost.share(it)).sum();
        let [units, jumps, wins] =
            [Play::units, Play::jumps_a_minute, |it: &Play| it.wins / it.matches].map(|of| [of(source), of(&ghost)]);
        let line = format!(
            "{:16} moves apart {:.2}, unused {unused:.3}, distance {units:.2?}, jumps {jumps:.1?}, wins {wins:.2?}, named {right}",
            scripts[index].name,
            ghost.moves_apart(source),
        );
        println!("{line}");
        let is_near = ghost.moves_apart(source) < 0.25
            && unused < 0.02
            && (units[0] - units[1]).abs() < 0.15 * units[0]
            && (jumps[0] - jumps[1]).abs() < 2.5 + 0.2 * jumps[0]
            && (wins[0] - wins[1]).abs() <= win_rates_within;
        misses.extend((!is_near).then_some(line));
    }
    let line = format!("One match names its ghost's source {named} times in {}", all.len() as u64 * matches);
    println!("{line}");
    misses.extend((10 * named < 9 * all.len() * matches as usize).then_some(line));
    misses
}

fn written() -> Vec<Script> {
    scripts().into_iter().filter(|script| script.level.is_none()).collect()
}

/// A dozen matches say too little of a win rate, which the long run checks.
#[test]
fn slow_run_ghosts_play_like_their_sources() {
    assert_eq!(misses(&written(), 12, 1.0), [""; 0]);
}

#[test]
fn long_run_ghosts_play_and_win_like_their_sources() {
    assert_eq!(misses(&written(), 150, 0.15), [""; 0]);
}
