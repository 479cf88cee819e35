//! Where a puppet's joints are. Its left is the picture's right.

use std::ops::Index;

use glam::Vec2;
use motion::HumanBone::{self, *};
use motion::Skeleton;

/// The shoulder, the elbow and the wrist, or the hip, the knee and the ankle.
pub type Limb = [Vec2; 3];

pub struct Joints {
    places: [Vec2; HumanBone::COUNT],
    /// The middle of the head.
    pub face: Vec2,
    /// Otherwise the head is part of the trunk.
    pub has_head: bool,
    /// The left arm and the right, then the legs. A limb that is not there has joints, but takes none of the picture.
    pub has_limb: [bool; 4],
    /// No limb had to be guessed.
    pub is_plain_to_see: bool,
}

impl Index<HumanBone> for Joints {
    type Output = Vec2;

    fn index(&self, bone: HumanBone) -> &Vec2 {
        &self.places[bone as usize]
    }
}

impl Joints {
    /// It has all its parts.
    pub fn new(face: Vec2, neck: Vec2, limbs: [Limb; 4]) -> Self {
        let mut places = [neck; HumanBone::COUNT];
        for (limb, joints) in limbs.into_iter().enumerate() {
            Skeleton::limb(limb).into_iter().zip(joints).for_each(|(bone, at)| places[bone as usize] = at);
        }
        let mut joints = Self { places, face, has_head: true, has_limb: [true; 4], is_plain_to_see: true };
        joints.correct(&[]);
        joints
    }

    pub fn limb(&self, limb: usize) -> Limb {
        Skeleton::limb(limb).map(|bone| self[bone])
    }

    /// Takes the player's joints. The lesser ones that they have left alone follow, and a limb that they move is there.
    pub fn correct(&mut self, placed: &[(HumanBone, Vec2)]) {
        let is_placed = |bone: HumanBone| placed.iter().any(|it| it.0 == bone);
        placed.iter().for_each(|&(bone, at)| self.places[bone as usize] = at);
        if is_placed(Head) && !is_placed(Neck) {
            self.places[Neck as usize] = self[Head];
        }
        self.has_head |= is_placed(Neck) || is_placed(Head);
        for limb in 0..4 {
            let is_moved = |limb: usize| Skeleton::limb(limb).into_iter().any(is_placed);
            self.has_limb[limb] |= is_moved(limb) || (limb >= 2 && is_moved(limb ^ 1));
        }

        let hips = if is_placed(Hips) { self[Hips] } else { self[LeftUpperLeg].midpoint(self[RightUpperLeg]) };
        let up_trunk = |share: f32| hips.lerp(self[Neck], share);
        let following = [
            (Hips, hips),
            (Spine, up_trunk(0.25)),
            (Chest, up_trunk(0.5)),
            (UpperChest, up_trunk(0.75)),
            (Head, self[Neck].move_towards(self.face, 4.0)),
            // A longer collarbone would lift the arm off the trunk when it shrugs.
            (LeftShoulder, self[LeftUpperArm].move_towards(self[RightUpperArm], 8.0)),
            (RightShoulder, self[RightUpperArm].move_towards(self[LeftUpperArm], 8.0)),
            (LeftToes, self[LeftFoot] + Vec2::Y * 8.0),
            (RightToes, self[RightFoot] + Vec2::Y * 8.0),
        ];
        following.into_iter().filter(|it| !is_placed(it.0)).for_each(|(bone, at)| self.places[bone as usize] = at);
    }
}
