//! Bends a limb of two bones to reach a point.

use glam::{Affine3A, Mat3, Vec3};

/// A limb folds no shorter than this share of its length, and never quite locks.
const SHORTEST: f32 = 0.3;
pub(crate) const LONGEST: f32 = 0.998;

/// From end to end, for a limb whose bones have these lengths.
pub(crate) fn shortest(upper: f32, lower: f32) -> f32 {
    let uneven = (upper - lower).abs();
    uneven + SHORTEST * (upper + lower - uneven)
}

/// The frame of a limb's bone. It runs down its −y, and its joint is a hinge about its x.
pub fn limb_frame(at: Vec3, along: Vec3, hinge: Vec3) -> Affine3A {
    let up = -along.normalize_or(Vec3::NEG_Y);
    let front = hinge.cross(up).normalize_or(Vec3::Z);
    Affine3A::from_mat3_translation(Mat3::from_cols(up.cross(front), up, front), at)
}

/// The frames of the upper bone, the lower bone and the end, which stops short of a `target` that is too far.
/// The middle joint goes to the limb's front if `bulge` is 1, as a knee does, and to its back if it is −1.
pub(crate) fn reach(start: Vec3, target: Vec3, [upper, lower]: [f32; 2], hinge: Vec3, bulge: f32) -> [Affine3A; 3] {
    let straight = limb_frame(start, target - start, hinge).matrix3;
    let [hinge, back, front] = [straight.x_axis, straight.y_axis, straight.z_axis].map(Vec3::from);
    let distance = start.distance(target).max(shortest(upper, lower)).min(LONGEST * (upper + lower));
    let along = (upper * upper - lower * lower + distance * distance) / (2.0 * distance);
    let middle = start - back * along + front * bulge * (upper * upper - along * along).max(0.0).sqrt();
    let end = start - back * distance;
    let lower = limb_frame(middle, end - middle, hinge);
    [limb_frame(start, middle - start, hinge), lower, Affine3A { translation: end.into(), ..lower }]
}
