//! A value for each pixel. Places are in pixels from the top left corner, so the first cell's middle is (0.5, 0.5).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::{Add, Index, IndexMut, Mul, Range};

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles, vec2};

#[derive(Clone)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<T>,
}

impl<T> Index<usize> for Grid<T> {
    type Output = T;

    fn index(&self, at: usize) -> &T {
        &self.cells[at]
    }
}

impl<T> IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, at: usize) -> &mut T {
        &mut self.cells[at]
    }
}

impl<T: Copy> Grid<T> {
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        (0..height).for_each(|y| cells.extend((0..width).map(|x| cell(x, y))));
        Self { width, height, cells }
    }

    /// A grid of `size`, from the middle of each of its cells.
    pub fn from_places(size: Vec2, mut cell: impl FnMut(Vec2) -> T) -> Self {
        let [width, height] = size.round().max(Vec2::ONE).to_array().map(|side| side as usize);
        Self::from_fn(width, height, |x, y| cell(vec2(x as f32, y as f32) + 0.5))
    }

    /// A grid of the same size, from each cell's index.
    pub fn like<U>(&self, cell: impl FnMut(usize) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: self.all().map(cell).collect() }
    }

    pub fn map<U>(&self, cell: impl FnMut(T) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, cells: self.cells.iter().copied().map(cell).collect() }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.cells.len()
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    pub fn place(&self, at: usize) -> Vec2 {
        vec2((at % self.width) as f32, (at / self.width) as f32) + 0.5
    }

    /// Of the nearest cell.
    pub fn index_at(&self, place: Vec2) -> usize {
        (place.y as usize).min(self.height - 1) * self.width + (place.x as usize).min(self.width - 1)
    }

    /// The value of the nearest cell.
    pub fn at(&self, place: Vec2) -> T {
        self[self.index_at(place)]
    }

    pub fn get(&self, place: Vec2) -> Option<T> {
        (place.min_element() >= 0.0 && place.cmplt(self.size()).all()).then(|| self.at(place))
    }

    /// The two cells that are `step` away along x, and the two along y. The edges are repeated.
    pub fn across(&self, x: usize, y: usize, step: usize) -> [[T; 2]; 2] {
        let cell = |x: usize, y: usize| self[y * self.width + x];
        [
            [cell(x.saturating_sub(step), y), cell((x + step).min(self.width - 1), y)],
            [cell(x, y.saturating_sub(step)), cell(x, (y + step).min(self.height - 1))],
        ]
    }

    pub fn beside(&self, at: usize) -> impl Iterator<Item = usize> + use<T> {
        let (x, width) = (at % self.width, self.width);
        let (left, up) = ((x > 0).then(|| at - 1), at.checked_sub(width));
        let (right, down) = ((x + 1 < width).then_some(at + 1), Some(at + width).filter(|&it| it < self.cells.len()));
        [left, up, right, down].into_iter().flatten()
    }

    pub fn is_on_edge(&self, at: usize) -> bool {
        self.beside(at).count() < 4
    }

    /// The cells that are within `radius` of the line between two places.
    pub fn capsule(&self, ends: [Vec2; 2], radius: f32) -> impl Iterator<Item = usize> + use<T> {
        let (low, high) = (ends[0].min(ends[1]) - radius, (ends[0].max(ends[1]) + radius + 1.0).min(self.size()));
        let width = self.width;
        (low.y as usize..high.y as usize).flat_map(move |y| {
            let is_within = move |&x: &usize| distance_to(vec2(x as f32, y as f32) + 0.5, ends) <= radius;
            (low.x as usize..high.x as usize).filter(is_within).map(move |x| y * width + x)
        })
    }

    /// Each cell becomes what `pick`, such as the greater of two, leaves of the square that reaches `radius` around it.
    pub fn spread(&self, radius: usize, pick: impl Fn(T, T) -> T) -> Self {
        let (mut grid, mut reach) = (self.clone(), 0);
        while reach < radius {
            let step = (2 * reach + 1).min(radius - reach);
            grid = grid.filtered(step, |[before, own, after]| pick(pick(before, own), after));
            reach += step;
        }
        grid
    }

    /// Mixes each cell with the two that are `step` away, along x and then along y.
    fn filtered(mut self, step: usize, mix: impl Fn([T; 3]) -> T) -> Self {
        let (width, height) = (self.width, self.height);
        let mut padded = Vec::new();
        for row in self.cells.chunks_exact_mut(width) {
            padded.clear();
            padded.resize(step, row[0]);
            padded.extend_from_slice(row);
            padded.resize(width + 2 * step, row[width - 1]);
            for (cell, (&before, &after)) in row.iter_mut().zip(padded.iter().zip(&padded[2 * step..])) {
                *cell = mix([before, *cell, after]);
            }
        }
        let row = |y: usize| &self.cells[y.min(height - 1) * width..][..width];
        let mut cells = Vec::with_capacity(self.cells.len());
        for y in 0..height {
            let rows = row(y.saturating_sub(step)).iter().zip(row(y)).zip(row(y + step));
            cells.extend(rows.map(|((&before, &own), &after)| mix([before, own, after])));
        }
        Self { width, height, cells }
    }

    /// The cheapest way to each cell from any of `starts`: the cell that it comes from, which for a start is itself.
    /// `cost` is that of a step of one pixel from a start to a cell, or `None` where there is no way.
    pub fn ways_from(&self, starts: &[usize], cost: impl Fn(usize, usize) -> Option<f32>) -> Grid<Option<Way>> {
        let mut ways = self.like(|_| None);
        // The bits of a float that is not negative sort as it does.
        let mut waiting: BinaryHeap<_> = starts.iter().map(|&at| Reverse((0f32.to_bits(), at))).collect();
        starts.iter().for_each(|&at| ways[at] = Some(Way { start: at, from: at, cost: 0.0, length: 0.0 }));
        while let Some(Reverse((bits, at))) = waiting.pop() {
            let Some(way) = ways[at].filter(|way: &Way| way.cost.to_bits() == bits) else { continue };
            let place = self.place(at);
            for step in [-1.0, 0.0, 1.0].into_iter().flat_map(|y| [-1.0, 0.0, 1.0].map(|x| vec2(x, y))) {
                let next = self.index_at(place + step);
                let Some(cost) = cost(way.start, next).map(|it| way.cost + it * step.length()) else { continue };
                if ways[next].is_none_or(|known| cost < known.cost) {
                    ways[next] = Some(Way { start: way.start, from: at, cost, length: way.length + step.length() });
                    waiting.push(Reverse((cost.to_bits(), next)));
                }
            }
        }
        ways
    }
}

#[derive(Clone, Copy)]
pub struct Way {
    pub start: usize,
    pub from: usize,
    pub cost: f32,
    pub length: f32,
}

impl<T: Copy + Add<Output = T> + Mul<f32, Output = T>> Grid<T> {
    pub fn blurred(&self) -> Self {
        self.clone().filtered(1, |[before, own, after]| (before + after) * 0.25 + own * 0.5)
    }

    /// Mixed from the four nearest cells.
    pub fn sample(&self, place: Vec2) -> T {
        let corner = (place - 0.5).max(Vec2::ZERO);
        let (x, y) = ((corner.x as usize).min(self.width - 1), (corner.y as usize).min(self.height - 1));
        let (share, right) = (corner - vec2(x as f32, y as f32), (x + 1).min(self.width - 1));
        let row = |y: usize| self[y * self.width + x] * (1.0 - share.x) + self[y * self.width + right] * share.x;
        row(y) * (1.0 - share.y) + row((y + 1).min(self.height - 1)) * share.y
    }
}

impl Grid<Vec3> {
    /// The known cells, with a smooth guess at the rest.
    pub fn filled_in(&self, known: &Grid<bool>) -> Self {
        fill_in(self.like(|at| if known[at] { self[at].extend(1.0) } else { Vec4::ZERO })).map(Vec4Swizzles::xyz)
    }
}

/// Each cell's w is how well it is known, and its colour has been multiplied by that.
fn fill_in(grid: Grid<Vec4>) -> Grid<Vec4> {
    if grid.cells.len() == 1 {
        return grid.map(|cell| if cell.w > 0.0 { cell / cell.w } else { Vec4::ONE });
    }
    let coarse = fill_in(Grid::from_places((grid.size() / 2.0).ceil(), |place| {
        let sum = 4.0 * grid.sample(2.0 * place);
        sum / sum.w.max(1.0)
    }));
    Grid::from_places(grid.size(), |place| match grid.at(place) {
        cell if cell.w >= 1.0 => cell,
        cell => cell + coarse.sample(place / 2.0) * (1.0 - cell.w),
    })
}

/// How far along the line between two places a third one is: 0 at the first, and 1 at the second.
pub fn share_along(place: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    (place - from).dot(to - from) / from.distance_squared(to).max(1e-6)
}

pub fn distance_to(place: Vec2, ends: [Vec2; 2]) -> f32 {
    place.distance(ends[0].lerp(ends[1], share_along(place, ends).clamp(0.0, 1.0)))
}

/// The values that these shares of all are under. They are 0 if there are none.
pub fn quantiles<const N: usize>(values: impl Iterator<Item = f32>, shares: [f32; N]) -> [f32; N] {
    let mut values: Vec<_> = values.collect();
    shares.map(|share| match values.len() {
        0 => 0.0,
        count => *values.select_nth_unstable_by((share * (count - 1) as f32) as usize, f32::total_cmp).1,
    })
}

pub fn best_by<T>(items: impl IntoIterator<Item = T>, merit: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (merit(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
