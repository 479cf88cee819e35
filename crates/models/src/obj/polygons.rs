//! Cuts polygons into triangles.

use character::Vertex;
use earcut::{Earcut, utils3d::project3d_to_2d};
use glam::Vec3;

/// Ear clipping can take quadratic time, so larger polygons become fans.
const MAX_CLIPPED_CORNERS: usize = 1024;

/// A polygon of n corners always gives n − 2 triangles.
pub fn triangulate(vertices: &[Vertex], corners: Vec<u32>, arities: &[u32]) -> Vec<u32> {
    if corners.len() == 3 * arities.len() {
        return corners;
    }
    let mut triangles = Vec::with_capacity(3 * (corners.len() - 2 * arities.len()));
    let mut rest = corners.as_slice();
    for &arity in arities {
        let polygon;
        (polygon, rest) = rest.split_at(arity as usize);
        let point = |corner: usize| Vec3::from(vertices[polygon[corner] as usize].position);
        let end = triangles.len() + 3 * (polygon.len() - 2);
        match clip_ears(polygon.len(), point) {
            Some(clipped) => triangles.extend(clipped.iter().map(|&corner| polygon[corner as usize])),
            None => triangles.extend(polygon[1..].windows(2).flat_map(|edge| [polygon[0], edge[0], edge[1]])),
        }
        // Corners in a straight line give triangles of no area, which the clipper leaves out.
        triangles.resize(end, polygon[0]);
    }
    triangles
}

/// `None` where a fan is right, or is all that can be done.
fn clip_ears(corners: usize, point: impl Fn(usize) -> Vec3) -> Option<Vec<u32>> {
    let blade = |corner| (point(corner) - point(0)).cross(point(corner + 1) - point(0));
    let normal: Vec3 = (1..corners - 1).map(blade).sum();
    let fan_folds_over = (1..corners - 1).any(|corner| blade(corner).dot(normal) < 0.0);
    if !fan_folds_over || !normal.is_finite() || corners > MAX_CLIPPED_CORNERS {
        return None;
    }
    let points: Vec<_> = (0..corners).map(|corner| (point(corner) - point(0)).to_array().map(f64::from)).collect();
    let (mut flat, mut triangles) = (Vec::new(), Vec::new());
    if project3d_to_2d(&points, corners, &mut flat) {
        Earcut::new().earcut(flat, &[], &mut triangles);
    }
    (!triangles.is_empty()).then_some(triangles)
}
