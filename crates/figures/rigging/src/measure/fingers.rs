//! Finds a hand's fingers by their shape, and how far each joint turns to close a fist.

use character::Link;
use glam::{Mat3, Vec3};
use motion::{HumanBone, SIDES};

use super::{Body, Frames};

/// The bend at each joint of a fist, from the knuckle out, in radians.
const FINGER_BENDS: [f32; 3] = [1.45, 1.65, 0.9];
const THUMB_BENDS: [f32; 3] = [0.45, 0.6, 0.7];
/// Fingers that rest this far off the hand's line, as a sine, show which side the palm is on.
const CLEARLY_CURLED: f32 = 0.4;

/// The bones of one finger that have skin, from the knuckle out.
type Finger = Vec<usize>;

pub fn link(body: &Body, owners: &[HumanBone], side: usize, rest: &Frames, forearm: f32, links: &mut [Link]) {
    let hand = rest[HumanBone::ARMS[side][3] as usize];
    let (wrist, outward) = (Vec3::from(hand.translation), -Vec3::from(hand.y_axis).normalize_or_zero());
    let mut fingers = find(body, owners, side, wrist, forearm);
    let tip = |finger: &Finger| finger.last().and_then(|&bone| body.samples.middles[bone]).unwrap_or(wrist);
    // Fingers may rest curled, so the thumb is told by its middle joints, which are nearer the wrist than theirs.
    let reach =
        |finger: &Finger| body.place(finger[finger.len().min(3) - 1]).midpoint(body.place(finger[1])).dot(outward);
    fingers.sort_by(|a, b| reach(a).total_cmp(&reach(b)));
    let thumb = (fingers.len() > 1).then(|| fingers.remove(0));
    for finger in fingers.iter_mut().filter(|finger| finger.len() > FINGER_BENDS.len()) {
        let starts_in_palm = body.place(finger[0]).distance(wrist) < 0.5 * body.place(finger[1]).distance(wrist);
        finger.drain(..usize::from(starts_in_palm));
    }

    let knuckles = fingers.iter().map(|finger| body.place(finger[0]));
    let along = match body.map.get(HumanBone::ARMS[side][3]) {
        Some(_) => knuckles.clone().map(|knuckle| knuckle - wrist).sum::<Vec3>().normalize_or(outward),
        None => outward,
    };
    let toward_thumb = match &thumb {
        Some(thumb) if fingers.len() > 1 => {
            let root = body.place(thumb[1]);
            let from_thumb = |a: &Vec3, b: &Vec3| a.distance(root).total_cmp(&b.distance(root));
            knuckles.clone().min_by(from_thumb).unwrap_or(wrist) - knuckles.max_by(from_thumb).unwrap_or(wrist)
        }
        _ => hand.z_axis.into(),
    };
    let curls = fingers.iter().map(|finger| (tip(finger) - body.place(finger[0])).normalize_or_zero());
    let curl = curls.sum::<Vec3>().reject_from_normalized(along) / fingers.len() as f32;
    let palm = along.cross(toward_thumb).normalize_or_zero() * SIDES[side];
    let palm = if curl.length() > CLEARLY_CURLED && curl.dot(palm) < 0.0 { -palm } else { palm };

    let across_palm = palm - toward_thumb.normalize_or_zero();
    let thumb = thumb.iter().map(|thumb| (thumb, THUMB_BENDS, body.place(thumb[1]) - wrist, across_palm));
    for (finger, bends, start, toward) in fingers.iter().map(|finger| (finger, FINGER_BENDS, along, palm)).chain(thumb)
    {
        let Some(hinge) = start.cross(toward).try_normalize() else { continue };
        let mut before = start;
        for (place, (&bone, bend)) in finger.iter().zip(bends).enumerate() {
            let next = finger.get(place + 1).map_or(tip(finger), |&next| body.place(next));
            let direction = (next - body.place(bone)).normalize_or(before);
            let bent_already = before.cross(direction).dot(hinge).atan2(before.dot(direction));
            let own_axes = Mat3::from_mat4(body.bones[bone]);
            if let Some(axis) = (own_axes.inverse() * hinge * own_axes.determinant().signum()).try_normalize() {
                links[bone] = Link::Finger { side: side as u8, axis, angle: (bend - bent_already.max(0.0)).max(0.0) };
            }
            before = direction;
        }
    }
}

/// A finger is a chain of two or more small bones past the wrist. That leaves out twist bones, and a weapon.
fn find(body: &Body, owners: &[HumanBone], side: usize, wrist: Vec3, forearm: f32) -> Vec<Finger> {
    let [_, _, lower, hand] = HumanBone::ARMS[side];
    let Some(palm) = body.map.get(hand).or(body.map.get(lower)) else { return Vec::new() };
    let elbow = body.joint(lower).unwrap_or(wrist);
    let is_finger = |bone: usize| {
        let is_small = |middle: Vec3| middle.distance(body.place(bone)) < 0.45 * forearm.max(wrist.distance(middle));
        let is_past_wrist = |middle: Vec3| middle.distance(elbow) > 0.8 * forearm;
        bone != palm
            && owners[bone] == owners[palm]
            && body.samples.middles[bone].is_some_and(|middle| is_small(middle) && is_past_wrist(middle))
    };
    let mut children = vec![0; body.bones.len()];
    let bones: Vec<usize> = (0..body.bones.len()).filter(|&bone| is_finger(bone)).collect();
    bones.iter().filter_map(|&bone| body.parent(bone)).for_each(|parent| children[parent] += 1);

    let chain_to = |&tip: &usize| {
        let inward = |&bone: &usize| body.parent(bone).filter(|&parent| is_finger(parent) && children[parent] == 1);
        let mut finger: Finger = std::iter::successors(Some(tip), inward).collect();
        finger.reverse();
        finger
    };
    bones.iter().filter(|&&bone| children[bone] == 0).map(chain_to).filter(|finger| finger.len() > 1).collect()
}
