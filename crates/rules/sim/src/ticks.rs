//! Time as the rules count it.

use serde::{Deserialize, Serialize};

use crate::Fx;

pub const TICKS_PER_SECOND: u32 = 60;

/// A length of time of up to 18 minutes, in ticks. It also serves as a timer that counts down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u16);

/// The whole number of ticks nearest to `seconds`.
pub const fn secs(seconds: f64) -> Ticks {
    Ticks((seconds * TICKS_PER_SECOND as f64 + 0.5) as u16)
}

impl Ticks {
    pub const ZERO: Self = Self(0);

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(TICKS_PER_SECOND)
    }

    pub fn fixed_seconds(self) -> Fx {
        Fx::ratio(self.0.into(), TICKS_PER_SECOND as i32)
    }

    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Takes off one tick, and tells whether that was the last.
    pub fn count_down(&mut self) -> bool {
        let was_last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        was_last
    }

    pub fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// This time as a share of `whole`, from 0 to 1.
    pub fn share_of(self, whole: Self) -> Fx {
        Fx::ratio(self.0.into(), whole.0.into()).min(Fx::ONE)
    }

    /// The time `share` of the way from this one to `end`.
    pub fn lerp(self, end: Self, share: Fx) -> Self {
        let count = |ticks: Self| Fx::ratio(ticks.0.into(), 1);
        Self(count(self).lerp(count(end), share).whole() as u16)
    }
}
