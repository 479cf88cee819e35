//! Plain figures, in a square picture whose side is 1.

use glam::{Vec2, Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};

pub use crate::figure::Capsule;

pub const SIDE: u32 = 400;
pub const RED: Vec3 = vec3(0.8, 0.2, 0.2);

/// Each row is the two ends and the radius.
pub fn capsules(rows: &[[f32; 5]]) -> Vec<Capsule> {
    rows.iter().map(|&[a, b, c, d, radius]| Capsule { ends: [vec2(a, b), vec2(c, d)], radius, color: RED }).collect()
}

pub const HEAD: [f32; 5] = [0.5, 0.14, 0.5, 0.14, 0.07];
pub const TRUNK: [f32; 5] = [0.5, 0.28, 0.5, 0.52, 0.08];
pub const ARMS: [[f32; 5]; 2] = [[0.44, 0.28, 0.2, 0.42, 0.028], [0.56, 0.28, 0.8, 0.42, 0.028]];
pub const LEGS: [[f32; 5]; 2] = [[0.46, 0.55, 0.39, 0.9, 0.035], [0.54, 0.55, 0.61, 0.9, 0.035]];

pub fn person() -> Vec<Capsule> {
    capsules(&[LEGS[0], LEGS[1], HEAD, TRUNK, ARMS[0], ARMS[1]])
}

fn place(x: u32, y: u32) -> Vec2 {
    (vec2(x as f32, y as f32) + 0.5) / SIDE as f32
}

fn color_at(parts: &[Capsule], place: Vec2) -> Option<Vec3> {
    parts.iter().rfind(|it| it.distance(place) < 0.0).map(|it| it.color)
}

fn pixel(color: Vec3) -> Rgba<u8> {
    Rgba(color.extend(1.0).to_array().map(|channel| (255.0 * channel) as u8))
}

pub fn on(ground: impl Fn(Vec2) -> Vec3, parts: &[Capsule]) -> RgbaImage {
    RgbaImage::from_fn(SIDE, SIDE, |x, y| pixel(color_at(parts, place(x, y)).unwrap_or(ground(place(x, y)))))
}

pub fn on_clear(parts: &[Capsule]) -> RgbaImage {
    RgbaImage::from_fn(SIDE, SIDE, |x, y| color_at(parts, place(x, y)).map_or(Rgba([0; 4]), pixel))
}

pub fn mask(parts: &[Capsule]) -> Vec<bool> {
    on_clear(parts).pixels().map(|it| it[3] > 0).collect()
}
