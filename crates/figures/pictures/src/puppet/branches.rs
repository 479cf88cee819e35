//! A shape as a tree of centre lines, which grows from its head.

use glam::Vec2;

use crate::grid::{Grid, Way, best_by};
use crate::mask::Mask;
use crate::view::Area;

pub struct Branches {
    pub shape: Mask,
    pub area: Area,
    /// The radius of the largest disc that fits at each place.
    pub depths: Grid<f32>,
    ways: Grid<Option<Way>>,
    /// Where the branches end.
    pub tips: Vec<usize>,
}

impl Branches {
    pub fn of(shape: Mask) -> Option<Self> {
        let (area, depths) = (shape.area()?, shape.depths());
        let mut branches = Self { ways: shape.map(|_| None), shape, area, depths, tips: Vec::new() };
        let (head, Self { shape, depths, .. }) = (branches.thick_end(-1.0)?, &branches);
        branches.ways = shape.ways_from(&[head], |_, at| shape[at].then(|| depths[at].powi(-2)));
        branches.find_tips(head);
        Some(branches)
    }

    pub fn height(&self) -> f32 {
        self.area.size().y
    }

    /// A place that is thick, central, and near the bottom (1) or the top (−1). A raised hand or a hair is too thin.
    pub fn thick_end(&self, down: f32) -> Option<usize> {
        let places = self.shape.covered().map(|at| self.shape.place(at));
        let middle = places.sum::<Vec2>().x / self.shape.count() as f32;
        best_by(self.shape.covered(), |&at| {
            let place = self.shape.place(at);
            1.5 * self.depths[at] + down * place.y - 0.5 * (place.x - middle).abs()
        })
    }

    /// The cells from this one to the head.
    pub fn path(&self, start: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(start), |&at| self.ways[at].map(|way| way.from).filter(|&from| from != at))
    }

    /// Where the paths from two cells meet.
    pub fn fork(&self, one: usize, other: usize) -> usize {
        let others: Vec<_> = self.path(other).collect();
        self.path(one).find(|at| others.contains(at)).unwrap_or(one)
    }

    /// The largest discs along a path.
    pub fn discs(&self, path: impl Iterator<Item = usize>, slack: f32) -> impl Iterator<Item = usize> {
        path.flat_map(move |at| {
            self.shape.capsule([self.shape.place(at); 2], self.depths[at] * (1.0 + 0.04 * slack) + slack)
        })
    }

    /// Follows the furthest cell that no branch has covered yet, until all are covered.
    fn find_tips(&mut self, head: usize) {
        const MOST_TIPS: usize = 40;
        const SLACK: f32 = 2.5;
        let length = |at: &usize| self.ways[*at].map_or(0.0, |way| way.length);
        let mut cells: Vec<_> = self.shape.covered().filter(|&at| self.ways[at].is_some()).collect();
        // The way to a cell on the side of a thick part is long, too, but goes nowhere.
        let reach = |at: &usize| length(at).midpoint(self.shape.place(*at).distance(self.shape.place(head)));
        cells.sort_by(|a, b| reach(b).total_cmp(&reach(a)));
        let (mut covered, mut tips) = (self.shape.mask_of(self.discs([head].into_iter(), SLACK)), Vec::new());
        let mut followed = self.shape.mask_of([head]);
        for tip in cells {
            if covered[tip] || tips.len() == MOST_TIPS {
                continue;
            }
            let path: Vec<_> = self.path(tip).take_while(|&at| !followed[at]).collect();
            if path.iter().filter(|&&at| !covered[at]).count() as f32 > 0.02 * self.height() {
                tips.push(tip);
            }
            path.iter().for_each(|&at| followed[at] = true);
            self.discs(path.into_iter(), SLACK).for_each(|at| covered[at] = true);
        }
        self.tips = tips;
    }
}
