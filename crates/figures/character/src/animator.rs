//! Poses a model from its own clips and from the humanoid skeleton's poses. It allocates nothing after it is made, and
//! remembers nothing from one pose to the next.

use glam::Mat4;
use motion::Pose;

use crate::{model::Model, retarget::Retarget, transform::Transform};

/// One ingredient of a model's pose.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A clip at a time in seconds. `None`, or a clip that the model lacks, is the rest pose.
    Clip(Option<u16>, f32),
    /// For a model that is not humanoid, this is the rest pose.
    Pose(&'a Pose),
}

/// Always hand it the model that it was made for.
pub struct Animator {
    retarget: Option<Retarget>,
    sampled: Vec<Transform>,
    mixed: Vec<Transform>,
    world: Vec<Mat4>,
    palette: Vec<Mat4>,
}

impl Animator {
    /// Shows the start of `clip`, or the rest pose.
    pub fn new(model: &Model, clip: Option<u16>) -> Self {
        let bones = model.bones.len();
        let mut animator = Self {
            retarget: model.humanoid.as_ref().map(|humanoid| Retarget::new(model, humanoid, false)),
            sampled: vec![Transform::IDENTITY; bones],
            mixed: vec![Transform::IDENTITY; bones],
            world: vec![Mat4::IDENTITY; bones],
            palette: vec![Mat4::IDENTITY; model.joints.len()],
        };
        animator.show(model, &[(Source::Clip(clip, 0.0), 1.0)]);
        animator
    }

    /// For a cut-out, whose limbs keep their fronts to +z. Give it poses that are [`Pose::flattened`].
    pub fn flat(model: &Model) -> Self {
        let retarget = model.humanoid.as_ref().map(|humanoid| Retarget::new(model, humanoid, true));
        Self { retarget, ..Self::new(model, None) }
    }

    /// Shows the mean of the sources, each by its weight.
    pub fn show(&mut self, model: &Model, sources: &[(Source, f32)]) {
        let sources = sources.iter().filter(|(_, weight)| *weight > 0.0);
        // A pose alone needs no mixing, and so stays exact under bones that are scaled unevenly.
        let is_posed = match sources.clone().next() {
            Some((Source::Pose(pose), _)) if sources.clone().count() == 1 => self.place_bones(model, pose),
            _ => false,
        };
        if !is_posed {
            let mut total = 0.0;
            for &(source, weight) in sources {
                self.sample(model, source);
                total += weight;
                for (mixed, sampled) in self.mixed.iter_mut().zip(&self.sampled) {
                    if weight < total { mixed.move_toward(sampled, weight / total) } else { *mixed = *sampled }
                }
            }
            for (index, bone) in model.bones.iter().enumerate() {
                let local = self.mixed[index].matrix();
                self.world[index] = bone.parent.map_or(local, |parent| self.world[parent as usize] * local);
            }
        }
        for (matrix, joint) in self.palette.iter_mut().zip(&model.joints) {
            *matrix = self.world[joint.bone as usize] * Mat4::from_cols_array_2d(&joint.inverse_bind);
        }
    }

    /// A matrix for each of [`Model::joints`].
    pub fn palette(&self) -> &[Mat4] {
        &self.palette
    }

    /// The place of each of [`Model::bones`], in the file's scene.
    pub fn bones(&self) -> &[Mat4] {
        &self.world
    }

    /// Tells whether the model can take the pose.
    fn place_bones(&mut self, model: &Model, pose: &Pose) -> bool {
        let (Some(retarget), Some(humanoid)) = (&self.retarget, &model.humanoid) else { return false };
        retarget.apply(model, humanoid, pose, &mut self.world);
        true
    }

    fn sample(&mut self, model: &Model, source: Source) {
        for (transform, bone) in self.sampled.iter_mut().zip(&model.bones) {
            *transform = bone.rest;
        }
        match source {
            Source::Clip(clip, time) => {
                let Some(clip) = clip.and_then(|clip| model.clips.get(usize::from(clip))) else { return };
                for track in &clip.tracks {
                    self.sampled[track.bone as usize].0[track.property as usize] = track.sample(time).into();
                }
            }
            Source::Pose(pose) if self.place_bones(model, pose) => {
                for ((transform, bone), world) in self.sampled.iter_mut().zip(&model.bones).zip(&self.world) {
                    let local = bone.parent.map_or(*world, |parent| self.world[parent as usize].inverse() * *world);
                    *transform = Transform::of(&local).unwrap_or(bone.rest);
                }
            }
            Source::Pose(_) => {}
        }
    }
}
