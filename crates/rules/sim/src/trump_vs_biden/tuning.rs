//! Every value of Trump vs Biden, in world units and seconds.

use serde::{Deserialize, Serialize};

use crate::{Bounds, Fx, SetUp, Ticks, WIND_UP, fx, secs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub hearts: Fx,
    /// The player stands at `bounds.z`, and the opponent at the far side.
    pub bounds: Bounds,
    pub body_width: Fx,
    pub walk_speed: Fx,
    pub throw_cooldown: Ticks,
    /// How early a press may come and still count.
    pub press_grace: Ticks,
    pub ball: Ball,
    pub opponent: Opponent,
    pub combo: Combo,
    /// How close to hitting a ball must come to be a near miss.
    pub near_miss: Fx,
    pub slow_motion: SlowMotion,
    /// Throw presses this close together are mashing, which does not dismiss the game-over screen.
    pub mashing_gap: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ball {
    pub radius: Fx,
    pub speed: Fx,
    pub height: Fx,
    /// How far along z a ball flies before it is past the arena.
    pub limit: Fx,
}

/// A pair holds the value before the pressure rises, and the value at its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    pub sway: Fx,
    pub sway_period: [Ticks; 2],
    pub throws_every: [Ticks; 2],
    /// The share of throws that lead a moving player.
    pub leads: [Fx; 2],
    /// When in a run the pressure starts to rise, and when it reaches its height.
    pub pressure: [Ticks; 2],
    pub wind_up: Ticks,
    pub scatter: Fx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combo {
    pub lasts: Ticks,
    pub bonus_from: u32,
    pub bonus: u32,
    pub streaks: [u32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlowMotion {
    pub speed: Fx,
    pub lasts: Ticks,
}

pub const TUNING: Tuning = Tuning {
    hearts: fx(5.0),
    bounds: Bounds { x: fx(9.5), z: fx(5.0) },
    body_width: fx(2.2),
    walk_speed: fx(8.0),
    throw_cooldown: secs(0.5),
    press_grace: secs(0.1),
    ball: Ball { radius: fx(0.3), speed: fx(15.0), height: fx(1.3), limit: fx(7.5) },
    opponent: Opponent {
        sway: fx(7.0),
        sway_period: [secs(8.0), secs(5.5)],
        throws_every: [secs(1.5), secs(0.6)],
        leads: [fx(0.0), fx(0.6)],
        pressure: [secs(30.0), secs(180.0)],
        wind_up: WIND_UP,
        scatter: fx(1.0),
    },
    combo: Combo { lasts: secs(3.0), bonus_from: 3, bonus: 2, streaks: [5, 10, 25] },
    near_miss: fx(1.2),
    slow_motion: SlowMotion { speed: fx(0.2), lasts: secs(1.0) },
    mashing_gap: secs(0.6),
};

impl Tuning {
    /// A ball hits when its middle comes closer than this to a body's.
    pub fn hit_distance(&self) -> Fx {
        self.body_width * fx(0.5) + self.ball.radius
    }
}

/// Lists the table for a replay. The order is part of the replay format.
pub(super) fn set_up(tuning: &mut Tuning, set_up: &mut SetUp) {
    let Tuning { bounds, ball, opponent, combo, slow_motion, .. } = tuning;
    let ([early_leads, late_leads], [first, second, third]) = (&mut opponent.leads, &mut combo.streaks);
    set_up.values(&mut [&mut tuning.hearts, &mut bounds.x, &mut bounds.z, &mut tuning.body_width]);
    set_up.values(&mut [&mut tuning.walk_speed, &mut ball.radius, &mut ball.speed, &mut ball.height]);
    set_up.values(&mut [&mut ball.limit, &mut opponent.sway, early_leads, late_leads, &mut opponent.scatter]);
    set_up.values(&mut [&mut tuning.near_miss, &mut slow_motion.speed]);
    for [early, late] in [&mut opponent.sway_period, &mut opponent.throws_every, &mut opponent.pressure] {
        set_up.times(&mut [early, late]);
    }
    set_up.times(&mut [&mut tuning.throw_cooldown, &mut tuning.press_grace, &mut opponent.wind_up]);
    set_up.times(&mut [&mut combo.lasts, &mut slow_motion.lasts, &mut tuning.mashing_gap]);
    set_up.counts(&mut [&mut combo.bonus_from, &mut combo.bonus, first, second, third]);
}
