//! Every value of Alien Fighter, in world units and seconds.

use serde::{Deserialize, Serialize};

use crate::{Bounds, Fx, SetUp, Ticks, fx, secs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    /// CYAN, MAGMA and TOXIC.
    pub aliens: [Stats; 3],
    pub health: Fx,
    pub start_x: Fx,
    pub bounds: Bounds,
    pub body_width: Fx,
    pub body_height: Fx,
    pub jump_speed: Fx,
    pub gravity: Fx,
    /// How early a press may come and still count.
    pub press_grace: Ticks,
    pub strike: Strike,
    pub dash: Dash,
    pub blast: Blast,
    pub shield: Shield,
    pub contact_damage_per_second: Fx,
    pub knockback: Knockback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub strike_damage: Fx,
    pub blast_damage: Fx,
    pub shield_lasts: Ticks,
    pub walk_speed: Fx,
    pub strike_cooldown: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub reach: Fx,
    pub height: Fx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dash {
    pub speed: Fx,
    pub lasts: Ticks,
    pub invulnerable: Ticks,
    pub cooldown: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blast {
    pub radius: Fx,
    pub height: Fx,
    pub speed: Fx,
    pub lasts: Ticks,
    pub cooldown: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shield {
    /// The share of damage that gets through.
    pub lets_through: Fx,
    pub cooldown: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knockback {
    pub back: Fx,
    pub up: Fx,
    /// The share that is left after each tick.
    pub damping: Fx,
}

pub const TUNING: Tuning = Tuning {
    aliens: [
        Stats {
            strike_damage: fx(14.0),
            blast_damage: fx(18.0),
            shield_lasts: secs(1.6),
            walk_speed: fx(7.0),
            strike_cooldown: secs(0.4),
        },
        Stats {
            strike_damage: fx(18.0),
            blast_damage: fx(22.0),
            shield_lasts: secs(1.3),
            walk_speed: fx(6.3),
            strike_cooldown: secs(0.52),
        },
        Stats {
            strike_damage: fx(12.0),
            blast_damage: fx(16.0),
            shield_lasts: secs(2.1),
            walk_speed: fx(8.4),
            strike_cooldown: secs(0.48),
        },
    ],
    health: fx(100.0),
    start_x: fx(5.0),
    bounds: Bounds { x: fx(11.0), z: Fx::ZERO },
    body_width: fx(1.0),
    body_height: fx(2.2),
    jump_speed: fx(11.0),
    gravity: fx(28.0),
    press_grace: secs(0.1),
    strike: Strike { reach: fx(2.2), height: fx(1.5) },
    dash: Dash { speed: fx(18.0), lasts: secs(0.18), invulnerable: secs(0.12), cooldown: secs(1.9) },
    blast: Blast { radius: fx(0.35), height: fx(1.2), speed: fx(16.0), lasts: secs(0.9), cooldown: secs(3.8) },
    shield: Shield { lets_through: fx(0.25), cooldown: secs(5.5) },
    contact_damage_per_second: fx(4.0),
    knockback: Knockback { back: fx(6.0), up: fx(3.5), damping: fx(0.9) },
};

/// Lists the table for a replay. The order is part of the replay format.
pub(super) fn set_up(tuning: &mut Tuning, set_up: &mut SetUp) {
    let Tuning { aliens, bounds, strike, dash, blast, shield, knockback, .. } = tuning;
    for stats in aliens {
        set_up.values(&mut [&mut stats.strike_damage, &mut stats.blast_damage, &mut stats.walk_speed]);
        set_up.times(&mut [&mut stats.shield_lasts, &mut stats.strike_cooldown]);
    }
    set_up.values(&mut [&mut tuning.health, &mut tuning.start_x, &mut bounds.x, &mut bounds.z]);
    set_up.values(&mut [&mut tuning.body_width, &mut tuning.body_height, &mut tuning.jump_speed]);
    set_up.values(&mut [&mut tuning.gravity, &mut strike.reach, &mut strike.height, &mut dash.speed]);
    set_up.values(&mut [&mut blast.radius, &mut blast.height, &mut blast.speed, &mut shield.lets_through]);
    set_up.values(&mut [&mut tuning.contact_damage_per_second]);
    set_up.values(&mut [&mut knockback.back, &mut knockback.up, &mut knockback.damping]);
    set_up.times(&mut [&mut tuning.press_grace, &mut dash.lasts, &mut dash.invulnerable, &mut dash.cooldown]);
    set_up.times(&mut [&mut blast.lasts, &mut blast.cooldown, &mut shield.cooldown]);
}
