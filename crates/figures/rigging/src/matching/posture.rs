//! Whether four limbs are set as a person's are, and which way that person stands and faces.

use character::{BoneMap, Choices, Model, UpAxis, orientation};
use glam::Vec3;
use motion::HumanBone;

use super::{
    limb::{Limb, Limbs},
    names::Names,
    skeleton::Skeleton,
    tree::Tree,
};

pub struct Posture {
    /// Halfway between the two joints.
    pub shoulders: Vec3,
    pub hips: Vec3,
    pub feet: Vec3,
    /// From the hips to the shoulders.
    pub up: Vec3,
    /// From the feet to the shoulders.
    pub axis: Vec3,
    /// Toward the first leg.
    pub side: Vec3,
    /// The way that it faces, if the first leg is the left.
    pub front: Vec3,
}

impl Posture {
    pub fn of(limbs: &Limbs, skeleton: &Skeleton) -> Option<Self> {
        let [arms, legs] = [limbs.arms, limbs.legs].map(|pair| pair.map(|limb| skeleton.at[limb.upper]));
        let (shoulders, hips) = (arms[0].midpoint(arms[1]), legs[0].midpoint(legs[1]));
        let up = (shoulders - hips).try_normalize()?;
        let front = (legs[0] - legs[1]).cross(up).try_normalize()?;
        let feet = limbs.legs[0].tip(skeleton).midpoint(limbs.legs[1].tip(skeleton));
        let axis = (shoulders - feet).try_normalize()?;
        Some(Self { shoulders, hips, feet, up, axis, side: up.cross(front), front })
    }

    pub fn is_y_up(&self) -> bool {
        self.up.y > 0.7 && self.axis.y > 0.8
    }
}

pub fn is_a_persons(limbs: &Limbs, skeleton: &Skeleton) -> bool {
    let Some(body) = Posture::of(limbs, skeleton) else { return false };
    let across = |pair: [Limb; 2]| (skeleton.at[pair[0].upper] - skeleton.at[pair[1].upper]).normalize_or_zero();
    let is_square = [limbs.arms, limbs.legs].into_iter().all(|pair| across(pair).dot(body.side).abs() > 0.6);
    let trunk = body.shoulders.distance(body.hips);
    let is_in_proportion = limbs.all().iter().all(|limb| (0.1..8.0).contains(&(limb.length(skeleton) / trunk)));
    is_square
        && is_in_proportion
        && stands(limbs, &body, skeleton)
        && limbs.all().iter().all(|limb| is_jointed(limb, skeleton))
}

/// A figure that stands along y may stoop or crouch. An animal's back lies along another axis, so a figure that does
/// too must be straight from its shoulders to its feet.
fn stands(limbs: &Limbs, body: &Posture, skeleton: &Skeleton) -> bool {
    let legs = body.feet - body.hips;
    let stoop = legs.angle_between(-body.up).to_degrees();
    let is_erect = match body.is_y_up() {
        true => stoop < 62.0,
        false => stoop < 22.0 && body.axis.abs().max_element() > 0.95 && !sprawls(limbs, body, skeleton),
    };
    is_erect && legs.length() > 0.3 * limbs.legs[0].length(skeleton)
}

/// Whether it lies along the file's floor with its limbs spread to hold it up, as a spider or a lizard does.
fn sprawls(limbs: &Limbs, body: &Posture, skeleton: &Skeleton) -> bool {
    let height = |point: Vec3| point.y - skeleton.bounds.min[1];
    let back = height(body.hips).min(height(body.shoulders));
    let lowest = |limb: &Limb| {
        limb.bones().map(|bone| height(skeleton.skin[bone].tip)).fold(height(limb.tip(skeleton)), f32::min)
    };
    body.up.y.abs() < 0.6 && limbs.all().iter().all(|limb| lowest(limb) < 0.4 * back)
}

/// Parts that only bear the names of limbs have their origins all at one point, or each at its own middle.
fn is_jointed(limb: &Limb, skeleton: &Skeleton) -> bool {
    let (at, skin) = (skeleton.at[limb.upper], skeleton.skin[limb.upper]);
    let Some(lower) = limb.lower else { return at.distance(skin.centre) > 0.02 * skin.area.sqrt() };
    (0.1..0.9).contains(&(at.distance(skeleton.at[lower]) / limb.length(skeleton)))
}

/// Toes and knees point forward. Where they say little, the names decide, and then the custom of facing +z.
pub fn put_left_first(limbs: &mut Limbs, tree: &Tree, names: &Names) {
    let Some(body) = Posture::of(limbs, tree.skeleton) else { return };
    if (tree.at(limbs.arms[0].upper) - tree.at(limbs.arms[1].upper)).dot(body.side) < 0.0 {
        limbs.arms.swap(0, 1);
    }
    let by_legs: f32 = limbs.legs.iter().map(|leg| leg_points(leg, tree).dot(body.front)).sum();
    let first_is_left = |pair: [Limb; 2]| names.leftness(pair[0].upper) - names.leftness(pair[1].upper);
    let by_names = 0.4 * (first_is_left(limbs.arms) + first_is_left(limbs.legs));
    // A file with z up faces -y.
    let by_custom = 0.6 * (body.front.z - body.front.y * body.up.z);
    if by_legs + by_names + by_custom < 0.0 {
        limbs.arms.swap(0, 1);
        limbs.legs.swap(0, 1);
    }
}

/// The way that a leg points. The longer the vector, the surer that is.
fn leg_points(leg: &Limb, tree: &Tree) -> Vec3 {
    let (hip, ankle, length) = (tree.at(leg.upper), leg.tip(tree.skeleton), leg.length(tree.skeleton));
    let knee = leg.lower.map_or(hip, |lower| tree.at(lower));
    let across = |offset: Vec3, line: Vec3| offset.reject_from_normalized(line.normalize_or_zero()) / length;
    let foot = leg.end.map_or(Vec3::ZERO, |foot| across(tree.branches[foot].centre - ankle, ankle - knee));
    // Without a foot the ankle is only a guess, and toes would make the knee seem to bend backward.
    let bend = across(knee - hip, ankle - hip) / if leg.end.is_some() { 0.08 } else { 0.4 };
    (foot / 0.025).clamp_length_max(2.0) + bend.clamp_length_max(1.0)
}

/// The up axis and the quarter turns that stand a humanoid upright, facing +z.
pub fn upright(model: &Model, map: &BoneMap) -> (UpAxis, u8) {
    let rest = model.rest_pose();
    let at = |bone: HumanBone| map.get(bone).map(|index| rest[index].w_axis.truncate());
    let [arms, legs] = [HumanBone::ARMS.map(|arm| arm[1]), HumanBone::LEGS.map(|leg| leg[0])]
        .map(|pair| pair.map(|bone| at(bone).unwrap_or_default()));
    let feet = HumanBone::LEGS.map(|leg| leg[..3].iter().rev().find_map(|&bone| at(bone)).unwrap_or_default());
    let rise = |from: [Vec3; 2]| (arms[0] + arms[1] - from[0] - from[1]).normalize_or_zero();
    let (up, left) = (rise(legs) + rise(feet), (arms[0] - arms[1] + legs[0] - legs[1]).normalize_or_zero());
    let fit = |&(axis, quarter_turns): &(UpAxis, u8)| {
        let turn = orientation(&Choices { up: axis, quarter_turns, ..Choices::default() });
        // A figure that stoops or stands side-on is still taken to follow the file's custom.
        let custom = if axis == UpAxis::Y { 0.5 } else { 0.0 } + if quarter_turns == 0 { 0.2 } else { 0.0 };
        (turn * up).y + (turn * left).x + custom
    };
    let all = UpAxis::ALL.into_iter().flat_map(|axis| (0..4).map(move |turns| (axis, turns)));
    all.max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or_default()
}
