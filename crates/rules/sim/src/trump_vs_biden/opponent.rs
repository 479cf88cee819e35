//! The computer's side: it sways, aims and throws, harder as the run goes on.

use serde::{Deserialize, Serialize};

use super::{Tuning, throw};
use crate::{Arena, EventKind, Events, Fx, Side, TICKS_PER_SECOND, Threat, Ticks, Vector, fx};

/// The share of a displacement from the sine wave that is left after each tick.
const DRIFT_DAMPING: Fx = fx(0.99);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thrower {
    /// The place on the sine wave, in turns.
    sway_turns: Fx,
    pub next_throw: Ticks,
    /// Where the throw that is winding up will go.
    pub aim: Option<Vector>,
}

impl Thrower {
    pub(super) fn new(tuning: &Tuning) -> Self {
        Self { sway_turns: Fx::ZERO, next_throw: tuning.opponent.throws_every[0], aim: None }
    }

    /// Picks the sine wave up at `x`, still going the same way, after the opponent has been put there from outside.
    pub fn resume_sway_at(&mut self, x: Fx, tuning: &Tuning) {
        let (mut low, mut high) = (fx(-0.25), fx(0.25));
        for _ in 0..16 {
            let middle = low.lerp(high, fx(0.5));
            *(if middle.sine_of_turns() * tuning.opponent.sway < x { &mut low } else { &mut high }) = middle;
        }
        let going_left = (fx(0.25)..fx(0.75)).contains(&self.sway_turns);
        self.sway_turns = if going_left { fx(0.5) - high } else { high }.fraction();
    }

    pub(super) fn sway(&mut self, arena: &mut Arena, tuning: &Tuning, pressure: Fx, speed: Fx) {
        let on_wave = |turns: Fx| turns.sine_of_turns() * tuning.opponent.sway;
        let body = &mut arena.bodies[Side::P2];
        let drift = body.position.x - on_wave(self.sway_turns);
        let [slow, fast] = tuning.opponent.sway_period;
        self.sway_turns = (self.sway_turns + Ticks(1).share_of(slow.lerp(fast, pressure)) * speed).fraction();
        let x = (on_wave(self.sway_turns) + drift * DRIFT_DAMPING).within(tuning.bounds.x);
        body.velocity.x = (x - body.position.x) * fx(TICKS_PER_SECOND as f64);
        body.position.x = x;
    }

    pub(super) fn attack(&mut self, arena: &mut Arena, tuning: &Tuning, pressure: Fx, events: &mut Events) {
        let rules = &tuning.opponent;
        self.next_throw.count_down();
        match self.aim {
            None if self.next_throw <= rules.wind_up => {
                let target = choose_target(arena, tuning, pressure);
                self.aim = Some(target);
                self.next_throw = rules.wind_up;
                events.push(EventKind::WindUp(Side::P2, Threat::Lane { target, lasts: rules.wind_up }));
            }
            Some(target) if !self.next_throw.is_running() => {
                self.aim = None;
                self.next_throw = rules.throws_every[0].lerp(rules.throws_every[1], pressure);
                throw(arena, tuning, Side::P2, target - arena.bodies[Side::P2].position, events);
            }
            _ => {}
        }
    }
}

fn choose_target(arena: &mut Arena, tuning: &Tuning, pressure: Fx) -> Vector {
    let (rules, player) = (&tuning.opponent, arena.bodies[Side::P1]);
    let mut x = player.position.x;
    if arena.random.chance(rules.leads[0].lerp(rules.leads[1], pressure)) {
        let flight = arena.toward_opponent(Side::P1).z.abs() / tuning.ball.speed;
        x = (x + player.velocity.x * (rules.wind_up.fixed_seconds() + flight)).within(tuning.bounds.x);
    }
    Vector::level(x + arena.random.within(rules.scatter), player.position.z)
}
