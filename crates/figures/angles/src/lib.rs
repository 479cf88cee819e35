//! Sines, cosines and turns for what is drawn. Angles are in radians.
//!
//! The standard library's, which glam's turns use too, would add several kilobytes to the first download, nearly all of
//! them to be exact for angles that are far larger than any in a game.
#![forbid(unsafe_code)]

use std::f64::consts::TAU;

use glam::{Mat3A, Vec2, Vec3A, vec2, vec3a};

/// Of each series. The next is under a hundred-millionth.
const TERMS: u8 = 10;

/// The cosine and the sine.
#[inline(never)]
pub fn direction(angle: f32) -> Vec2 {
    let angle = f64::from(angle);
    let angle = angle - (angle / TAU).round_ties_even() * TAU;
    // Taylor's series, from its last term.
    let (mut cos, mut sin) = (1.0, 1.0);
    for term in (1..=TERMS).rev() {
        let power = f64::from(2 * term);
        cos = 1.0 - cos * (angle * angle / (power * (power - 1.0)));
        sin = 1.0 - sin * (angle * angle / (power * (power + 1.0)));
    }
    vec2(cos as f32, (sin * angle) as f32)
}

pub fn about_x(angle: f32) -> Mat3A {
    let Vec2 { x: cos, y: sin } = direction(angle);
    Mat3A::from_cols(Vec3A::X, vec3a(0.0, cos, sin), vec3a(0.0, -sin, cos))
}

pub fn about_y(angle: f32) -> Mat3A {
    let Vec2 { x: cos, y: sin } = direction(angle);
    Mat3A::from_cols(vec3a(cos, 0.0, -sin), Vec3A::Y, vec3a(sin, 0.0, cos))
}

pub fn about_z(angle: f32) -> Mat3A {
    let Vec2 { x: cos, y: sin } = direction(angle);
    Mat3A::from_cols(vec3a(cos, sin, 0.0), vec3a(-sin, cos, 0.0), Vec3A::Z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_are_the_standard_librarys_even_after_a_day_of_turning() {
        for angle in (-2000..2000).flat_map(|step| [0.01, 500.0].map(|size| step as f32 * size)) {
            assert!(direction(angle).abs_diff_eq(Vec2::from_angle(angle), 2e-7), "{angle}");
        }
        assert_eq!(direction(0.0), Vec2::X);
    }

    #[test]
    fn turns_go_the_same_way_as_glams() {
        assert!(about_x(0.7).abs_diff_eq(Mat3A::from_rotation_x(0.7), 2e-7));
        assert!(about_y(0.7).abs_diff_eq(Mat3A::from_rotation_y(0.7), 2e-7));
        assert!(about_z(0.7).abs_diff_eq(Mat3A::from_rotation_z(0.7), 2e-7));
    }
}
