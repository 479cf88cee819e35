//! Positions and velocities.

use core::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::Fx;

/// x is to the right, y is up, and z is toward the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vector {
    pub x: Fx,
    pub y: Fx,
    pub z: Fx,
}

impl Vector {
    pub const ZERO: Self = Self::level(Fx::ZERO, Fx::ZERO);

    pub const fn new(x: Fx, y: Fx, z: Fx) -> Self {
        Self { x, y, z }
    }

    pub const fn level(x: Fx, z: Fx) -> Self {
        Self::new(x, Fx::ZERO, z)
    }

    /// The length in x and z alone.
    pub fn level_length(self) -> Fx {
        self.x.hypot(self.z)
    }

    /// A level vector of `length` that points the same way, or `None` where this one points nowhere.
    pub fn level_with_length(self, length: Fx) -> Option<Self> {
        let own = self.level_length();
        (own > Fx::ZERO).then(|| Self::level(self.x / own, self.z / own) * length)
    }

    pub fn raised(self, height: Fx) -> Self {
        Self { y: self.y + height, ..self }
    }

    pub fn per_tick(self) -> Self {
        Self::new(self.x.per_tick(), self.y.per_tick(), self.z.per_tick())
    }

    pub fn to_f32(self) -> [f32; 3] {
        [self.x.to_f32(), self.y.to_f32(), self.z.to_f32()]
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<Fx> for Vector {
    type Output = Self;
    fn mul(self, factor: Fx) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}
