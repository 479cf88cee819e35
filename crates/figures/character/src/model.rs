//! The description that goes with a character's buffers.

use core::ops::Range;

use glam::Mat4;
use serde::{Deserialize, Serialize};

use crate::{bounds::Bounds, choices::Choices, clip::Clip, humanoid::Humanoid, spread::Spread, transform::Transform};

/// The most entries in a palette. Each is a row of a texture, and every WebGL2 device takes textures this tall.
pub const MAX_JOINTS: usize = 2048;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Model {
    /// In the order of the index buffer, which they cover.
    pub parts: Vec<Part>,
    /// Parents come before their children.
    pub bones: Vec<Bone>,
    /// The entries of the palette, which is the list of matrices that move vertices. There is at least one.
    pub joints: Vec<Joint>,
    pub clips: Vec<Clip>,
    pub suggested: Choices,
    /// For each part. Without them, the model is centred on its bounds.
    pub spreads: Vec<Spread>,
    /// `None` unless it has two arms and two legs.
    pub humanoid: Option<Humanoid>,
}

/// A piece that the player can hide.
#[derive(Clone, Serialize, Deserialize)]
pub struct Part {
    /// From the file: show it as text, never as markup.
    pub name: String,
    /// Counted in indices, not bytes.
    pub first_index: u32,
    pub index_count: u32,
    /// As skinned, at the start of the suggested idle clip or else at rest.
    pub bounds: Bounds,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bone {
    /// From the file: show it as text, never as markup. It is empty for a bone that the importer added.
    pub name: String,
    pub parent: Option<u32>,
    pub rest: Transform,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Joint {
    pub bone: u32,
    pub inverse_bind: [[f32; 4]; 4],
}

impl Model {
    /// Bytes for sending from the worker to the page. They carry no version, so they must not be stored.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// Each bone's place at rest, in the file's scene coordinates.
    pub fn rest_pose(&self) -> Vec<Mat4> {
        let mut world: Vec<Mat4> = Vec::with_capacity(self.bones.len());
        for bone in &self.bones {
            let local = bone.rest.matrix();
            world.push(bone.parent.map_or(local, |parent| world[parent as usize] * local));
        }
        world
    }

    /// The stretches of the index buffer to draw, with neighbours joined.
    pub fn visible_runs(&self, choices: &Choices) -> Vec<Range<u32>> {
        let mut runs: Vec<Range<u32>> = Vec::new();
        for (_, part) in self.visible_parts(choices) {
            let end = part.first_index + part.index_count;
            match runs.last_mut() {
                Some(run) if run.end == part.first_index => run.end = end,
                _ => runs.push(part.first_index..end),
            }
        }
        runs
    }

    /// Each with its index. If every part is hidden, all of them show, so that a fighter is never invisible.
    pub(crate) fn visible_parts(&self, choices: &Choices) -> impl Iterator<Item = (usize, &Part)> {
        let none_shown = !(0..self.parts.len()).any(|part| choices.shows(part));
        self.parts.iter().enumerate().filter(move |&(index, _)| none_shown || choices.shows(index))
    }
}
