//! Motion and health, common to every fighter.

use serde::{Deserialize, Serialize};

use crate::{Fx, Vector, fx};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    /// The middle of the feet.
    pub position: Vector,
    /// The fighter's own motion: walking, dashing, jumping and falling.
    pub velocity: Vector,
    /// A level velocity of its own, so that walking does not cancel a hit.
    pub knockback: Vector,
    pub health: Fx,
}

/// How far from the middle a fighter may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub x: Fx,
    pub z: Fx,
}

impl Body {
    pub(crate) fn standing(x: Fx, z: Fx, health: Fx) -> Self {
        Self { position: Vector::level(x, z), health, ..Self::default() }
    }

    pub fn is_on_floor(&self) -> bool {
        self.position.y <= Fx::ZERO && self.velocity.y <= Fx::ZERO
    }

    pub fn is_down(&self) -> bool {
        self.health <= Fx::ZERO
    }

    pub(crate) fn hurt(&mut self, damage: Fx) {
        self.health = (self.health - damage).max(Fx::ZERO);
    }

    pub(crate) fn walk(&mut self, velocity: Vector) {
        self.velocity = Vector { y: self.velocity.y, ..velocity };
    }

    /// Moves for one tick, and tells whether the body landed.
    pub(crate) fn advance(&mut self, gravity: Fx, knockback_damping: Fx, bounds: Bounds) -> bool {
        let was_airborne = !self.is_on_floor();
        // The mean of the speeds before and after makes the arc exact.
        let fall = gravity.per_tick();
        let travel = (self.velocity + self.knockback).raised(-fall * fx(0.5)).per_tick();
        let Vector { x, y, z } = self.position + travel;
        self.position = Vector::new(x.within(bounds.x), y.max(Fx::ZERO), z.within(bounds.z));
        self.velocity.y = if y > Fx::ZERO { self.velocity.y - fall } else { Fx::ZERO };
        self.knockback = self.knockback * knockback_damping;
        was_airborne && self.is_on_floor()
    }
}
