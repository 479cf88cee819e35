//! What a picture becomes.

use character::{UpAxis, Vertex};
use glam::Vec3;
use image::RgbaImage;
use motion::HumanBone;

use crate::Doubt;

pub struct Body {
    pub surfaces: Vec<Surface>,
    /// The place of each [`HumanBone`], unless it moves as one piece.
    pub joints: Option<[Vec3; HumanBone::COUNT]>,
    /// The up axis and the quarter turns.
    pub orientation: (UpAxis, u8),
    pub is_flat: bool,
    pub doubt: Option<Doubt>,
}

pub struct Surface {
    pub texture: RgbaImage,
    /// Their joints are [`HumanBone`]s.
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// Up to four bones, with shares that add up to 1.
pub type Weights = [(HumanBone, f32); 4];

/// From the first bone alone at 0 to the second alone at 1.
pub fn between(first: HumanBone, second: HumanBone, share: f32) -> Weights {
    [(first, 1.0 - share), (second, share), (first, 0.0), (first, 0.0)]
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub fn ramp(from: f32, to: f32, at: f32) -> f32 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    if share.is_nan() { 0.0 } else { share * share * (3.0 - 2.0 * share) }
}

pub fn vertex(position: Vec3, normal: Vec3, uv: [f32; 2], weights: Weights) -> Vertex {
    Vertex {
        position: position.into(),
        normal: normal.into(),
        uv,
        color: [255; 4],
        joints: weights.map(|(bone, _)| bone as u16),
        weights: Vertex::weight_bytes(weights.map(|(_, share)| share)),
        ..Vertex::default()
    }
}
