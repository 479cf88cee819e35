//! Applies a player's corrections to the skeleton that was matched or fitted.

mod labels;
mod pivots;

use character::{BoneMap, MapSource, Model, UpAxis, Vertex};
use glam::Vec3;
use motion::HumanBone;

use crate::{
    fit::{FitHints, PlacedJoint},
    matching::{sound, upright},
};

/// Any values are safe with any model.
#[derive(Clone, Default)]
pub struct Corrections {
    /// Whether its limbs move, where the player has said so.
    pub is_human: Option<bool>,
    /// The player's up axis and quarter turns. A skeleton that is guessed from a shape follows them.
    pub orientation: Option<(UpAxis, u8)>,
    /// For a joint, one of [`Outline::bones`], or no bone.
    pub bones: Vec<(HumanBone, Option<String>)>,
    pub joints: Vec<PlacedJoint>,
}

impl Corrections {
    /// What fitting needs to know beforehand.
    pub fn fit_hints(&self) -> FitHints {
        FitHints { orientation: self.orientation, is_human: self.is_human == Some(true), joints: self.joints.clone() }
    }
}

/// What the joint editor shows. A model that lacks a limb is not humanoid, but may still have joints.
pub struct Outline {
    /// The model's own bones, each by a name that no other has. A fitted skeleton has none.
    pub bones: Vec<String>,
    pub joints: Vec<OutlineJoint>,
}

pub struct OutlineJoint {
    pub joint: HumanBone,
    /// One of [`Outline::bones`].
    pub bone: Option<String>,
    /// At rest, in the file's scene.
    pub at: Vec3,
}

/// Sets `model.humanoid` and the suggested up axis and turns. A fitted skeleton must have had the
/// [`Corrections::fit_hints`] already.
pub fn correct(model: &mut Model, vertices: &[Vertex], indices: &[u32], corrections: &Corrections) -> Outline {
    let found = model.humanoid.as_ref().map(|humanoid| humanoid.map.clone());
    let mut map = found.clone().unwrap_or(BoneMap { from: MapSource::Picked, bones: [None; HumanBone::COUNT] });
    let (mut labels, mut moved, rest) = (Vec::new(), Vec::new(), model.rest_pose());
    if map.from != MapSource::Fitted {
        labels = labels::of(&model.bones);
        if map.from == MapSource::Tree && is_turned_round(model, corrections) {
            swap_sides(&mut map);
        }
        pick_bones(&mut map, &labels, &corrections.bones);
        moved = pivots::within_reach(model, &map, &corrections.joints);
        if found.as_ref() != Some(&map) || !moved.is_empty() {
            model.humanoid = sound(map.clone(), &rest).map(|map| {
                (model.suggested.up, model.suggested.quarter_turns) = upright(model, &map);
                pivots::measure_moved(model, vertices, indices, map, &moved)
            });
        }
    }
    if corrections.is_human == Some(false) {
        model.humanoid = None;
    }

    let outlined = |joint| {
        let bone = map.get(joint)?;
        let at = moved.iter().rfind(|it| it.0 == bone).map_or(rest[bone].w_axis.truncate(), |it| it.1);
        at.is_finite().then(|| OutlineJoint { joint, bone: labels.get(bone).cloned().flatten(), at })
    };
    let joints = HumanBone::ALL.into_iter().filter_map(outlined).collect();
    Outline { joints, bones: labels.into_iter().flatten().collect() }
}

fn is_turned_round(model: &Model, corrections: &Corrections) -> bool {
    let suggested = &model.suggested;
    corrections
        .orientation
        .is_some_and(|(up, turns)| up == suggested.up && (turns % 4).abs_diff(suggested.quarter_turns) == 2)
}

fn swap_sides(map: &mut BoneMap) {
    for [left, right] in [HumanBone::ARMS, HumanBone::LEGS] {
        left.into_iter().zip(right).for_each(|(left, right)| map.bones.swap(left as usize, right as usize));
    }
}

/// A bone that is picked for one joint leaves any other. One that the model no longer has changes nothing.
fn pick_bones(map: &mut BoneMap, labels: &[Option<String>], picks: &[(HumanBone, Option<String>)]) {
    for (joint, label) in picks {
        if label.is_none() {
            map.bones[*joint as usize] = None;
        } else if let Some(bone) = labels.iter().position(|it| it == label) {
            map.bones = map.bones.map(|other| other.filter(|&other| other as usize != bone));
            map.bones[*joint as usize] = Some(bone as u32);
        }
    }
}
