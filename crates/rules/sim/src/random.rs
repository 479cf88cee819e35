//! The random generator, which lives inside the state.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use crate::Fx;

/// A seeded PCG generator that can be copied, hashed and saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(pub(crate) (u64, u64));

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed).state())
    }

    /// A whole number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        let mut generator = Rand32::from_state(self.0);
        // Scaling has no retry loop, so it ends whatever state the generator was given.
        let scaled = (u64::from(generator.rand_u32()) * u64::from(limit)) >> 32;
        self.0 = generator.state();
        scaled as u32
    }

    /// A number from 0 up to 1.
    pub fn share(&mut self) -> Fx {
        const STEPS: i32 = 10_000;
        Fx::ratio(self.below(STEPS as u32) as i32, STEPS)
    }

    pub fn chance(&mut self, probability: Fx) -> bool {
        self.share() < probability
    }

    /// A number from `-limit` up to `limit`.
    pub fn within(&mut self, limit: Fx) -> Fx {
        (-limit).lerp(limit, self.share())
    }
}
