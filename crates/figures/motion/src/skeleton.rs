//! Fits a pose to one body: planted feet stay put, arms stay out of the trunk, and a fallen body lies on the floor.

use std::ops::Index;

use glam::{Affine3A, Mat3A, Vec3, Vec3Swizzles, vec2, vec3, vec3a};

use crate::bone::HumanBone::{self, Chest, Head, Hips, Neck, Spine, UpperChest};
use crate::build::{Build, Leg};
use crate::limb::{LONGEST, reach, shortest};
use crate::pose::{Aim, Pose, SIDES};

/// The bone of each of [`Build::bulks`].
const BULKY: [HumanBone; 3] = [Hips, Chest, Head];
/// The most times that a part is moved out of whatever it is in. Each move is smooth, so that the result does not jitter.
const CORRECTIONS: usize = 4;
/// How far the collarbone follows a hand that is raised or thrust out, in radians.
const SHRUG: f32 = 0.3;

/// Each bone's frame. A limb runs down its −y. The trunk's bones and the feet are unturned when the figure stands straight.
#[derive(Clone)]
pub struct Skeleton(pub [Affine3A; HumanBone::COUNT]);

impl Index<HumanBone> for Skeleton {
    type Output = Affine3A;

    fn index(&self, bone: HumanBone) -> &Affine3A {
        &self.0[bone as usize]
    }
}

impl Skeleton {
    pub fn solve(build: &Build, pose: &Pose) -> Self {
        Self::solve_keeping_clear(build, pose, BULKY.len())
    }

    /// For a cut-out, whose arms may cross its body.
    pub fn solve_flat(build: &Build, pose: &Pose) -> Self {
        Self::solve_keeping_clear(build, pose, 0)
    }

    /// The arms stay out of the first `bulks` of the build's.
    fn solve_keeping_clear(build: &Build, pose: &Pose, bulks: usize) -> Self {
        let mut skeleton = Self([Affine3A::IDENTITY; HumanBone::COUNT]);
        let feet = [0, 1].map(|side| place_foot(build, pose, side));
        skeleton.place_hips(build, pose, &feet);
        skeleton.place_trunk(build, pose);
        for (side, foot) in feet.iter().enumerate() {
            skeleton.place_leg(build, side, foot);
            skeleton.place_arm(build, pose, side, bulks);
        }
        if let Some(limb) = pose.aim.weights.iter().position(|&weight| weight > 0.0) {
            skeleton.aim(&pose.aim, limb);
        }
        skeleton
    }

    /// The bones of an arm or a leg, in the order of [`Aim::weights`], from the upper one outward.
    pub fn limb(limb: usize) -> [HumanBone; 3] {
        let first = if limb < 2 { HumanBone::ARMS[limb % 2][1] } else { HumanBone::LEGS[limb % 2][0] };
        [0, 1, 2].map(|step| HumanBone::ALL[first as usize + step])
    }

    fn aim(&mut self, aim: &Aim, limb: usize) {
        let first = Self::limb(limb)[0] as usize;
        let bones = &mut self.0[first..];
        let [start, middle, end] = [0, 1, 2].map(|bone| Vec3::from(bones[bone].translation));
        let seen = vec2(end.dot(aim.ahead), end.y);
        let missing = (seen.max(aim.low).min(aim.high) - seen) * aim.weights[limb];
        let (target, lengths) =
            (end + aim.ahead * missing.x + Vec3::Y * missing.y, [start.distance(middle), middle.distance(end)]);
        let stretch = (start.distance(target) / (LONGEST * (lengths[0] + lengths[1]))).max(1.0);
        let bent = reach(
            start,
            target,
            lengths.map(|it| it * stretch),
            bones[0].x_axis.into(),
            if limb < 2 { -1.0 } else { 1.0 },
        );
        for (bone, bent) in bones.iter_mut().zip(bent).take(2) {
            *bone = bent;
            bone.matrix3.y_axis *= stretch;
        }
        bones[2] = if limb < 2 { bent[2] } else { Affine3A { translation: bent[2].translation, ..bones[2] } };
        if limb >= 2 {
            bones[3] = bones[2];
        }
    }

    fn place_hips(&mut self, build: &Build, pose: &Pose, feet: &[Affine3A; 2]) {
        let length = build.leg_length();
        let place = pose.hips * length + Vec3::Y * (length + build.legs[0].ankle);
        let mut hips = turned(place, pose.hips_turn + Vec3::Y * 0.6 * pose.legs_turn);
        for (side, (leg, foot)) in build.legs.iter().zip(feet).enumerate() {
            // A foot on the floor must be neither too far nor too near. As it lifts, it lets the hips go.
            let gap = hips.transform_point3(outward(leg.hip, side)) - Vec3::from(foot.translation);
            let [lowest, highest] = [shortest(leg.upper, leg.lower), LONGEST * (leg.upper + leg.lower)]
                .map(|span| (span * span - gap.xz().length_squared()).max(0.0).sqrt());
            let slack = 5.0 * pose.feet[side].y * length;
            hips.translation.y += (lowest - gap.y.max(0.0) - slack).max(0.0) - (gap.y - highest - slack).max(0.0);
        }
        // An upright body stands on its legs, even if it wears a robe that touches the floor.
        let lying =
            0f32.max((0.95 - hips.matrix3.y_axis.y) * 6.0).min(1.0) * 0f32.max(-2.0 * pose.hips.y - 1.0).min(1.0);
        hips.translation.y += build.bulks[0].depth_under_floor(&hips).max(0.0) * lying;
        self.0[Hips as usize] = hips;
    }

    fn place_trunk(&mut self, build: &Build, pose: &Pose) {
        let (mut chest, mut head) = (pose.chest_turn, pose.head_turn);
        for _ in 0..CORRECTIONS {
            let turns = [chest.lerp(pose.hips_turn, 0.4), chest, chest.midpoint(head), head];
            let mut parent = self[Hips];
            for ((bone, offset), turn) in [Spine, Chest, Neck, Head].into_iter().zip(build.trunk).zip(turns) {
                parent = turned(parent.transform_point3(offset), turn);
                self.0[bone as usize] = parent;
            }
            // A deep chest or a large head props up a body that lies down.
            let sunk = |bulk: usize| {
                let (bone, bulk) = (&self[BULKY[bulk]], &build.bulks[bulk]);
                let lever = bone.transform_point3(bulk.centre).distance(self[Hips].translation.into());
                bulk.depth_under_floor(bone) / (lever + bulk.radii.y)
            };
            let lying = 1.0 - self[Chest].matrix3.y_axis.y;
            let upright = 0f32.max(sunk(1).max(sunk(2)) * lying).min(0.5);
            if upright == 0.0 {
                break;
            }
            (chest, head) = (chest * (1.0 - upright), head * (1.0 - upright));
        }
        self.0[UpperChest as usize] = self[Chest];
    }

    fn place_leg(&mut self, build: &Build, side: usize, foot: &Affine3A) {
        let leg = &build.legs[side];
        let hip = self[Hips].transform_point3(outward(leg.hip, side));
        let [upper, lower, end] = reach(hip, foot.translation.into(), [leg.upper, leg.lower], foot.x_axis.into(), 1.0);
        let foot = Affine3A { translation: end.translation, ..*foot };
        self.0[HumanBone::LEGS[side][0] as usize..][..4].copy_from_slice(&[upper, lower, foot, foot]);
    }

    fn place_arm(&mut self, build: &Build, pose: &Pose, side: usize, bulks: usize) {
        let (arm, hand, chest) = (&build.arms[side], pose.hands[side], self[Chest]);
        let shrug = vec3(0.0, -hand.z * hand.z.abs(), hand.y.max(0.0)) * SHRUG * SIDES[side];
        let collar = chest * turned(outward(arm.collar, side), shrug);
        let shoulder = collar.transform_point3(outward(arm.shoulder, side));

        let length = arm.upper + arm.lower;
        let mut target = shoulder + outward(hand.with_x(hand.x.max(0.0)), side) * length;
        target.x += (shoulder.x - chest.translation.x) * hand.x.min(0.0);
        let mut elbow = outward(pose.elbows[side], side);
        let mut bones = [Affine3A::IDENTITY; 3];
        for _ in 0..=CORRECTIONS {
            target.y = target.y.max(arm.girth);
            bones = reach(shoulder, target, [arm.upper, arm.lower], (target - shoulder).cross(elbow), -1.0);
            let [middle, wrist] = [bones[1], bones[2]].map(|bone| Vec3::from(bone.translation));
            let push = |point: Vec3| {
                let bulks = build.bulks.iter().zip(BULKY).take(bulks);
                bulks.fold(point, |point, (bulk, bone)| point + bulk.push_out(&self[bone], point, arm.girth)) - point
            };
            let at_elbow = push(middle) + Vec3::Y * (arm.girth - middle.y).max(0.0);
            let fist = wrist.lerp(middle, -0.3);
            let moved = push(fist) + push(middle.lerp(wrist, 0.6)) + at_elbow;
            if moved == Vec3::ZERO && wrist.y >= arm.girth {
                break;
            }
            target = wrist + 0.6 * moved;
            elbow += at_elbow * 4.0 / length;
        }
        let [upper, lower, hand] = bones;
        self.0[HumanBone::ARMS[side][0] as usize..][..4].copy_from_slice(&[collar, upper, lower, hand]);
    }
}

/// A foot rolls on its toe or its heel, so that the point on the floor does not move.
fn place_foot(build: &Build, pose: &Pose, side: usize) -> Affine3A {
    let (Leg { hip, ankle, toe, heel, girth, .. }, turn) = (build.legs[side], pose.feet_turns[side]);
    let place = outward(pose.feet[side] * build.leg_length() + Vec3::X * hip.x.max(girth), side);
    let flat = turned(Vec3::ZERO, Vec3::Y * pose.legs_turn) * turned(place, Vec3::Y * turn.y * SIDES[side]);
    // A foot that is long for its leg rolls less, or it would lift the whole body.
    let roll = if turn.x > 0.0 { turn.x * (0.3 * build.leg_length() / toe).min(1.0) } else { turn.x };
    let pivot = Vec3::Z * if roll > 0.0 { toe } else { -heel };
    flat * turned(pivot, Vec3::X * roll) * Affine3A::from_translation(Vec3::Y * ankle - pivot)
}

fn outward(offset: Vec3, side: usize) -> Vec3 {
    offset.with_x(offset.x * SIDES[side])
}

/// Twists, then tilts, then leans, so that a twisted body still leans toward its opponent.
#[inline(never)]
fn turned(at: Vec3, turn: Vec3) -> Affine3A {
    let ((sin_x, cos_x), (sin_y, cos_y), (sin_z, cos_z)) = (turn.x.sin_cos(), turn.y.sin_cos(), turn.z.sin_cos());
    let (side, ahead) = (vec3a(cos_z, cos_x * sin_z, sin_x * sin_z), vec3a(0.0, -sin_x, cos_x));
    let up = vec3a(-sin_z, cos_x * cos_z, sin_x * cos_z);
    let matrix3 = Mat3A::from_cols(side * cos_y - ahead * sin_y, up, side * sin_y + ahead * cos_y);
    Affine3A { matrix3, translation: at.into() }
}
