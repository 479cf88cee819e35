//! Moves the points that a model's own bones turn about in our motions. Its skin and its clips stay as they are.

use character::{Bone, BoneMap, Humanoid, Model, Transform, Vertex};
use glam::{Mat4, Vec3, Vec4};

use crate::{fit::PlacedJoint, measure::measure};

/// Each joint as its bone and its place, which is kept within the model's own size of the bone.
pub fn within_reach(model: &Model, map: &BoneMap, joints: &[PlacedJoint]) -> Vec<(usize, Vec3)> {
    let (rest, reach) = (model.rest_pose(), Vec3::splat(model.bounds(&model.suggested).size().max_element()));
    let placed = |&(joint, at): &PlacedJoint| {
        let (bone, at) = (map.get(joint)?, Vec3::from(at));
        let own = rest[bone].w_axis.truncate();
        (at.is_finite() && rest[bone].inverse().is_finite()).then(|| (bone, at.max(own - reach).min(own + reach)))
    };
    joints.iter().filter_map(placed).collect()
}

/// Measures a copy whose bones begin at the new places. Its shape at rest is the same, so the result suits the model.
pub fn measure_moved(
    model: &Model,
    vertices: &[Vertex],
    indices: &[u32],
    map: BoneMap,
    moved: &[(usize, Vec3)],
) -> Humanoid {
    let mut copy = model.clone();
    for &(bone, to) in moved {
        move_origin(&mut copy, bone, to);
    }
    let mut humanoid = measure(&copy, vertices, indices, map);
    humanoid.links.truncate(model.bones.len());
    humanoid
}

fn move_origin(model: &mut Model, bone: usize, to: Vec3) {
    let shift = model.rest_pose()[bone].inverse().transform_point3(to);
    let translate = |bone: &mut Bone, by: Vec3| bone.rest.0[0] = (Vec4::from(bone.rest.0[0]) + by.extend(0.0)).into();
    let in_parent = model.bones[bone].rest.matrix().transform_vector3(shift);
    translate(&mut model.bones[bone], in_parent);

    // A rigid part is known by having no bind matrix, so it is given a bone that stays behind.
    let (parent, holder) = (Some(bone as u32), model.bones.len() as u32);
    model.bones.push(Bone { name: String::new(), parent, rest: Transform::IDENTITY });
    model.bones.iter_mut().filter(|child| child.parent == parent).for_each(|child| translate(child, -shift));
    for joint in model.joints.iter_mut().filter(|joint| joint.bone as usize == bone) {
        match Mat4::from_cols_array_2d(&joint.inverse_bind) {
            inverse_bind if inverse_bind == Mat4::IDENTITY => joint.bone = holder,
            inverse_bind => joint.inverse_bind = (Mat4::from_translation(-shift) * inverse_bind).to_cols_array_2d(),
        }
    }
}
