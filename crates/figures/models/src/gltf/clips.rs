//! Animations.

use character::{Clip, Interpolation, Property, Track};
use glam::Vec4;

use super::{
    accessors::Accessors,
    index::get,
    rig::Rig,
    schema::{Animation, KeySampler, Root},
};
use crate::{
    limits,
    report::{Warnings, shown},
};

pub fn read(root: &Root, rig: &Rig, data: &mut Accessors, warnings: &mut Warnings) -> Result<Vec<Clip>, String> {
    limits::check_count(root.animations.len(), limits::CLIPS, text::things_clips())?;
    root.animations.iter().enumerate().map(|(index, source)| clip(index, source, rig, data, warnings)).collect()
}

fn clip(
    index: usize,
    source: &Animation,
    rig: &Rig,
    data: &mut Accessors,
    warnings: &mut Warnings,
) -> Result<Clip, String> {
    let name = source.name.as_deref().map(shown).filter(|name| !name.is_empty());
    let mut clip = Clip {
        name: name.unwrap_or_else(|| text::model_clip(index + 1).to_string()),
        seconds: 0.0,
        tracks: Vec::new(),
    };
    for channel in &source.channels {
        let property = match channel.target.path.as_str() {
            "translation" => Property::Translation,
            "rotation" => Property::Rotation,
            "scale" => Property::Scale,
            // Morph targets stay at rest.
            _ => continue,
        };
        let Some(bone) = channel.target.node.and_then(|node| rig.skeleton.bones[node.usize()]) else { continue };
        let mut track = track(bone, property, get(&source.samplers, channel.sampler, text::item_key_list())?, data)?;
        if !is_playable(&track) {
            warnings.add(text::model_clip_damaged_keys(&clip.name).to_string());
            continue;
        }
        clip.seconds = clip.seconds.max(track.times[track.times.len() - 1]);
        simplify(&mut track);
        clip.tracks.push(track);
    }
    Ok(clip)
}

fn track(bone: u32, property: Property, sampler: &KeySampler, data: &mut Accessors) -> Result<Track, String> {
    let interpolation = match sampler.interpolation.as_deref() {
        Some("STEP") => Interpolation::Step,
        Some("CUBICSPLINE") => Interpolation::CubicSpline,
        _ => Interpolation::Linear,
    };
    let width = if property == Property::Rotation { 4 } else { 3 };
    let (times, values) = (data.floats(sampler.input, 1..=1)?, data.floats(sampler.output, width..=width)?);
    // Many channels may name the same keys, and each track gets a copy.
    data.buffers.budget.spend(4 * times.len() as u64 + 16 * values.len() as u64)?;
    let values = (0..values.len()).map(|key| values.item(key)).collect();
    Ok(Track { bone, property, interpolation, times: times.values.clone(), values })
}

fn values_per_key(track: &Track) -> usize {
    if track.interpolation == Interpolation::CubicSpline { 3 } else { 1 }
}

fn is_playable(track: &Track) -> bool {
    !track.times.is_empty()
        && track.values.len() == track.times.len() * values_per_key(track)
        && track.times.is_sorted()
        && track.times.iter().chain(track.values.as_flattened()).all(|number| number.is_finite())
}

/// Normalises rotations, and keeps one key of a track that never changes, as exporters often key every frame.
fn simplify(track: &mut Track) {
    let step = values_per_key(track);
    if track.property == Property::Rotation {
        for value in track.values.iter_mut().skip(step / 2).step_by(step) {
            *value = Vec4::from(*value).normalize_or(Vec4::W).into();
        }
    }
    if step == 1 && track.values.iter().all(|value| *value == track.values[0]) {
        (track.times, track.values) = (vec![0.0], vec![track.values[0]]);
    }
}
