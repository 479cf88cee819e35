//! The WebGL2 side. Everything but characters and cartoons is made in `Renderer::new`, which is also how a lost context is rebuilt.

/// A file of `src/shaders/`, as the build has shrunk it.
macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

pub(crate) mod cartoon;

mod batch;
mod characters;
mod geometry;
mod program;
mod shadow;
mod shapes;
mod skinned;
mod switches;
mod uniforms;
mod upload;

use std::ops::Range;

use batch::{Batch, Instances};
use characters::Characters;
use shadow::ShadowMap;
use shapes::Solids;
pub use skinned::CharacterData;
use switches::{BLEND, CULL, KEEP_DEPTH, OR_EQUAL, Switches, TEST_DEPTH};
use uniforms::Uniforms;
use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram};

use crate::frame::{MAX_GLOWS, MAX_SOLIDS_OF_A_SHAPE, Solid};
use crate::shape::{Detail, Mesh};
use crate::{Frame, Glow, Shape};

const MOST_INSTANCE_BYTES: usize =
    Shape::ALL.len() * Detail::ALL.len() * MAX_SOLIDS_OF_A_SHAPE * size_of::<Solid>() + MAX_GLOWS * size_of::<Glow>();

#[derive(Clone, Copy)]
pub(crate) enum Pass {
    Shadow,
    Picture,
    /// With point lights as well as the sun.
    LitPicture,
}

/// Draws a frame's scene in place of the renderer's own sky and solids.
pub(crate) trait Painter {
    fn paint(&mut self, gl: &Gl, switches: &mut Switches, frame: &Frame, characters: Option<&dyn Characters>);
}

pub struct Renderer {
    gl: Gl,
    largest_side: u32,
    /// Of the canvas, in pixels.
    size: [i32; 2],
    switches: Switches,
    shadow_map: ShadowMap,
    uniforms: Uniforms,
    instances: Instances,
    /// Those of `uniforms` and `instances`. Loading a character or drawing a cartoon binds others.
    are_buffers_bound: bool,
    shapes: Vec<Solids>,
    /// The clouds are worked out at its corners. `sky.vert` knows the size of its cells.
    sky_grid: Batch,
    quads: Batch,
    /// Made for the first.
    characters: Option<Box<dyn Characters>>,
    /// For each [`Pass`].
    solid: [WebGlProgram; 3],
    /// A driver may finish a program only at its first draw, which should not fall on the first hit.
    has_drawn_lit: bool,
    sky: WebGlProgram,
    glow: WebGlProgram,
    /// Made for the first frame that asks for it.
    painter: Option<Box<dyn Painter>>,
}

impl Renderer {
    /// Takes the programs that `site/page/picture.js` has begun to compile: for solids in the shadow map, in the picture
    /// and under point lights, for the sky and for glows. Gives `None` where the context is lost or cannot run them.
    pub fn new(gl: Gl, solid: [WebGlProgram; 3], sky: WebGlProgram, glow: WebGlProgram) -> Option<Self> {
        let mut shapes = Vec::new();
        for shape in Shape::ALL {
            shapes.push(Solids::new(&gl, shape)?);
        }
        solid.iter().chain([&sky, &glow]).all(|program| program::is_linked(&gl, program)).then_some(())?;
        let limit = |name| gl.get_parameter(name).ok()?.as_f64();
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Some(Self {
            largest_side: limit(Gl::MAX_TEXTURE_SIZE)?.min(limit(Gl::MAX_RENDERBUFFER_SIZE)?) as u32,
            size: [0; 2],
            switches: Switches::default(),
            uniforms: Uniforms::new(&gl)?,
            shadow_map: ShadowMap::new(&gl)?,
            sky_grid: Batch::new(&gl, &Mesh::square(20, 14))?,
            quads: Batch::new(&gl, &Mesh::square(1, 1))?,
            instances: Instances::new(&gl, MOST_INSTANCE_BYTES)?,
            are_buffers_bound: false,
            shapes,
            characters: None,
            solid,
            has_drawn_lit: false,
            sky,
            glow,
            painter: None,
            gl,
        })
    }

    /// The most pixels that a canvas or a texture may have on a side.
    pub fn largest_side(&self) -> u32 {
        self.largest_side
    }

    /// Call it before the first frame, and whenever the canvas has been resized.
    pub fn fill_canvas(&mut self) {
        self.size = [self.gl.drawing_buffer_width(), self.gl.drawing_buffer_height()];
        self.gl.viewport(0, 0, self.size[0], self.size[1]);
    }

    /// Puts a character in `slot`. Nothing of it is drawn before [`Self::show_parts`].
    pub fn load_character(&mut self, slot: usize, data: &CharacterData) {
        self.characters = self.characters.take().or_else(|| characters::new(&self.gl));
        self.has_drawn_lit &= !self.characters.as_mut().is_some_and(|it| it.load(slot, data));
        self.are_buffers_bound = false;
    }

    pub fn unload_character(&mut self, slot: usize) {
        self.characters.iter_mut().for_each(|it| it.unload(slot));
    }

    /// Chooses the stretches of a character's indices to draw.
    pub fn show_parts(&mut self, slot: usize, runs: &[Range<u32>]) {
        self.characters.iter_mut().for_each(|it| it.show_parts(slot, runs));
    }

    pub fn draw(&mut self, frame: &Frame) {
        self.upload(frame);
        if frame.is_cartoon {
            self.painter = self.painter.take().or_else(|| cartoon::NEW_PAINTER.required()(&self.gl));
            let characters = self.characters.as_deref();
            self.painter.iter_mut().for_each(|it| it.paint(&self.gl, &mut self.switches, frame, characters));
        } else {
            self.draw_scene(frame);
        }
        if !frame.glows.is_empty() {
            self.switches.set(&self.gl, TEST_DEPTH | OR_EQUAL | KEEP_DEPTH | BLEND);
            self.gl.use_program(Some(&self.glow));
            self.quads.draw(&self.gl);
        }
    }

    fn upload(&mut self, frame: &Frame) {
        let gl = &self.gl;
        if !std::mem::replace(&mut self.are_buffers_bound, !frame.is_cartoon) {
            self.uniforms.bind(gl);
            self.instances.bind(gl);
        }
        self.uniforms.upload(gl, frame);
        if !frame.is_cartoon || !frame.glows.is_empty() {
            self.instances.upload(gl, |instances| {
                self.shapes.iter_mut().for_each(|solids| solids.fill(gl, frame, self.size[1] as f32, instances));
                self.quads.fill(gl, &frame.glows, instances);
            });
        }
        self.characters.iter_mut().for_each(|it| it.pose(frame));
    }

    fn draw_scene(&mut self, frame: &Frame) {
        self.switches.set(&self.gl, TEST_DEPTH | OR_EQUAL);
        self.shadow_map.begin(&self.gl);
        self.draw_solids(Pass::Shadow);

        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        self.gl.viewport(0, 0, self.size[0], self.size[1]);
        self.gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        let is_first = !std::mem::replace(&mut self.has_drawn_lit, true);
        self.draw_solids(if is_first || !frame.shown_lights().is_empty() { Pass::LitPicture } else { Pass::Picture });
        // The sky comes after the solids, so that it is shaded only where it shows.
        self.gl.use_program(Some(&self.sky));
        self.sky_grid.draw_instances(&self.gl, 1);
    }

    fn draw_solids(&mut self, pass: Pass) {
        let gl = &self.gl;
        self.characters.iter().for_each(|it| it.draw_all(&mut self.switches, pass));
        self.switches.set(gl, TEST_DEPTH | OR_EQUAL | CULL);
        gl.use_program(Some(&self.solid[pass as usize]));
        // Boxes are mostly floor, which the characters and the other shapes hide in part.
        self.shapes.iter().rev().for_each(|solids| solids.draw(gl, pass));
    }
}
