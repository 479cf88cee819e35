//! Convex outlines, which tell a page from what is on it and around it.

use glam::Vec2;

use crate::grid::{Grid, best_by};
use crate::mask::Mask;

/// Its corners go clockwise on the screen.
#[derive(Clone)]
pub struct Polygon(pub Vec<Vec2>);

impl Polygon {
    /// The convex hull of some cells.
    pub fn around<T: Copy>(grid: &Grid<T>, cells: impl IntoIterator<Item = usize>) -> Self {
        let mut rows = vec![None; grid.height];
        for at in cells {
            let row = &mut rows[at / grid.width];
            *row = Some(row.map_or([at; 2], |[first, last]: [usize; 2]| [first.min(at), last.max(at)]));
        }
        let rows = rows.iter().flatten();
        let mut corners: Vec<Vec2> = Vec::new();
        for side in [Vec::from_iter(rows.clone().map(|row| row[1])), Vec::from_iter(rows.rev().map(|row| row[0]))] {
            let first = corners.len();
            for next in side.into_iter().map(|at| grid.place(at)) {
                while matches!(corners[first..], [.., a, b] if (b - a).perp_dot(next - b) <= 0.0) {
                    corners.pop();
                }
                corners.push(next);
            }
        }
        Self(corners)
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    pub fn area(&self) -> f32 {
        self.edges().map(|(from, to)| from.perp_dot(to)).sum::<f32>() / 2.0
    }

    /// Whether four of its corners hold nearly all of it.
    pub fn is_four_sided(&self) -> bool {
        let mut fewer = self.clone();
        while let count @ 5.. = fewer.0.len() {
            let corner = |index: usize| fewer.0[index % count];
            let loss = |&at: &usize| (corner(at) - corner(at + count - 1)).perp_dot(corner(at + 1) - corner(at));
            fewer.0.remove(best_by(0..count, |at| -loss(at)).unwrap_or(0));
        }
        fewer.area() > 0.88 * self.area()
    }

    pub fn mask<T: Copy>(&self, grid: &Grid<T>) -> Mask {
        let span = |y: f32| {
            let crosses = |(from, to): &(Vec2, Vec2)| from.y != to.y && (from.y - y) * (to.y - y) <= 0.0;
            let xs = self.edges().filter(crosses).map(|(from, to)| from.lerp(to, (y - from.y) / (to.y - from.y)).x);
            xs.fold([f32::MAX, f32::MIN], |[left, right], x| [left.min(x), right.max(x)])
        };
        let spans: Vec<_> = (0..grid.height).map(|y| span(y as f32 + 0.5)).collect();
        Grid::from_fn(grid.width, grid.height, |x, y| (spans[y][0] - 1.0..=spans[y][1]).contains(&(x as f32)))
    }
}
