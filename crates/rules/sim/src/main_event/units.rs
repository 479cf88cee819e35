//! Main Event counts in whole thousandths. These turn them into the numbers that every game shares, and back.

use crate::{Fx, Vector};

const STEPS_A_THOUSANDTH: i32 = 60;

pub fn length(thousandths: i32) -> Fx {
    Fx(thousandths.saturating_mul(STEPS_A_THOUSANDTH))
}

pub fn place(x: i32, y: i32) -> Vector {
    Vector::new(length(x), length(y), Fx::ZERO)
}

pub fn thousandths(length: Fx) -> i32 {
    length.0 / STEPS_A_THOUSANDTH
}
