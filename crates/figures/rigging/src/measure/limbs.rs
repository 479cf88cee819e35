//! The lengths and rest frames of arms and legs, with the joints that a model lacks made up from its surface.

use glam::{Affine3A, Quat, Vec3};
use motion::{Arm, HumanBone, Leg, SIDES, limb_frame};

use super::samples::{Sample, quantiles};
use super::{Body, Frames};

/// A limb that rests bent by the first angle begins to show where its hinge is, and by the second shows it for sure.
const TELLING_BEND: [f32; 2] = [0.26, 0.6];
/// Where the wrist is in an arm with no bone for it, as a share of the way from the last joint to the fingertips.
const WRIST: f32 = 0.8;

pub fn arm(body: &Body, owners: &[HumanBone], side: usize, rest: &mut Frames) -> Arm {
    let bones @ [collar, upper, lower, hand] = HumanBone::ARMS[side];
    let shoulder = body.joint(upper).unwrap_or_default();
    let wrist = body.joint(hand).unwrap_or_else(|| {
        let last = if body.map.get(lower).is_some() { lower } else { upper };
        let start = body.joint(last).unwrap_or(shoulder);
        let onward = if last == lower { start - shoulder } else { Vec3::X * SIDES[side] };
        start.lerp(far_end(&body.samples.on(|bone| owners[bone] == last), start).unwrap_or(start + onward), WRIST)
    });
    let elbow = body.joint(lower).unwrap_or(shoulder.midpoint(wrist));
    let collar = body.joint(collar).unwrap_or(shoulder);
    let [upper_frame, lower_frame] = frames([shoulder, elbow, wrist], -1.0);
    let hand_frame = Affine3A { translation: wrist.into(), ..lower_frame };
    rest[bones[0] as usize..][..4].copy_from_slice(&[
        Affine3A::from_translation(collar),
        upper_frame,
        lower_frame,
        hand_frame,
    ]);

    let [upper, lower] = lengths([shoulder, elbow, wrist]);
    let skin = body.samples.on(|bone| owners[bone] == bones[2] || owners[bone] == bones[1]);
    let from_line = |at: Vec3| (at - shoulder).reject_from(wrist - shoulder).length();
    let [girth] = quantiles(&skin, [0.5], from_line).unwrap_or_default();
    let chest = Vec3::from(rest[HumanBone::Chest as usize].translation);
    Arm {
        collar: outward(collar - chest, side),
        shoulder: outward(shoulder - collar, side),
        upper,
        lower,
        girth: girth.max(0.03 * (upper + lower)).min(0.2 * (upper + lower)),
    }
}

pub fn leg(body: &Body, owners: &[HumanBone], side: usize, rest: &mut Frames) -> Leg {
    let bones @ [upper, lower, foot, toes] = HumanBone::LEGS[side];
    let hip = body.joint(upper).unwrap_or_default();
    let ankle = body.joint(foot).unwrap_or_else(|| {
        let last = if body.map.get(lower).is_some() { lower } else { upper };
        let start = body.joint(last).unwrap_or(hip);
        let lowest = quantiles(&body.samples.on(|bone| owners[bone] == last), [0.0], |at| at.y);
        start.with_y(lowest.map_or(start.y - start.distance(hip), |[lowest]| lowest))
    });
    let knee = body.joint(lower).unwrap_or(hip.midpoint(ankle));
    let [upper_frame, lower_frame] = frames([hip, knee, ankle], 1.0);
    let foot_frame = Affine3A::from_translation(ankle);
    rest[bones[0] as usize..][..4].copy_from_slice(&[upper_frame, lower_frame, foot_frame, foot_frame]);

    let [upper, lower] = lengths([hip, knee, ankle]);
    let least = 0.01 * (upper + lower);
    let mut shoe = body.samples.on(|bone| owners[bone] == foot || owners[bone] == toes);
    let has_knee = body.map.get(bones[1]).is_some();
    let whole = body.samples.on(|bone| bones[usize::from(has_knee)..].contains(&owners[bone]));
    let [sole] = quantiles(&whole, [0.0], |at| at.y - ankle.y).unwrap_or_default();
    if shoe.is_empty() {
        shoe.extend(whole.iter().filter(|sample| sample.at.y - ankle.y < sole + 0.15 * (upper + lower)));
    }
    let [heel, toe] = quantiles(&shoe, [0.03, 0.97], |at| at.z - ankle.z).unwrap_or_default();
    let [right, left] = quantiles(&whole, [0.05, 0.95], |at| at.x).unwrap_or_default();
    Leg {
        hip: outward(hip - Vec3::from(rest[HumanBone::Hips as usize].translation), side),
        upper,
        lower,
        ankle: -sole,
        toe: toe.max(least),
        heel: (-heel).max(least),
        girth: (left - right) / 2.0,
    }
}

/// The middle of the farthest tenth of a surface from `start`.
fn far_end(samples: &[Sample], start: Vec3) -> Option<Vec3> {
    let [far] = quantiles(samples, [0.9], |at| at.distance(start))?;
    let end = samples.iter().filter(|sample| sample.at.distance(start) >= far);
    Some(end.clone().map(|sample| sample.at * sample.area).sum::<Vec3>() / end.map(|sample| sample.area).sum::<f32>())
}

/// Never 0, which no limb could be bent with.
fn lengths([start, middle, end]: [Vec3; 3]) -> [f32; 2] {
    let least = (0.05 * start.distance(end)).max(1e-12);
    [start.distance(middle).max(least), middle.distance(end).max(least)]
}

/// The frames of a limb's two bones. `bulge` is 1 for a joint that bends to the front, and −1 for one that bends back.
fn frames([start, middle, end]: [Vec3; 3], bulge: f32) -> [Affine3A; 2] {
    let [upper, lower] = [middle - start, end - middle].map(|bone| bone.normalize_or(Vec3::NEG_Y));
    // A straight limb is taken to have been raised the shortest way from hanging down.
    let usual = Quat::from_rotation_arc(Vec3::NEG_Y, (end - start).normalize_or(Vec3::NEG_Y)) * Vec3::X;
    let shown = upper.cross(lower).normalize_or(usual) * bulge;
    let sureness = (upper.angle_between(lower) - TELLING_BEND[0]) / (TELLING_BEND[1] - TELLING_BEND[0]);
    // A limb that rests bent the wrong way, as a bird's leg seems to be, must not be turned back to front.
    let hinge = usual.lerp(shown, if shown.dot(usual) > -0.3 { sureness.clamp(0.0, 1.0) } else { 0.0 });
    [limb_frame(start, upper, hinge), limb_frame(middle, lower, hinge)]
}

fn outward(offset: Vec3, side: usize) -> Vec3 {
    offset.with_x(offset.x * SIDES[side])
}
