//! Cloth that spans both legs is shared between them, so that it stretches evenly and does not split down the middle.

use glam::Vec3;
use motion::HumanBone::{self, *};

use super::{
    influences::{Influences, Limb, ease},
    surface::Surface,
};
use crate::skeleton::Skeleton;

/// The legs' length is cut into this many bands, from the hips down.
const BANDS: u32 = 32;

pub fn share_between_legs(surface: &Surface, skeleton: &Skeleton, influences: &mut [Influences]) {
    let hips = skeleton[LeftUpperLeg].midpoint(skeleton[RightUpperLeg]);
    let to_left = skeleton[LeftUpperLeg] - hips;
    let down = skeleton[LeftFoot].midpoint(skeleton[RightFoot]) - hips;
    if to_left.length_squared() < 0.25 || down.length_squared() < 1.0 {
        return;
    }
    let depth = |place: Vec3| (place - hips).dot(down) / down.length_squared() * BANDS as f32;

    // For each piece, a bit for each band in which a triangle joins the two legs.
    let mut spanned = vec![0u64; surface.pieces];
    for &triangle in &surface.triangles {
        let limbs = triangle.map(|point| Limb::of(influences[point as usize].main()));
        if limbs.contains(&Limb::LeftLeg) && limbs.contains(&Limb::RightLeg) {
            let bands = Vec3::from(surface.corners(triangle).map(depth)).clamp(Vec3::ZERO, Vec3::splat(BANDS as f32));
            let (first, last) = (bands.min_element() as u32, bands.max_element() as u32);
            spanned[surface.piece_of[triangle[0] as usize] as usize] |= (4 << last) - (1 << first);
        }
    }
    // Cloth hangs from above. Boots that touch do not count.
    let hem = |bands: u64| {
        let first = bands.trailing_zeros();
        (first < 3 * BANDS / 4).then(|| (first + (bands >> first).trailing_ones() - 1) as f32)
    };
    let hems: Vec<_> = spanned.into_iter().map(hem).collect();

    for ((influences, &place), &piece) in influences.iter_mut().zip(&surface.points).zip(&surface.piece_of) {
        let Some(hem) = hems[piece as usize] else { continue };
        let strength = ease(1.0 + (hem - depth(place)) / 2.0);
        let middle = hips + down * depth(place) / BANDS as f32;
        let left = ease(0.5 + 0.4 * (place - middle).dot(to_left) / to_left.length_squared());
        if strength == 0.0 || left == 0.0 || left == 1.0 {
            continue;
        }
        let mut shares = influences.shares();
        for (a, b) in HumanBone::LEGS[0].into_iter().zip(HumanBone::LEGS[1]) {
            let both = shares[a as usize] + shares[b as usize];
            shares[a as usize] += strength * (left * both - shares[a as usize]);
            shares[b as usize] = both - shares[a as usize];
        }
        *influences = Influences::strongest(&shares).unwrap_or(*influences);
    }
}
