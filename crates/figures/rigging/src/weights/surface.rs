//! How a mesh holds together.

use glam::Vec3;

const NONE: u32 = u32::MAX;
/// Vertices that round to the same one of this many parts of a cell are at one point.
const WELD_STEPS: f32 = 256.0;

/// The mesh with one point wherever vertices coincide, as they do along the seams of a texture.
pub struct Surface {
    pub points: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    pub point_of_vertex: Vec<u32>,
    /// For each point, the number of the connected piece that it is in.
    pub piece_of: Vec<u32>,
    pub pieces: usize,
}

impl Surface {
    pub fn weld(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Self {
        let key = |place: Vec3| (place * WELD_STEPS + 0.5).as_ivec3();
        let bits = (2 * vertices.len()).next_power_of_two().ilog2().max(1);
        let (mut table, mut points) = (vec![NONE; 1 << bits], Vec::new());
        let point_of = |&place: &Vec3| {
            let wanted = key(place);
            let mix = |hash: u64, part: i32| (hash.rotate_left(23) ^ part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let mut slot = (wanted.to_array().into_iter().fold(0, mix) >> (64 - bits)) as usize;
            while table[slot] != NONE && key(points[table[slot] as usize]) != wanted {
                slot = (slot + 1) & (table.len() - 1);
            }
            if table[slot] == NONE {
                table[slot] = points.len() as u32;
                points.push(place);
            }
            table[slot]
        };
        let point_of_vertex: Vec<u32> = vertices.iter().map(point_of).collect();
        let triangles: Vec<_> = triangles.iter().map(|it| it.map(|vertex| point_of_vertex[vertex as usize])).collect();
        let (piece_of, pieces) = pieces(points.len(), triangles.iter().copied());
        Self { points, triangles, point_of_vertex, piece_of, pieces }
    }

    pub fn corners(&self, triangle: [u32; 3]) -> [Vec3; 3] {
        triangle.map(|point| self.points[point as usize])
    }
}

/// A union-find in which each point leads to a lower one, so one pass in order can number the pieces.
pub fn pieces(points: usize, triangles: impl Iterator<Item = [u32; 3]>) -> (Vec<u32>, usize) {
    let mut leads: Vec<u32> = (0..points as u32).collect();
    for triangle in triangles {
        let roots = triangle.map(|mut point| {
            while leads[point as usize] != point {
                leads[point as usize] = leads[leads[point as usize] as usize];
                point = leads[point as usize];
            }
            point
        });
        roots.into_iter().for_each(|root| leads[root as usize] = roots[0].min(roots[1]).min(roots[2]));
    }
    let mut count = 0;
    for point in 0..points {
        let lead = leads[point] as usize;
        leads[point] = if lead == point { count } else { leads[lead] };
        count += u32::from(lead == point);
    }
    (leads, count as usize)
}
