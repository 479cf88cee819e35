//! Which way an OBJ stands and faces, from its shape alone.

use character::{Bounds, Placement, UpAxis};
use glam::Vec3;

/// Y, unless the model is a sheet that lies on its back, or is taller along Z and rests on z = 0.
pub fn up_axis(bounds: Bounds) -> UpAxis {
    let size = bounds.size();
    let rests_on = |axis: usize| bounds.min[axis].abs() < 0.05 * size[axis];
    let lies_flat = size.y < 0.01 * size.x.min(size.z);
    if lies_flat || (size.z > size.y && rests_on(2) && !rests_on(1)) { UpAxis::Z } else { UpAxis::Y }
}

/// A sheet is turned to show its face, and a long animal to lead with its higher end. Others are taken to face +z.
pub fn quarter_turns(upright: &Placement, points: &[Vec3]) -> u8 {
    let size = upright.size;
    if size.x < 0.05 * size.z {
        return 1;
    }
    if upright.is_thin() || size.x.max(size.z) < 0.9 * size.y {
        return 0;
    }
    let placed = points.iter().map(|&point| upright.centred.transform_point3(point));
    let head = placed.filter(|point| point.y >= 0.3 * size.y).fold(Bounds::EMPTY, Bounds::including).centre();
    match (size.x > 1.3 * size.z, size.z > 1.3 * size.x) {
        (true, _) if head.x < -0.15 => 1,
        (_, true) if head.z < -0.15 => 2,
        (true, _) if head.x > 0.15 => 3,
        _ => 0,
    }
}
