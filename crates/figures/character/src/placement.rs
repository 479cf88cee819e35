//! Stands a model upright, centres it and brings it to 1 unit.

use glam::{Mat3, Mat4, Vec3};

use crate::{
    bounds::Bounds,
    choices::{Choices, UpAxis},
    model::Model,
};

/// A search that halves its range this often ends within a 60,000th of the model's size.
const HALVINGS: u32 = 16;

/// Takes skinned vertices to a model that is upright, faces +z and has a longest side of 1.
pub struct Placement {
    /// With the body on the y axis, and the origin halfway up the visible parts.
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
        self.visible_parts(choices).fold(Bounds::EMPTY, |all, (_, part)| {
            all.including(part.bounds.min.into()).including(part.bounds.max.into())
        })
    }

    /// The result changes only with the choices, so keep it between frames.
    pub fn placement(&self, choices: &Choices) -> Placement {
        let bounds = self.bounds(choices);
        let longest = bounds.size().max_element();
        let matrix = orientation(choices) * if longest > 0.0 { 1.0 / longest } else { 1.0 };
        let mut centred = Mat4::from_mat3(matrix);
        let body = Vec3::from_array([0, 1, 2].map(|axis| self.middle_of_body(choices, bounds, axis)));
        centred.w_axis = (matrix * -body).with_y((matrix * -bounds.centre()).y).extend(1.0);
        Placement { centred, size: (matrix * bounds.size()).abs() }
    }

    /// Along one of the file's axes, halfway between the two planes that each cut off a quarter of the visible surface.
    /// A weapon or a tail has little surface, so it hardly moves those planes however far it reaches.
    fn middle_of_body(&self, choices: &Choices, bounds: Bounds, axis: usize) -> f32 {
        let area_up_to = |plane: f32| -> f32 {
            let spreads =
                self.visible_parts(choices).filter_map(|(index, part)| Some((self.spreads.get(index)?, part)));
            spreads.map(|(spread, part)| spread.area_up_to(plane, axis, part.bounds)).sum()
        };
        let total = area_up_to(f32::INFINITY);
        if total <= 0.0 {
            return bounds.centre()[axis];
        }
        let plane_at = |share: f32| {
            let (mut low, mut high) = (bounds.min[axis], bounds.max[axis]);
            for _ in 0..HALVINGS {
                let middle = low.midpoint(high);
                *if area_up_to(middle) < share * total { &mut low } else { &mut high } = middle;
            }
            low.midpoint(high)
        };
        plane_at(0.25).midpoint(plane_at(0.75))
    }
}

/// Turns the file's axes so that the model is upright and faces +z.
pub fn orientation(choices: &Choices) -> Mat3 {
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
