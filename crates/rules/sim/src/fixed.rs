//! The rules' one kind of number.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::TICKS_PER_SECOND;

/// A fixed-point number in steps of 1/60,000, reaching about ±35,791.
///
/// The scale makes any value of three decimals exact, and its share of one tick too. Results round toward zero,
/// so that a mirrored fight stays mirrored, and saturate instead of overflowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fx(pub(crate) i32);

const SCALE: i64 = 60_000;

/// The fixed-point number nearest to `value`.
pub const fn fx(value: f64) -> Fx {
    Fx::saturated((value * SCALE as f64 + 0.5f64.copysign(value)) as i64)
}

impl Fx {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = fx(1.0);

    const fn saturated(steps: i64) -> Self {
        // Not `i32::MIN`, which has no negation.
        const LIMIT: i64 = i32::MAX as i64;
        Self(if steps > LIMIT {
            LIMIT
        } else if steps < -LIMIT {
            -LIMIT
        } else {
            steps
        } as i32)
    }

    const fn steps(self) -> i64 {
        self.0 as i64
    }

    /// `numerator / denominator`, or zero for a denominator of zero.
    pub fn ratio(numerator: i32, denominator: i32) -> Self {
        Self(numerator) / Self(denominator)
    }

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / SCALE as f64
    }

    pub fn to_f32(self) -> f32 {
        self.to_f64() as f32
    }

    /// The whole part, rounded toward zero.
    pub fn whole(self) -> i32 {
        self.0 / SCALE as i32
    }

    pub fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// What a rate per second comes to in one tick.
    pub fn per_tick(self) -> Self {
        Self(self.0 / TICKS_PER_SECOND as i32)
    }

    /// The nearest value from `-limit` to `limit`.
    pub fn within(self, limit: Self) -> Self {
        self.min(limit).max(-limit)
    }

    /// The value `share` of the way from this one to `end`.
    pub fn lerp(self, end: Self, share: Self) -> Self {
        self + (end - self) * share
    }

    pub fn hypot(self, other: Self) -> Self {
        let square = |value: Self| value.steps().unsigned_abs().pow(2);
        Self::saturated((square(self) + square(other)).isqrt() as i64)
    }

    /// The sine of this many whole turns, to within 0.0002.
    pub fn sine_of_turns(self) -> Self {
        let turn = self.fraction();
        let folded = match turn {
            _ if turn < fx(0.25) => turn,
            _ if turn < fx(0.75) => fx(0.5) - turn,
            _ => turn - Self::ONE,
        };
        let quarters = folded * fx(4.0);
        let square = quarters * quarters;
        quarters * (fx(1.5703) - square * (fx(0.6421) - square * fx(0.0718)))
    }

    /// The part after the point, from 0 up to 1.
    pub fn fraction(self) -> Self {
        Self(self.0.rem_euclid(SCALE as i32))
    }
}

impl Add for Fx {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::saturated(self.steps() + other.steps())
    }
}

impl Sub for Fx {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::saturated(self.steps() - other.steps())
    }
}

impl Mul for Fx {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::saturated(self.steps() * other.steps() / SCALE)
    }
}

/// Dividing by zero gives zero.
impl Div for Fx {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        if other == Self::ZERO { other } else { Self::saturated(self.steps() * SCALE / other.steps()) }
    }
}

impl Neg for Fx {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl AddAssign for Fx {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fx {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
