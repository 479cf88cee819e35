//! Where a part's surface lies within its bounds.

use serde::{Deserialize, Serialize};

use crate::bounds::Bounds;

/// The part's bounds are cut into equal slices along x, along y and along z. Each item holds the area in one slice of
/// each axis, as a share of the whole model's area.
#[derive(Clone, Serialize, Deserialize)]
pub struct Spread(pub Vec<[f32; 3]>);

impl Spread {
    /// The area at or below `plane` on `axis`, for a part with these bounds.
    pub(crate) fn area_up_to(&self, plane: f32, axis: usize, bounds: Bounds) -> f32 {
        let share = if plane >= bounds.max[axis] { 1.0 } else { (plane - bounds.min[axis]) / bounds.size()[axis] };
        let slices = share * self.0.len() as f32;
        self.0.iter().enumerate().map(|(index, slice)| slice[axis] * (slices - index as f32).clamp(0.0, 1.0)).sum()
    }
}
