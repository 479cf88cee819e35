//! Sines for drawing and sound, in place of the standard library's. Those stay exact for angles up to 10^38, which
//! takes 3 KB of the first download. The rules use neither, since they have no floating point.

use std::f64::consts::TAU;

fn sine_of_turns(turns: f64) -> f32 {
    let near = turns - turns.round_ties_even();
    let angle = TAU * (0.25 - (0.25 - near.abs()).abs()).copysign(near);
    let square = angle * angle;
    let tail = 1.0 - square * (1.0 / 72.0) * (1.0 - square * (1.0 / 110.0) * (1.0 - square * (1.0 / 156.0)));
    (angle * (1.0 - square * (1.0 / 6.0) * (1.0 - square * (1.0 / 20.0) * (1.0 - square * (1.0 / 42.0) * tail)))) as f32
}

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "`f32::sin` and `f32::cos` are linked by these names")]
mod linked {
    use super::{TAU, sine_of_turns};

    #[unsafe(no_mangle)]
    extern "C" fn sinf(angle: f32) -> f32 {
        sine_of_turns(f64::from(angle) * (1.0 / TAU))
    }

    #[unsafe(no_mangle)]
    extern "C" fn cosf(angle: f32) -> f32 {
        sine_of_turns(f64::from(angle) * (1.0 / TAU) + 0.25)
    }
}

#[test]
fn a_sine_is_as_near_as_a_float_can_say() {
    for angle in (-100_000..100_000).map(|step| f64::from(step) * 0.37) {
        assert!((f64::from(sine_of_turns(angle / TAU)) - angle.sin()).abs() < 1e-7, "{angle}");
    }
}
