//! The places of a fitted skeleton's joints.

use std::ops::{Index, IndexMut};

use glam::Vec3;
use motion::HumanBone::{self, *};

#[derive(Clone, Default)]
pub struct Skeleton {
    joints: [Vec3; HumanBone::COUNT],
    pub crown: Vec3,
    /// The left and the right.
    pub fingertips: [Vec3; 2],
    pub toe_tips: [Vec3; 2],
}

impl Skeleton {
    /// Where the bone ends: at the next joint, or at the end of the body.
    pub fn end(&self, bone: HumanBone) -> Vec3 {
        match bone {
            Head => self.crown,
            LeftHand => self.fingertips[0],
            RightHand => self.fingertips[1],
            LeftToes => self.toe_tips[0],
            RightToes => self.toe_tips[1],
            _ => self.joints[bone as usize + 1],
        }
    }

    /// The point that is this share of the way along the bone.
    pub fn along(&self, bone: HumanBone, share: f32) -> Vec3 {
        self[bone].lerp(self.end(bone), share)
    }

    pub fn direction(&self, bone: HumanBone) -> Vec3 {
        (self.end(bone) - self[bone]).normalize_or(Vec3::Y)
    }

    pub fn map(&self, moved: impl Fn(Vec3) -> Vec3) -> Self {
        Self {
            joints: self.joints.map(&moved),
            crown: moved(self.crown),
            fingertips: self.fingertips.map(&moved),
            toe_tips: self.toe_tips.map(&moved),
        }
    }
}

impl Index<HumanBone> for Skeleton {
    type Output = Vec3;

    fn index(&self, bone: HumanBone) -> &Vec3 {
        &self.joints[bone as usize]
    }
}

impl IndexMut<HumanBone> for Skeleton {
    fn index_mut(&mut self, bone: HumanBone) -> &mut Vec3 {
        &mut self.joints[bone as usize]
    }
}
