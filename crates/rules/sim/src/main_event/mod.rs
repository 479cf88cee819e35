//! Main Event: a fighting game for two, best of three. A match is handed its two fighters' tables.

pub mod commands;
pub mod units;

mod actions;
mod bodies;
mod bounces;
mod built_in;
mod contact;
mod damage;
mod description;
mod fight;
mod fighter;
mod first_hash;
mod meter;
mod movement;
mod options;
mod revision;
mod roster;
mod rounds;
mod select;
mod shots;
mod throws;
mod tuning;

pub use crate::happening::{Contact, ContactKind, Happening};
pub use description::ENGINE_DIGEST;
pub use fight::Fight;
pub use fighter::{Activity, Attacking, Combo, Fighter, Shot};
pub use fighters::{look, tables};
use look::Colors;
pub use options::{Condition, Options, Setting};
pub use revision::Revision;
pub use roster::{BOSS, FighterId, ROSTER};
pub use select::{MOST_CARDS, Pick};
use serde::{Deserialize, Serialize};
use tables::{COLORS, FighterTable, OBSIDIAN, PRIZE_COLORS};
pub use tuning::Tuning;

use crate::game_rules::NewGame;
use crate::{
    Arena, Body, Bounds, Description, Events, Facing, Fx, GameRules, Hasher, Intent, Opponent, Outcome, Phase, SetUp,
    Side, TICKS_PER_SECOND, Ticks,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MainEvent {
    pub revision: Revision,
    pub choices: [Choice; 2],
    pub options: Options,
    pub part: Part,
    pub part_ticks: u16,
    /// Of the round.
    pub ticks_left: u16,
    pub fight: Fight,
    /// The player's own fighters, which player select offers after the roster.
    #[serde(skip)]
    pub guests: &'static [FighterId],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub id: FighterId,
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

/// All that reads the fighters' tables.
trait Engine: Sync {
    fn step(&self, rules: &mut MainEvent, arena: &mut Arena, intents: [Intent; 2], events: &mut Events);
    fn hash(&self, rules: &MainEvent, hasher: &mut Hasher);
    fn busy_for(&self, fighter: &Fighter) -> Option<u16>;
    fn table(&self, id: FighterId) -> &'static FighterTable;
}

struct Downloaded;

impl Engine for Downloaded {
    fn step(&self, rules: &mut MainEvent, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        rules.advance(arena, intents, events);
    }

    fn hash(&self, rules: &MainEvent, hasher: &mut Hasher) {
        if rules.revision == Revision::FIRST { first_hash::add(rules, hasher) } else { hasher.add(rules) }
    }

    fn busy_for(&self, fighter: &Fighter) -> Option<u16> {
        fighter.busy_for()
    }

    fn table(&self, id: FighterId) -> &'static FighterTable {
        id.table()
    }
}

parts::slot! {
    static ENGINE: dyn Engine = Downloaded, in MainEvent;
    pub fn register();
}

impl MainEvent {
    pub(crate) fn new(ids: [FighterId; 2], is_locked: bool) -> Self {
        Self::before_round(Revision::CURRENT, ids.map(|id| Choice { id, color: 0, is_locked }), Options::default())
    }

    fn before_round(revision: Revision, choices: [Choice; 2], options: Options) -> Self {
        let (tuning, mut fight) = (revision.tuning(), Fight::under(revision, choices.map(|choice| choice.id)));
        for side in Side::BOTH {
            let (fighter, condition) = (&mut fight.fighters[side], options.condition(side));
            fighter.health = (fighter.health * i32::from(condition.percent_health) / 100).max(1);
            fighter.meter = tuning.bar / 2 * u16::from(condition.half_bars);
        }
        let ticks_left = options.seconds(tuning).unwrap_or(tuning.round_seconds) * TICKS_PER_SECOND as u16;
        Self { revision, choices, options, part: Part::Announcement, part_ticks: 0, ticks_left, fight, guests: &[] }
    }

    pub fn rounds_to_win(&self) -> u32 {
        self.options.rounds_to_win(self.tuning())
    }

    pub fn has_clock(&self) -> bool {
        self.options.seconds(self.tuning()).is_some()
    }

    pub fn tuning(&self) -> &'static Tuning {
        self.revision.tuning()
    }

    /// Puts the chosen fighters in their places, before a round's announcement.
    pub fn stand_ready(&mut self) {
        *self = Self { guests: self.guests, ..Self::before_round(self.revision, self.choices, self.options) };
    }

    /// Gives a side another fighter, before a match.
    pub fn seat(&mut self, side: Side, id: FighterId) {
        self.choices[side].id = id;
        self.stand_ready();
    }

    /// The packed file that a replay must hold, for a side whose fighter the revision does not name.
    pub fn file_to_carry(&self, side: Side) -> Option<&'static [u8]> {
        let id = self.choices[side].id;
        self.revision.number_of(id).is_none().then(|| ENGINE.required().table(id).packed)
    }

    /// The set of colours that a side wears. In a mirror match P2 gives way, so the two never look alike.
    pub fn color(&self, side: Side) -> u8 {
        let [one, other] = self.choices.map(|choice| (choice.id, choice.color.min(OBSIDIAN)));
        if side == Side::P2 && one == other { (other.1 + 1) % COLORS } else { [one, other][side].1 }
    }

    /// P2 also gives way to a remix that has kept the original's colours.
    pub fn colors(&self, side: Side) -> Colors {
        let sets = |side: Side| &self.fight.fighters[side].table().colors;
        let [one, other] = Side::BOTH.map(|side| sets(side).get(usize::from(self.color(side))));
        let color = usize::from(self.color(side) + u8::from(side == Side::P2 && one.is_some() && one == other));
        sets(side).get(color).copied().unwrap_or_else(|| PRIZE_COLORS[color - sets(side).len()])
    }

    /// Skips whatever comes before or after the fighting of this round.
    pub fn start_fighting(&mut self) {
        (self.part, self.part_ticks) = (Part::Fighting, 0);
    }

    /// The ticks until the fighting starts, during an announcement. The first round's begins with the entrances.
    pub fn announcement_left(&self, round: u32) -> u16 {
        let tuning = self.tuning();
        (tuning.announcement + tuning.entrance * u16::from(round == 1)).saturating_sub(self.part_ticks)
    }

    pub fn seconds_left(&self) -> u16 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND as u16)
    }
}

impl NewGame for MainEvent {
    const DESCRIPTION: Description = description::DESCRIPTION;

    fn first_screen(seed: u64, _: Opponent) -> (Arena, Self) {
        let rules = Self::new([ROSTER[0], ROSTER[1]], false);
        (Arena::new(seed, Phase::Select, rules.bodies()), rules)
    }
}

impl GameRules for MainEvent {
    fn step(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        ENGINE.required().step(self, arena, intents, events);
    }

    fn set_up(&mut self, set_up: &mut SetUp) {
        self.revision = Revision(set_up.rules_version);
        for choice in &mut self.choices {
            let id = self.revision.fighter(set_up.number(self.revision.number_of(choice.id).unwrap_or(0).into()));
            *choice = Choice {
                id,
                color: (set_up.number(choice.color.into()) % u32::from(OBSIDIAN + 1)) as u8,
                is_locked: true,
            };
        }
        for choice in self.options.0.iter_mut().filter(|_| self.revision != Revision::FIRST) {
            *choice = set_up.number((*choice).into()) as u8;
        }
        self.stand_ready();
    }

    fn hash(&self, hasher: &mut Hasher) {
        // A script may ask behind the loading screen, where nothing has been played yet.
        if let Ok(engine) = ENGINE.get() {
            engine.hash(self, hasher);
        }
    }

    fn starting_bodies(&self) -> [Body; 2] {
        Self::before_round(self.revision, self.choices, self.options).bodies()
    }

    fn full_health(&self, side: Side) -> Fx {
        units::length(self.choices[side].id.health() * 1000)
    }

    fn bounds(&self) -> Bounds {
        Bounds { x: units::length(self.tuning().wall), z: Fx::ZERO }
    }

    fn name_of(&self, side: Side) -> &'static str {
        self.choices[side].id.name()
    }

    fn choice_of(&self, side: Side) -> &'static str {
        self.choices[side].id.key()
    }

    fn next_attack_in(&self, side: Side) -> Ticks {
        Ticks(ENGINE.get().ok().and_then(|engine| engine.busy_for(&self.fight.fighters[side])).unwrap_or(0))
    }

    fn choose(&mut self, side: Side, choice: &str) {
        if let Some(id) = self.cards().find(|id| id.key() == choice) {
            self.seat(side, id);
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
        ENGINE.get().is_ok()
    }

    fn is_round_decided(&self) -> bool {
        matches!(self.part, Part::Decided(_))
    }
}
