//! The bones that move one point, and the limbs that bones belong to.

use motion::HumanBone::{self, *};

#[derive(Clone, Copy, PartialEq)]
pub enum Limb {
    Trunk,
    Head,
    LeftArm,
    RightArm,
    LeftLeg,
    RightLeg,
}

impl Limb {
    pub const COUNT: usize = 6;

    pub fn of(bone: HumanBone) -> Self {
        match bone {
            Hips | Spine | Chest | UpperChest | Neck | LeftShoulder | RightShoulder => Self::Trunk,
            Head => Self::Head,
            LeftUpperArm | LeftLowerArm | LeftHand => Self::LeftArm,
            RightUpperArm | RightLowerArm | RightHand => Self::RightArm,
            LeftUpperLeg | LeftLowerLeg | LeftFoot | LeftToes => Self::LeftLeg,
            RightUpperLeg | RightLowerLeg | RightFoot | RightToes => Self::RightLeg,
        }
    }
}

/// An amount for each bone.
pub type Shares = [f32; HumanBone::COUNT];

/// The four strongest bones, strongest first.
#[derive(Clone, Copy, PartialEq)]
pub struct Influences {
    bones: [HumanBone; 4],
    weights: [f32; 4],
}

impl Influences {
    pub fn only(bone: HumanBone) -> Self {
        Self { bones: [bone; 4], weights: [1.0, 0.0, 0.0, 0.0] }
    }

    /// `None` if no bone has a share.
    pub fn strongest(shares: &Shares) -> Option<Self> {
        let mut found = Self { bones: [Hips; 4], weights: [0.0; 4] };
        HumanBone::ALL.into_iter().zip(shares).for_each(|(bone, &share)| found.offer(bone, share));
        (found.weights[0] > 0.0).then_some(found)
    }

    /// Takes the place of the weakest, if it is stronger. The bone must not be here already.
    pub fn offer(&mut self, bone: HumanBone, weight: f32) {
        let mut slot = 3;
        if weight > self.weights[slot] {
            while slot > 0 && weight > self.weights[slot - 1] {
                (self.bones[slot], self.weights[slot]) = (self.bones[slot - 1], self.weights[slot - 1]);
                slot -= 1;
            }
            (self.bones[slot], self.weights[slot]) = (bone, weight);
        }
    }

    pub fn main(&self) -> HumanBone {
        self.bones[0]
    }

    /// Adds `amount` in all.
    pub fn add_to(&self, shares: &mut Shares, amount: f32) {
        let scale = amount / self.weights.iter().sum::<f32>();
        self.bones.into_iter().zip(self.weights).for_each(|(bone, weight)| shares[bone as usize] += weight * scale);
    }

    pub fn shares(&self) -> Shares {
        let mut shares = Shares::default();
        self.add_to(&mut shares, 1.0);
        shares
    }

    /// Whether the two have enough in common for the skin between them to bend rather than stretch.
    pub fn blends_into(&self, other: &Self) -> bool {
        self.in_common(other) > 0.1
    }

    /// Whether the skin between the two stays nearly straight in any pose.
    pub fn moves_like(&self, other: &Self) -> bool {
        self.in_common(other) > 0.85
    }

    /// Whether the arms and the legs have next to no part in it.
    pub fn is_on_trunk_or_head(&self) -> bool {
        let shares = HumanBone::ALL.into_iter().zip(self.shares());
        shares.filter(|&(bone, _)| matches!(Limb::of(bone), Limb::Trunk | Limb::Head)).map(|it| it.1).sum::<f32>()
            > 0.85
    }

    fn in_common(&self, other: &Self) -> f32 {
        self.shares().into_iter().zip(other.shares()).map(|(own, other)| own.min(other)).sum()
    }

    /// A vertex's joints and weights, where the skeleton's joints begin at `first_joint`.
    pub fn for_vertex(&self, first_joint: u16) -> ([u16; 4], [u8; 4]) {
        let scale = 255.0 / self.weights.iter().sum::<f32>();
        let mut bytes = self.weights.map(|weight| (weight * scale + 0.5) as u8);
        bytes[0] = 255 - bytes[1] - bytes[2] - bytes[3];
        (self.bones.map(|bone| first_joint + bone as u16), bytes)
    }
}

/// Rises smoothly from 0 at 0 to 1 at 1.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
