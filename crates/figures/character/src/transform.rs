//! A bone's place relative to its parent.

use glam::{Mat4, Quat, Vec4};
use serde::{Deserialize, Serialize};

use crate::clip::Property;

/// Translation, rotation and scale, indexed by [`Property`]. All are four wide, so that one path animates them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Transform(pub [[f32; 4]; 3]);

impl Transform {
    pub const IDENTITY: Self = Self([[0.0; 4], [0.0, 0.0, 0.0, 1.0], [1.0, 1.0, 1.0, 0.0]]);

    /// `None` for a matrix that has no inverse, as under a bone that is hidden by a scale of 0.
    pub fn of(matrix: &Mat4) -> Option<Self> {
        let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
        let parts = [translation.extend(0.0), rotation.into(), scale.extend(0.0)];
        parts.iter().all(|part| part.is_finite()).then(|| Self(parts.map(Into::into)))
    }

    pub fn matrix(&self) -> Mat4 {
        let [translation, rotation, scale] = self.0.map(Vec4::from);
        Mat4::from_scale_rotation_translation(scale.truncate(), Quat::from_vec4(rotation), translation.truncate())
    }

    pub(crate) fn move_toward(&mut self, other: &Self, share: f32) {
        for property in [Property::Translation, Property::Rotation, Property::Scale] {
            let value = &mut self.0[property as usize];
            *value = property.mix(Vec4::from(*value), other.0[property as usize].into(), share).into();
        }
    }
}
