//! Measures a model, and guesses the choices that a player would make.

mod humanoid;
mod orientation;
mod parts;
mod roles;
mod spread;
mod words;

use character::{Animator, Bounds, Clip, Interpolation, Model, Property, Role, Vertex};
use glam::{Vec3, Vec4};

use crate::{builder::Builder, format::Format};

pub fn choices(builder: &mut Builder, format: &Format, path: &str) -> Result<(), String> {
    builder.drop_empty_part();
    let model = &mut builder.model;
    if model.parts.is_empty() {
        return Err(text::model_no_triangles().into());
    }
    let mut choices = model.suggested.clone();
    choices.visible = parts::visible(&model.parts, &builder.parents);
    choices.clips = roles::assign(&model.clips, path);
    if let Some(walk) = choices.clip(Role::Walk) {
        keep_in_place(&mut model.clips[usize::from(walk)]);
    }
    model.suggested = choices;
    let map = builder.fitted.take().or_else(|| humanoid::find(builder));
    let model = &mut builder.model;
    let mut choices = model.suggested.clone();

    let idle = Animator::new(model, choices.clip(Role::Idle));
    let points: Vec<Vec3> = builder.vertices.iter().map(|vertex| vertex.skinned(idle.palette())).collect();
    bound_parts(model, &builder.indices, &points);
    let size = model.bounds(&choices).size();
    if !size.is_finite() || !points.iter().all(|point| point.is_finite()) {
        return Err(text::model_vertex_position_not().into());
    }
    if size.max_element() < f32::MIN_POSITIVE {
        return Err(text::model_no_size_all().into());
    }

    if format.is_bare_shape() {
        choices.up = orientation::up_axis(model.bounds(&choices));
        choices.quarter_turns = orientation::quarter_turns(&model.placement(&choices), &points);
    }
    // A model with a skeleton is never a cut-out, however thin it is.
    choices.flat |= !builder.skinned && map.is_none() && model.placement(&choices).is_thin();
    model.suggested = choices;
    // This comes last because it moves the placement off the middle of the bounds, which the guesses measure from.
    model.spreads = spread::measure(&model.parts, &builder.indices, &points);
    model.humanoid = map.map(|map| rigging::measure(model, &builder.vertices, &builder.indices, map));
    Ok(())
}

/// Measures a model with no moving parts again, after some of its surface has been cut away.
pub fn measure_parts(model: &mut Model, vertices: &[Vertex], indices: &[u32]) {
    let points: Vec<Vec3> = vertices.iter().map(|vertex| vertex.position.into()).collect();
    bound_parts(model, indices, &points);
    model.spreads = spread::measure(&model.parts, indices, &points);
}

fn bound_parts(model: &mut Model, indices: &[u32], points: &[Vec3]) {
    // A part with nothing left is given a point of the figure, so that it adds nothing to the bounds.
    let some_point = &indices[..indices.len().min(1)];
    for part in &mut model.parts {
        let own = &indices[part.first_index as usize..][..part.index_count as usize];
        let own = if own.is_empty() { some_point } else { own };
        part.bounds = own.iter().fold(Bounds::EMPTY, |bounds, &index| bounds.including(points[index as usize]));
    }
}

/// Takes the travel out of a walk, since the rules move the fighter.
fn keep_in_place(clip: &mut Clip) {
    for track in clip.tracks.iter_mut().filter(|track| track.property == Property::Translation) {
        let (start, end) = (track.times[0], track.times[track.times.len() - 1]);
        let velocity = (track.sample(end) - track.sample(start)) / (end - start);
        if !velocity.is_finite() {
            continue;
        }
        let is_spline = track.interpolation == Interpolation::CubicSpline;
        for (index, value) in track.values.iter_mut().enumerate() {
            let drift = match (is_spline, index % 3) {
                (false, _) => velocity * (track.times[index] - start),
                (true, 1) => velocity * (track.times[index / 3] - start),
                (true, _) => velocity,
            };
            *value = (Vec4::from(*value) - drift).into();
        }
    }
}
