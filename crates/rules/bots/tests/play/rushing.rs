//! The computer against other ways of walking in and mashing than the one that `ringside balance` measures.

use bots::pairing::{Pairing, Player, Stage, TIME_LIMIT};
use bots::reference::{Rush, Rusher};
use bots::{Bot, Level};
use sim::{Buttons, Events, Fx, Outcome, Side, Ticks, fx, secs};

use crate::scene::*;

/// Ten rounds for each pair of fighters, half of them from each side.
const ROUNDS: u64 = 90;

/// The computer's share of the decided rounds, in percent, against the usual rush as altered by `vary`.
fn percent_won(stage: Stage, level: Level, vary: fn(&mut Rush)) -> usize {
    let won = |seed: u64| {
        let (mut state, mut events, side) = (stage.start(seed), Events::default(), Side::BOTH[seed as usize % 2]);
        let mut rush = Rush::usual(&state, seed).unwrap();
        vary(&mut rush);
        let (mut bot, mut rusher) = (Bot::new(side, level, seed), Rusher::new(side.other(), rush));
        while state.arena.phase.outcome().is_none() {
            let mut inputs = [rusher.input(&state); 2];
            inputs[side] = bot.input(&state);
            state.step(inputs, &mut events);
            assert!(state.arena.tick < TIME_LIMIT, "seed {seed} stalls in {stage:?} at {level:?}");
        }
        let Some(Outcome::Winner(winner)) = state.arena.phase.outcome() else { return None };
        Some(winner == side)
    };
    let results: Vec<bool> = (0..ROUNDS).filter_map(won).collect();
    100 * results.iter().filter(|&&won| won).count() / results.len()
}

#[track_caller]
fn check(vary: fn(&mut Rush)) {
    for stage in STAGES {
        let [third, top] = [Level::ALL[2], Level::TOP].map(|level| percent_won(stage, level, vary));
        assert!(third >= 50 && top >= 85, "{stage:?}: level 3 wins {third}% and level 5 wins {top}%");
    }
}

#[test]
fn pressing_faster_or_slower_does_not_help() {
    check(|rush| rush.period = Ticks(4));
    check(|rush| rush.period = Ticks(12));
}

#[test]
fn a_slow_reaction_or_a_late_start_does_not_confuse_it() {
    check(|rush| rush.delay = secs(0.1));
    check(|rush| rush.delay = Rush::LONGEST_DELAY);
    check(|rush| rush.waits = secs(2.0));
}

#[test]
fn never_stopping_does_not_help() {
    check(|rush| rush.stops_at = Fx::ZERO);
    check(|rush| rush.presses_within = fx(99.0));
}

#[test]
fn mashing_more_buttons_does_not_help() {
    check(|rush| rush.buttons |= Buttons::SPECIAL);
    check(|rush| rush.buttons |= Buttons::JUMP);
}

#[test]
fn standing_still_and_mashing_does_not_help() {
    check(|rush| rush.stops_at = fx(99.0));
}

#[test]
fn a_rush_still_beats_the_two_lowest_levels() {
    for stage in STAGES {
        for level in &Level::ALL[..2] {
            let pairing = Pairing { stage, players: [Player::Rusher, Player::Computer(*level)] };
            assert!(pairing.tally(0..100).wins[0] >= 90, "{pairing:?}");
        }
    }
}
