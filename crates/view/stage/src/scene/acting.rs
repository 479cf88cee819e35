//! Reads what a fighter is doing from the rules' state.

use std::f32::consts::{FRAC_PI_2, PI};

use feedback::ease::unit;
use glam::Vec3;
use motion::Motion;
use sim::{Fx, Outcome, Phase, Side, TICKS_PER_SECOND, Ticks};

use super::Moment;
use crate::figure::acting::{Acting, Layer, Travel};
use crate::figure::actor::shortest_turn;

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
const CHEERS_AFTER: f32 = 0.6;
/// A wait for a tick that is longer than this is no part of play, and the figures idle through it.
const LONGEST_TICK: f32 = 0.25;
/// The height over which a jump's pose takes over from the one on the floor.
const LEAVES_FLOOR_BY: f32 = 0.3;
/// The speeds between which a stance turns into a run.
const BREAKS_INTO_RUN: [f32; 2] = [0.5, 3.0];
/// Further from straight ahead than this, a fighter runs backward.
const WIDEST_HEADING: f32 = FRAC_PI_2 + 0.2;
/// No reaction lasts longer.
const LONGEST_REACTION: Ticks = Ticks(60);

impl Moment<'_> {
    /// Seconds, for the motions that loop.
    pub fn clock(&self) -> f32 {
        // It starts again every 18 minutes, so that it never loses precision.
        let tick = f32::from(self.state.arena.tick as u16) + self.interpolation.into_tick;
        tick * TICK + (self.interpolation.since_tick - LONGEST_TICK).max(0.0)
    }

    /// In seconds, of something that happened this many ticks ago. The rules' timers stop with the round.
    pub fn age(&self, ticks: Ticks) -> f32 {
        (f32::from(ticks.0) - 1.0 + self.interpolation.into_tick).max(0.0) * TICK + self.interpolation.over_for
    }

    /// Of something that set a timer to `full`, while that timer runs.
    pub fn age_by_timer(&self, left: Ticks, full: Ticks) -> Option<f32> {
        left.is_running().then(|| self.age(full.minus(left)))
    }

    /// Of the last hit that a side took. Its knockback began at `full`, and each tick leaves the share `damping`.
    pub fn age_of_hit(&self, side: Side, full: Fx, damping: Fx) -> Option<f32> {
        let (left, damping) = (self.state.arena.bodies[side].knockback.level_length().to_f32(), damping.to_f32());
        // The tick of the hit damps it once, and half a tick more leaves room for rounding.
        let mut expected = full.to_f32() * damping * damping.sqrt();
        let ticks = (0..LONGEST_REACTION.0).find(|_| {
            expected *= damping;
            left * damping > expected
        });
        ticks.map(|ticks| self.age(Ticks(ticks)))
    }

    /// Standing, running or jumping, facing `yaw`. The fighter has gone `distance` in the way that it is going.
    pub fn moving(&self, side: Side, stance: Motion, yaw: f32, distance: f32, jump_speed: Fx) -> Acting {
        let body = &self.state.arena.bodies[side];
        let (velocity, clock) = (Vec3::from(body.velocity.to_f32()), self.clock());
        let mut acting = Acting { stance: Layer::held(stance, clock), ..Acting::default() };
        if body.is_on_floor() {
            let speed = velocity.with_y(0.0).length();
            let heading = shortest_turn(velocity.x.atan2(velocity.z) - yaw);
            acting.travel = match heading.abs() > WIDEST_HEADING {
                true => Travel { distance: -distance, speed, heading: shortest_turn(heading + PI) },
                false => Travel { distance, speed, heading },
            };
            let weight = unit((speed - BREAKS_INTO_RUN[0]) / (BREAKS_INTO_RUN[1] - BREAKS_INTO_RUN[0]));
            acting.gait = Layer { motion: Motion::Run, seconds: clock, weight };
        } else {
            let seconds = (0.5 - 0.5 * velocity.y / jump_speed.to_f32()) * Motion::Jump.seconds();
            acting.gait = Layer { motion: Motion::Jump, seconds, weight: unit(self.feet(side).y / LEAVES_FLOOR_BY) };
        }
        acting
    }

    /// How far a fighter who moves along x has gone in the way that it is going.
    pub fn distance_along_x(&self, side: Side) -> f32 {
        self.feet(side).x * self.state.arena.bodies[side].velocity.x.to_f32().signum()
    }

    /// Lays the end of a duel's round over what a fighter was doing, if it has ended.
    pub fn end_duel(&self, side: Side, acting: &mut Acting) {
        let Phase::Over(outcome) = self.state.arena.phase else { return };
        let over_for = self.interpolation.over_for;
        if outcome == Outcome::Winner(side) {
            acting.gait.weight *= unit(1.0 - over_for / 0.15);
            acting.action = Layer::for_a_while(Motion::Win, over_for - CHEERS_AFTER, f32::MAX).or(acting.action);
        } else {
            self.knock_out(acting);
        }
    }

    pub fn knock_out(&self, acting: &mut Acting) {
        let fall = Layer::from_peak(Motion::KnockOut, self.interpolation.over_for);
        (acting.gait.weight, acting.action) = (0.0, Layer { weight: 1.0, ..fall });
    }
}

/// The blow that landed last, of motions with their ages. Of two in one tick the first shows, so list attacks before
/// hits taken: both blows of a trade should be seen.
pub fn latest_blow(blows: &[(Motion, Option<f32>)]) -> Layer {
    let mut latest = (Layer::default(), f32::MAX);
    for &(motion, age) in blows {
        if let Some(age) = age.filter(|&age| age < latest.1 && Layer::from_peak(motion, age).weight > 0.0) {
            latest = (Layer::from_peak(motion, age), age);
        }
    }
    latest.0
}
