//! The description that goes with a character's buffers.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Bounds, Choices, Clip, Transform};

/// The longest palette: the height of texture that every WebGL2 device takes.
pub const MAX_JOINTS: usize = 2048;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Model {
    /// In the order of the index buffer, which they cover.
    pub parts: Vec<Part>,
    /// Parents come before their children.
    pub bones: Vec<Bone>,
    /// The palette; it has at least one entry.
    pub joints: Vec<Joint>,
    pub clips: Vec<Clip>,
    pub suggested: Choices,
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
    pub parent: Option<u32>,
    pub rest: Transform,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Joint {
    pub bone: u32,
    pub inverse_bind: [[f32; 4]; 4],
}

impl Model {
    /// For the trip from the worker to the page. It has no version, so it is not for storage.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// The stretches of the index buffer to draw, with neighbours joined.
    pub fn visible_runs(&self, choices: &Choices) -> Vec<Range<u32>> {
        let mut runs: Vec<Range<u32>> = Vec::new();
        for part in self.visible_parts(choices) {
            let end = part.first_index + part.index_count;
            match runs.last_mut() {
                Some(run) if run.end == part.first_index => run.end = end,
                _ => runs.push(part.first_index..end),
            }
        }
        runs
    }

    /// With every part hidden, all show: a fighter is never invisible.
    pub(crate) fn visible_parts(&self, choices: &Choices) -> impl Iterator<Item = &Part> {
        let none_shown = !(0..self.parts.len()).any(|part| choices.shows(part));
        self.parts.iter().enumerate().filter(move |&(index, _)| none_shown || choices.shows(index)).map(|it| it.1)
    }
}
