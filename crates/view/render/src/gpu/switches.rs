//! The context's switches, as bits. Each draw names all that it needs, and only a change costs a call.

use web_sys::WebGl2RenderingContext as Gl;

pub const BLEND: u8 = 1;
pub const CULL: u8 = 1 << 1;
pub const TEST_DEPTH: u8 = 1 << 2;
/// A blended surface covers a share of each pixel's samples, which needs no sorting and no second draw.
pub const COVER_SAMPLES: u8 = 1 << 3;
/// With `CULL`, the front is left out in place of the back.
pub const FRONT: u8 = 1 << 4;
/// With `TEST_DEPTH`, a surface also shows at just the depth that is there.
pub const OR_EQUAL: u8 = 1 << 5;
/// No depth is written, not even by a clear.
pub const KEEP_DEPTH: u8 = 1 << 6;

const CAPABILITIES: [u32; 4] = [Gl::BLEND, Gl::CULL_FACE, Gl::DEPTH_TEST, Gl::SAMPLE_ALPHA_TO_COVERAGE];

/// A new context has none on.
#[derive(Default)]
pub struct Switches(u8);

impl Switches {
    pub fn set(&mut self, gl: &Gl, wanted: u8) {
        let changed = std::mem::replace(&mut self.0, wanted) ^ wanted;
        for bit in (0..u8::BITS).filter(|bit| changed >> bit & 1 == 1) {
            match (1 << bit, wanted >> bit & 1 == 1) {
                (FRONT, is_on) => gl.cull_face(if is_on { Gl::FRONT } else { Gl::BACK }),
                (OR_EQUAL, is_on) => gl.depth_func(if is_on { Gl::LEQUAL } else { Gl::LESS }),
                (KEEP_DEPTH, is_on) => gl.depth_mask(!is_on),
                (_, true) => gl.enable(CAPABILITIES[bit as usize]),
                (_, false) => gl.disable(CAPABILITIES[bit as usize]),
            }
        }
    }
}
