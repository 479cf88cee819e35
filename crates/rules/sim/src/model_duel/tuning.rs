//! Every value of Model Duel, in world units and seconds.

use serde::{Deserialize, Serialize};

use crate::{Bounds, Fx, SetUp, Ticks, WIND_UP, fx, secs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub health: Fx,
    pub start_x: Fx,
    pub bounds: Bounds,
    pub walk_speed: Fx,
    /// The share of level velocity that is left after each tick.
    pub damping: Fx,
    pub jump_speed: Fx,
    pub gravity: Fx,
    /// How early a press may come and still count.
    pub press_grace: Ticks,
    /// An attack hits at any distance under this.
    pub reach: Fx,
    pub light: Move,
    pub heavy: Move,
    /// Under the versus rules, the time from a heavy attack's start until it lands.
    pub versus_heavy_delay: Ticks,
    /// Under the versus rules, how long an attacker stumbles once an attack that missed has ended.
    pub versus_miss_recovery: Ticks,
    pub enemy: Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub lasts: Ticks,
    pub damage: Fx,
    pub knockback: Fx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub walk_speed: Fx,
    pub closes_to: Fx,
    /// From the end of one attack to the start of the next, the wind-up included.
    pub waits: Ticks,
    pub wind_up: Ticks,
}

pub const TUNING: Tuning = Tuning {
    health: fx(100.0),
    start_x: fx(4.0),
    bounds: Bounds { x: fx(11.0), z: fx(11.0) },
    walk_speed: fx(8.0),
    damping: fx(0.85),
    jump_speed: fx(12.0),
    gravity: fx(25.0),
    press_grace: secs(0.1),
    reach: fx(4.0),
    light: Move { lasts: secs(0.4), damage: fx(15.0), knockback: fx(8.0) },
    heavy: Move { lasts: secs(0.6), damage: fx(25.0), knockback: fx(12.0) },
    versus_heavy_delay: secs(0.3),
    versus_miss_recovery: secs(0.3),
    enemy: Enemy { walk_speed: fx(5.0), closes_to: fx(3.0), waits: secs(1.2), wind_up: WIND_UP },
};

/// Lists the table for a replay. The order is part of the replay format.
pub(super) fn set_up(tuning: &mut Tuning, set_up: &mut SetUp) {
    let Tuning { bounds, light, heavy, enemy, .. } = tuning;
    set_up.values(&mut [&mut tuning.health, &mut tuning.start_x, &mut bounds.x, &mut bounds.z]);
    set_up.values(&mut [&mut tuning.walk_speed, &mut tuning.damping, &mut tuning.jump_speed, &mut tuning.gravity]);
    set_up.values(&mut [&mut tuning.reach, &mut light.damage, &mut light.knockback, &mut heavy.damage]);
    set_up.values(&mut [&mut heavy.knockback, &mut enemy.walk_speed, &mut enemy.closes_to]);
    set_up.times(&mut [&mut tuning.press_grace, &mut light.lasts, &mut heavy.lasts]);
    set_up.times(&mut [&mut tuning.versus_heavy_delay, &mut tuning.versus_miss_recovery]);
    set_up.times(&mut [&mut enemy.waits, &mut enemy.wind_up]);
}
