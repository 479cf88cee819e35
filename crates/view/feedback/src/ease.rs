//! Easing curves, each from 0 to 1.

use std::f32::consts::TAU;

pub fn cubic_out(progress: f32) -> f32 {
    let left = 1.0 - progress;
    1.0 - left * left * left
}

/// Arrives, then rebounds three times, each a quarter as far as the last.
pub fn bounce_out(progress: f32) -> f32 {
    let mut time = progress * 2.75;
    if time < 1.0 {
        return time * time;
    }
    time -= 1.0;
    let mut half = 0.5;
    while time > 2.0 * half && half > 0.2 {
        time -= 2.0 * half;
        half *= 0.5;
    }
    1.0 - time * (2.0 * half - time)
}

/// Swings from 0 to 1 and back, once in every `period`.
pub fn swing(time: f32, period: f32) -> f32 {
    0.5 - 0.5 * (time / period * TAU).cos()
}

/// `value` held within 0 to 1.
pub fn unit(value: f32) -> f32 {
    // Unlike `clamp`, this has no panic, whose message would bring float formatting into the page.
    0f32.max(value).min(1.0)
}
