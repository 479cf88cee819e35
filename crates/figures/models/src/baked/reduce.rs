//! Fewer triangles, by meshoptimizer's simplifiers.

use character::{Model, Vertex};
use optimesh::simplifier::{
    Attributes, SIMPLIFY_PERMISSIVE, SIMPLIFY_SPARSE, SimplifyTarget, VertexData, simplify_sloppy,
    simplify_with_attributes,
};

use super::Look;

/// An eye or a button keeps its shape.
const FEWEST_INDICES: usize = 3 * 24;
/// How much a change of the normal, and then of the texture's place, counts against a change of shape.
const WEIGHTS: [f32; 5] = [0.5, 0.5, 0.5, 1.0, 1.0];

/// Gives the new buffers, and points the model's parts at them.
pub fn visible_parts(
    model: &mut Model,
    vertices: &[Vertex],
    indices: &[u32],
    look: &Look,
    triangles: usize,
) -> (Vec<Vertex>, Vec<u32>) {
    let runs = model.visible_runs(&look.choices);
    let share = (3 * triangles) as f32 / runs.iter().map(|run| run.len()).sum::<usize>() as f32;
    let (mut kept_vertices, mut kept_indices, mut moved_to) = (Vec::new(), Vec::new(), vec![None; vertices.len()]);
    for part in &mut model.parts {
        let is_visible = runs.iter().any(|run| run.contains(&part.first_index));
        let own = &indices[part.first_index as usize..][..if is_visible { part.index_count as usize } else { 0 }];
        let reduced = simplify(vertices, own, ((own.len() as f32 * share) as usize).max(FEWEST_INDICES));
        (part.first_index, part.index_count) = (kept_indices.len() as u32, reduced.len() as u32);
        kept_indices.extend(reduced.into_iter().map(|index| {
            *moved_to[index as usize].get_or_insert_with(|| {
                kept_vertices.push(vertices[index as usize]);
                kept_vertices.len() as u32 - 1
            })
        }));
    }
    (kept_vertices, kept_indices)
}

/// Keeps the texture's seams if it can, then only the surface, and as a last resort only the outline.
fn simplify(vertices: &[Vertex], indices: &[u32], wanted: usize) -> Vec<u32> {
    let mut reduced = indices.to_vec();
    if indices.len() <= wanted {
        return reduced;
    }
    let (floats, stride) = (bytemuck::cast_slice(vertices), size_of::<Vertex>());
    let positions = VertexData { positions: floats, count: vertices.len(), stride };
    let attributes = Attributes { data: &floats[3..], stride, weights: &WEIGHTS, count: WEIGHTS.len() };
    let near_enough = [SIMPLIFY_SPARSE, SIMPLIFY_SPARSE | SIMPLIFY_PERMISSIVE].into_iter().find_map(|options| {
        let target = SimplifyTarget { target_index_count: wanted, target_error: 1.0, options };
        let (count, _) = simplify_with_attributes(&mut reduced, indices, &positions, &attributes, None, &target);
        (count <= wanted * 3 / 2).then_some(count)
    });
    let count = near_enough.unwrap_or_else(|| simplify_sloppy(&mut reduced, indices, &positions, None, wanted, 1.0).0);
    reduced.truncate(count);
    reduced
}
