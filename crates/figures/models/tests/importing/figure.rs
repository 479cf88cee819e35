//! Shapes made of capsules, whose true joints are known. They stand on y = 0 and face +z.

use std::{
    f32::consts::{PI, TAU},
    fmt::Write,
};

use glam::{Mat3, Vec3, vec3};
use motion::HumanBone::{self, *};

#[derive(Clone, Copy)]
pub struct Capsule {
    /// The bone that it stands for, which begins at `from`.
    pub bone: HumanBone,
    pub from: Vec3,
    pub to: Vec3,
    pub radius: f32,
}

pub const HEIGHT: f32 = 1.8;

/// Its arms are this many degrees under level: 0 is a T-pose.
pub fn person(droop: f32) -> Vec<Capsule> {
    let capsule = |bone, from, to, radius| Capsule { bone, from, to, radius };
    let mut parts = vec![
        capsule(Neck, vec3(0.0, 1.45, 0.0), vec3(0.0, 1.6, 0.0), 0.05),
        capsule(Head, vec3(0.0, 1.66, 0.01), vec3(0.0, 1.7, 0.01), 0.1),
    ];
    for (side, sign) in [1.0, -1.0].into_iter().enumerate() {
        let ([collar, upper_arm, forearm, hand], [thigh, shin, foot, _]) =
            (HumanBone::ARMS[side], HumanBone::LEGS[side]);
        let at = |x: f32, y: f32, z: f32| vec3(sign * x, y, z);
        let (sin, cos) = droop.to_radians().sin_cos();
        let arm = |length: f32| at(0.19 + length * cos, 1.43 - length * sin, 0.0);
        parts.extend([
            capsule(Spine, at(0.05, 0.96, 0.0), at(0.055, 1.37, 0.0), 0.11),
            capsule(collar, at(0.03, 1.43, 0.0), arm(0.0), 0.055),
            capsule(upper_arm, arm(0.0), arm(0.29), 0.048),
            capsule(forearm, arm(0.29), arm(0.55), 0.04),
            capsule(hand, arm(0.55), arm(0.68), 0.033),
            capsule(thigh, at(0.095, 0.93, 0.0), at(0.115, 0.5, 0.0), 0.075),
            capsule(shin, at(0.115, 0.5, 0.0), at(0.125, 0.09, 0.0), 0.055),
            capsule(foot, at(0.125, 0.045, 0.0), at(0.125, 0.045, 0.16), 0.045),
        ]);
    }
    parts
}

/// Each capsule is a piece of its own, of `2 × sides × sides` triangles, with normals and texture coordinates.
pub fn as_obj(capsules: &[Capsule], sides: usize, turn: Mat3) -> String {
    let mut text = String::new();
    for (number, capsule) in capsules.iter().enumerate() {
        let along = (capsule.to - capsule.from).normalize_or(Vec3::Y);
        let (across, other) = along.any_orthonormal_pair();
        for (ring, side) in (0..=sides).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            let (u, v) = (side as f32 / sides as f32, ring as f32 / sides as f32);
            // A quarter of the rings go round each end, and the rest along the middle.
            let middle = (2.0 * v - 0.5).clamp(0.0, 1.0);
            let latitude = PI * (2.0 * v - 1.0 - (middle - 0.5));
            let outward =
                (across * (TAU * u).cos() + other * (TAU * u).sin()) * latitude.cos() + along * latitude.sin();
            let (at, normal) =
                (turn * (capsule.from.lerp(capsule.to, middle) + outward * capsule.radius), turn * outward);
            writeln!(text, "v {:.5} {:.5} {:.5}\nvt {u:.4} {v:.4}", at.x, at.y, at.z).unwrap();
            writeln!(text, "vn {:.4} {:.4} {:.4}", normal.x, normal.y, normal.z).unwrap();
        }
        for (ring, side) in (0..sides).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            let corners = [(ring, side), (ring, side + 1), (ring + 1, side + 1), (ring + 1, side)];
            let [a, b, c, d] = corners.map(|(ring, side)| 1 + (number * (sides + 1) + ring) * sides + side % sides);
            writeln!(text, "f {a}/{a}/{a} {b}/{b}/{b} {c}/{c}/{c} {d}/{d}/{d}").unwrap();
        }
    }
    text
}
