//! A body's proportions, in any one unit.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};

/// Each joint is measured from the one before it, with the body upright. For a limb, x is outward.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Build {
    /// The spine's joint, the chest's, the neck's and the head's. They start from between the hips.
    pub trunk: [Vec3; 4],
    pub arms: [Arm; 2],
    pub legs: [Leg; 2],
    /// Round the hips, the chest and the head, each from its own joint.
    pub bulks: [Bulk; 3],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arm {
    /// The inner end of the collarbone, from the chest's joint.
    pub collar: Vec3,
    pub shoulder: Vec3,
    pub upper: f32,
    pub lower: f32,
    /// Half its thickness.
    pub girth: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leg {
    pub hip: Vec3,
    pub upper: f32,
    pub lower: f32,
    /// The ankle's height over the sole.
    pub ankle: f32,
    /// How far the sole reaches in front of the ankle, and behind it.
    pub toe: f32,
    pub heel: f32,
    /// Half the foot's width.
    pub girth: f32,
}

/// A rounded box, which arms stay out of and which the floor holds up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bulk {
    pub centre: Vec3,
    pub radii: Vec3,
}

impl Build {
    /// From hip to ankle.
    pub fn leg_length(&self) -> f32 {
        0.5 * (self.legs[0].upper + self.legs[0].lower + self.legs[1].upper + self.legs[1].lower)
    }
}

impl Bulk {
    /// How far it reaches under the floor; negative if it is clear.
    pub(crate) fn depth_under_floor(&self, bone: &Affine3A) -> f32 {
        (Vec3::from(bone.matrix3.row(1)) * self.radii).length() - bone.transform_point3(self.centre).y
    }

    /// The move that takes a ball of this radius out of it.
    pub(crate) fn push_out(&self, bone: &Affine3A, point: Vec3, radius: f32) -> Vec3 {
        let offset = point - bone.transform_point3(self.centre);
        let scaled = bone.matrix3.transpose() * offset / (self.radii + radius);
        // The fourth-power norm, whose unit ball is a rounded box.
        let inside = (scaled * scaled).length().sqrt();
        if inside < 1.0 { offset * (1.0 / inside.max(0.2) - 1.0) } else { Vec3::ZERO }
    }
}
