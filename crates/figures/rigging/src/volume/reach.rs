//! Measures distance through the solid, and joins loose pieces to it on the way.

use super::{Cell, Frontier, STEP, Volume};

/// A step through air costs as much as this many through the solid, so a piece is joined where its gap is narrow.
/// Of equal gaps, the one nearest the start is used: a loose arm hangs from its top.
const AIR_COST: u32 = 8;
const UNREACHED: u32 = u32::MAX;

impl Volume {
    /// The distance of each filled cell from `start`, in [`STEP`]s a cell. Adds the bridges that it needs.
    pub fn reach_from(&mut self, start: u32) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.cells.len()];
        let mut piece = self.spread(start, 0, &mut distances);
        let mut unreached = self.filled.len() - piece.len();
        if unreached == 0 {
            return distances;
        }

        let (mut air, mut came_from) = (Frontier::default(), vec![0; self.cells.len()]);
        let mut costs = vec![UNREACHED; self.cells.len()];
        while unreached > 0 {
            for cell in piece.drain(..) {
                costs[cell as usize] = 0;
                air.push(distances[cell as usize], cell);
            }
            let Some((cost, cell)) = air.pop() else { break };
            if self.cells[cell as usize] == Cell::Solid && distances[cell as usize] == UNREACHED {
                let (shore, added) = self.bridge(cell, &came_from, &distances);
                piece = self.spread(shore, distances[shore as usize], &mut distances);
                unreached = unreached + added + 1 - piece.len();
                continue;
            }
            for next in self.beside(cell) {
                let cost = cost + AIR_COST * STEP;
                let is_open = distances[next as usize] == UNREACHED && cost < costs[next as usize];
                if is_open && self.cell_at(self.place(next)).is_some() {
                    (costs[next as usize], came_from[next as usize]) = (cost, cell);
                    air.push(cost, next);
                }
            }
        }
        distances
    }

    /// Fills the air on the way back from `cell`. Returns the reached cell that it ends at, and how many it filled.
    fn bridge(&mut self, mut cell: u32, came_from: &[u32], distances: &[u32]) -> (u32, usize) {
        let before = self.filled.len();
        while distances[cell as usize] == UNREACHED {
            if self.cells[cell as usize] == Cell::Air {
                self.cells[cell as usize] = Cell::Bridge;
                self.filled.push(cell);
            }
            cell = came_from[cell as usize];
        }
        (cell, self.filled.len() - before)
    }

    /// Returns `start` and the cells that were reached for the first time.
    fn spread(&self, start: u32, distance: u32, distances: &mut [u32]) -> Vec<u32> {
        let (mut frontier, mut reached) = (Frontier::default(), vec![start]);
        distances[start as usize] = distance;
        frontier.push(0, start);
        while let Some((further, cell)) = frontier.pop() {
            if distance + further > distances[cell as usize] {
                continue;
            }
            for (next, step) in self.neighbours(cell) {
                let known = &mut distances[next as usize];
                if distance + further + step < *known {
                    if *known == UNREACHED {
                        reached.push(next);
                    }
                    *known = distance + further + step;
                    frontier.push(further + step, next);
                }
            }
        }
        reached
    }
}
