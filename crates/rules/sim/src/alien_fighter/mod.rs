//! Alien Fighter: a side-view duel for two. This file holds the match: player select, rounds and score.

mod description;
mod round;
mod tuning;

use serde::{Deserialize, Serialize};
pub use tuning::{Blast, Dash, Knockback, Shield, Stats, Strike, TUNING, Tuning};

use crate::game_rules::NewGame;
use crate::{
    Action, Arena, Body, Bounds, Buttons, Description, EventKind, Events, Facing, Fx, GameRules, Hasher, Intent,
    Opponent, Outcome, Phase, SetUp, Side, Ticks,
};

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

impl NewGame for AlienFighter {
    const DESCRIPTION: Description = description::DESCRIPTION;

    fn first_screen(seed: u64, _: Opponent) -> (Arena, Self) {
        let rules = Self::unchosen(TUNING);
        (Arena::new(seed, Phase::Select, rules.starting_bodies()), rules)
    }
}

impl GameRules for AlienFighter {
    fn step(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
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

    fn set_up(&mut self, set_up: &mut SetUp) {
        for fighter in &mut self.fighters {
            fighter.alien = Alien::ALL[set_up.number(fighter.alien as u32) as usize % Alien::ALL.len()];
        }
        tuning::set_up(&mut self.tuning, set_up);
        self.rest(true);
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.add(self);
    }

    fn starting_bodies(&self) -> [Body; 2] {
        Side::BOTH.map(|side| Body::standing(-side.inward().sign() * self.tuning.start_x, Fx::ZERO, self.tuning.health))
    }

    fn full_health(&self, _: Side) -> Fx {
        self.tuning.health
    }

    fn bounds(&self) -> Bounds {
        self.tuning.bounds
    }

    fn name_of(&self, side: Side) -> &'static str {
        self.fighters[side].alien.name()
    }

    fn next_attack_in(&self, side: Side) -> Ticks {
        self.fighters[side].strike.cooldown
    }

    fn is_locked_in(&self, side: Side) -> bool {
        self.fighters[side].locked
    }

    fn choose(&mut self, side: Side, name: &str) {
        let fighter = &mut self.fighters[side];
        fighter.alien = Alien::ALL.into_iter().find(|alien| alien.name() == name).unwrap_or(fighter.alien);
    }

    fn choose_rival(&mut self, stage: usize) {
        self.fighters[Side::P2].alien = self.fighters[Side::P1].alien.after(stage + 1);
    }

    fn facing(&self, side: Side) -> Option<Facing> {
        Some(self.fighters[side].facing)
    }

    fn is_dashing(&self, side: Side) -> bool {
        self.fighters[side].dashing.is_running()
    }
}

impl AlienFighter {
    /// Before either player has chosen.
    pub(crate) fn unchosen(tuning: Tuning) -> Self {
        Self::rested(tuning, [Alien::Cyan, Alien::Magma], false)
    }

    pub(crate) fn rested(tuning: Tuning, aliens: [Alien; 2], locked: bool) -> Self {
        Self { tuning, fighters: Side::BOTH.map(|side| Fighter::rested(side, aliens[side], locked)) }
    }

    pub fn stats(&self, side: Side) -> &Stats {
        &self.tuning.aliens[self.fighters[side].alien as usize]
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
        *self = Self::rested(self.tuning, self.fighters.map(|fighter| fighter.alien), locked);
    }
}
