//! Cuts polygons into triangles.

use character::Vertex;
use earcut::{Earcut, utils3d::project3d_to_2d};
use glam::{DVec2, Vec3};

use crate::report::Warnings;

/// Ear clipping can take quadratic time, so larger polygons become fans.
const MAX_CLIPPED_CORNERS: usize = 1024;
/// Polygons with up to this many corners are quick to clip, whatever their shape.
const FEW_CORNERS: usize = 8;
/// A polygon that crosses itself is far slower to clip than others, and costs the square of its number of corners.
/// Once those of one model have cost this much, the rest of them become fans.
const MAX_CROSSING_COST: usize = 8 * MAX_CLIPPED_CORNERS * MAX_CLIPPED_CORNERS;

#[derive(Default)]
pub struct Triangulator {
    crossing_cost: usize,
}

impl Triangulator {
    /// A polygon of n corners always gives n − 2 triangles.
    pub fn triangulate(
        &mut self,
        vertices: &[Vertex],
        corners: Vec<u32>,
        counts: &[u32],
        warnings: &mut Warnings,
    ) -> Vec<u32> {
        if corners.len() == 3 * counts.len() {
            return corners;
        }
        let mut triangles = Vec::with_capacity(3 * (corners.len() - 2 * counts.len()));
        let mut rest = corners.as_slice();
        for &count in counts {
            let polygon;
            (polygon, rest) = rest.split_at(count as usize);
            let point = |corner: usize| Vec3::from(vertices[polygon[corner] as usize].position);
            let end = triangles.len() + 3 * (polygon.len() - 2);
            match concave_outline(polygon.len(), point).and_then(|outline| self.clip_ears(outline, warnings)) {
                Some(clipped) => triangles.extend(clipped.iter().map(|&corner| polygon[corner as usize])),
                None => triangles.extend(polygon[1..].windows(2).flat_map(|edge| [polygon[0], edge[0], edge[1]])),
            }
            // Corners in a straight line give triangles of no area, which the clipper leaves out.
            triangles.resize(end, polygon[0]);
        }
        triangles
    }

    fn clip_ears(&mut self, outline: Vec<[f64; 2]>, warnings: &mut Warnings) -> Option<Vec<u32>> {
        if outline.len() > FEW_CORNERS && crosses_itself(&outline) {
            if self.crossing_cost >= MAX_CROSSING_COST {
                warnings.add(text::model_many_faces_cross());
                return None;
            }
            self.crossing_cost += outline.len() * outline.len();
        }
        let mut triangles = Vec::new();
        Earcut::new().earcut(outline, &[], &mut triangles);
        (!triangles.is_empty()).then_some(triangles)
    }
}

/// The polygon's corners in its own plane. `None` if a fan of triangles covers it, or it cannot be clipped.
fn concave_outline(corners: usize, point: impl Fn(usize) -> Vec3) -> Option<Vec<[f64; 2]>> {
    let fan_normal = |corner| (point(corner) - point(0)).cross(point(corner + 1) - point(0));
    let normal: Vec3 = (1..corners - 1).map(fan_normal).sum();
    let fan_overlaps = (1..corners - 1).any(|corner| fan_normal(corner).dot(normal) < 0.0);
    if !fan_overlaps || !normal.is_finite() || corners > MAX_CLIPPED_CORNERS {
        return None;
    }
    let points: Vec<_> = (0..corners).map(|corner| (point(corner) - point(0)).to_array().map(f64::from)).collect();
    let mut outline = Vec::new();
    project3d_to_2d(&points, corners, &mut outline).then_some(outline)
}

/// Edges that only touch do not count, as that is how a face with a hole is written, unless many meet at one point.
fn crosses_itself(outline: &[[f64; 2]]) -> bool {
    const MAX_EDGES_FROM_A_POINT: usize = 8;
    let edge = |corner: usize| {
        let [from, to] = [corner, (corner + 1) % outline.len()].map(|corner| DVec2::from(outline[corner]));
        if from.x <= to.x { [from, to] } else { [to, from] }
    };
    let mut edges: Vec<_> = (0..outline.len()).map(edge).collect();
    // Sorted from left to right, an edge can cross only those that begin before it ends.
    edges.sort_unstable_by(|a, b| a[0].x.total_cmp(&b[0].x).then(a[0].y.total_cmp(&b[0].y)));
    if edges.windows(MAX_EDGES_FROM_A_POINT + 1).any(|run| run[0][0] == run[MAX_EDGES_FROM_A_POINT][0]) {
        return true;
    }
    let separates = |[from, to]: [DVec2; 2], [a, b]: [DVec2; 2]| {
        (to - from).perp_dot(a - from) * (to - from).perp_dot(b - from) < 0.0
    };
    edges.iter().enumerate().any(|(index, &edge)| {
        let mut near = edges[index + 1..].iter().take_while(|other| other[0].x <= edge[1].x);
        near.any(|&other| separates(edge, other) && separates(other, edge))
    })
}
