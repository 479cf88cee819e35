//! Where two limbs touch, cells cannot tell their skins apart, but the mesh can: each doubtful point goes with the
//! nearest sure one along the surface.

use super::{influences::Influences, surface::Surface};
use crate::volume::Frontier;

/// Costs for each cell of distance.
const COST_SCALE: f32 = 32.0;

pub fn settle(surface: &Surface, influences: &mut [Influences], doubtful: &[bool]) {
    let near = surface.triangles.iter().filter(|triangle| triangle.iter().any(|&point| doubtful[point as usize]));
    let edges = near.flat_map(|&[a, b, c]| [(a, b), (b, a), (b, c), (c, b), (c, a), (a, c)]);
    let mut edges: Vec<_> = edges.filter(|&(_, to)| doubtful[to as usize]).collect();
    edges.sort_unstable();
    edges.dedup();

    let mut costs: Vec<u32> = doubtful.iter().map(|&doubtful| if doubtful { u32::MAX } else { 0 }).collect();
    let mut frontier = Frontier::default();
    let starts = edges.chunk_by(|a, b| a.0 == b.0).map(|from_one| from_one[0].0);
    starts.filter(|&point| !doubtful[point as usize]).for_each(|point| frontier.push(0, point));
    while let Some((cost, point)) = frontier.pop() {
        if cost > costs[point as usize] {
            continue;
        }
        let from_here = edges[edges.partition_point(|edge| edge.0 < point)..].iter().take_while(|it| it.0 == point);
        for &(_, next) in from_here {
            let length = surface.points[point as usize].distance(surface.points[next as usize]);
            let cost = cost + (length * COST_SCALE) as u32 + 1;
            if cost < costs[next as usize].min(FURTHEST) {
                (costs[next as usize], influences[next as usize]) = (cost, influences[point as usize]);
                frontier.push(cost, next);
            }
        }
    }
}

/// On a coarse mesh the nearest sure point may be on another bone altogether, so it counts only within 10 cells.
const FURTHEST: u32 = 10 * COST_SCALE as u32;
