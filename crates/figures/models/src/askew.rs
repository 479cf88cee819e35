//! A figure that faces between two axes, as meshes that are made from a photo often do.

use character::{Bounds, Model, Vertex};
use glam::{Affine3A, Mat3, Mat4, Vec3, Vec4};

/// A figure that is turned by fewer degrees than this is left as it is.
const SLIGHT: i32 = 12;
/// A figure that was made from a photo has thousands.
const FEWEST_TRIANGLES: usize = 200;
const SAMPLES: usize = 3000;
/// Along the figure's longest side.
const CELLS: usize = 44;

/// The turn about y or z that brings the figure's plane of symmetry onto an axis, if it is not on one.
pub fn straightening(model: &Model, vertices: &[Vertex], indices: &[u32]) -> Option<Mat3> {
    if indices.len() < 3 * FEWEST_TRIANGLES {
        return None;
    }
    let samples = surface_samples(model, vertices, indices);
    let centre = samples.iter().sum::<Vec3>() / samples.len() as f32;
    let scale = CELLS as f32 / samples.iter().copied().fold(Bounds::EMPTY, Bounds::including).size().max_element();
    let samples: Vec<_> = samples.into_iter().map(|at| (at - centre) * scale).collect();
    let cell = |at: Vec3| {
        at.to_array()
            .iter()
            .fold(0, |cell, axis| cell * 2 * CELLS + ((axis + CELLS as f32) as usize).min(2 * CELLS - 1))
    };
    let mut is_filled = vec![false; (2 * CELLS).pow(3)];
    samples.iter().for_each(|&at| is_filled[cell(at)] = true);
    let symmetry = |turn: Mat3| {
        let mirrored = samples.iter().step_by(3).map(|at| at.reflect(turn.row(0)));
        mirrored.filter(|&at| is_filled[cell(at)]).count() as f32 / samples.len().div_ceil(3) as f32
    };
    let turns = [Vec3::Y, Vec3::Z].into_iter().flat_map(|up| (0..180).step_by(3).map(move |degrees| (up, degrees)));
    let turn = |up: Vec3, degrees: i32| Mat3::from_axis_angle(up, (degrees as f32).to_radians());
    let (mut square, mut best) = (0f32, (0.0, Mat3::IDENTITY));
    for (up, degrees) in turns {
        let (merit, off_axis) = (symmetry(turn(up, degrees)), (degrees + 45) % 90 - 45);
        if off_axis.abs() < SLIGHT {
            square = square.max(merit);
        } else if merit > best.0 {
            best = (merit, turn(up, off_axis));
        }
    }
    (best.0 > 1.1 * square).then_some(best.1)
}

/// Evenly over the visible surface.
fn surface_samples(model: &Model, vertices: &[Vertex], indices: &[u32]) -> Vec<Vec3> {
    let runs = model.visible_runs(&model.suggested);
    let triangles = runs.iter().flat_map(|run| indices[run.start as usize..run.end as usize].as_chunks::<3>().0);
    let triangles = triangles.map(|it| it.map(|index| Vec3::from(vertices[index as usize].position)));
    let area = |[a, b, c]: [Vec3; 3]| f64::from((b - a).cross(c - a).length());
    let (each, mut passed, mut samples) = (triangles.clone().map(area).sum::<f64>() / SAMPLES as f64, 0.0, Vec::new());
    for [a, b, c] in triangles {
        passed += area([a, b, c]);
        while samples.len() < SAMPLES && (samples.len() as f64) * each < passed {
            // Multiples of these two numbers fall evenly over a square.
            let [u, v] = [0.754_877_7, 0.569_840_3].map(|step| (step * samples.len() as f32).fract());
            samples.push(if u + v < 1.0 {
                a + (b - a) * u + (c - a) * v
            } else {
                b + c - a - (b - a) * u - (c - a) * v
            });
        }
    }
    samples
}

/// Takes a skeleton that was fitted to the straightened figure back to the file's scene. Poses still face straight ahead.
pub fn turn_back(model: &mut Model, straightening: Mat3) {
    let (back, count) = (straightening.transpose(), motion::HumanBone::COUNT);
    for bone in model.bones.iter_mut().rev().take(count) {
        bone.rest.0[0] = (back * Vec4::from(bone.rest.0[0]).truncate()).extend(0.0).into();
    }
    for joint in model.joints.iter_mut().rev().take(count) {
        joint.inverse_bind =
            Mat4::from_translation(back * Vec4::from(joint.inverse_bind[3]).truncate()).to_cols_array_2d();
    }
    if let Some(humanoid) = &mut model.humanoid {
        let turned = Affine3A::from_mat3(back) * humanoid.to_scene;
        humanoid.to_scene.translation = turned.translation;
        humanoid.rest = humanoid.rest.map(|frame| humanoid.to_scene.inverse() * turned * frame);
    }
}
