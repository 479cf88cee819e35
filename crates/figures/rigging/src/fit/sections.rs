//! Cuts a solid into sections at even distances from its top, measured through the solid. Each section hangs from one
//! before it, so they form a tree that forks wherever a limb leaves the body.

use std::iter;

use glam::{Mat3, Vec3};

use crate::volume::{Cell, STEP, Volume};

/// In cells.
pub const THICKNESS: f32 = 2.0;
const NONE: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct Section {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// In cells. It is 0 on a bridge.
    pub bulk: f32,
    pub centre: Vec3,
    /// Half its size along each axis, judged by how its cells are spread, so that a spike adds little.
    pub radii: Vec3,
    /// Of this section and all that hang from it.
    pub branch_bulk: f32,
    pub branch_length: f32,
    pub branch_bottom: f32,
}

/// Section 0 is the top, and parents come before their children.
pub struct Sections {
    pub all: Vec<Section>,
    /// The height of the top of the head.
    pub top: f32,
}

impl Sections {
    /// Joins the volume's loose pieces on the way. The result is in the upright axes that `upright` leads to.
    pub fn cut(volume: &mut Volume, upright: Mat3) -> Self {
        let start = top_of_head(volume, upright);
        let distances = volume.reach_from(start);
        let level = |cell: u32| distances[cell as usize] / (THICKNESS as u32 * STEP);
        let mut in_order = volume.filled.clone();
        in_order.sort_by_cached_key(|&cell| level(cell));

        let mut section_of = vec![NONE; volume.cells.len()];
        let mut all: Vec<Section> = Vec::new();
        let (mut cells, mut contacts) = (Vec::new(), Vec::<(u32, u32)>::new());
        for first in in_order {
            if section_of[first as usize] != NONE {
                continue;
            }
            let (number, own_level) = (all.len() as u32, level(first));
            section_of[first as usize] = number;
            cells.push(first);
            let mut done = 0;
            while let Some(&cell) = cells.get(done) {
                done += 1;
                for (next, _) in volume.neighbours(cell) {
                    match section_of[next as usize] {
                        NONE if level(next) == own_level => {
                            section_of[next as usize] = number;
                            cells.push(next);
                        }
                        other if other < number => match contacts.iter_mut().find(|contact| contact.0 == other) {
                            Some(contact) => contact.1 += 1,
                            None => contacts.push((other, 1)),
                        },
                        _ => {}
                    }
                }
            }
            // Where a hand touches a thigh, the leg goes on from the thigh and the arm ends.
            let parent = contacts.drain(..).max_by_key(|contact| contact.1).map(|contact| contact.0 as usize);
            all.push(Section { parent, ..measure(volume, upright, &cells) });
            cells.clear();
        }
        sum_branches(&mut all);
        Self { all, top: (upright * volume.place(start)).y }
    }

    /// The same sections, turned about the upright axis.
    pub fn turned(&self, turn: Mat3) -> Self {
        let turned = |it: &Section| Section { centre: turn * it.centre, radii: (turn * it.radii).abs(), ..it.clone() };
        Self { all: self.all.iter().map(turned).collect(), top: self.top }
    }

    pub fn floor(&self) -> f32 {
        self.all[0].branch_bottom
    }

    pub fn height(&self) -> f32 {
        (self.top - self.floor()).max(1.0)
    }

    /// The sections from the top down to `last`.
    pub fn down_to(&self, last: usize) -> Vec<usize> {
        let mut chain: Vec<_> = iter::successors(Some(last), |&at| self.all[at].parent).collect();
        chain.reverse();
        chain
    }

    /// Follows the bulkiest branch at each fork.
    pub fn bulkiest_chain(&self, first: usize) -> Vec<usize> {
        iter::successors(Some(first), |&at| self.bulkiest(self.all[at].children.iter().copied())).collect()
    }

    /// Follows the bulkiest of the branches that reach about as low as any.
    pub fn lowest_chain(&self, first: usize) -> Vec<usize> {
        let low = self.all[first].branch_bottom + 0.03 * self.height();
        let next = |&at: &usize| {
            self.bulkiest(self.all[at].children.iter().copied().filter(|&child| self.all[child].branch_bottom <= low))
        };
        iter::successors(Some(first), next).collect()
    }

    fn bulkiest(&self, among: impl Iterator<Item = usize>) -> Option<usize> {
        among.max_by(|&a, &b| self.all[a].branch_bulk.total_cmp(&self.all[b].branch_bulk))
    }

    /// Leaves out bridges.
    pub fn solid<'a>(&'a self, chain: &'a [usize]) -> impl DoubleEndedIterator<Item = &'a Section> + Clone {
        chain.iter().map(|&at| &self.all[at]).filter(|section| section.bulk > 0.0)
    }

    /// The centre of the chain's bulk.
    pub fn middle(&self, chain: &[usize]) -> Vec3 {
        let bulk: f32 = self.solid(chain).map(|it| it.bulk).sum();
        let sum: Vec3 = self.solid(chain).map(|it| it.centre * it.bulk).sum();
        if bulk > 0.0 { sum / bulk } else { self.all[chain[0]].centre }
    }

    /// The chain's usual half thickness. A slanting limb's longest and shortest radii mislead, so the other is used.
    pub fn radius(&self, chain: &[usize]) -> f32 {
        let between = |radii: Vec3| radii.element_sum() - radii.min_element() - radii.max_element();
        let across = |it: &Section| if it.radii.z < 0.6 { it.radii.truncate().length() } else { between(it.radii) };
        let mut radii: Vec<f32> = self.solid(chain).map(across).collect();
        radii.sort_by(f32::total_cmp);
        radii.get(radii.len() / 2).copied().unwrap_or(0.5)
    }
}

/// The highest cell that is near the body's upright axis, since a raised hand or sword may be higher.
fn top_of_head(volume: &Volume, upright: Mat3) -> u32 {
    let places: Vec<Vec3> = volume.filled.iter().map(|&cell| upright * volume.place(cell)).collect();
    let median = |axis: usize| {
        let mut values: Vec<f32> = places.iter().map(|place| place[axis]).collect();
        *values.select_nth_unstable_by(places.len() / 2, f32::total_cmp).1
    };
    let axis = Vec3::new(median(0), 0.0, median(2));
    let merits = places.iter().map(|place| place.y - place.with_y(0.0).distance(axis));
    merits.zip(&volume.filled).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |best| *best.1)
}

fn measure(volume: &Volume, upright: Mat3, cells: &[u32]) -> Section {
    let first = upright * volume.place(cells[0]);
    let (mut bulk, mut sum, mut squares, mut branch_bottom) = (0.0f32, Vec3::ZERO, Vec3::ZERO, first.y);
    for &cell in cells.iter().filter(|&&cell| volume.cells[cell as usize] == Cell::Solid) {
        let place = upright * volume.place(cell);
        bulk += 1.0;
        sum += place - first;
        squares += (place - first) * (place - first);
        branch_bottom = branch_bottom.min(place.y);
    }
    let mean = sum / bulk.max(1.0);
    // A box's half width is 1.73 standard deviations, and a disc's is 2.
    let radii = (squares / bulk.max(1.0) - mean * mean).map(|variance| (1.85 * variance.max(0.0).sqrt()).max(0.5));
    Section { bulk, centre: first + mean, radii, branch_bulk: bulk, branch_bottom, ..Section::default() }
}

fn sum_branches(all: &mut [Section]) {
    for at in (0..all.len()).rev() {
        all[at].branch_length += THICKNESS;
        let Section { parent: Some(parent), branch_bulk, branch_length, branch_bottom, .. } = all[at] else { continue };
        let parent = &mut all[parent];
        parent.children.push(at);
        parent.branch_bulk += branch_bulk;
        parent.branch_length = parent.branch_length.max(branch_length);
        parent.branch_bottom = parent.branch_bottom.min(branch_bottom);
    }
}
