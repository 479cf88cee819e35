//! Some files are saved in mid-action, with a tilted chest or pointed toes. The pose that their skin was bound in
//! still shows how they stand.

use character::{BoneMap, Choices, Model, UpAxis, orientation};
use glam::{Mat3, Mat4, Vec3};
use motion::HumanBone::{self, Hips};

/// The bind pose is taken if it is this much more orderly than the saved one. See [`disorder`].
const CLEARLY_BETTER: f32 = 0.1;

/// The place of each bone in the bind pose, if that is the better one to measure. `saved` is upright, and so is the result.
pub fn if_better_than(saved: &[Mat4], model: &Model, map: &BoneMap) -> Option<Vec<Mat4>> {
    let mut inverse_binds = vec![None; saved.len()];
    for joint in model.joints.iter().rev() {
        let matrix = Mat4::from_cols_array_2d(&joint.inverse_bind);
        // A rigid part has no bind pose.
        if matrix != Mat4::IDENTITY {
            inverse_binds[joint.bone as usize] = Some(matrix);
        }
    }
    let hips = map.get(Hips).filter(|&hips| inverse_binds[hips].is_some()).or(map.get(HumanBone::Spine))?;
    let moved = saved[hips] * inverse_binds[hips]?;
    let mut to_scene = Mat4::from_mat3(nearest_square_turn(Mat3::from_mat4(moved)) * moved.determinant().cbrt());
    to_scene.w_axis += saved[hips].w_axis - (to_scene * inverse_binds[hips]?.inverse()).w_axis;

    let mut bound: Vec<Mat4> = Vec::with_capacity(saved.len());
    for (index, bone) in model.bones.iter().enumerate() {
        bound.push(match (inverse_binds[index], bone.parent) {
            (Some(inverse_bind), _) => to_scene * inverse_bind.inverse(),
            (None, Some(parent)) => bound[parent as usize] * bone.rest.matrix(),
            (None, None) => saved[index],
        });
    }
    let is_sound = bound.iter().all(Mat4::is_finite);
    (is_sound && disorder(&bound, map) + CLEARLY_BETTER < disorder(saved, map)).then_some(bound)
}

fn nearest_square_turn(turn: Mat3) -> Mat3 {
    let turns = |up| (0..4).map(move |quarter_turns| orientation(&Choices { up, quarter_turns, ..Choices::default() }));
    let likeness = |other: &Mat3| (0..3).map(|axis| other.col(axis).dot(turn.col(axis))).sum::<f32>();
    UpAxis::ALL.into_iter().flat_map(turns).max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

/// How far a pose is from standing straight with both sides alike, in lengths of the trunk.
fn disorder(bones: &[Mat4], map: &BoneMap) -> f32 {
    let at = |bone| map.get(bone).map(|bone| bones[bone].w_axis.truncate());
    let middle = |[left, right]: [[HumanBone; 4]; 2], place: usize| Some(at(left[place])?.midpoint(at(right[place])?));
    let (Some(hips), Some(shoulders)) = (middle(HumanBone::LEGS, 0), middle(HumanBone::ARMS, 1)) else { return 0.0 };
    let unlike = |(&left, &right)| Some(((at(left)? - hips) * Vec3::new(-1.0, 1.0, 1.0)).distance(at(right)? - hips));
    let sides = [HumanBone::ARMS, HumanBone::LEGS];
    let asymmetry: f32 = sides.iter().flat_map(|[left, right]| left.iter().zip(right)).filter_map(unlike).sum();
    let off_plumb = [Some(shoulders), middle(HumanBone::LEGS, 1), middle(HumanBone::LEGS, 2)].into_iter().flatten();
    (asymmetry + off_plumb.map(|at| (at - hips).with_y(0.0).length()).sum::<f32>()) / hips.distance(shoulders)
}
