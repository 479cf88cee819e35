//! The skeleton inside a body. At rest no bone is turned, so its arms and legs hang straight down.

use fighters::look::Size;
use glam::{Affine3A, Mat3A, Mat4, Quat, Vec3, vec3};
use motion::{Arm, Build, Bulk, HumanBone, Leg, SIDES, Skeleton};

use crate::kinds::Region;

// The joints of the trunk, and then those of one side. An elbow and a knee turn half as far as the bone below them,
// which keeps a bent limb from pinching.
const HIPS: u16 = 0;
const CHEST: u16 = 1;
const HEAD: u16 = 2;
const ARM: u16 = 3;
const HAND: u16 = 6;
const FIST: u16 = 7;
const OPEN_HAND: u16 = 8;
const LEG: u16 = 9;
const FOOT: u16 = 12;
const JOINTS_OF_A_SIDE: u16 = 10;
pub const JOINTS: usize = (ARM + 2 * JOINTS_OF_A_SIDE) as usize;

/// The share of a bone, at each side of an elbow or a knee, that bends with it.
const BENDS_OVER: f32 = 0.3;

/// What a cartoon adds to a skeleton's pose.
#[derive(Clone, Copy, Default)]
pub struct Flourish {
    /// How much larger than life each hand and each foot is, as a share.
    pub swelling: [f32; 4],
    pub is_hand_open: [bool; 2],
    /// Radians by which the head turns to its left, to show its face.
    pub head_turn: f32,
}

#[derive(Clone, Copy)]
pub struct Rig {
    pub build: Build,
    pub head_radius: f32,
    trunk: f32,
    chest: f32,
    hips: f32,
    hand: f32,
}

impl Rig {
    pub fn new(size: Size) -> Self {
        let Size { head, neck, stoop, trunk, chest, hips, arm, leg, hand, foot } = size;
        let [head, neck, stoop, trunk, chest, hips, arm, arm_girth, leg, leg_girth, hand, foot] =
            [head, neck, stoop, trunk, chest, hips, arm.0, arm.1, leg.0, leg.1, hand, foot]
                .map(|it| f32::from(it) / 100.0);
        let width = chest + 0.3 * arm_girth;
        let (collar, shoulder) = (vec3(0.45 * width, trunk - 0.6 * arm_girth, 0.0), Vec3::X * 0.55 * width);
        let arm = Arm { collar, shoulder, upper: 0.52 * arm, lower: 0.48 * arm, girth: arm_girth.max(0.8 * hand) };
        let (upper, lower) = (0.52 * leg, 0.48 * leg);
        let leg = Leg {
            hip: Vec3::X * 0.56 * hips,
            upper,
            lower,
            ankle: foot,
            toe: 2.2 * foot,
            heel: 0.8 * foot,
            girth: leg_girth,
        };
        let bulks = [
            Bulk { centre: Vec3::Y * 0.05, radii: vec3(hips, 0.15, 0.8 * hips) },
            Bulk { centre: Vec3::Y * 0.66 * trunk, radii: vec3(0.85 * chest, 0.42 * trunk, 0.72 * chest) },
            Bulk { centre: Vec3::Y * 0.8 * head, radii: Vec3::splat(0.9 * head) },
        ];
        let spine = [Vec3::ZERO, Vec3::ZERO, vec3(0.0, trunk + neck + 0.2 * head, stoop), Vec3::ZERO];
        let build = Build { trunk: spine, arms: [arm; 2], legs: [leg; 2], bulks };
        Self { build, head_radius: head, trunk, chest, hips, hand }
    }

    /// At rest, with the hips at the origin.
    pub fn head_centre(&self) -> Vec3 {
        self.build.trunk[2] + self.build.bulks[2].centre
    }

    /// The left shoulder, elbow and wrist at rest, or the hip, knee and ankle.
    fn limb(&self, is_arm: bool) -> [Vec3; 3] {
        let (arm, leg) = (&self.build.arms[0], &self.build.legs[0]);
        let (top, upper, lower) =
            if is_arm { (arm.collar + arm.shoulder, arm.upper, arm.lower) } else { (leg.hip, leg.upper, leg.lower) };
        [top, top - Vec3::Y * upper, top - Vec3::Y * (upper + lower)]
    }

    /// Where a point of a region's left side is at rest, and the length of that region's unit there.
    pub(crate) fn place(&self, region: Region, at: Vec3) -> (Vec3, f32) {
        let upright = |unit: f32| (vec3(at.x * unit, at.y * self.trunk, at.z * unit), unit);
        let round = |origin: Vec3, unit: f32| (origin + at * unit, unit);
        let along = |[top, middle, end]: [Vec3; 3], unit: f32| {
            let on_bone = if at.y > -1.0 { top.lerp(middle, -at.y) } else { middle.lerp(end, -at.y - 1.0) };
            (on_bone + at.with_y(0.0) * unit, unit)
        };
        match region {
            Region::Head => round(self.head_centre(), self.head_radius),
            Region::Trunk => upright(self.hips + (self.chest - self.hips) * smooth(0.2, 0.72, at.y)),
            Region::Chest => upright(self.chest),
            Region::Hips | Region::Skirt => upright(self.hips),
            Region::Arm => along(self.limb(true), (self.limb(true)[0].x - self.chest) / 0.3),
            Region::Hand | Region::Fist | Region::OpenHand => round(self.limb(true)[2], self.hand),
            Region::Leg => along(self.limb(false), self.build.legs[0].girth),
            Region::Foot => round(self.limb(false)[2], self.build.legs[0].ankle),
        }
    }

    /// The joints that pull a vertex, and the second and third one's shares. A limb's vertex is given on the left side.
    pub(crate) fn skin(&self, region: Region, side: u16, at: Vec3) -> ([u16; 3], [f32; 2]) {
        let whole = |joint| ([joint; 3], [0.0; 2]);
        let own = side * JOINTS_OF_A_SIDE;
        let bending = |first: u16, [top, middle, _]: [Vec3; 3]| {
            let below = (middle.y - at.y) / (top.y - middle.y) / BENDS_OVER;
            ([first + 1, first, first + 2], [smooth(0.0, 1.0, -below), smooth(0.0, 1.0, below)])
        };
        match region {
            Region::Head => whole(HEAD),
            Region::Trunk => ([HIPS, CHEST, CHEST], [smooth(0.12, 0.6, at.y / self.trunk), 0.0]),
            Region::Chest => whole(CHEST),
            Region::Hips => whole(HIPS),
            Region::Skirt => {
                let (carried, left) = (0.85 * smooth(0.0, 0.3, 0.04 - at.y), smooth(-0.7, 0.7, at.x / self.hips));
                ([HIPS, LEG, LEG + JOINTS_OF_A_SIDE], [carried * left, carried * (1.0 - left)])
            }
            Region::Arm => bending(ARM + own, self.limb(true)),
            Region::Hand => whole(HAND + own),
            Region::Fist => whole(FIST + own),
            Region::OpenHand => whole(OPEN_HAND + own),
            Region::Leg => bending(LEG + own, self.limb(false)),
            Region::Foot => whole(FOOT + own),
        }
    }

    /// For each joint, the matrix that takes its vertices from rest into a pose.
    pub fn palette(&self, skeleton: &Skeleton, flourish: Flourish) -> [Mat4; JOINTS] {
        let mut palette = [Mat4::IDENTITY; JOINTS];
        let mut set = |joint: u16, bone: Affine3A, rest: Vec3, scale: f32| {
            let matrix3 = bone.matrix3 * scale;
            let translation = bone.translation - matrix3.mul_vec3a(rest.into());
            palette[usize::from(joint)] = Affine3A { matrix3, translation }.into();
        };
        let mut head = skeleton[HumanBone::Head];
        head.matrix3 *= Mat3A::from_rotation_y(flourish.head_turn);
        set(HIPS, skeleton[HumanBone::Hips], Vec3::ZERO, 1.0);
        set(CHEST, skeleton[HumanBone::Chest], Vec3::ZERO, 1.0);
        set(HEAD, head, self.build.trunk[2], 1.0);
        for (limb, swelling) in flourish.swelling.into_iter().enumerate() {
            let (is_arm, side) = (limb < 2, limb % 2);
            let [upper, lower, end] = Skeleton::limb(limb).map(|bone| skeleton[bone]);
            let [top, middle, tip] = self.limb(is_arm).map(|it| it.with_x(it.x * SIDES[side]));
            let own = side as u16 * JOINTS_OF_A_SIDE;
            let first = own + if is_arm { ARM } else { LEG };
            let turn_of =
                |it: Affine3A| Quat::from_mat3a(&Mat3A::from_cols(it.x_axis, it.y_axis.normalize_or_zero(), it.z_axis));
            let halfway = Mat3A::from_quat(turn_of(upper).lerp(turn_of(lower), 0.5));
            set(first, upper, top, 1.0);
            set(first + 1, Affine3A { matrix3: halfway, ..lower }, middle, 1.0);
            set(first + 2, lower, middle, 1.0);
            set(first + 3, end, tip, 1.0 + swelling);
            if is_arm {
                let open = f32::from(flourish.is_hand_open[side]);
                set(own + FIST, end, tip, (1.0 + swelling) * (1.0 - open));
                set(own + OPEN_HAND, end, tip, (1.0 + swelling) * open);
            }
        }
        palette
    }
}

fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let share = 0f32.max((value - from) / (to - from)).min(1.0);
    share * share * (3.0 - 2.0 * share)
}
