//! The bones of the humanoid skeleton.

use serde::{Deserialize, Serialize};

/// A bone begins at its joint: `LeftLowerArm` is at the left elbow. A figure faces +z, so its left is +x.
/// Parents come before their children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HumanBone {
    Hips,
    Spine,
    Chest,
    UpperChest,
    Neck,
    Head,
    LeftShoulder,
    LeftUpperArm,
    LeftLowerArm,
    LeftHand,
    RightShoulder,
    RightUpperArm,
    RightLowerArm,
    RightHand,
    LeftUpperLeg,
    LeftLowerLeg,
    LeftFoot,
    LeftToes,
    RightUpperLeg,
    RightLowerLeg,
    RightFoot,
    RightToes,
}

use HumanBone::*;

impl HumanBone {
    pub const COUNT: usize = 22;

    pub const ALL: [Self; Self::COUNT] = [
        Hips,
        Spine,
        Chest,
        UpperChest,
        Neck,
        Head,
        LeftShoulder,
        LeftUpperArm,
        LeftLowerArm,
        LeftHand,
        RightShoulder,
        RightUpperArm,
        RightLowerArm,
        RightHand,
        LeftUpperLeg,
        LeftLowerLeg,
        LeftFoot,
        LeftToes,
        RightUpperLeg,
        RightLowerLeg,
        RightFoot,
        RightToes,
    ];

    /// The left arm and the right, each from the body outward.
    pub const ARMS: [[Self; 4]; 2] = [
        [LeftShoulder, LeftUpperArm, LeftLowerArm, LeftHand],
        [RightShoulder, RightUpperArm, RightLowerArm, RightHand],
    ];

    /// The left leg and the right, each from the body outward.
    pub const LEGS: [[Self; 4]; 2] =
        [[LeftUpperLeg, LeftLowerLeg, LeftFoot, LeftToes], [RightUpperLeg, RightLowerLeg, RightFoot, RightToes]];

    pub const fn parent(self) -> Option<Self> {
        match self {
            Hips => None,
            LeftShoulder | RightShoulder => Some(UpperChest),
            LeftUpperLeg | RightUpperLeg => Some(Hips),
            _ => Some(Self::ALL[self as usize - 1]),
        }
    }

    /// Its name in VRM, such as `leftUpperArm`.
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; HumanBone::COUNT] = [
            "hips",
            "spine",
            "chest",
            "upperChest",
            "neck",
            "head",
            "leftShoulder",
            "leftUpperArm",
            "leftLowerArm",
            "leftHand",
            "rightShoulder",
            "rightUpperArm",
            "rightLowerArm",
            "rightHand",
            "leftUpperLeg",
            "leftLowerLeg",
            "leftFoot",
            "leftToes",
            "rightUpperLeg",
            "rightLowerLeg",
            "rightFoot",
            "rightToes",
        ];
        NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bone| bone.name() == name)
    }
}
