//! Main Event: a fighting game for two, best of three. Its fighters are data, in `content/fighters/`.

pub mod commands;
pub mod tables;
pub mod tuning;
pub mod units;

mod actions;
mod bodies;
mod contact;
mod damage;
mod description;
mod fight;
mod fighter;
mod movement;
mod rounds;
mod select;
mod shots;
mod throws;

pub use crate::happening::{Contact, ContactKind, Happening};
pub use fight::Fight;
pub use fighter::{Activity, Attacking, Combo, Fighter, Shot};
pub use select::card;
use serde::{Deserialize, Serialize};
use tables::{COLORS, Colors, OBSIDIAN, PRIZE_COLORS, SUMMARIES};

use crate::game_rules::NewGame;
use crate::{
    Arena, Body, Bounds, Description, Events, Facing, Fx, GameRules, Hasher, Intent, Opponent, Outcome, Phase, SetUp,
    Side, TICKS_PER_SECOND, Ticks, on_use,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MainEvent {
    /// Of the fighters' tables. It is the game's rules version when the match was played.
    pub revision: u8,
    pub choices: [Choice; 2],
    pub part: Part,
    pub part_ticks: u16,
    /// Of the round.
    pub ticks_left: u16,
    pub fight: Fight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub id: u8,
    pub color: u8,
    pub is_locked: bool,
}

/// The parts of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Announcement,
    Fighting,
    Decided(Outcome),
}

struct Engine {
    step: fn(&mut MainEvent, &mut Arena, [Intent; 2], &mut Events),
    hash: fn(&MainEvent, &mut Hasher),
    busy_for: fn(&Fighter) -> Option<u16>,
}

on_use! {
    fn engine() -> Engine = Engine { step: MainEvent::advance, hash: |rules, hasher| hasher.add(rules), busy_for: Fighter::busy_for };
    pub fn install();
}

impl MainEvent {
    pub(crate) fn new(ids: [u8; 2], is_locked: bool) -> Self {
        Self {
            revision: Self::DESCRIPTION.rules_version,
            choices: ids.map(|id| Choice { id, color: 0, is_locked }),
            part: Part::Announcement,
            part_ticks: 0,
            ticks_left: tuning::ROUND_SECONDS * TICKS_PER_SECOND as u16,
            fight: Fight::new(ids),
        }
    }

    /// Puts the chosen fighters in their places, before a round's announcement.
    pub fn stand_ready(&mut self) {
        let fresh = Self::new(self.choices.map(|choice| choice.id), true);
        *self = Self { revision: self.revision, choices: self.choices, ..fresh };
    }

    /// The set of colours that a side wears. In a mirror match P2 gives way, so the two never look alike.
    pub fn color(&self, side: Side) -> u8 {
        let [one, other] = self.choices.map(|choice| (choice.id, choice.color.min(OBSIDIAN)));
        if side == Side::P2 && one == other { (other.1 + 1) % COLORS } else { [one, other][side].1 }
    }

    pub fn colors(&self, side: Side) -> Colors {
        let (own, color) = (&self.fight.fighters[side].table().colors, usize::from(self.color(side)));
        own.get(color).copied().unwrap_or_else(|| PRIZE_COLORS[color - own.len()])
    }

    /// Skips whatever comes before or after the fighting of this round.
    pub fn start_fighting(&mut self) {
        (self.part, self.part_ticks) = (Part::Fighting, 0);
    }

    /// The ticks until the fighting starts, during an announcement. The first round's begins with the entrances.
    pub fn announcement_left(&self, round: u32) -> u16 {
        (tuning::ANNOUNCEMENT + tuning::ENTRANCE * u16::from(round == 1)).saturating_sub(self.part_ticks)
    }

    pub fn seconds_left(&self) -> u16 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND as u16)
    }

    fn summary(&self, side: Side) -> (&'static str, i32) {
        SUMMARIES[usize::from(self.choices[side].id) % SUMMARIES.len()]
    }
}

impl NewGame for MainEvent {
    const DESCRIPTION: Description = description::DESCRIPTION;

    fn first_screen(seed: u64, _: Opponent) -> (Arena, Self) {
        let rules = Self::new([0, 1], false);
        (Arena::new(seed, Phase::Select, rules.bodies()), rules)
    }
}

impl GameRules for MainEvent {
    fn step(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        if let Some(engine) = engine() {
            (engine.step)(self, arena, intents, events);
        }
    }

    fn set_up(&mut self, set_up: &mut SetUp) {
        self.revision = set_up.rules_version;
        for choice in &mut self.choices {
            let id = (set_up.number(choice.id.into()) % SUMMARIES.len() as u32) as u8;
            *choice = Choice {
                id,
                color: (set_up.number(choice.color.into()) % u32::from(OBSIDIAN + 1)) as u8,
                is_locked: true,
            };
        }
        self.stand_ready();
    }

    fn hash(&self, hasher: &mut Hasher) {
        if let Some(engine) = engine() {
            (engine.hash)(self, hasher);
        }
    }

    fn starting_bodies(&self) -> [Body; 2] {
        Self::new(self.choices.map(|choice| choice.id), true).bodies()
    }

    fn full_health(&self, side: Side) -> Fx {
        units::length(self.summary(side).1 * 1000)
    }

    fn bounds(&self) -> Bounds {
        Bounds { x: units::length(tuning::WALL), z: Fx::ZERO }
    }

    fn name_of(&self, side: Side) -> &'static str {
        self.summary(side).0
    }

    fn next_attack_in(&self, side: Side) -> Ticks {
        Ticks(engine().and_then(|engine| (engine.busy_for)(&self.fight.fighters[side])).unwrap_or(0))
    }

    fn choose(&mut self, side: Side, name: &str) {
        if let Some(id) = SUMMARIES[..tables::FIGHTER_COUNT].iter().position(|summary| summary.0 == name) {
            self.choices[side].id = id as u8;
            self.stand_ready();
        }
    }

    fn is_locked_in(&self, side: Side) -> bool {
        self.choices[side].is_locked
    }

    fn facing(&self, side: Side) -> Option<Facing> {
        Some(self.fight.fighters[side].facing)
    }

    fn is_dashing(&self, side: Side) -> bool {
        matches!(self.fight.fighters[side].activity, Activity::Dash | Activity::BackDash | Activity::AirDash)
    }

    fn is_downloaded(&self) -> bool {
        engine().is_some()
    }

    fn is_round_decided(&self) -> bool {
        matches!(self.part, Part::Decided(_))
    }
}
