//! What the importer's own output always satisfies, and so the page takes for granted.

use character::{Animator, Choices, Clip, Humanoid, Interpolation, Link, MAX_JOINTS, Model, Role, Track, Vertex};

use crate::limits;

/// A person has about half a square of their height. Much more than that takes a GPU too long to fill.
const MOST_AREA: f32 = 300.0;
const MOST_SLICES: usize = 256;

/// Whether every index points at something, and every list has its length.
pub fn is_whole(model: &Model, vertices: &[Vertex], indices: &[u32], textures: usize) -> bool {
    let Model { parts, bones, joints, clips, spreads, humanoid, suggested: _ } = model;
    let covered = parts.iter().try_fold(0u32, |end, part| {
        end.checked_add(part.index_count).filter(|_| part.first_index == end && part.index_count.is_multiple_of(3))
    });
    let is_whole_vertex = |vertex: &Vertex| {
        vertex.joints.iter().all(|&joint| usize::from(joint) < joints.len()) && usize::from(vertex.texture) <= textures
    };
    covered == Some(indices.len() as u32)
        && !indices.is_empty()
        && parts.len() <= limits::PARTS
        && spreads.iter().all(|spread| spread.0.len() <= MOST_SLICES)
        && bones.len() <= limits::BONES
        && (0..).zip(bones).all(|(index, bone)| bone.parent.is_none_or(|parent| parent < index))
        && (1..=MAX_JOINTS).contains(&joints.len())
        && joints.iter().all(|joint| (joint.bone as usize) < bones.len())
        && clips.len() <= limits::CLIPS
        && clips.iter().all(|clip| is_whole_clip(clip, bones.len()))
        && humanoid.as_ref().is_none_or(|humanoid| is_whole_humanoid(humanoid, bones.len()))
        && indices.iter().all(|&index| (index as usize) < vertices.len())
        && vertices.iter().all(is_whole_vertex)
}

fn is_whole_clip(clip: &Clip, bones: usize) -> bool {
    let is_whole_track = |track: &Track| {
        let values_a_key = if track.interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        (track.bone as usize) < bones
            && !track.times.is_empty()
            && track.values.len() == values_a_key * track.times.len()
    };
    (0.0..f32::INFINITY).contains(&clip.seconds)
        && clip.tracks.len() <= 3 * bones
        && clip.tracks.iter().all(is_whole_track)
}

fn is_whole_humanoid(humanoid: &Humanoid, bones: usize) -> bool {
    humanoid.links.len() == bones
        && humanoid.links.iter().all(|link| !matches!(link, Link::Finger { side: 2.., .. }))
        && humanoid.map.bones.iter().flatten().all(|&bone| (bone as usize) < bones)
}

/// Whether the surface, standing idle, is of about the size that the model says it is.
pub fn fits_its_bounds(model: &Model, choices: &Choices, vertices: &[Vertex], indices: &[u32]) -> bool {
    let (animator, placed) = (Animator::new(model, choices.clip(Role::Idle)), model.placement(choices).centred);
    let corner = |index: u32| placed.transform_point3(vertices[index as usize].skinned(animator.palette()));
    let area = |&triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(corner);
        (b - a).cross(c - a).length() / 2.0
    };
    indices.as_chunks().0.iter().map(area).sum::<f32>() <= MOST_AREA
}
