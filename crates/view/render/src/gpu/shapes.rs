//! All the solids of one shape. Those that are small on screen get a coarser mesh, and shadows a coarser one still.

use web_sys::WebGl2RenderingContext as Gl;

use super::Pass;
use super::batch::{Batch, Instances};
use crate::frame::Solid;
use crate::shape::Detail;
use crate::{Frame, Shape};

/// The most pixels by which a coarse outline may miss the fine one, and the same on a slow device.
const TOLERANCES: [f32; 2] = [0.5, 2.0];
/// Anything shorter, such as an eye, adds no more than a speck to the shadow of what it is on.
const SHORTEST_CASTER: f32 = 0.2;

pub struct Solids {
    shape: Shape,
    /// For each [`Detail`], as is `picked`.
    batches: Vec<Batch>,
    picked: [Vec<Solid>; Detail::ALL.len()],
}

impl Solids {
    pub fn new(gl: &Gl, shape: Shape) -> Option<Self> {
        let mut batches = Vec::new();
        for detail in Detail::ALL {
            batches.push(Batch::new(gl, &shape.mesh(detail))?);
        }
        Some(Self { shape, batches, picked: Default::default() })
    }

    /// `height` is the picture's, in pixels.
    pub fn fill(&mut self, gl: &Gl, frame: &Frame, height: f32, instances: &mut Instances) {
        let (camera, tolerance) = (&frame.camera, TOLERANCES[usize::from(frame.strain > 0.0)]);
        let (ahead, pixels_a_unit) = (camera.axes()[2], height / (2.0 * camera.spread.y));
        self.picked.iter_mut().for_each(Vec::clear);
        for &solid in &frame.solids[self.shape as usize] {
            let (middle, longest_side) = solid.extent();
            let miss = longest_side * self.shape.coarseness() * pixels_a_unit;
            let is_small = miss <= tolerance * ahead.dot(middle - camera.eye).abs();
            self.picked[if is_small { Detail::Coarse } else { Detail::Fine } as usize].push(solid);
            if !solid.is_tiled() && longest_side >= SHORTEST_CASTER {
                self.picked[Detail::Shadow as usize].push(solid);
            }
        }
        for (batch, solids) in self.batches.iter_mut().zip(&self.picked) {
            batch.fill(gl, solids, instances);
        }
    }

    pub fn draw(&self, gl: &Gl, pass: Pass) {
        let (picture, shadow) = self.batches.split_at(Detail::Shadow as usize);
        if let Pass::Shadow = pass { shadow } else { picture }.iter().for_each(|batch| batch.draw(gl));
    }
}
