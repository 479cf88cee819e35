//! A box around some points.

use glam::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: [f32; 3],
    pub max: [f32; 3],
}

impl Bounds {
    pub const EMPTY: Self = Self { min: [f32::MAX; 3], max: [f32::MIN; 3] };

    pub fn including(self, point: Vec3) -> Self {
        Self { min: point.min(self.min.into()).into(), max: point.max(self.max.into()).into() }
    }

    pub fn size(self) -> Vec3 {
        Vec3::from(self.max) - Vec3::from(self.min)
    }

    pub fn centre(self) -> Vec3 {
        Vec3::from(self.min) + self.size() / 2.0
    }
}
