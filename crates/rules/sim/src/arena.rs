//! The part of the state that every game has.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::input::Intent;
use crate::{Body, Buttons, EventKind, Events, Fx, Random, Side, Threat, Ticks, Vector, secs};

pub const MAX_PROJECTILES: usize = 16;
/// How long the computer shows an attack before it comes.
pub const WIND_UP: Ticks = secs(0.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    pub tick: u32,
    pub seed: u64,
    pub random: Random,
    pub phase: Phase,
    pub round: u32,
    pub score: [u32; 2],
    pub bodies: [Body; 2],
    pub projectiles: ArrayVec<[Projectile; MAX_PROJECTILES]>,
    /// The last tick's buttons, from which presses are derived.
    pub(crate) held: [Buttons; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Player select.
    Select,
    /// A title card.
    Ready,
    Playing,
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Winner(Side),
    Draw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Projectile {
    pub owner: Side,
    pub position: Vector,
    pub velocity: Vector,
    pub age: Ticks,
    /// It has gone by its target and can no longer hit.
    pub passed: bool,
}

impl Phase {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            _ => None,
        }
    }
}

impl Arena {
    pub(crate) fn new(seed: u64, phase: Phase, bodies: [Body; 2]) -> Self {
        Self {
            tick: 0,
            seed,
            random: Random::new(seed),
            phase,
            round: 1,
            score: [0; 2],
            bodies,
            projectiles: ArrayVec::new(),
            held: [Buttons::NONE; 2],
        }
    }

    /// The vector from `side` to its opponent.
    pub fn toward_opponent(&self, side: Side) -> Vector {
        self.bodies[side.other()].position - self.bodies[side].position
    }

    /// Whether a computer player is showing that its attack is about to come.
    pub fn is_winding_up(&self, side: Side) -> bool {
        self.held[side].has(Buttons::WIND_UP)
    }

    pub(crate) fn begin_round(&mut self, bodies: [Body; 2], events: &mut Events) {
        events.push(EventKind::Started { again: self.phase.outcome().is_some() });
        self.phase = Phase::Playing;
        self.bodies = bodies;
        self.projectiles.clear();
    }

    pub(crate) fn launch(&mut self, projectile: Projectile) {
        self.projectiles.try_push(projectile);
    }

    /// Runs `stays` on each projectile in turn, and removes those for which it is false.
    pub(crate) fn update_projectiles(&mut self, mut stays: impl FnMut(&mut Self, &mut Projectile) -> bool) {
        for mut projectile in core::mem::take(&mut self.projectiles) {
            if stays(self, &mut projectile) {
                self.projectiles.push(projectile);
            }
        }
    }

    pub(crate) fn hurt(&mut self, side: Side, damage: Fx, events: &mut Events) {
        let before = self.bodies[side].health;
        self.bodies[side].hurt(damage);
        events.push(EventKind::HealthChanged { side, by: self.bodies[side].health - before });
    }

    pub(crate) fn jump(&mut self, side: Side, speed: Fx, events: &mut Events) {
        self.bodies[side].velocity.y = speed;
        events.push(EventKind::Jumped(side));
    }

    /// Ends a duel in which anyone has fallen.
    pub(crate) fn end_duel_if_decided(&mut self, events: &mut Events) -> Option<Outcome> {
        let outcome = match self.bodies.map(|body| body.is_down()) {
            [false, false] => return None,
            [true, true] => Outcome::Draw,
            [false, true] => Outcome::Winner(Side::P1),
            [true, false] => Outcome::Winner(Side::P2),
        };
        self.end(outcome, events);
        Some(outcome)
    }

    /// Stops the round and reports who fell. The score is left alone.
    pub fn end(&mut self, outcome: Outcome, events: &mut Events) {
        self.phase = Phase::Over(outcome);
        for side in Side::BOTH {
            if outcome != Outcome::Winner(side) {
                events.push(EventKind::KnockedOut(side));
            }
        }
        events.push(EventKind::Over(outcome));
    }
}

/// Reports a computer player's wind-up bit, which changes nothing else.
pub(crate) fn announce_wind_up(side: Side, intent: Intent, range: Fx, events: &mut Events) {
    if intent.pressed.has(Buttons::WIND_UP) {
        events.push(EventKind::WindUp(side, Threat::Circle { range, lasts: WIND_UP }));
    } else if intent.released.has(Buttons::WIND_UP) {
        events.push(EventKind::WindUpCancelled(side));
    }
}
