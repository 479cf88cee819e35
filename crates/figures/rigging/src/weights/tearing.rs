//! Cuts a sheet apart where limbs only touch, as scissors would, so that no web stretches between them.

use character::Vertex;

use super::influences::Influences;

/// Gives each triangle that joins two unrelated bones to one of them, with copies of the other's corners.
pub fn tear(vertices: &mut Vec<Vertex>, indices: &mut [u32], influences: &mut Vec<Influences>) {
    for triangle in indices.as_chunks_mut::<3>().0 {
        let corners = triangle.map(|index| influences[index as usize]);
        let keeper = corners[if corners[1].blends_into(&corners[2]) { 1 } else { 0 }];
        for (index, _) in triangle.iter_mut().zip(&corners).filter(|(_, corner)| !corner.blends_into(&keeper)) {
            vertices.push(vertices[*index as usize]);
            influences.push(keeper);
            *index = vertices.len() as u32 - 1;
        }
    }
}
