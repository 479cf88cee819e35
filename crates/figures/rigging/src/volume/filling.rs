//! Turns triangles into a solid, whether or not they close.

use glam::Vec3;

use super::{Cell, Volume};

/// Cells along the longest side, for a first measure of the model's bulk.
const ROUGH_SPAN: f32 = 24.0;
const FINEST_SPAN: f32 = 136.0;
/// A flat model has one layer of cells, so it can afford smaller ones.
const FINEST_FLAT_SPAN: f32 = 256.0;
/// A stout model gets larger cells, so that about this many of the rough measure's are solid.
const SOLID_CELLS: f32 = 110_000.0;
/// The grid of a sparse model, such as a tree, is held to about this many cells.
const ALL_CELLS: f32 = 1_200_000.0;
/// A pile of huge triangles is sampled more thinly, so that the time is bounded.
const MOST_SAMPLES: f32 = 20_000_000.0;

impl Volume {
    /// `None` if the triangles have no size that can be measured.
    pub fn of(points: &[Vec3], triangles: &[[u32; 3]]) -> Option<Self> {
        let corners = triangles.as_flattened().iter().map(|&index| points[index as usize]);
        let (low, high) = corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), it| (low.min(it), high.max(it)));
        let (extent, longest) = (high - low, (high - low).max_element());
        if !(1e-30..1e30).contains(&longest) || !extent.is_finite() {
            return None;
        }
        let solid = |span: f32| {
            let mut volume = Self::empty(low, extent, span / longest);
            volume.draw(points, triangles);
            volume.fill_hollows();
            volume
        };
        if extent.min_element() < 0.4 * longest / FINEST_FLAT_SPAN {
            return Some(solid(FINEST_FLAT_SPAN));
        }
        let by_bulk = ROUGH_SPAN * (SOLID_CELLS / solid(ROUGH_SPAN).filled.len() as f32).cbrt();
        let by_bounds = (ALL_CELLS / (extent / longest).element_product()).cbrt();
        Some(solid(by_bulk.min(by_bounds).min(FINEST_SPAN)))
    }

    /// Marks the cells that the surface passes through, by points that are under a cell apart.
    fn draw(&mut self, points: &[Vec3], triangles: &[[u32; 3]]) {
        let places: Vec<Vec3> = points.iter().map(|&point| self.place_of(point)).collect();
        // From the corner opposite the shortest side, so that a sliver takes few points.
        let sides = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| places[index as usize]);
            let [bc, ca, ab] = [c - b, a - c, b - a].map(|side| side.abs().max_element());
            match bc.min(ca).min(ab) {
                shortest if shortest == bc => ([a, b, c], ca.max(ab), bc),
                shortest if shortest == ca => ([b, c, a], ab.max(bc), ca),
                _ => ([c, a, b], bc.max(ca), ab),
            }
        };
        let needed: f64 = triangles.iter().map(sides).map(|(_, long, short)| f64::from(long * (short + 1.0))).sum();
        let per_cell = 1.5 * (MOST_SAMPLES / needed as f32).sqrt().min(1.0);
        for ([apex, left, right], long, short) in triangles.iter().map(sides) {
            [apex, left, right].into_iter().for_each(|corner| self.mark(corner));
            if long * per_cell <= 1.0 {
                continue;
            }
            let rows = (long * per_cell) as u32 + 1;
            for row in 1..=rows {
                let share = row as f32 / rows as f32;
                let (from, to) = (apex.lerp(left, share), apex.lerp(right, share));
                let gaps = (short * share * per_cell) as u32 + 1;
                let step = (to - from) / gaps as f32;
                (0..=gaps).for_each(|at| self.mark(from + step * at as f32));
            }
        }
    }

    fn mark(&mut self, place: Vec3) {
        if let Some(cell) = self.cell_at(place) {
            self.cells[cell as usize] = Cell::Solid;
        }
    }

    /// Fills the cells that are walled in on five of their six sides, as those in a body with an open neck are.
    fn fill_hollows(&mut self) {
        let [width, height, depth] = self.size.to_array().map(|side| side as usize);
        let mut walls = vec![0u8; self.cells.len()];
        // Each axis is swept both ways, a row of cells at a time, remembering which lines have met the surface.
        for (row, rows) in [(1, width), (width, height), (width * height, depth)] {
            let mut met = vec![0u8; row];
            for (cells, walls) in self.cells.chunks(row * rows).zip(walls.chunks_mut(row * rows)) {
                for backward in [false, true] {
                    met.fill(0);
                    for at in (0..rows).map(|at| row * if backward { rows - 1 - at } else { at }) {
                        for ((met, wall), &cell) in met.iter_mut().zip(&mut walls[at..]).zip(&cells[at..]) {
                            *met |= u8::from(cell == Cell::Solid);
                            *wall += *met;
                        }
                    }
                }
            }
        }
        for (cell, walls) in self.cells.iter_mut().zip(walls) {
            *cell = if walls >= 5 { Cell::Solid } else { Cell::Air };
        }
        self.filled = (0..).zip(&self.cells).filter(|(_, cell)| **cell == Cell::Solid).map(|it| it.0).collect();
    }
}
