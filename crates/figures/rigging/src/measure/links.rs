//! Decides which bone of the humanoid skeleton each of a model's bones goes with.

use character::Link;
use glam::Vec3;
use motion::HumanBone::{self, Chest, Head, Hips, Neck, Spine, UpperChest};

use super::Body;

/// A bone is on a limb if its joint is this near the limb's line, as a share of the distance from hips to shoulders.
const ON_A_LIMB: f32 = 0.1;

/// For each of the model's bones. Most go with their nearest mapped ancestor. One that hangs elsewhere in the tree,
/// as an exported twist or toe bone may, goes with the bone that it lies on.
pub fn owners(body: &Body) -> Vec<HumanBone> {
    let segments = segments(body);
    let [shoulder, hip] = [HumanBone::LeftUpperArm, HumanBone::LeftUpperLeg].map(|bone| body.joint(bone));
    let near = ON_A_LIMB * shoulder.unwrap_or_default().distance(hip.unwrap_or_default());

    let mut owners: Vec<Option<HumanBone>> = Vec::new();
    for bone in 0..body.bones.len() {
        let mapped = HumanBone::ALL.into_iter().find(|&human| body.map.get(human) == Some(bone));
        let inherited = body.parent(bone).and_then(|parent| owners[parent]);
        let by_place = || {
            let (joint, middle) = (body.place(bone), body.samples.middles[bone]?);
            let distance = |ends: &[Vec3; 2]| distance_to(joint, ends).midpoint(distance_to(middle, ends));
            let (nearest, ends) = segments.iter().min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
            let Some(inherited) = inherited else {
                // The scene's root carries whatever has no weights, and that goes with the hips.
                return body.parent(bone).map(|_| *nearest);
            };
            let is_on_limb = *nearest as usize > Head as usize && distance_to(joint, ends) < near;
            let is_misplaced = inherited as usize <= UpperChest as usize && distance_to(middle, ends) < 1.5 * near;
            (is_on_limb && is_misplaced).then_some(*nearest)
        };
        owners.push(mapped.or_else(by_place).or(inherited));
    }
    owners.into_iter().map(|owner| stand_in(body, owner.unwrap_or(Hips))).collect()
}

pub fn links(body: &Body, owners: &[HumanBone]) -> Vec<Link> {
    let link = |(bone, &owner): (usize, &HumanBone)| match body.parent(bone) {
        Some(parent) if owners[parent] == owner => Link::Parent,
        _ => Link::Human(owner),
    };
    owners.iter().enumerate().map(link).collect()
}

/// In a trunk with fewer bones than ours, the highest turns as the chest does, and a neck alone as the head.
fn stand_in(body: &Body, bone: HumanBone) -> HumanBone {
    let lacks = |bones: &[HumanBone]| bones.iter().all(|&bone| body.map.get(bone).is_none());
    match bone {
        Hips if lacks(&[Spine, Chest, UpperChest]) => Chest,
        Spine if lacks(&[Chest, UpperChest]) => Chest,
        UpperChest => Chest,
        Neck if lacks(&[Head]) => Head,
        _ => bone,
    }
}

/// Each mapped bone, from its joint to the next one.
fn segments(body: &Body) -> Vec<(HumanBone, [Vec3; 2])> {
    let segment = |bone: HumanBone| {
        let later = HumanBone::ALL.into_iter().skip(bone as usize + 1);
        let mut onward = later.take_while(|next| next.parent().is_some_and(|it| it as usize + 1 == *next as usize));
        let start = body.joint(bone)?;
        Some((bone, [start, onward.find_map(|next| body.joint(next)).unwrap_or(start)]))
    };
    HumanBone::ALL.into_iter().filter_map(segment).collect()
}

fn distance_to(point: Vec3, &[start, end]: &[Vec3; 2]) -> f32 {
    let share = (point - start).dot(end - start) / start.distance_squared(end).max(f32::MIN_POSITIVE);
    point.distance(start.lerp(end, share.clamp(0.0, 1.0)))
}
