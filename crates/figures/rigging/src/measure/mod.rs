//! Measures what posing needs to know of a humanoid: its proportions, its rest pose and what moves each bone.

mod bind_pose;
mod fingers;
mod limbs;
mod links;
mod samples;
mod trunk;

use character::{BoneMap, Humanoid, Model, Vertex, orientation};
use glam::{Affine3A, Mat4, Vec3};
use motion::{Build, HumanBone};

use self::samples::Samples;

/// A model in one pose, upright and facing +z.
struct Body<'a> {
    model: &'a Model,
    map: &'a BoneMap,
    /// The place of each of the model's bones.
    bones: Vec<Mat4>,
    samples: Samples,
}

impl Body<'_> {
    fn place(&self, bone: usize) -> Vec3 {
        self.bones[bone].w_axis.truncate()
    }

    fn joint(&self, bone: HumanBone) -> Option<Vec3> {
        self.map.get(bone).map(|bone| self.place(bone))
    }

    fn parent(&self, bone: usize) -> Option<usize> {
        self.model.bones[bone].parent.map(|parent| parent as usize)
    }
}

/// The frame of each bone of the humanoid skeleton.
type Frames = [Affine3A; HumanBone::COUNT];

/// `model.suggested` says which parts are visible, and which way is up and forward.
pub fn measure(model: &Model, vertices: &[Vertex], indices: &[u32], map: BoneMap) -> Humanoid {
    let upright = Mat4::from_mat3(orientation(&model.suggested));
    let body_in =
        |bones: Vec<Mat4>| Body { model, map: &map, samples: Samples::take(model, &bones, vertices, indices), bones };
    let saved = body_in(model.rest_pose().into_iter().map(|bone| upright * bone).collect());
    let bound = bind_pose::if_better_than(&saved.bones, model, &map).map(body_in);
    let body = bound.as_ref().unwrap_or(&saved);

    let mut rest: Frames = [Affine3A::IDENTITY; HumanBone::COUNT];
    let owners = links::owners(body);
    let trunk = trunk::joints(body, &mut rest);
    let arms = [0, 1].map(|side| limbs::arm(body, &owners, side, &mut rest));
    let legs = [0, 1].map(|side| limbs::leg(body, &owners, side, &mut rest));
    let build = Build { trunk, arms, legs, bulks: trunk::bulks(body, &owners, &rest) };
    let soles = [0, 1].map(|side| rest[HumanBone::LEGS[side][2] as usize].translation.y - legs[side].ankle);
    let mut origin = rest[HumanBone::Hips as usize].translation.with_y(soles[0].min(soles[1]));
    if bound.is_some() {
        carry_frames(body, &saved, &owners, &mut rest);
        // Its own clips stand on the floor that its idle does.
        let bounds = model.bounds(&model.suggested);
        origin.y = [bounds.min, bounds.max]
            .map(|corner| upright.transform_point3(corner.into()).y)
            .into_iter()
            .fold(f32::MAX, f32::min);
    }

    let mut links = links::links(body, &owners);
    for (side, arm) in arms.iter().enumerate() {
        fingers::link(&saved, &owners, side, &rest, arm.lower, &mut links);
    }
    rest.iter_mut().for_each(|frame| frame.translation -= origin);
    let to_scene = Affine3A::from_mat4(upright.transpose()) * Affine3A::from_translation(origin.into());
    Humanoid { map, build, to_scene, rest, links }
}

/// Moves each frame as its bone moves from one pose to another.
fn carry_frames(from: &Body, to: &Body, owners: &[HumanBone], frames: &mut Frames) {
    let mut moves: Frames = [Affine3A::IDENTITY; HumanBone::COUNT];
    for human in HumanBone::ALL {
        let is_owned = |&bone: &usize| owners[bone] == human;
        let mapped = from.map.bones.iter().flatten().map(|&bone| bone as usize);
        moves[human as usize] = match from.map.get(human).filter(is_owned).or(mapped.into_iter().find(is_owned)) {
            Some(bone) => Affine3A::from_mat4(to.bones[bone] * from.bones[bone].inverse()),
            None => human.parent().map_or(Affine3A::IDENTITY, |parent| moves[parent as usize]),
        };
        frames[human as usize] = moves[human as usize] * frames[human as usize];
    }
}
