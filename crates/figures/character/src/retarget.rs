//! Carries a pose of the humanoid skeleton over to a model's own bones.

use glam::{Affine3A, Mat3A, Mat4, Vec3, Vec3A};
use motion::HumanBone::{self, Chest, Head, Spine, UpperChest};
use motion::{Build, Leg, Pose, Skeleton, limb_frame};

use crate::humanoid::{Humanoid, Link};
use crate::model::Model;

/// The gap between the layers of a cut-out, in leg lengths, so that its limbs do not flicker where they cross.
const LAYER_GAP: f32 = 0.008;

pub(crate) struct Retarget {
    is_flat: bool,
    /// For each of the model's bones, its place on the human bone that it is linked to.
    offsets: Vec<Mat4>,
}

impl Retarget {
    pub fn new(model: &Model, humanoid: &Humanoid, is_flat: bool) -> Self {
        let mut rest = Skeleton(humanoid.rest);
        if is_flat {
            face_front(&mut rest, &humanoid.build, 0.0);
        }
        let mut offsets = model.rest_pose();
        for (offset, link) in offsets.iter_mut().zip(&humanoid.links) {
            if let Link::Human(bone) = link {
                *offset = (humanoid.to_scene * rest[*bone]).inverse() * *offset;
            }
        }
        Self { is_flat, offsets }
    }

    /// Writes each bone's place in the file's scene.
    pub fn apply(&self, model: &Model, humanoid: &Humanoid, pose: &Pose, world: &mut [Mat4]) {
        let skeleton = humanoid.skeleton(pose, self.is_flat);
        for (index, (bone, link)) in model.bones.iter().zip(&humanoid.links).enumerate() {
            let parent = bone.parent.map_or(Mat4::IDENTITY, |parent| world[parent as usize]);
            world[index] = match *link {
                Link::Human(human) => humanoid.to_scene * skeleton[human] * self.offsets[index],
                Link::Parent => parent * bone.rest.matrix(),
                Link::Finger { side, axis, angle } => {
                    let curl = Mat4::from_axis_angle(axis, angle * pose.fists[usize::from(side)].x);
                    parent * bone.rest.matrix() * curl
                }
            };
        }
    }
}

impl Humanoid {
    /// The pose as this body can take it, in the figure's own space.
    pub fn skeleton(&self, pose: &Pose, is_flat: bool) -> Skeleton {
        let has = |bone| self.map.get(bone).is_some();
        let mut pose = *pose;
        if ![Spine, Chest, UpperChest].into_iter().any(has) {
            pose.hips_turn = pose.hips_turn.midpoint(pose.chest_turn);
            pose.chest_turn = pose.hips_turn;
        }
        let mut skeleton = if is_flat { Skeleton::solve_flat } else { Skeleton::solve }(&self.build, &pose);
        for (side, leg) in self.build.legs.iter().enumerate() {
            let ([_, upper_arm, lower_arm, hand], [upper_leg, lower_leg, foot, _]) =
                (HumanBone::ARMS[side], HumanBone::LEGS[side]);
            if !has(lower_arm) {
                skeleton.0[upper_arm as usize] = straight(&skeleton, upper_arm, hand);
            }
            // A leg of one piece keeps its foot in place, and its top goes into the body.
            if !has(lower_leg) {
                let mut whole = straight(&skeleton, upper_leg, foot);
                whole.translation = skeleton[foot].translation + whole.y_axis * (leg.upper + leg.lower);
                skeleton.0[upper_leg as usize] = whole;
            }
            if !has(foot) {
                let last = if has(lower_leg) { lower_leg } else { upper_leg };
                let turn = skeleton[last].matrix3 * self.rest[last as usize].matrix3.transpose();
                skeleton.0[last as usize].translation += rocking(leg, &turn);
            }
        }
        if is_flat {
            face_front(&mut skeleton, &self.build, LAYER_GAP * self.build.leg_length());
        }
        skeleton
    }
}

/// How far the end of a leg with no foot must move to rock on its edge, and not sink into the floor, when it is turned.
fn rocking(leg: &Leg, turn: &Mat3A) -> Vec3A {
    let (across, along) = (turn.x_axis, turn.z_axis);
    let edge = if along.y < 0.0 { leg.toe } else { -leg.heel };
    // Taken from the hinge, since the sole of a leg that lies flat points straight up.
    let level = across.cross(Vec3A::Y).normalize_or_zero();
    (level - along) * edge + Vec3A::Y * across.y.abs() * leg.girth
}

fn straight(skeleton: &Skeleton, start: HumanBone, end: HumanBone) -> Affine3A {
    let (start, end) = (skeleton[start], skeleton[end]);
    limb_frame(start.translation.into(), (end.translation - start.translation).into(), start.x_axis.into())
}

/// Turns each limb about its length until its front faces +z, and puts it in a layer of its own.
fn face_front(skeleton: &mut Skeleton, build: &Build, gap: f32) {
    skeleton.0[Head as usize].translation.z += gap;
    for (layer, limb) in [-1.5, -3.0, 4.0, 2.0].into_iter().zip(HumanBone::LEGS.iter().chain(&HumanBone::ARMS)) {
        let (is_arm, shin) = (layer > 1.0, Vec3::from(skeleton[limb[1]].y_axis).normalize_or(Vec3::Y));
        for (place, &bone) in limb.iter().enumerate().skip(usize::from(is_arm)) {
            let frame = &mut skeleton.0[bone as usize];
            // A foot is level on the floor, and follows its shin as it is lifted.
            let lift = ((frame.translation.y - build.legs[0].ankle) / build.leg_length() * 3.0 - 0.5).clamp(0.0, 1.0);
            let up =
                if !is_arm && place >= 2 { Vec3::Y.lerp(shin, lift).normalize_or(shin) } else { frame.y_axis.into() };
            let (level, forward) = (up.with_z(0.0), Vec3::Z * gap * (layer + 0.4 * place as f32));
            *frame = limb_frame(Vec3::from(frame.translation) + forward, -level, level.cross(Vec3::Z));
            // A limb is stretched to reach its hit box.
            frame.matrix3.y_axis *= up.length();
        }
    }
}
