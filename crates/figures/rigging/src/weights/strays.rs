//! Finds patches of skin that went to a limb which only touches them, such as a thumb that went to the thigh.

use super::{
    influences::{Influences, Limb},
    surface::{Surface, pieces},
};

/// For each point, whether it is in a patch of one limb that blends into none of its neighbours, and is smaller than
/// one of them. `None` if there is no such patch.
pub fn find(surface: &Surface, influences: &[Influences]) -> Option<Vec<bool>> {
    let limbs: Vec<Limb> = influences.iter().map(|it| Limb::of(it.main())).collect();
    let is_mixed = |triangle: &[u32; 3]| triangle.iter().any(|&it| limbs[it as usize] != limbs[triangle[0] as usize]);
    let mixed = surface.triangles.iter().copied().filter(is_mixed);
    let edges = mixed.flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]);
    let (inner, borders): (Vec<_>, Vec<_>) = edges.partition(|&[a, b]| limbs[a as usize] == limbs[b as usize]);
    let is_soft = |&[a, b]: &[u32; 2]| influences[a as usize].blends_into(&influences[b as usize]);
    if borders.iter().all(is_soft) {
        return None;
    }

    let whole = surface.triangles.iter().copied().filter(|triangle| !is_mixed(triangle));
    let (patch_of, patches) = pieces(limbs.len(), whole.chain(inner.into_iter().map(|[a, b]| [a, b, b])));
    let mut sizes = vec![0u32; patches];
    patch_of.iter().for_each(|&patch| sizes[patch as usize] += 1);
    let (mut is_smaller, mut blends) = (vec![false; patches], vec![false; patches]);
    for border in &borders {
        let [a, b] = border.map(|point| patch_of[point as usize] as usize);
        for (own, other) in [(a, b), (b, a)] {
            is_smaller[own] |= sizes[own] < sizes[other];
            blends[own] |= is_soft(border);
        }
    }
    Some(patch_of.iter().map(|&patch| is_smaller[patch as usize] && !blends[patch as usize]).collect())
}
