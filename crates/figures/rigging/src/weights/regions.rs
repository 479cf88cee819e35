//! Gives each cell to one bone: the one that is nearest through the solid, counted in that bone's own thickness.
//! So a thin arm keeps its own flesh, and gets none of the broad chest beside it.

use std::f32::consts::TAU;

use glam::Vec3;
use motion::HumanBone::{self, *};

use super::influences::{Limb, Shares};
use crate::{
    skeleton::Skeleton,
    volume::{Frontier, STEP, Volume},
};

const RAYS: usize = 12;
/// A step's cost is its length times this, over the bone's radius.
const COST_SCALE: f32 = 96.0;
/// The cost of going a little further than a bone's radius.
const OWN_FLESH: u32 = (1.1 * COST_SCALE) as u32 * STEP;

pub struct Regions {
    /// For each cell of the volume. It means nothing for air.
    pub owners: Vec<HumanBone>,
    /// The half thickness of the body around each bone, in cells.
    pub radii: Shares,
}

impl Regions {
    pub fn grow(volume: &Volume, skeleton: &Skeleton) -> Self {
        let radii = radii(volume, skeleton);
        let slowness = radii.map(|radius| (COST_SCALE / radius).round().max(1.0) as u32);
        let arm_slowness = slowness[LeftUpperArm as usize].min(slowness[RightUpperArm as usize]);
        let up = (skeleton[Head] - skeleton[Hips]).normalize_or_zero();
        let is_off_the_head = |place: Vec3| {
            let is_on = |arm: HumanBone| place.distance(skeleton[arm]) < 2.0 * radii[arm as usize];
            (place - skeleton[Neck]).dot(up) < 0.0 || is_on(LeftUpperArm) || is_on(RightUpperArm)
        };
        let (mut owners, mut costs) = (vec![Hips; volume.cells.len()], vec![u32::MAX; volume.cells.len()]);
        let mut frontier = Frontier::default();
        for bone in HumanBone::ALL {
            for (cell, distance) in seeds(volume, skeleton, bone) {
                let cost = distance * STEP * slowness[bone as usize];
                if cost <= costs[cell as usize] {
                    (costs[cell as usize], owners[cell as usize]) = (cost, bone);
                    frontier.push(cost, cell);
                }
            }
        }
        while let Some((cost, cell)) = frontier.pop() {
            if cost > costs[cell as usize] {
                continue;
            }
            let bone = owners[cell as usize];
            // Outside its own flesh a stout bone slows down, or it would creep along the skin of a thin arm.
            let slowness = slowness[bone as usize].max(match bone {
                Head if is_off_the_head(volume.place(cell)) => 3 * arm_slowness,
                Head if cost > OWN_FLESH => arm_slowness,
                _ if cost > OWN_FLESH => arm_slowness / 2,
                _ => 0,
            });
            for (next, step) in volume.neighbours(cell) {
                let cost = cost + step * slowness;
                if cost < costs[next as usize] {
                    (costs[next as usize], owners[next as usize]) = (cost, bone);
                    frontier.push(cost, next);
                }
            }
        }
        let mut regions = Self { owners, radii };
        regions.square_joints(volume, skeleton);
        regions
    }

    /// A thicker bone spills past its end, so near a limb's joint the border is moved to the plane through it.
    fn square_joints(&mut self, volume: &Volume, skeleton: &Skeleton) {
        let planes = HumanBone::ALL.map(|bone| {
            let parent = bone.parent().filter(|_| !matches!(Limb::of(bone), Limb::Trunk | Limb::Head))?;
            let (own, parents) = (self.radii[bone as usize], self.radii[parent as usize]);
            let (before, reach) = match bone {
                LeftUpperLeg | RightUpperLeg => (skeleton.direction(bone), 1.5 * own),
                LeftUpperArm | RightUpperArm => (skeleton.direction(parent), 1.7 * own),
                _ => (skeleton.direction(parent), 2.5 * own.max(parents)),
            };
            // An ankle is cut level, or the heel would go with the shin.
            let after = if matches!(bone, LeftFoot | RightFoot) { before } else { skeleton.direction(bone) };
            Some((bone, parent, before + after, reach))
        });
        for &cell in &volume.filled {
            let (owner, place) = (&mut self.owners[cell as usize], volume.place(cell));
            for &(bone, parent, normal, reach) in planes.iter().flatten() {
                let is_before =
                    *owner == parent || (Limb::of(parent) == Limb::Trunk && Limb::of(*owner) == Limb::Trunk);
                if (is_before || *owner == bone) && place.distance_squared(skeleton[bone]) < reach * reach {
                    let is_past = (place - skeleton[bone]).dot(normal) > 0.0;
                    *owner = if is_past {
                        bone
                    } else if is_before {
                        *owner
                    } else {
                        parent
                    };
                }
            }
        }
    }
}

/// Directions at right angles to the bone.
fn rays(skeleton: &Skeleton, bone: HumanBone) -> impl Iterator<Item = Vec3> {
    let along = skeleton.direction(bone);
    let side = (skeleton[LeftUpperArm] - skeleton[RightUpperArm]).normalize_or(Vec3::X);
    let forward = side.cross(skeleton.direction(Spine));
    let first = along.cross(forward).try_normalize().unwrap_or(along.any_orthonormal_vector());
    (0..RAYS).map(move |ray| {
        let (sin, cos) = (TAU * ray as f32 / RAYS as f32).sin_cos();
        first * cos + along.cross(first) * sin
    })
}

/// The cells along a bone, each with its distance from it. In a hollow limb they are those of the nearest wall.
fn seeds(volume: &Volume, skeleton: &Skeleton, bone: HumanBone) -> Vec<(u32, u32)> {
    let count = skeleton[bone].distance(skeleton.end(bone)) as usize + 1;
    let mut seeds = Vec::new();
    for place in (0..count).map(|at| skeleton.along(bone, (at as f32 + 0.5) / count as f32)) {
        if let Some(cell) = volume.filled_cell_at(place) {
            seeds.push((cell, 0));
            continue;
        }
        let wall = |ray: Vec3| {
            (1..(0.12 * volume.span()) as u32)
                .find_map(|far| Some((volume.filled_cell_at(place + ray * far as f32)?, far)))
        };
        let walls: Vec<_> = rays(skeleton, bone).filter_map(wall).collect();
        let nearest = walls.iter().map(|wall| wall.1).min().unwrap_or(0);
        seeds.extend(walls.into_iter().filter(|wall| wall.1 <= nearest + nearest / 2));
    }
    seeds
}

fn radii(volume: &Volume, skeleton: &Skeleton) -> Shares {
    let mut radii = HumanBone::ALL.map(|bone| {
        // The trunk is wider than it is deep, and must reach its sides. A limb must not count what it touches.
        let rank = if matches!(bone, Hips | Spine | Chest | Head) { 0.85 } else { 0.5 };
        thickness(volume, skeleton, bone, rank)
    });
    let shoulders = 0.5 * skeleton[LeftUpperArm].distance(skeleton[RightUpperArm]);
    let arms = radii[LeftUpperArm as usize].midpoint(radii[RightUpperArm as usize]);
    let trunk = radii[Spine as usize].midpoint(radii[Chest as usize]);
    // Arms that are pressed to the sides have been measured with the trunk.
    let hang = [LeftUpperArm, RightUpperArm].map(|arm| skeleton.along(arm, 0.7));
    let trunk = trunk.min((0.5 * hang[0].distance(hang[1]) - arms).max(0.6 * shoulders)).max(1.0);
    [Hips, Spine, Chest, UpperChest].into_iter().for_each(|bone| radii[bone as usize] = trunk);
    radii[Head as usize] = radii[Head as usize].max(trunk);
    radii[Neck as usize] = radii[Neck as usize].min(0.5 * trunk).max(1.0);
    for [collar, upper, ..] in HumanBone::ARMS {
        radii[collar as usize] = radii[upper as usize];
    }
    radii
}

/// How far the solid reaches from the bone, at this rank from 0 to 1 among all directions.
fn thickness(volume: &Volume, skeleton: &Skeleton, bone: HumanBone, rank: f32) -> f32 {
    let mut reaches = Vec::new();
    for place in [0.4, 0.6, 0.8].map(|share| skeleton.along(bone, share)) {
        let reach = |ray: Vec3| {
            let is_solid = |far: &u32| volume.contains(place + ray * *far as f32);
            let mut from_first_solid = (0..(0.4 * volume.span()) as u32).skip_while(|far| !is_solid(far));
            let first = from_first_solid.next().filter(|&far| (far as f32) < 0.12 * volume.span())?;
            Some(from_first_solid.take_while(is_solid).last().unwrap_or(first) as f32 + 0.5)
        };
        let found: Vec<_> = rays(skeleton, bone).map(reach).collect();
        // A flat figure has only two directions, and a ray into its body says nothing of a limb.
        let is_flat = found[RAYS / 4] == Some(0.5) && found[3 * RAYS / 4] == Some(0.5);
        match (found[0], found[RAYS / 2]) {
            (Some(one), Some(other)) if is_flat => {
                reaches.push(if rank > 0.5 { one.max(other) } else { one.min(other) })
            }
            _ => reaches.extend(found.into_iter().flatten()),
        }
    }
    reaches.sort_by(f32::total_cmp);
    reaches.get((rank * reaches.len() as f32) as usize).map_or(1.0, |reach| reach.max(1.0))
}
