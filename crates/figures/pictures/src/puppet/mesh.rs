//! Covers a layer with triangles, and binds them to its bones.

use glam::{Affine2, Vec2, Vec3};
use motion::HumanBone::{Chest, Head, Hips, LeftFoot, LeftUpperArm, RightFoot, RightUpperArm};
use motion::Skeleton;

use super::art::Art;
use super::joints::Joints;
use super::layers::Layer;
use super::shares::Part;
use crate::Surface;
use crate::body::{Weights, between, ramp, vertex};
use crate::grid::{Grid, distance_to, share_along};

/// The side of a square of two triangles, in texels.
const CELL: f32 = 9.0;
/// Between two layers, in the figure's heights.
const DEPTH: f32 = 0.002;

/// `None` if nothing is painted on it.
pub fn of(layer: &Layer, art: &Art, joints: Option<&Joints>, to_scene: Affine2, toward_viewer: f32) -> Option<Surface> {
    let size = art.shape.size();
    let area = layer.painted.area()?;
    let counts = if joints.is_some() { (area.size() / CELL).ceil() } else { Vec2::ONE };
    let (step, near) = (area.size() / counts, layer.painted.grown(1.0));
    let mut is_used = Grid::from_places(counts, |_| false);
    for at in near.covered().map(|at| is_used.index_at((near.place(at) - area.low) / step)).collect::<Vec<_>>() {
        is_used[at] = true;
    }

    let depth = match layer.part {
        Part::Trunk => 0.0,
        Part::Head => 1.0,
        Part::Limb(limb) => [3.0, 2.0, -1.0, -2.0][limb],
    };
    let (mut numbers, mut vertices, mut indices) = (Grid::from_places(counts + 1.0, |_| None), Vec::new(), Vec::new());
    for cell in is_used.covered() {
        for corner in [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::Y, Vec2::X, Vec2::ZERO].map(|it| is_used.place(cell) + it) {
            let (at, place) = (numbers.index_at(corner), area.low + (corner - 0.5) * step);
            indices.push(*numbers[at].get_or_insert_with(|| {
                let weights = joints.map_or(between(Hips, Hips, 0.0), |joints| weights(layer, joints, place, size.y));
                let position = to_scene.transform_point2(place).extend(depth * DEPTH * toward_viewer);
                vertices.push(vertex(position, Vec3::Z * toward_viewer, (place / size).into(), weights));
                vertices.len() as u32 - 1
            }));
        }
    }
    Some(Surface { texture: layer.texture.clone(), vertices, indices })
}

fn weights(layer: &Layer, joints: &Joints, place: Vec2, height: f32) -> Weights {
    match layer.part {
        Part::Head => between(Head, Head, 0.0),
        Part::Trunk if place.y > joints[Hips].y && !joints.has_limb[2] => hem(joints, place),
        Part::Trunk => {
            let (hips, shoulders) = (joints[Hips].y, joints[LeftUpperArm].y.max(joints[RightUpperArm].y));
            between(Hips, Chest, ramp(hips, shoulders.min(hips - 0.2 * height), place.y))
        }
        Part::Limb(limb) => {
            let ([root, middle, end], [upper, lower, last]) = (joints.limb(limb), Skeleton::limb(limb));
            let (first, second) = (root.distance(middle), middle.distance(end));
            // Measured across the line that halves the bend, so that both bones agree.
            let onward =
                ((middle - root).normalize_or_zero() + (end - middle).normalize_or_zero()).normalize_or(Vec2::Y);
            let is_near_upper = distance_to(place, [root, middle]) < 0.5 * distance_to(place, [middle, end]);
            let blend = layer.radius.max(CELL).min(0.4 * first.min(second));
            let bent = ramp(-blend, blend, (place - middle).dot(onward));
            let past_end = (share_along(place, [middle, end]) - 1.0) * second;
            let tip = if is_near_upper { 0.0 } else { ramp(-1.5 * blend, 0.0, past_end) * bent };
            [(upper, 1.0 - bent), (lower, bent - tip), (last, tip), (upper, 0.0)]
        }
    }
}

/// A robe or a tail follows the feet like cloth, and is never parted.
fn hem(joints: &Joints, place: Vec2) -> Weights {
    let (left, right) = (joints[LeftFoot], joints[RightFoot]);
    let low = ((place.y - joints[Hips].y) / (left.y - joints[Hips].y).max(1.0)).min(1.0);
    let leftward = ramp(right.x - 0.5 * (left.x - right.x), left.x + 0.5 * (left.x - right.x), place.x);
    [(Hips, 1.0 - low), (LeftFoot, low * leftward), (RightFoot, low * (1.0 - leftward)), (Hips, 0.0)]
}
