//! Where each bone is in one pose, and what skin it carries.

use std::collections::BTreeSet;

use character::{Bounds, Model, Vertex};
use glam::{Mat4, Vec3};

/// A vertex counts toward a bone's tip only if the bone has this much of its weight, out of 255.
const FIRM_WEIGHT: u8 = 100;

/// The surface that one bone moves directly.
#[derive(Clone, Copy, Default)]
pub struct Skin {
    pub area: f32,
    pub centre: Vec3,
    /// Where the line from the joint through `centre` leaves the skin.
    pub tip: Vec3,
}

/// Each list has an item for each of the model's bones. The longest side of the skin is 1.
pub struct Skeleton {
    pub at: Vec<Vec3>,
    pub parents: Vec<Option<usize>>,
    pub skin: Vec<Skin>,
    /// Whether it only holds a rigid mesh to its parent, which is credited with that mesh.
    pub is_attachment: Vec<bool>,
    /// The pairs of bones that share a triangle, lower number first.
    pub touching: BTreeSet<(usize, usize)>,
    pub bounds: Bounds,
}

impl Skeleton {
    /// `None` if the skin has no size.
    pub fn new(model: &Model, pose: &[Mat4], vertices: &[Vertex], indices: &[u32]) -> Option<Self> {
        let palette: Vec<_> =
            model.joints.iter().map(|it| pose[it.bone as usize] * Mat4::from_cols_array_2d(&it.inverse_bind)).collect();
        let mut points: Vec<_> = vertices.iter().map(|vertex| vertex.skinned(&palette)).collect();
        let runs = model.visible_runs(&model.suggested);
        let triangles = || runs.iter().flat_map(|run| indices[run.start as usize..run.end as usize].as_chunks::<3>().0);
        let bounds = triangles().flatten().fold(Bounds::EMPTY, |all, &index| all.including(points[index as usize]));
        let scale = Some(bounds.size().max_element().recip()).filter(|scale| scale.is_normal() && *scale > 0.0)?;
        let scaled = |point: Vec3| Some((point - bounds.centre()) * scale).filter(|it| it.abs().max_element() < 1e6);
        points.iter_mut().for_each(|point| *point = scaled(*point).unwrap_or_default());

        let mut areas = vec![0.0; vertices.len()];
        for triangle in triangles() {
            let [a, b, c] = triangle.map(|index| points[index as usize]);
            let third = (b - a).cross(c - a).length() / 6.0;
            triangle.iter().for_each(|&index| areas[index as usize] += third);
        }
        let parents: Vec<_> = model.bones.iter().map(|bone| bone.parent.map(|it| it as usize)).collect();
        let at: Vec<_> = pose.iter().map(|matrix| scaled(matrix.w_axis.truncate()).unwrap_or_default()).collect();
        let surface = Surface { vertices, points: &points, areas: &areas };

        let mut owners: Vec<_> = model.joints.iter().map(|joint| joint.bone as usize).collect();
        let is_attachment = attachments(model, &parents, &at, &surface.skins(&owners, &at));
        for owner in owners.iter_mut().filter(|owner| is_attachment[**owner]) {
            *owner = parents[*owner].unwrap_or(*owner);
        }
        let mut touching = BTreeSet::new();
        for triangle in triangles() {
            let [a, b, c] = triangle.map(|index| owners[heaviest_joint(&vertices[index as usize])]);
            touching.extend(
                [(a, b), (b, c), (a, c)].into_iter().filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b))),
            );
        }
        let half = bounds.size() * scale / 2.0;
        let bounds = Bounds::EMPTY.including(half).including(-half);
        Some(Self { skin: surface.skins(&owners, &at), at, parents, is_attachment, touching, bounds })
    }
}

fn heaviest_joint(vertex: &Vertex) -> usize {
    usize::from(vertex.joints[(0..4).max_by_key(|&slot| vertex.weights[slot]).unwrap_or_default()])
}

/// Each list has an item for each vertex.
struct Surface<'a> {
    vertices: &'a [Vertex],
    points: &'a [Vec3],
    areas: &'a [f32],
}

impl Surface<'_> {
    /// `owners` has the bone of each joint, and `at` the place of each bone.
    fn skins(&self, owners: &[usize], at: &[Vec3]) -> Vec<Skin> {
        let influences = || {
            let shown = self.vertices.iter().zip(self.points).zip(self.areas).filter(|(_, area)| **area > 0.0);
            shown.flat_map(|((vertex, &point), &area)| {
                let used = vertex.joints.into_iter().zip(vertex.weights).filter(|&(_, weight)| weight > 0);
                used.map(move |(joint, weight)| (owners[usize::from(joint)], weight, point, area))
            })
        };
        let mut skins = vec![Skin::default(); at.len()];
        for (bone, weight, point, area) in influences() {
            let area = area * f32::from(weight) / 255.0;
            skins[bone].area += area;
            skins[bone].centre += point * area;
        }
        for (skin, &at) in skins.iter_mut().zip(at) {
            skin.centre = Some(skin.centre / skin.area).filter(|centre| centre.is_finite()).unwrap_or(at);
        }
        let directions: Vec<_> =
            skins.iter().zip(at).map(|(skin, &at)| (skin.centre - at).normalize_or_zero()).collect();
        let mut reaches: Vec<_> = skins.iter().zip(at).map(|(skin, &at)| skin.centre.distance(at)).collect();
        for (bone, _, point, _) in influences().filter(|influence| influence.1 >= FIRM_WEIGHT) {
            reaches[bone] = reaches[bone].max((point - at[bone]).dot(directions[bone]));
        }
        for (bone, skin) in skins.iter_mut().enumerate() {
            skin.tip = at[bone] + directions[bone] * reaches[bone];
        }
        skins
    }
}

/// A node with a rigid mesh and no children is either a joint, such as an arm of one piece, or a mere attachment, such
/// as a helmet or the casing of a robot's arm. An attachment's own origin may be anywhere.
fn attachments(model: &Model, parents: &[Option<usize>], at: &[Vec3], skins: &[Skin]) -> Vec<bool> {
    let count = parents.len();
    let mut is_rigid = vec![false; count];
    for joint in &model.joints {
        is_rigid[joint.bone as usize] |= joint.inverse_bind == Mat4::IDENTITY.to_cols_array_2d();
    }
    let mut may_be = is_rigid.clone();
    parents.iter().flatten().for_each(|&parent| may_be[parent] = false);
    for track in model.clips.iter().flat_map(|clip| &clip.tracks).filter(|track| track.times.len() > 1) {
        may_be[track.bone as usize] = false;
    }

    // A node that holds most of the model, and meshes at several origins, is a body with its limbs.
    let mut carried: Vec<_> = skins.iter().map(|skin| skin.area).collect();
    let total: f32 = carried.iter().sum();
    let (mut origin, mut has_several) = (vec![None; count], vec![false; count]);
    for bone in (0..count).rev() {
        let Some(parent) = parents[bone] else { continue };
        carried[parent] += carried[bone];
        if may_be[bone] {
            has_several[parent] |= origin[parent].get_or_insert(at[bone]).distance(at[bone]) > 0.01;
        }
    }
    let takes_meshes = |parent: usize| match skins[parent].area > 0.0 {
        true => !is_rigid[parent],
        false => !has_several[parent] || carried[parent] < total / 2.0,
    };
    (0..count).map(|bone| may_be[bone] && parents[bone].is_some_and(takes_meshes)).collect()
}

/// Each bone's place when the skin was bound, in the axes of `rest`. `None` if that is the rest pose.
pub fn bind_pose(model: &Model, rest: &[Mat4]) -> Option<Vec<Mat4>> {
    let mut bound = vec![None; rest.len()];
    for joint in model.joints.iter().filter(|joint| joint.inverse_bind != Mat4::IDENTITY.to_cols_array_2d()) {
        bound[joint.bone as usize].get_or_insert(Mat4::from_cols_array_2d(&joint.inverse_bind).inverse());
    }
    let to_scene = bound.iter().zip(rest).find_map(|(bound, rest)| Some(*rest * bound.as_ref()?.inverse()))?;
    let mut pose: Vec<Mat4> = Vec::with_capacity(rest.len());
    for (index, bone) in model.bones.iter().enumerate() {
        let unbound = bone.parent.map_or(rest[index], |parent| pose[parent as usize] * bone.rest.matrix());
        pose.push(bound[index].map_or(unbound, |bound| to_scene * bound));
    }
    let turned = |(a, b): (&Mat4, &Mat4)| a.y_axis.normalize_or_zero().distance(b.y_axis.normalize_or_zero()) > 0.1;
    pose.iter().zip(rest).any(turned).then_some(pose)
}
