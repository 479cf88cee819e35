//! Keyframes, and their value at a time.

use glam::{Quat, Vec4};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Clip {
    /// From the file: show it as text, never as markup.
    pub name: String,
    /// 0 for a still pose.
    pub seconds: f32,
    pub tracks: Vec<Track>,
}

/// The keys of one property of one bone.
#[derive(Clone, Serialize, Deserialize)]
pub struct Track {
    pub bone: u32,
    pub property: Property,
    pub interpolation: Interpolation,
    /// At least one, in order.
    pub times: Vec<f32>,
    /// One for each time; for a spline three: in-tangent, value, out-tangent.
    pub values: Vec<[f32; 4]>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Property {
    Translation,
    Rotation,
    Scale,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Interpolation {
    Step,
    Linear,
    CubicSpline,
}

impl Property {
    pub(crate) fn mix(self, from: Vec4, to: Vec4, share: f32) -> Vec4 {
        match self {
            Self::Rotation => Quat::from_vec4(from).slerp(Quat::from_vec4(to), share).into(),
            _ => from.lerp(to, share),
        }
    }
}

impl Track {
    /// Before the first key and after the last, the value holds.
    pub fn sample(&self, time: f32) -> Vec4 {
        let next = self.times.partition_point(|&key| key <= time);
        let key = next.saturating_sub(1);
        if next == 0 || next == self.times.len() || self.interpolation == Interpolation::Step {
            return self.value(key);
        }
        let span = self.times[next] - self.times[key];
        let share = (time - self.times[key]) / span;
        match self.interpolation {
            Interpolation::CubicSpline => self.spline(key, span, share),
            _ => self.property.mix(self.value(key), self.value(next), share),
        }
    }

    fn value(&self, key: usize) -> Vec4 {
        self.values[if self.interpolation == Interpolation::CubicSpline { 3 * key + 1 } else { key }].into()
    }

    fn spline(&self, key: usize, span: f32, share: f32) -> Vec4 {
        let (leaving, arriving) = (Vec4::from(self.values[3 * key + 2]), Vec4::from(self.values[3 * key + 3]));
        let rest = 1.0 - share;
        let eased = self.value(key).lerp(self.value(key + 1), share * share * (3.0 - 2.0 * share));
        let value = eased + (leaving * rest - arriving * share) * (span * share * rest);
        if self.property == Property::Rotation { value.normalize_or(Vec4::W) } else { value }
    }
}
