//! The pairings that are measured, and what each must show. The page does not use this.

use core::ops::RangeInclusive;

use sim::alien_fighter::Alien;
use sim::main_event::ROSTER;

use crate::Level;
use crate::main_event::simple::SimplePlan;
use crate::pairing::{Pairing, Player, Stage, Tally};

const TOP: Player = Player::Computer(Level::TOP);

#[derive(Clone, Debug)]
pub struct Target {
    pub pairing: Pairing,
    /// P1's share of the decided rounds.
    pub percent: RangeInclusive<u8>,
}

impl Target {
    /// Whether P1's share is in range, with under 10% of the rounds drawn.
    pub fn is_met_by(&self, tally: Tally) -> bool {
        let range = f64::from(*self.percent.start())..=f64::from(*self.percent.end());
        tally.p1_percent().is_some_and(|percent| range.contains(&percent)) && tally.draws() < tally.rounds.div_ceil(10)
    }
}

/// Alien Fighter at level 5, for each of the nine pairs of fighters.
pub fn fighters() -> impl Iterator<Item = Target> {
    let pair = |p1, p2| target(Stage::Aliens([p1, p2]), [TOP; 2], if p1 == p2 { 46..=54 } else { 42..=58 });
    Alien::ALL.into_iter().flat_map(move |p1| Alien::ALL.map(|p2| pair(p1, p2)))
}

/// Each level of Alien Fighter against the one below, for each fighter.
pub fn levels() -> impl Iterator<Item = Target> {
    Alien::ALL.into_iter().flat_map(|alien| ladder(Stage::Aliens([alien; 2])))
}

/// Alien Fighter against the masher and the script.
pub fn references() -> impl Iterator<Item = Target> {
    against_references(Stage::AnyAliens)
}

/// Model Duel's mirror match, its levels, and the masher and the two scripts.
pub fn model_duel() -> impl Iterator<Item = Target> {
    let mirror = target(Stage::Duel, [TOP; 2], 46..=54);
    let heavy = target(Stage::Duel, [TOP, Player::HeavyScript], 90..=100);
    [mirror].into_iter().chain(ladder(Stage::Duel)).chain(against_references(Stage::Duel)).chain([heavy])
}

/// Levels 5 and 3 of both duels against a player who walks in and mashes.
pub fn rushers() -> impl Iterator<Item = Target> {
    let levels = [(TOP, 85), (Player::Computer(Level::ALL[2]), 50)];
    let against = move |stage| levels.map(|(level, least)| target(stage, [level, Player::Rusher], least..=100));
    [Stage::AnyAliens, Stage::Duel].into_iter().flat_map(against)
}

/// Main Event at level 5, for each pair of fighters.
pub fn main_event_fighters() -> impl Iterator<Item = Target> {
    let pair = |p1, p2| target(Stage::Fighters([Some(p1), Some(p2)]), [TOP; 2], 44..=56);
    (0..ROSTER.len()).flat_map(move |p1| ROSTER[p1..].iter().map(move |&p2| pair(ROSTER[p1], p2)))
}

/// Each half step of Main Event against the one below, with each pair of fighters in turn.
pub fn main_event_levels() -> impl Iterator<Item = Target> {
    let rung = |halves| Some([Level::from_halves(halves + 1)?, Level::from_halves(halves)?].map(Player::Computer));
    (0..Level::TOP.halves()).filter_map(rung).map(|players| target(Stage::Fighters([None; 2]), players, 60..=90))
}

/// Levels 5 and 3, as each fighter in turn, against each simple plan of each fighter.
pub fn simple_plans() -> impl Iterator<Item = Target> {
    use SimplePlan::*;
    ROSTER.into_iter().flat_map(|id| {
        let repeats = id
            .table()
            .moves
            .iter()
            .filter(|it| it.trigger.command().is_some() && it.input == it.plain_input())
            .map(|it| Repeat(it.input));
        [Mash, Block, JumpIn, Run, BlockAndPoke, Reversal].into_iter().chain(repeats).flat_map(move |plan| {
            let against =
                |(level, least)| target(Stage::Fighters([None, Some(id)]), [level, Player::Simple(plan)], least..=100);
            [(TOP, 90), (Player::Computer(Level::ALL[2]), 70)].map(against)
        })
    })
}

fn ladder(stage: Stage) -> impl Iterator<Item = Target> {
    let rung =
        move |below: Level| Some(target(stage, [below.next_in(stage.game())?, below].map(Player::Computer), 65..=100));
    Level::ALL.into_iter().filter_map(rung)
}

fn against_references(stage: Stage) -> impl Iterator<Item = Target> {
    let pairs = [[TOP, Player::Masher], [TOP, Player::Script], [Player::Script, Player::Computer(Level::ALL[0])]];
    pairs.into_iter().map(move |players| target(stage, players, 90..=100))
}

fn target(stage: Stage, players: [Player; 2], percent: RangeInclusive<u8>) -> Target {
    Target { pairing: Pairing { stage, players }, percent }
}
