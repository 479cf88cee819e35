//! Measures where each part's surface lies, so that a model can be centred on its body.

use character::{Part, Spread};
use glam::{DVec3, Vec3};

const SLICES: usize = 64;

/// One for each part, or none if the model has no area. `points` are the posed vertices.
pub fn measure(parts: &[Part], indices: &[u32], points: &[Vec3]) -> Vec<Spread> {
    let areas: Vec<_> = parts.iter().map(|part| areas_by_slice(part, indices, points)).collect();
    let total: f64 = areas.iter().flatten().map(|slice| slice[0]).sum();
    let spread =
        |slices: &[[f64; 3]; SLICES]| Spread(slices.map(|slice| slice.map(|area| (area / total) as f32)).into());
    if total > 0.0 { areas.iter().map(spread).collect() } else { Vec::new() }
}

/// Each triangle's area is counted at its three corners.
fn areas_by_slice(part: &Part, indices: &[u32], points: &[Vec3]) -> [[f64; 3]; SLICES] {
    let mut slices = [[0.0; 3]; SLICES];
    let (start, slices_per_unit) =
        (Vec3::from(part.bounds.min).as_dvec3(), SLICES as f64 / part.bounds.size().as_dvec3());
    for triangle in indices[part.first_index as usize..][..part.index_count as usize].as_chunks::<3>().0 {
        let [a, b, c]: [DVec3; 3] = triangle.map(|index| points[index as usize].as_dvec3());
        let area = (b - a).cross(c - a).length();
        for corner in [a, b, c] {
            // Along an axis on which the part has no size this is NaN, which becomes slice 0.
            for (axis, slice) in ((corner - start) * slices_per_unit).to_array().into_iter().enumerate() {
                slices[(slice as usize).min(SLICES - 1)][axis] += area;
            }
        }
    }
    slices
}
