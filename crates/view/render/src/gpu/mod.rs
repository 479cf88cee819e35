//! The WebGL2 side. Everything but characters and cartoons is made in `Renderer::new`, which is also how a lost context is rebuilt.

/// A file of `src/shaders/`, as the build has shrunk it.
macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

pub(crate) mod cartoon;

mod batch;
mod program;
mod shadow;
mod shapes;
mod skinned;
mod uniforms;
mod upload;

use std::ops::Range;

use batch::{Batch, Instances};
use shadow::ShadowMap;
use shapes::Solids;
pub use skinned::CharacterData;
use skinned::SkinnedMesh;
use uniforms::Uniforms;
use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram};

use crate::frame::{CHARACTER_SLOTS, MAX_GLOWS, MAX_SOLIDS_OF_A_SHAPE, Solid};
use crate::shape::{Detail, Mesh};
use crate::{Frame, Glow, Shape};

const MOST_INSTANCE_BYTES: usize =
    Shape::ALL.len() * Detail::ALL.len() * MAX_SOLIDS_OF_A_SHAPE * size_of::<Solid>() + MAX_GLOWS * size_of::<Glow>();

#[derive(Clone, Copy)]
enum Pass {
    Shadow,
    Picture,
    /// With point lights as well as the sun.
    LitPicture,
}

/// Draws a frame's scene in place of the renderer's own sky and solids.
pub(crate) trait Painter {
    fn paint(&mut self, gl: &Gl, frame: &Frame, characters: &[Option<SkinnedMesh>]);
}

pub struct Renderer {
    gl: Gl,
    largest_side: u32,
    uniforms: Uniforms,
    shadow_map: ShadowMap,
    instances: Instances,
    shapes: Vec<Solids>,
    /// The clouds are worked out at its corners. `sky.vert` knows the size of its cells.
    sky_grid: Batch,
    quads: Batch,
    characters: [Option<SkinnedMesh>; CHARACTER_SLOTS],
    /// For each [`Pass`].
    solid: [WebGlProgram; 3],
    /// Compiled with the first character.
    skinned: Option<[WebGlProgram; 3]>,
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
        gl.enable(Gl::DEPTH_TEST);
        gl.depth_func(Gl::LEQUAL);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Some(Self {
            largest_side: limit(Gl::MAX_TEXTURE_SIZE)?.min(limit(Gl::MAX_RENDERBUFFER_SIZE)?) as u32,
            uniforms: Uniforms::new(&gl)?,
            shadow_map: ShadowMap::new(&gl)?,
            sky_grid: Batch::new(&gl, &Mesh::square(20, 14))?,
            quads: Batch::new(&gl, &Mesh::square(1, 1))?,
            instances: Instances::new(&gl, MOST_INSTANCE_BYTES)?,
            shapes,
            characters: Default::default(),
            solid,
            skinned: None,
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

    /// Puts a character in `slot`. Nothing of it is drawn before [`Self::show_parts`].
    pub fn load_character(&mut self, slot: usize, data: &CharacterData) {
        if self.skinned.is_none() {
            self.skinned = skinned::link_programs(&self.gl);
            self.has_drawn_lit = false;
        }
        self.characters[slot] = SkinnedMesh::new(&self.gl, data);
    }

    pub fn unload_character(&mut self, slot: usize) {
        self.characters[slot] = None;
    }

    /// Chooses the stretches of a character's indices to draw.
    pub fn show_parts(&mut self, slot: usize, runs: &[Range<u32>]) {
        if let Some(character) = &mut self.characters[slot] {
            character.show(runs);
        }
    }

    pub fn draw(&mut self, frame: &Frame) {
        let gl = &self.gl;
        self.uniforms.upload(gl, frame);
        let height = gl.drawing_buffer_height();
        self.instances.upload(gl, |instances| {
            self.shapes.iter_mut().for_each(|solids| solids.fill(gl, frame, height as f32, instances));
            self.quads.fill(gl, &frame.glows, instances);
        });
        for (character, posed) in self.characters.iter_mut().zip(&frame.characters) {
            character.iter_mut().for_each(|character| character.upload(posed));
        }

        gl.disable(Gl::BLEND);
        gl.depth_mask(true);
        if !frame.is_cartoon {
            self.shadow_map.begin(gl);
            self.draw_solids(Pass::Shadow);
        }

        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        gl.viewport(0, 0, gl.drawing_buffer_width(), height);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        if frame.is_cartoon {
            self.painter = self.painter.take().or_else(|| cartoon::NEW_PAINTER.required()(gl));
            self.painter.iter_mut().for_each(|painter| painter.paint(gl, frame, &self.characters));
        } else {
            let is_first = !std::mem::replace(&mut self.has_drawn_lit, true);
            self.draw_solids(if is_first || !frame.shown_lights().is_empty() {
                Pass::LitPicture
            } else {
                Pass::Picture
            });
            // The sky comes after the solids, so that it is shaded only where it shows.
            gl.use_program(Some(&self.sky));
            self.sky_grid.draw_instances(gl, 1);
        }

        gl.depth_mask(false);
        gl.enable(Gl::BLEND);
        gl.use_program(Some(&self.glow));
        self.quads.draw(gl);
    }

    /// Leaves both faces on, as everything that follows wants them.
    fn draw_solids(&self, pass: Pass) {
        let gl = &self.gl;
        if let Some(programs) = &self.skinned {
            // A blended surface covers a share of each pixel's samples, which needs no sorting and no second draw.
            gl.enable(Gl::SAMPLE_ALPHA_TO_COVERAGE);
            self.characters.iter().flatten().for_each(|character| character.draw(&programs[pass as usize]));
            gl.disable(Gl::SAMPLE_ALPHA_TO_COVERAGE);
        }
        gl.enable(Gl::CULL_FACE);
        gl.use_program(Some(&self.solid[pass as usize]));
        // Boxes are mostly floor, which the characters and the other shapes hide in part.
        self.shapes.iter().rev().for_each(|solids| solids.draw(gl, pass));
        gl.disable(Gl::CULL_FACE);
    }
}
