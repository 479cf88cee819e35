//! Cuts long triangles into short ones, since a mesh can bend only where it has vertices.

use std::collections::{HashMap, HashSet};

use character::{Model, Vertex};
use glam::{Vec2, Vec3};

/// The edges are left longer rather than add much more than this many triangles.
const MOST_ADDED: f32 = 120_000.0;

/// The halving of one triangle, as indices of vertices.
pub struct Cut {
    middle: u32,
    ends: [u32; 2],
    /// The middle of the cut that made the triangle, unless it is one of the model's own.
    follows: Option<u32>,
}

/// Halves every edge of the visible parts until none is longer than `longest`, and keeps the triangles that are wanted.
/// Whether an edge is cut depends on that edge alone, so neighbours agree and no crack opens.
pub fn refine(
    model: &mut Model,
    vertices: &mut Vec<Vertex>,
    indices: &mut Vec<u32>,
    longest: f32,
    is_wanted: &dyn Fn([&Vertex; 3]) -> bool,
) -> Vec<Cut> {
    let longest_side = |triangle: &[u32; 3]| sides(vertices, *triangle).max_element() / longest;
    let too_long = indices.as_chunks().0.iter().map(longest_side).filter(|&side| side > 1.0);
    let expected: f32 = too_long.map(|side| side * side).sum();
    let longest = longest * (expected / MOST_ADDED).sqrt().max(1.0);

    let (mut middles, mut refined, mut waiting) = (HashMap::new(), Vec::with_capacity(indices.len()), Vec::new());
    let mut cuts = Vec::new();
    let runs = model.visible_runs(&model.suggested);
    for part in &mut model.parts {
        let is_visible = runs.iter().any(|run| run.contains(&part.first_index));
        let own = &indices[part.first_index as usize..][..part.index_count as usize];
        part.first_index = refined.len() as u32;
        for &whole in own.as_chunks::<3>().0 {
            waiting.push((whole, None));
            while let Some((mut triangle, follows)) = waiting.pop() {
                let sides = sides(vertices, triangle);
                if is_visible && sides.max_element() > longest {
                    triangle.rotate_left(sides.max_position());
                    let [a, b, c] = triangle;
                    let between = middle(&vertices[a as usize], &vertices[b as usize]);
                    // Far from the origin, there may be no number between two ends.
                    if [a, b].iter().all(|&end| vertices[end as usize].position != between.position) {
                        let middle = *middles.entry((a.min(b), a.max(b))).or_insert_with(|| {
                            vertices.push(between);
                            vertices.len() as u32 - 1
                        });
                        cuts.push(Cut { middle, ends: [a, b], follows });
                        waiting.extend([[middle, b, c], [a, middle, c]].map(|half| (half, Some(middle))));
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
    cuts
}

/// Takes back each cut whose middle moves like both ends of its edge, since every triangle costs time in every frame.
/// Merging the middle into an end restores one half of each triangle that it cut, and leaves nothing of the other.
pub fn undo_needless_cuts(
    model: &mut Model,
    vertices: &[Vertex],
    indices: &mut Vec<u32>,
    cuts: &[Cut],
    move_alike: &dyn Fn(u32, u32) -> bool,
) {
    // By place, so that both sides of a texture's seam agree and no crack opens. Adding zero turns -0 into 0.
    let place = |index: u32| vertices[index as usize].position.map(|it| (it + 0.0).to_bits());
    let bending = cuts.iter().filter(|cut| !cut.ends.iter().all(|&end| move_alike(cut.middle, end)));
    let (mut waiting, mut needed): (Vec<_>, _) = (bending.map(|cut| place(cut.middle)).collect(), HashSet::new());
    let mut follows: HashMap<_, Vec<_>> = HashMap::new();
    cuts.iter().for_each(|cut| follows.entry(place(cut.middle)).or_default().extend(cut.follows.map(place)));
    while let Some(middle) = waiting.pop() {
        needed.insert(middle);
        waiting.extend(follows.remove(&middle).unwrap_or_default());
    }
    let mut targets: Vec<u32> = (0..vertices.len() as u32).collect();
    for cut in cuts.iter().filter(|cut| !needed.contains(&place(cut.middle))) {
        targets[cut.middle as usize] = targets[cut.ends[0].min(cut.ends[1]) as usize];
    }
    let merged = |index: u32| targets[index as usize];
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
