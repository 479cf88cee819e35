//! Soft, blended marks: halos, sparks, streaks, and shapes painted on the floor.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

/// The values match `glow.frag`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlowStyle {
    /// Brightest in the middle.
    Halo = 0,
    /// A halo with a white-hot core.
    Spark = 1,
    /// Clear in the middle and bright at the edge.
    Bubble = 2,
    /// A crisp outline round a see-through fill. It covers what is behind it; the others add light.
    Mark = 3,
}

/// A circle, or a capsule between two points. It faces the camera unless it is laid flat.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Glow {
    from: [f32; 3],
    radius: f32,
    to: [f32; 3],
    style: f32,
    color: [f32; 3],
    strength: f32,
    flat: f32,
    fill: f32,
    unused: [f32; 2],
}

impl Glow {
    pub fn new(style: GlowStyle, at: Vec3, radius: f32, color: Vec3, strength: f32) -> Self {
        let (from, to, style, color) = (at.into(), at.into(), f32::from(style as u8), color.into());
        Self { from, radius, to, style, color, strength, ..Self::zeroed() }
    }

    pub fn halo(at: Vec3, radius: f32, color: Vec3, strength: f32) -> Self {
        Self::new(GlowStyle::Halo, at, radius, color, strength)
    }

    pub fn stretched_to(self, end: Vec3) -> Self {
        Self { to: end.into(), ..self }
    }

    pub fn laid_flat(self) -> Self {
        Self { flat: 1.0, ..self }
    }

    /// Sets a mark's opacity inside its outline.
    pub fn filled(self, fill: f32) -> Self {
        Self { fill, ..self }
    }
}
