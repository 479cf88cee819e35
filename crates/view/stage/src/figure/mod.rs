//! Fighters as they are drawn: built-in figures of simple shapes, and imported characters, on one skeleton.

pub mod acting;
pub mod actor;
pub mod imported;
mod own_clips;
pub mod shapes;

use glam::{Affine3A, Vec3};

/// Moves to `at`, then turns about x, z and y in that order.
#[inline(never)]
pub fn joint(parent: &Affine3A, at: Vec3, turn: Vec3) -> Affine3A {
    let mut matrix3 = parent.matrix3;
    if turn != Vec3::ZERO {
        matrix3 *= glam::Mat3A::from_rotation_y(turn.y)
            * glam::Mat3A::from_rotation_z(turn.z)
            * glam::Mat3A::from_rotation_x(turn.x);
    }
    Affine3A { matrix3, translation: parent.transform_point3a(at.into()) }
}
