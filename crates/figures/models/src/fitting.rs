//! Gives a skeleton to a model that has none.

use character::{Animator, Model, Vertex};
use glam::{Mat3, Mat4, Vec3};
use rigging::FitHints;

use crate::{askew, builder::Builder, guess, picture, surface};

/// Leaves alone a model that is humanoid already, that moves by its own clips, or that is not a human shape.
pub fn fit(builder: &mut Builder, hints: &FitHints, progress: &mut dyn FnMut(f32)) {
    let Builder { model, vertices, indices, textures, .. } = builder;
    let has_joints = model.joints.len() > 1;
    if model.humanoid.is_some() || (has_joints && model.clips.iter().any(|clip| !clip.tracks.is_empty())) {
        return;
    }
    if has_joints {
        let (mut still, mut placed) = at_rest(model, vertices);
        if fit_shape(&mut still, &mut placed, indices, hints, progress) {
            (*model, *vertices) = (still, placed);
        }
        return;
    }
    if let Some(cut) = picture::cut_out(model, vertices, indices, &textures.images) {
        let picture::CutOut { model: mut puppet, vertices: mut corners, indices: mut triangles, cleared } = cut;
        if fit_shape(&mut puppet, &mut corners, &mut triangles, hints, progress) {
            guess::measure_parts(&mut puppet, &corners, &triangles);
            (*model, *vertices, *indices) = (puppet, corners, triangles);
            textures.images.splice(..usize::from(cleared.is_some()), cleared);
            return;
        }
    }
    fit_shape(model, vertices, indices, hints, progress);
}

fn fit_shape(
    model: &mut Model,
    vertices: &mut Vec<Vertex>,
    indices: &mut Vec<u32>,
    hints: &FitHints,
    progress: &mut dyn FnMut(f32),
) -> bool {
    if let Some(turn) = askew::straightening(model, vertices, indices).filter(|_| !model.suggested.flat) {
        let joints = hints.joints.iter().map(|&(bone, at)| (bone, (turn * Vec3::from(at)).into())).collect();
        let mut turned = vertices.clone();
        surface::transform(&mut turned, Mat4::from_mat3(turn));
        if fit_square(model, &mut turned, indices, &FitHints { joints, ..*hints }, progress) {
            surface::transform(&mut turned, Mat4::from_mat3(turn.transpose()));
            *vertices = turned;
            askew::turn_back(model, turn);
            return true;
        }
    }
    fit_square(model, vertices, indices, hints, progress)
}

/// For a figure that faces along an axis.
fn fit_square(
    model: &mut Model,
    vertices: &mut Vec<Vertex>,
    indices: &mut Vec<u32>,
    hints: &FitHints,
    progress: &mut dyn FnMut(f32),
) -> bool {
    let Some(map) = rigging::fit(model, vertices, indices, hints, progress) else { return false };
    // A clip that is left from a lost skeleton would hold the figure still.
    model.suggested.clips.fill(None);
    model.humanoid = Some(rigging::measure(model, vertices, indices, map));
    true
}

/// The model as it rests, without joints that are of no use: nothing moves them, and they are not a humanoid's.
fn at_rest(model: &Model, vertices: &[Vertex]) -> (Model, Vec<Vertex>) {
    let rest = Animator::new(model, None);
    let place = |vertex: &Vertex| {
        let strongest = (0..4).max_by_key(|&slot| vertex.weights[slot]).unwrap_or(0);
        let turn = Mat3::from_mat4(rest.palette()[usize::from(vertex.joints[strongest])]);
        let normal = (turn * Vec3::from(vertex.normal)).normalize_or(Vec3::Y);
        Vertex { position: vertex.skinned(rest.palette()).into(), normal: normal.into(), ..*vertex }
    };
    (Model { joints: Vec::new(), ..model.clone() }, vertices.iter().map(place).collect())
}
