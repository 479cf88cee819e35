//! All the solids of one shape. Those that are small on screen get a coarser mesh, and so do all shadows.

use web_sys::WebGl2RenderingContext as Gl;

use super::Pass;
use super::batch::Batch;
use crate::frame::{MAX_SOLIDS_OF_A_SHAPE, Solid};
use crate::{Frame, Shape};

/// The most pixels by which a coarse outline may miss the fine one, and the same on a slow device.
const TOLERANCES: [f32; 2] = [0.5, 2.0];

pub struct Solids {
    shape: Shape,
    /// It holds every solid, the small ones first.
    coarse: Batch,
    small: usize,
    fine: Option<Batch>,
    sorted: Vec<Solid>,
}

impl Solids {
    pub fn new(gl: &Gl, shape: Shape) -> Option<Self> {
        let batch = |is_fine| Batch::new(gl, &shape.mesh(is_fine), size_of::<Solid>(), MAX_SOLIDS_OF_A_SHAPE);
        let fine = if shape.coarseness() > 0.0 { Some(batch(true)?) } else { None };
        Some(Self { shape, coarse: batch(false)?, small: 0, fine, sorted: Vec::new() })
    }

    /// `height` is the picture's, in pixels.
    pub fn upload(&mut self, gl: &Gl, frame: &Frame, height: f32) {
        let (camera, tolerance) = (&frame.camera, TOLERANCES[usize::from(frame.strain > 0.0)]);
        let (ahead, pixels_a_unit) = (camera.axes()[2], height / (2.0 * camera.spread.y));
        self.sorted.clear();
        self.sorted.extend_from_slice(&frame.solids[self.shape as usize]);
        self.small = 0;
        for index in 0..self.sorted.len() {
            let (middle, longest_side) = self.sorted[index].extent();
            let miss = longest_side * self.shape.coarseness() * pixels_a_unit;
            if miss <= tolerance * ahead.dot(middle - camera.eye).abs() {
                self.sorted.swap(self.small, index);
                self.small += 1;
            }
        }
        self.coarse.upload(gl, bytemuck::cast_slice(&self.sorted));
        self.fine.iter_mut().for_each(|fine| fine.upload(gl, bytemuck::cast_slice(&self.sorted[self.small..])));
    }

    pub fn draw(&self, gl: &Gl, pass: Pass) {
        match (pass, &self.fine) {
            (Pass::Picture, Some(fine)) => {
                self.coarse.draw_instances(gl, self.small as i32);
                fine.draw(gl);
            }
            _ => self.coarse.draw(gl),
        }
    }
}
