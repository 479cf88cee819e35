//! Normals for files that have none: smooth over curves, sharp at creases.

use std::collections::HashMap;

use character::Vertex;
use glam::Vec3;

/// A point is on a crease where a face leans more than about 37° from the average there.
const CREASE_COSINE: f32 = 0.8;

/// Gives a normal to each vertex whose normal is zero, splitting those on creases.
pub fn fill_in(vertices: &mut Vec<Vertex>, indices: &mut [u32]) {
    let missing: Vec<bool> = vertices.iter().map(|vertex| vertex.normal == [0.0; 3]).collect();
    if !missing.contains(&true) {
        return;
    }
    let (point_of, points) = number_points(vertices);
    let faces: Vec<Vec3> = indices.as_chunks().0.iter().map(|&triangle| face_normal(vertices, triangle)).collect();
    let corners = || indices.iter().enumerate().map(|(corner, &index)| (point_of[index as usize], faces[corner / 3]));

    let mut smooth = vec![Vec3::ZERO; points];
    corners().for_each(|(point, face)| smooth[point] += face);
    smooth.iter_mut().for_each(|normal| *normal = normal.normalize_or(Vec3::Y));
    let mut creased = vec![false; points];
    corners().for_each(|(point, face)| creased[point] |= face != Vec3::ZERO && face.dot(smooth[point]) < CREASE_COSINE);

    for (corner, index) in indices.iter_mut().enumerate().filter(|(_, index)| missing[**index as usize]) {
        let (point, face) = (point_of[*index as usize], faces[corner / 3]);
        let normal = if creased[point] && face != Vec3::ZERO { face } else { smooth[point] }.to_array();
        let vertex = &mut vertices[*index as usize];
        if vertex.normal == [0.0; 3] {
            vertex.normal = normal;
        } else if vertex.normal != normal {
            let split = Vertex { normal, ..*vertex };
            *index = vertices.len() as u32;
            vertices.push(split);
        }
    }
}

/// Numbers the distinct positions, so that vertices split by a texture seam still get the same normal.
fn number_points(vertices: &[Vertex]) -> (Vec<usize>, usize) {
    let mut points = HashMap::with_capacity(vertices.len());
    let number = |vertex: &Vertex| {
        let next = points.len();
        *points.entry(vertex.position.map(f32::to_bits)).or_insert(next)
    };
    (vertices.iter().map(number).collect(), points.len())
}

fn face_normal(vertices: &[Vertex], triangle: [u32; 3]) -> Vec3 {
    let [a, b, c] = triangle.map(|index| Vec3::from(vertices[index as usize].position));
    (b - a).cross(c - a).normalize_or_zero()
}
