//! Alien Fighter: a side-view duel for two. This file holds the match: player select, rounds and score.

mod round;
mod tuning;

use serde::{Deserialize, Serialize};
pub use tuning::{Blast, Dash, Knockback, Shield, Stats, Strike, TUNING, Tuning};

use crate::input::Intent;
use crate::{Action, Arena, Body, Buttons, EventKind, Events, Facing, Fx, Outcome, Phase, Rules, Side, State, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alien {
    Cyan,
    Magma,
    Toxic,
}

impl Alien {
    pub const ALL: [Self; 3] = [Self::Cyan, Self::Magma, Self::Toxic];

    pub fn name(self) -> &'static str {
        ["CYAN", "MAGMA", "TOXIC"][self as usize]
    }

    fn after(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub alien: Alien,
    pub locked: bool,
    pub facing: Facing,
    pub jump: Action,
    pub strike: Action,
    pub dash: Action,
    pub blast: Action,
    pub shield: Action,
    pub dashing: Ticks,
    pub invulnerable: Ticks,
    pub shielded: Ticks,
}

impl Fighter {
    fn rested(side: Side, alien: Alien, locked: bool) -> Self {
        Self {
            alien,
            locked,
            facing: side.inward(),
            jump: Action::default(),
            strike: Action::default(),
            dash: Action::default(),
            blast: Action::default(),
            shield: Action::default(),
            dashing: Ticks::ZERO,
            invulnerable: Ticks::ZERO,
            shielded: Ticks::ZERO,
        }
    }

    fn chosen_by(&self, pressed: Buttons) -> Alien {
        match Buttons::CARDS.iter().position(|&card| pressed.has(card)) {
            Some(card) => Alien::ALL[card],
            None if pressed.has(Buttons::LEFT | Buttons::UP) => self.alien.after(Alien::ALL.len() - 1),
            None if pressed.has(Buttons::RIGHT | Buttons::DOWN) => self.alien.after(1),
            None => self.alien,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlienFighter {
    pub tuning: Tuning,
    pub fighters: [Fighter; 2],
}

impl AlienFighter {
    /// The game at player select.
    pub fn open(tuning: Tuning, seed: u64) -> State {
        let fighters = [Fighter::rested(Side::P1, Alien::Cyan, false), Fighter::rested(Side::P2, Alien::Magma, false)];
        let rules = Self { tuning, fighters };
        State { arena: Arena::new(seed, Phase::Select, rules.starting_bodies()), rules: Rules::AlienFighter(rules) }
    }

    /// The game at the start of a first round between these two, with no player select before it.
    pub fn round(tuning: Tuning, aliens: [Alien; 2], seed: u64) -> State {
        let rules = Self { tuning, fighters: Side::BOTH.map(|side| Fighter::rested(side, aliens[side], true)) };
        State { arena: Arena::new(seed, Phase::Playing, rules.starting_bodies()), rules: Rules::AlienFighter(rules) }
    }

    pub fn stats(&self, side: Side) -> &Stats {
        &self.tuning.aliens[self.fighters[side].alien as usize]
    }

    pub(crate) fn step(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        match arena.phase {
            Phase::Select | Phase::Ready => self.select(arena, intents, events),
            Phase::Playing => {
                self.fight(arena, intents, events);
                if let Some(Outcome::Winner(side)) = arena.end_duel_if_decided(events) {
                    arena.score[side] = arena.score[side].saturating_add(1);
                }
            }
            Phase::Over(_) if Intent::either_pressed(intents, Buttons::REMATCH) => {
                arena.round = arena.round.saturating_add(1);
                self.begin_round(arena, events);
            }
            Phase::Over(_) if Intent::either_pressed(intents, Buttons::BACK) => self.return_to_select(arena, events),
            Phase::Over(_) => {}
        }
    }

    fn select(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        for side in Side::BOTH {
            let (fighter, pressed) = (&mut self.fighters[side], intents[side].pressed);
            let chosen = fighter.chosen_by(pressed);
            if !fighter.locked && chosen != fighter.alien {
                fighter.alien = chosen;
                events.push(EventKind::Chose(side));
            }
            if pressed.has(Buttons::ATTACK) {
                fighter.locked = !fighter.locked;
                events.push(EventKind::Locked(side, fighter.locked));
            }
        }
        if self.fighters.iter().all(|fighter| fighter.locked) && Intent::either_pressed(intents, Buttons::START) {
            self.begin_round(arena, events);
        }
    }

    fn begin_round(&mut self, arena: &mut Arena, events: &mut Events) {
        self.rest(true);
        arena.begin_round(self.starting_bodies(), events);
    }

    fn return_to_select(&mut self, arena: &mut Arena, events: &mut Events) {
        self.rest(false);
        let fresh = Arena::new(arena.seed, Phase::Select, self.starting_bodies());
        *arena = Arena { tick: arena.tick, held: arena.held, ..fresh };
        events.push(EventKind::Reset);
    }

    fn rest(&mut self, locked: bool) {
        self.fighters = Side::BOTH.map(|side| Fighter::rested(side, self.fighters[side].alien, locked));
    }

    fn starting_bodies(&self) -> [Body; 2] {
        Side::BOTH.map(|side| Body::standing(-side.inward().sign() * self.tuning.start_x, Fx::ZERO, self.tuning.health))
    }
}
