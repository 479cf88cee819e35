//! Cuts long triangles into short ones, since a mesh can bend only where it has vertices.

use std::collections::HashMap;

use character::{Model, Vertex};
use glam::{Vec2, Vec3};

/// The edges are left longer rather than add much more than this many triangles.
const MOST_ADDED: f32 = 120_000.0;

/// Halves every edge of the visible parts until none is longer than `longest`, and keeps the triangles that are wanted.
/// Whether an edge is cut depends on that edge alone, so neighbours agree and no crack opens.
///
/// Gives for each vertex, old or new, the old one that [`undo_refining`] merges it into.
pub fn refine(
    model: &mut Model,
    vertices: &mut Vec<Vertex>,
    indices: &mut Vec<u32>,
    longest: f32,
    is_wanted: &dyn Fn([&Vertex; 3]) -> bool,
) -> Vec<u32> {
    let longest_side = |triangle: &[u32; 3]| sides(vertices, *triangle).max_element() / longest;
    let too_long = indices.as_chunks().0.iter().map(longest_side).filter(|&side| side > 1.0);
    let expected: f32 = too_long.map(|side| side * side).sum();
    let longest = longest * (expected / MOST_ADDED).sqrt().max(1.0);

    let (mut middles, mut refined, mut waiting) = (HashMap::new(), Vec::with_capacity(indices.len()), Vec::new());
    let mut origins: Vec<u32> = (0..vertices.len() as u32).collect();
    let runs = model.visible_runs(&model.suggested);
    for part in &mut model.parts {
        let is_visible = runs.iter().any(|run| run.contains(&part.first_index));
        let own = &indices[part.first_index as usize..][..part.index_count as usize];
        part.first_index = refined.len() as u32;
        for &whole in own.as_chunks::<3>().0 {
            waiting.push(whole);
            while let Some(mut triangle) = waiting.pop() {
                let sides = sides(vertices, triangle);
                if is_visible && sides.max_element() > longest {
                    triangle.rotate_left(sides.max_position());
                    let [a, b, c] = triangle;
                    let between = middle(&vertices[a as usize], &vertices[b as usize]);
                    // Far from the origin, there may be no number between two ends.
                    if [a, b].iter().all(|&end| vertices[end as usize].position != between.position) {
                        let middle = *middles.entry((a.min(b), a.max(b))).or_insert_with(|| {
                            vertices.push(between);
                            origins.push(origins[a as usize]);
                            vertices.len() as u32 - 1
                        });
                        waiting.extend([[middle, b, c], [a, middle, c]]);
                        continue;
                    }
                }
                if !is_visible || is_wanted(triangle.map(|index| &vertices[index as usize])) {
                    refined.extend(triangle);
                }
            }
        }
        part.index_count = refined.len() as u32 - part.first_index;
    }
    *indices = refined;
    origins
}

/// Gives the pieces that never bend their own triangles back. Merging a new vertex into an end of its edge restores one
/// half of each triangle that it cut, and leaves nothing of the other.
pub fn undo_refining(model: &mut Model, indices: &mut Vec<u32>, origins: &[u32], is_rigid: &[bool]) {
    let merged = |index: u32| if is_rigid[index as usize] { origins[index as usize] } else { index };
    let mut kept = Vec::with_capacity(indices.len());
    for part in &mut model.parts {
        let own = indices[part.first_index as usize..][..part.index_count as usize].as_chunks::<3>().0;
        part.first_index = kept.len() as u32;
        kept.extend(own.iter().map(|it| it.map(merged)).filter(|[a, b, c]| a != b && b != c && c != a).flatten());
        part.index_count = kept.len() as u32 - part.first_index;
    }
    *indices = kept;
}

/// Side `n` runs from corner `n` to the next.
fn sides(vertices: &[Vertex], triangle: [u32; 3]) -> Vec3 {
    let [a, b, c] = triangle.map(|index| Vec3::from(vertices[index as usize].position));
    Vec3::new(a.distance(b), b.distance(c), c.distance(a))
}

fn middle(a: &Vertex, b: &Vertex) -> Vertex {
    Vertex {
        position: Vec3::from(a.position).midpoint(b.position.into()).into(),
        normal: (Vec3::from(a.normal) + Vec3::from(b.normal)).normalize_or(a.normal.into()).into(),
        uv: Vec2::from(a.uv).midpoint(b.uv.into()).into(),
        color: [0, 1, 2, 3].map(|channel| a.color[channel].midpoint(b.color[channel])),
        ..*a
    }
}
