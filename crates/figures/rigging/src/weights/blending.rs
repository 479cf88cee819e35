//! Softens the borders between regions at the joints. Elsewhere, as where an arm touches the ribs, they stay hard.

use glam::Vec3;
use motion::HumanBone::{self, *};

use super::{
    influences::{Influences, Limb, Shares, ease},
    regions::Regions,
};
use crate::{
    skeleton::Skeleton,
    volume::{Frontier, STEP, Volume},
};

/// Within this many cells of a hard border, the cells are too coarse to say which side a vertex is on.
const DOUBTFUL_CELLS: u32 = 2;

pub struct Field<'a> {
    volume: &'a Volume,
    /// For each cell that is not air, its place in the two lists below.
    numbers: Vec<u32>,
    influences: Vec<Influences>,
    doubtful: Vec<bool>,
}

impl<'a> Field<'a> {
    pub fn blend(volume: &'a Volume, skeleton: &Skeleton, regions: &Regions) -> Self {
        let mut numbers = vec![0; volume.cells.len()];
        volume.filled.iter().zip(0..).for_each(|(&cell, number)| numbers[cell as usize] = number);
        let influences = volume.filled.iter().map(|&cell| Influences::only(regions.owners[cell as usize])).collect();
        let mut field = Self { volume, numbers, influences, doubtful: vec![false; volume.filled.len()] };

        // For each bone, the cells just outside its region that it spreads from, and how far.
        let mut borders = HumanBone::ALL.map(|_| Vec::new());
        let mut hard = Vec::new();
        for &cell in &volume.filled {
            let owner = regions.owners[cell as usize];
            let mut met = 1u32 << owner as u32;
            for other in volume.neighbours(cell).map(|(next, _)| regions.owners[next as usize]) {
                if met & 1 << other as u32 == 0 {
                    met |= 1 << other as u32;
                    match blend_width(skeleton, &regions.radii, [owner, other], volume.place(cell)) {
                        Some(width) => borders[other as usize].push((cell, width)),
                        None => hard.push(cell),
                    }
                }
            }
        }
        for (bone, border) in HumanBone::ALL.into_iter().zip(borders) {
            field.spread(bone, &border, regions);
        }
        field.doubt_around(hard);
        field
    }

    fn spread(&mut self, bone: HumanBone, border: &[(u32, f32)], regions: &Regions) {
        // The cost is the share of the width that has been used up, out of this.
        const WHOLE: f32 = 240.0;
        let mut best = vec![(u8::MAX, 0.0); self.influences.len()];
        let mut frontier = Frontier::default();
        for &(cell, width) in border {
            let per_step = WHOLE / (width * STEP as f32);
            let cost = (0.5 * STEP as f32 * per_step) as u8;
            best[self.numbers[cell as usize] as usize] = (cost, per_step);
            frontier.push(cost.into(), cell);
        }
        while let Some((cost, cell)) = frontier.pop() {
            let (number, owner) = (self.numbers[cell as usize] as usize, regions.owners[cell as usize]);
            let (known, per_step) = best[number];
            if cost > known.into() {
                continue;
            }
            // Beside the owner's weight of 1, this is a share that falls smoothly from a half to nothing.
            let share = ease(0.5 - 0.5 * cost as f32 / WHOLE);
            self.influences[number].offer(bone, share / (1.0 - share));
            for (next, step) in self.volume.neighbours(cell) {
                let (cost, other) = (cost + (step as f32 * per_step) as u32 + 1, regions.owners[next as usize]);
                let known = &mut best[self.numbers[next as usize] as usize];
                if cost < u32::from(known.0).min(WHOLE as u32) && other != bone && Limb::of(other) == Limb::of(owner) {
                    *known = (cost as u8, per_step);
                    frontier.push(cost, next);
                }
            }
        }
    }

    fn doubt_around(&mut self, mut cells: Vec<u32>) {
        for _ in 0..DOUBTFUL_CELLS {
            let around = cells.iter().flat_map(|&cell| self.volume.neighbours(cell)).map(|(next, _)| next);
            let mut is_new =
                |cell: &u32| !std::mem::replace(&mut self.doubtful[self.numbers[*cell as usize] as usize], true);
            cells = around.filter(|cell| is_new(cell)).collect();
        }
    }

    /// The influences at a place, and whether they are in doubt. `None` in the air.
    pub fn at(&self, place: Vec3) -> Option<(Influences, bool)> {
        let own = self.numbers[self.volume.filled_cell_at(place)? as usize] as usize;
        if self.doubtful[own] {
            return Some((self.influences[own], true));
        }
        let (corner, mut shares) = (place.as_ivec3().as_vec3(), Shares::default());
        for at in 0..8 {
            let middle = corner + Vec3::new((at & 1) as f32, (at >> 1 & 1) as f32, (at >> 2) as f32);
            if let Some(cell) = self.volume.filled_cell_at(middle) {
                let nearness = (1.0 - (middle - place).abs()).element_product();
                self.influences[self.numbers[cell as usize] as usize].add_to(&mut shares, nearness);
            }
        }
        Some((Influences::strongest(&shares)?, false))
    }
}

/// How many cells a bone's weight reaches into the region of another that it meets at `place`.
/// `None` where they only touch.
fn blend_width(skeleton: &Skeleton, radii: &Shares, mut bones: [HumanBone; 2], place: Vec3) -> Option<f32> {
    bones.sort_by_key(|&bone| (Limb::of(bone) != Limb::Trunk, bone as usize));
    let [inner, outer] = bones;
    let radius = radii[inner as usize].min(radii[outer as usize]);
    let is_within = |radii: f32| place.distance(skeleton[outer]) < radii * radius + 2.0;
    let width = match (Limb::of(inner), Limb::of(outer)) {
        (Limb::Trunk, Limb::Trunk) => 0.7 * radius,
        (Limb::Trunk, Limb::Head) => 0.5 * radii[Neck as usize],
        (Limb::Trunk, _) if matches!(outer, LeftUpperArm | RightUpperArm) && is_within(2.4) => 0.9 * radius,
        (Limb::Trunk, _) if matches!(outer, LeftUpperLeg | RightUpperLeg) => 0.9 * radius,
        (a, b) if a == b && outer.parent() == Some(inner) => {
            radius.min(0.3 * skeleton[inner].distance(skeleton[outer]))
        }
        _ => return None,
    };
    Some(width.max(1.5))
}
