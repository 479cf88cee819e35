//! Finds which of a model's own bones are those of the humanoid skeleton.
//!
//! The four limbs are found first, by `names` or else by `shape`, and `posture` checks that they are a person's.
//! The trunk is then traced between them.

mod ends;
mod limb;
mod names;
mod posture;
mod regraft;
mod shape;
mod skeleton;
mod tree;
mod trunk;
mod words;

use character::{BoneMap, MapSource, Model, Vertex};
use glam::Mat4;
use motion::HumanBone;

pub use self::posture::upright;
use self::{
    limb::{Limb, Limbs},
    names::Names,
    skeleton::Skeleton,
    tree::Tree,
};

/// How much better a match must be in the tree made from the skin, to be preferred to one in the file's own tree.
const REGRAFT_COST: f32 = 6.0;

/// `None` unless the model has two arms and two legs. `table` is the file's own list, which is used if it is sound.
/// `model.suggested` says which parts are visible.
pub fn match_bones(model: &Model, vertices: &[Vertex], indices: &[u32], table: Option<BoneMap>) -> Option<BoneMap> {
    let rest = model.rest_pose();
    if let Some(table) = table.and_then(|table| sound(table, &rest)) {
        return Some(table);
    }
    // Joint 0 never moves, and each limb needs one more.
    if model.joints.len() < 5 {
        return None;
    }
    let in_pose = |pose: &[Mat4]| match_in_pose(model, &Skeleton::new(model, pose, vertices, indices)?);
    // A file may be saved in mid-leap or seated, while its skin was bound standing.
    in_pose(&rest).or_else(|| in_pose(&skeleton::bind_pose(model, &rest)?))
}

/// The map without bones that are not there or are listed twice, if it then still has four limbs set apart.
pub fn sound(mut map: BoneMap, rest: &[Mat4]) -> Option<BoneMap> {
    let limbs = [HumanBone::LeftUpperArm, HumanBone::RightUpperArm, HumanBone::LeftUpperLeg, HumanBone::RightUpperLeg];
    let mut seen = Vec::new();
    for bone in limbs.into_iter().chain(HumanBone::ALL.into_iter().filter(|bone| !limbs.contains(bone))) {
        let slot = &mut map.bones[bone as usize];
        *slot = slot.filter(|it| rest.get(*it as usize).is_some_and(Mat4::is_finite) && !seen.contains(it));
        seen.extend(*slot);
    }
    let [left_arm, right_arm, left_leg, right_leg] = limbs.map(|bone| Some(rest[map.get(bone)?].w_axis.truncate()));
    let up = (left_arm? + right_arm? - left_leg? - right_leg?).try_normalize()?;
    (left_arm? - right_arm? + left_leg? - right_leg?).cross(up).try_normalize()?;
    Some(map)
}

fn match_in_pose(model: &Model, skeleton: &Skeleton) -> Option<BoneMap> {
    let own = Tree::new(skeleton, &skeleton.parents);
    let regrafted = Tree::new(skeleton, &regraft::parents(skeleton));
    let names = Names::read(model, &own);

    let named = names.limbs(&own).filter(|limbs| posture::is_a_persons(limbs, skeleton));
    let by_shape = || {
        let in_regrafted = shape::find(&regrafted).map(|(limbs, cost)| (limbs, cost + REGRAFT_COST));
        shape::find(&own).into_iter().chain(in_regrafted).min_by(|a, b| a.1.total_cmp(&b.1)).map(|found| found.0)
    };
    let are_alike = |found: &Limbs, named: &Limbs| {
        let follows = |limb: &Limb, pair: &[Limb; 2]| pair.iter().any(|it| !own.are_apart(it.upper, limb.upper));
        found.arms.iter().all(|arm| follows(arm, &named.arms)) && found.legs.iter().all(|leg| follows(leg, &named.legs))
    };
    let (mut limbs, from) = match named {
        Some(named) if named.bends() == 4 => (named, MapSource::Names),
        // Names such as `arm_1` and `arm_2` do not say which bone is the elbow.
        Some(named) => match by_shape().filter(|limbs| limbs.bends() > named.bends() && are_alike(limbs, &named)) {
            Some(limbs) => (limbs, MapSource::Tree),
            None => (named, MapSource::Names),
        },
        None => (by_shape()?, MapSource::Tree),
    };
    ends::complete(&mut limbs, &own, &regrafted);
    posture::put_left_first(&mut limbs, &own, &names);

    let mut map = BoneMap { from, bones: [None; HumanBone::COUNT] };
    let trunk = trunk::trace(&limbs, &own, &regrafted, &names);
    for (bone, index) in trunk.into_iter().chain(limb_bones(&limbs)) {
        map.bones[bone as usize] = index.map(|index| index as u32);
    }
    let places: Vec<_> = skeleton.at.iter().map(|&at| Mat4::from_translation(at)).collect();
    sound(map, &places)
}

fn limb_bones(limbs: &Limbs) -> impl Iterator<Item = (HumanBone, Option<usize>)> {
    let arms = limbs.arms.map(|arm| [arm.collar, Some(arm.upper), arm.lower, arm.end]);
    let legs = limbs.legs.map(|leg| [Some(leg.upper), leg.lower, leg.end, leg.toes]);
    HumanBone::ARMS.into_iter().chain(HumanBone::LEGS).flatten().zip(arms.into_iter().chain(legs).flatten())
}
