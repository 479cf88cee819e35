//! A model as a solid made of cubic cells. Places in it are measured in cells, along the file's own axes.

mod filling;
mod frontier;
mod reach;
mod symmetry;

use glam::{IVec3, Vec3};

pub use self::{
    frontier::Frontier,
    symmetry::{Layout, Mirror},
};

/// The length of a step to a cell that shares a face. With 4 across an edge and 5 across a corner, the lengths of
/// paths come within a tenth of the true ones.
pub const STEP: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Air,
    Solid,
    /// Air that joins a loose piece to the rest.
    Bridge,
}

/// The outermost cells are always air, so every other cell has all its neighbours.
#[derive(Clone)]
pub struct Volume {
    pub cells: Vec<Cell>,
    /// The index of every cell that is not air.
    pub filled: Vec<u32>,
    size: IVec3,
    /// The corner of the model's bounds, in scene coordinates.
    corner: Vec3,
    extent: Vec3,
    cells_per_unit: f32,
    /// The 26 neighbours, as a change of index and a length. The first six share a face.
    steps: [(isize, u32); 26],
}

/// Where the corner of the model's bounds lies: in the middle of a cell, so that a flat model fills one layer.
const MARGIN: f32 = 2.0;

impl Volume {
    fn empty(corner: Vec3, extent: Vec3, cells_per_unit: f32) -> Self {
        let size = (extent * cells_per_unit).round().as_ivec3() + 2 * MARGIN as i32 + 1;
        let around = (0..27).map(|at| IVec3::new(at % 3, at / 3 % 3, at / 9) - 1).filter(|&by| by != IVec3::ZERO);
        let step = |by: IVec3| ((by.x + size.x * (by.y + size.y * by.z)) as isize, 2 + by.abs().element_sum() as u32);
        let mut steps: Vec<_> = around.map(step).collect();
        steps.sort_by_key(|step| step.1);
        let cells = vec![Cell::Air; size.element_product() as usize];
        Self {
            cells,
            filled: Vec::new(),
            size,
            corner,
            extent,
            cells_per_unit,
            steps: std::array::from_fn(|at| steps[at]),
        }
    }

    pub fn place_of(&self, scene: Vec3) -> Vec3 {
        (scene - self.corner) * self.cells_per_unit + MARGIN
    }

    pub fn in_scene(&self, place: Vec3) -> Vec3 {
        (place - MARGIN) / self.cells_per_unit + self.corner
    }

    /// The size of the model's bounds, in scene units.
    pub fn extent(&self) -> Vec3 {
        self.extent
    }

    /// The longest side, in cells.
    pub fn span(&self) -> f32 {
        self.size.max_element() as f32
    }

    /// The cell's middle.
    pub fn place(&self, cell: u32) -> Vec3 {
        let (width, height) = (self.size.x as u32, self.size.y as u32);
        Vec3::new((cell % width) as f32, (cell / width % height) as f32, (cell / width / height) as f32)
    }

    pub fn cell_at(&self, place: Vec3) -> Option<u32> {
        let at = (place + 0.5).as_ivec3();
        let is_inner = at.cmpgt(IVec3::ZERO).all() && at.cmplt(self.size - 1).all();
        is_inner.then(|| (at.x + self.size.x * (at.y + self.size.y * at.z)) as u32)
    }

    pub fn filled_cell_at(&self, place: Vec3) -> Option<u32> {
        self.cell_at(place).filter(|&cell| self.cells[cell as usize] != Cell::Air)
    }

    pub fn contains(&self, place: Vec3) -> bool {
        self.filled_cell_at(place).is_some()
    }

    /// The filled cells that touch a filled cell, each with the length of the step to it.
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> {
        let steps = self.steps.iter().map(move |&(by, length)| ((cell as isize + by) as u32, length));
        steps.filter(|&(next, _)| self.cells[next as usize] != Cell::Air)
    }

    /// The cells, filled or not, that share a face with this one. At the grid's edge they wrap round to other air.
    fn beside(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let (count, steps) = (self.cells.len(), [0, 1, 2, 3, 4, 5].map(|at| self.steps[at].0));
        steps.into_iter().map(move |by| (cell as isize + by) as u32).filter(move |&next| (next as usize) < count)
    }
}
