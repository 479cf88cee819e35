//! Finds a rigged model's humanoid bones, and from them which way it stands and faces.

use std::iter;

use character::{BoneMap, MapSource, Model, Role};
use motion::HumanBone;

use crate::builder::Builder;

/// `model.suggested` must say which parts are visible and which clip idles. Its up axis and turns are set.
pub fn find(builder: &mut Builder) -> Option<BoneMap> {
    let (table, model) = (builder.table.take(), &mut builder.model);
    let has_table = table.is_some();
    let map = rigging::match_bones(model, &builder.vertices, &builder.indices, table);
    if has_table && map.as_ref().is_none_or(|map| map.from != MapSource::Table) {
        builder.warnings.add(text::model_vrm_humanoid_table());
    }
    let map = map?;
    rest_as_it_idles(model, &map);
    (model.suggested.up, model.suggested.quarter_turns) = rigging::upright(model, &map);
    Some(map)
}

/// Some exporters leave a figure lying down or turned round at rest, and right it in each clip.
/// One up axis and one facing must serve for its own clips and for ours, so its rest is then righted too.
fn rest_as_it_idles(model: &mut Model, map: &BoneMap) {
    let (Some(idle), Some(hips)) = (model.suggested.clip(Role::Idle), map.get(HumanBone::Hips)) else { return };
    let carriers: Vec<_> = iter::successors(Some(hips as u32), |&bone| model.bones[bone as usize].parent).collect();
    let (as_saved, (up, turns)) = (model.bones.clone(), rigging::upright(model, map));
    for track in model.clips[usize::from(idle)].tracks.iter().filter(|track| carriers.contains(&track.bone)) {
        model.bones[track.bone as usize].rest.0[track.property as usize] = track.sample(0.0).into();
    }
    let (idle_up, idle_turns) = rigging::upright(model, map);
    // A boxer's idle may stand side-on, so a quarter turn says nothing.
    if idle_up == up && idle_turns.abs_diff(turns) != 2 {
        model.bones = as_saved;
    }
}
