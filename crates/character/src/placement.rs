//! Stands a model upright, centres it and brings it to 1 unit.

use glam::{Mat3, Mat4, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Choices, Model, UpAxis};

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

/// Takes skinned vertices to a model that is upright, faces +z and has a longest side of 1.
pub struct Placement {
    /// With the middle of the visible parts at the origin.
    pub centred: Mat4,
    /// Width, height and depth once placed.
    pub size: Vec3,
}

impl Placement {
    /// With the lowest point at y = 0 instead.
    pub fn footed(&self) -> Mat4 {
        let mut matrix = self.centred;
        matrix.w_axis.y += self.size.y / 2.0;
        matrix
    }

    /// Whether it has the shape of a cut-out: a depth under a quarter of its height.
    pub fn is_thin(&self) -> bool {
        self.size.z < self.size.y / 4.0
    }
}

impl Model {
    /// Around the visible parts, in the file's axes and units.
    pub fn bounds(&self, choices: &Choices) -> Bounds {
        self.visible_parts(choices)
            .fold(Bounds::EMPTY, |all, part| all.including(part.bounds.min.into()).including(part.bounds.max.into()))
    }

    /// It changes only with the choices, so work it out once.
    pub fn placement(&self, choices: &Choices) -> Placement {
        let bounds = self.bounds(choices);
        let longest = bounds.size().max_element();
        let matrix = orientation(choices) * if longest > 0.0 { 1.0 / longest } else { 1.0 };
        let mut centred = Mat4::from_mat3(matrix);
        centred.w_axis = (matrix * -bounds.centre()).extend(1.0);
        Placement { centred, size: (matrix * bounds.size()).abs() }
    }
}

fn orientation(choices: &Choices) -> Mat3 {
    let (mut right, up) = match choices.up {
        UpAxis::Y => (Vec3::X, Vec3::Y),
        UpAxis::Z => (Vec3::X, Vec3::Z),
        UpAxis::X => (Vec3::NEG_Y, Vec3::X),
        UpAxis::MinusY => (Vec3::NEG_X, Vec3::NEG_Y),
        UpAxis::MinusZ => (Vec3::X, Vec3::NEG_Z),
        UpAxis::MinusX => (Vec3::Y, Vec3::NEG_X),
    };
    for _ in 0..choices.quarter_turns % 4 {
        right = right.cross(up);
    }
    Mat3::from_cols(right, up, right.cross(up)).transpose()
}
