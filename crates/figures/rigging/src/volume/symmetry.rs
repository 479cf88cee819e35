//! How a solid is spread, and how like its mirror image it is.

use glam::Vec3;

use super::{Cell, Volume};

/// Enough cells to judge a solid by.
const SAMPLES: usize = 4000;
/// A sword or a shield pulls the middle aside by less than this share of the solid's spread.
const FURTHEST_OFF: f32 = 0.4;

/// The plane across one axis in which a solid is most nearly its own image.
#[derive(Clone, Copy)]
pub struct Mirror {
    axis: usize,
    /// A place and its image add up to this along the axis.
    sum: f32,
    /// The share of the solid that its image covers.
    pub overlap: f32,
}

impl Mirror {
    fn image(&self, mut place: Vec3) -> Vec3 {
        place[self.axis] = self.sum - place[self.axis];
        place
    }
}

pub struct Layout {
    /// The standard deviation along each axis.
    pub spread: Vec3,
    pub mirrors: [Mirror; 3],
}

impl Volume {
    pub fn layout(&self) -> Layout {
        let cells = self.filled.iter().step_by(self.filled.len() / SAMPLES + 1);
        let places: Vec<Vec3> = cells.map(|&cell| self.place(cell)).collect();
        let count = places.len() as f32;
        let middle = places.iter().sum::<Vec3>() / count;
        let spread =
            (places.iter().map(|place| (place - middle) * (place - middle)).sum::<Vec3>() / count).map(f32::sqrt);
        let mirror = |axis: usize| {
            let furthest = (2.0 * FURTHEST_OFF * spread[axis]) as i32 + 1;
            let tried = (-furthest..=furthest).map(|off| {
                let mirror = Mirror { axis, sum: (2.0 * middle[axis]).round() + off as f32, overlap: 0.0 };
                let covered = places.iter().filter(|&&place| self.contains(mirror.image(place))).count();
                Mirror { overlap: covered as f32 / count, ..mirror }
            });
            tried.fold(Mirror { axis, sum: 0.0, overlap: 0.0 }, |a, b| if b.overlap > a.overlap { b } else { a })
        };
        Layout { spread, mirrors: [0, 1, 2].map(mirror) }
    }

    /// What the solid shares with its image, which leaves out whatever is held or touched on one side only.
    /// The mirror must have some overlap.
    pub fn symmetric_part(&self, mirror: &Mirror) -> Self {
        let mut part = self.clone();
        part.filled.retain(|&cell| {
            let is_shared = self.contains(mirror.image(self.place(cell)));
            part.cells[cell as usize] = if is_shared { Cell::Solid } else { Cell::Air };
            is_shared
        });
        part
    }
}
