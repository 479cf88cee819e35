//! Who is who, and which way they look.

use core::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Fx;

/// One of the two players. Against the computer, the person is `P1`. A side indexes any pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    #[default]
    P1,
    P2,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::P1, Self::P2];

    pub fn other(self) -> Self {
        [Self::P2, Self::P1][self]
    }

    /// The way this side looks at the start of a duel: toward the middle.
    pub fn inward(self) -> Facing {
        [Facing::Right, Facing::Left][self]
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// A direction along x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    /// The way that `x` points, unless it is zero.
    pub fn of(x: Fx) -> Option<Self> {
        (x != Fx::ZERO).then_some(if x < Fx::ZERO { Self::Left } else { Self::Right })
    }

    pub fn from_sign(x: i32) -> Option<Self> {
        Self::of(Fx(x))
    }

    pub fn sign(self) -> Fx {
        match self {
            Self::Left => -Fx::ONE,
            Self::Right => Fx::ONE,
        }
    }
}
