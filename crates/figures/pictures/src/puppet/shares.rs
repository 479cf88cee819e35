//! Shares a figure's pixels out among its trunk, its head and its limbs.

use glam::Vec2;
use motion::HumanBone::{Hips, LeftUpperLeg, Neck, RightUpperLeg};

use super::joints::Joints;
use crate::grid::{Grid, distance_to, quantiles, share_along};
use crate::mask::Mask;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Trunk,
    Head,
    /// In the order of [`Joints::has_limb`].
    Limb(usize),
}

pub struct Shares {
    pub owners: Grid<Option<Part>>,
    /// Half the thickness of each limb.
    pub radii: [f32; 4],
    pub neck_radius: f32,
}

/// Each part takes the discs that fit along its bones. What is left goes to the part that is nearest through the figure.
pub fn of(shape: &Mask, joints: &Joints) -> Shares {
    let (depths, height) = (shape.depths(), shape.area().map_or(1.0, |area| area.size().y));
    let discs = |ends: [Vec2; 2], most: f32| {
        let radius = |place: Vec2| depths.at(place).min(most);
        Vec::from_iter(places_along(ends).flat_map(|place| shape.capsule([place; 2], radius(place))))
    };
    let mut owners = shape.map(|_| None);
    let (neck, up) = (joints[Neck], (joints.face - joints[Neck]).normalize_or(Vec2::NEG_Y));
    let is_above_neck = |at: usize| joints.has_head && (shape.place(at) - neck).dot(up) > 0.0;
    let mut trunk =
        [[joints[Hips], neck], [joints[LeftUpperLeg], joints[RightUpperLeg]]].map(|it| discs(it, f32::MAX)).concat();
    if !joints.has_head {
        trunk.extend(discs([neck, joints.face], f32::MAX));
    }
    trunk.into_iter().filter(|&at| !is_above_neck(at)).for_each(|at| owners[at] = Some(Part::Trunk));
    discs([neck, joints.face], f32::MAX)
        .into_iter()
        .filter(|&at| is_above_neck(at))
        .for_each(|at| owners[at] = Some(Part::Head));

    let mut radii = [0.0; 4];
    for limb in (0..4).filter(|&limb| joints.has_limb[limb]) {
        let [root, middle, end] = joints.limb(limb);
        let outer = places_along([root.lerp(middle, 0.6), middle]).chain(places_along([middle, end]));
        radii[limb] = quantiles(outer.map(|place| depths.at(place)), [0.5])[0].clamp(2.0, 0.085 * height + 2.0);
        if limb >= 2 {
            // Where the figure is much thicker than the leg, a skirt covers it.
            let hidden = places_along([root, middle]).filter(|&place| depths.at(place) > 2.0 * radii[limb] + 4.0);
            for at in hidden.flat_map(|place| shape.capsule([place; 2], depths.at(place))) {
                owners[at] = owners[at].or(Some(Part::Trunk));
            }
        }
        let is_past_root =
            |at: usize| share_along(shape.place(at), [root, middle]) * root.distance(middle) > 0.8 * radii[limb];
        let upper = discs([root, middle], 1.15 * radii[limb]).into_iter().filter(|&at| is_past_root(at));
        for at in upper.chain(discs([middle, end], 1.15 * radii[limb])) {
            // An arm lies in front of the trunk, and a leg behind it.
            if owners[at].is_none() || (limb < 2 && owners[at] == Some(Part::Trunk)) {
                owners[at] = Some(Part::Limb(limb));
            }
        }
    }

    let owners = owners.like(|at| owners[at].filter(|_| shape[at]));
    let is_free = |at: usize| shape[at] && owners[at].is_none();
    let starts = Vec::from_iter(owners.all().filter(|&at| owners[at].is_some() && owners.beside(at).any(is_free)));
    // The corner of a skirt may be nearer to a leg than to the trunk's discs. A hand or a shoe may have any shape.
    let slowness = |start: usize, at: usize| match owners[start] {
        Some(Part::Limb(limb)) => {
            let ([root, middle, end], place) = (joints.limb(limb), shape.place(at));
            let is_beside =
                distance_to(place, [root, middle]).min(distance_to(place, [middle, end])) > 1.5 * radii[limb] + 2.0;
            if is_beside && share_along(place, [middle, end]) < 0.5 { 8.0 } else { 1.5 }
        }
        _ => 1.0,
    };
    let ways = shape.ways_from(&starts, |start, at| is_free(at).then(|| slowness(start, at)));
    let owner = |at: usize| owners[at].or_else(|| owners[ways[at]?.start]).unwrap_or(Part::Trunk);
    let mut owners = shape.like(|at| shape[at].then(|| owner(at)));
    join_scraps(&mut owners);
    Shares { owners, radii, neck_radius: depths.at(neck) }
}

fn places_along([from, to]: [Vec2; 2]) -> impl Iterator<Item = Vec2> {
    let steps = (from.distance(to) / 3.0).ceil().max(1.0);
    (0..=steps as usize).map(move |step| from.lerp(to, step as f32 / steps))
}

/// A scrap that an arm has parted from the trunk would float, so it goes with what it touches.
fn join_scraps(owners: &mut Grid<Option<Part>>) {
    for part in [Part::Trunk, Part::Head].into_iter().chain((0..4).map(Part::Limb)) {
        for scrap in owners.map(|owner| owner == Some(part)).pieces().iter().skip(1) {
            let beside =
                scrap.iter().flat_map(|&at| owners.beside(at)).filter_map(|at| owners[at]).find(|&it| it != part);
            scrap.iter().for_each(|&at| owners[at] = beside.or(Some(part)));
        }
    }
}
