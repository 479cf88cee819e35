//! Shapes, as the cells that they cover.

use std::cmp::Reverse;

use glam::{IVec2, Vec2};

use crate::grid::{Grid, best_by};
use crate::view::Area;

pub type Mask = Grid<bool>;

/// Further than any picture is wide.
const FAR: IVec2 = IVec2::splat(10_000);

impl<T: Copy> Grid<T> {
    pub fn mask_of(&self, cells: impl IntoIterator<Item = usize>) -> Mask {
        let mut mask = self.map(|_| false);
        cells.into_iter().for_each(|at| mask[at] = true);
        mask
    }

    /// `area` is on whole cells, and within the grid.
    pub fn cropped(&self, area: Area) -> Self {
        let ([left, top], [width, height]) = (area.low.as_usizevec2().into(), area.size().as_usizevec2().into());
        Self::from_fn(width, height, |x, y| self[(top + y) * self.width + left + x])
    }

    pub fn area_of(&self, cells: impl IntoIterator<Item = usize>) -> Option<Area> {
        Area::around(cells.into_iter().map(|at| self.place(at))).map(|area| area.grown(0.5))
    }
}

impl Mask {
    pub fn covered(&self) -> impl Iterator<Item = usize> + Clone {
        self.all().filter(|&at| self[at])
    }

    pub fn count(&self) -> usize {
        self.cells.iter().map(|&cell| usize::from(cell)).sum()
    }

    pub fn area(&self) -> Option<Area> {
        let ends = |(y, row): (usize, &[bool])| {
            Some([row.iter().position(|&it| it)?, row.iter().rposition(|&it| it)?].map(|x| y * self.width + x))
        };
        self.area_of(self.cells.chunks_exact(self.width).enumerate().filter_map(ends).flatten())
    }

    pub fn inverted(&self) -> Self {
        self.map(|cell| !cell)
    }

    pub fn and(&self, other: &Self) -> Self {
        self.like(|at| self[at] && other[at])
    }

    pub fn or(&self, other: &Self) -> Self {
        self.like(|at| self[at] || other[at])
    }

    /// The step from each cell to the nearest covered one, by Danielsson's method.
    pub fn nearest(&self) -> Grid<IVec2> {
        let mut steps = self.map(|cell| if cell { IVec2::ZERO } else { FAR });
        let (width, height) = (self.width, self.height);
        let mut take = |at: usize, from: usize, step: IVec2| {
            if (steps[from] + step).length_squared() < steps[at].length_squared() {
                steps[at] = steps[from] + step;
            }
        };
        let down = (0..height).map(|y| (y, y.saturating_sub(1)));
        for (y, before) in down.chain((1..height).rev().map(|y| (y - 1, y))) {
            let row = y * width;
            (0..width).for_each(|x| take(row + x, before * width + x, IVec2::Y * (before as i32 - y as i32)));
            (1..width).for_each(|x| take(row + x, row + x - 1, IVec2::NEG_X));
            (1..width).rev().for_each(|x| take(row + x - 1, row + x, IVec2::X));
        }
        steps
    }

    /// From each cell to the nearest covered one.
    pub fn distances(&self) -> Grid<f32> {
        self.nearest().map(|step| step.as_vec2().length())
    }

    /// From each cell to the nearest that is not covered.
    pub fn depths(&self) -> Grid<f32> {
        self.inverted().distances()
    }

    pub fn grown(&self, by: f32) -> Self {
        // Only a cell at the shape's edge reaches any that are not covered yet.
        let (mut grown, width, reach) = (self.clone(), self.width, by as usize);
        let halves: Vec<_> = (0..=reach).map(|down| (by * by - (down * down) as f32).sqrt() as usize).collect();
        for (y, row) in self.cells.chunks_exact(width).enumerate() {
            for x in (0..width).filter(|&x| row[x] && self.across(x, y, 1) != [[true; 2]; 2]) {
                for other in y.saturating_sub(reach)..(y + reach + 1).min(self.height) {
                    let half = halves[other.abs_diff(y)];
                    grown.cells[other * width..][x.saturating_sub(half)..(x + half + 1).min(width)].fill(true);
                }
            }
        }
        grown
    }

    /// It does not shrink from the grid's own edges.
    pub fn shrunk(&self, by: f32) -> Self {
        self.inverted().grown(by).inverted()
    }

    /// With what it encloses.
    pub fn filled(&self) -> Self {
        let (mut rest, width, last) = (self.inverted(), self.width, self.cells.len() - 1);
        for at in (0..width).chain((0..last).step_by(width)) {
            rest.take_piece(at);
            rest.take_piece(last - at);
        }
        self.or(&rest)
    }

    /// The cells of each connected piece, largest first.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let mut rest = self.clone();
        let mut pieces: Vec<_> = self.covered().map(|at| rest.take_piece(at)).filter(|it| !it.is_empty()).collect();
        pieces.sort_by_key(|piece| Reverse(piece.len()));
        pieces
    }

    /// Uncovers the piece that holds `start`, and gives its cells.
    pub fn take_piece(&mut self, start: usize) -> Vec<usize> {
        let (mut found, mut done) = (Vec::from_iter(std::mem::take(&mut self[start]).then_some(start)), 0);
        while let Some(&at) = found.get(done) {
            found.extend(self.beside(at).filter(|&next| std::mem::take(&mut self[next])));
            done += 1;
        }
        found
    }

    /// With lines of this radius that make it one piece. Each round joins the nearest pieces to the largest.
    pub fn bridged(mut self, radius: f32) -> Self {
        const MOST_ROUNDS: usize = 6;
        for round in 1..=MOST_ROUNDS {
            let pieces = self.pieces();
            let Some((largest, others @ [_, ..])) = pieces.split_first() else { break };
            let steps = self.mask_of(largest.iter().copied()).nearest();
            let gap = |at: &usize| steps[*at].as_vec2().length();
            let ends: Vec<_> = others.iter().filter_map(|it| best_by(it.iter().copied(), |at| -gap(at))).collect();
            let least = ends.iter().map(gap).fold(f32::MAX, f32::min);
            for &end in ends.iter().filter(|end| round == MOST_ROUNDS || gap(end) <= 2.0 * least + 4.0) {
                let ends = [Vec2::ZERO, steps[end].as_vec2()].map(|step| self.place(end) + step);
                self.capsule(ends, radius).for_each(|at| self[at] = true);
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_true_and_a_ring_is_filled() {
        let dot = Mask::from_fn(9, 7, |x, y| (x, y) == (5, 1));
        assert_eq!(dot.distances().at(glam::vec2(1.5, 4.5)), 5.0);
        let ring = Mask::from_fn(9, 7, |x, y| x.abs_diff(4).max(y.abs_diff(3)) == 2);
        assert_eq!((ring.count(), ring.filled().count()), (16, 25));
        assert_eq!(Mask::from_fn(9, 7, |x, _| x % 4 == 0).bridged(1.0).pieces().len(), 1);
    }
}
