//! Draws a [`Cartoon`]: one call for each layer of flat shapes, and three for each figure.

use std::rc::Rc;

use character::Vertex;
use js_sys::{Array, Uint8Array};
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlProgram, WebGlVertexArrayObject};

use super::skinned::{self, CharacterData, SkinnedMesh};
use super::upload::upload;
use super::{Painter, program};
use crate::Frame;
use crate::cartoon::{Body, Style};
use crate::flats::{FlatVertex, Flats, MOST_FLAT_INDICES, MOST_FLAT_VERTICES};

/// Binding 0 is the scene's.
const STYLE_BINDING: u32 = 1;
/// By then the picture has half the width, where a rough body looks like the full one.
const ROUGH_FROM_STRAIN: f32 = 0.5;

#[derive(Clone, Copy)]
enum Coat {
    Shadow,
    Ink,
    Paint,
}

/// One for each [`Coat`].
type Programs = [WebGlProgram; 3];

struct CartoonPainter {
    flat: WebGlProgram,
    for_bodies: Programs,
    /// Compiled with the first imported character.
    for_imports: Option<Programs>,
    layers: [Layer; 2],
    styles: [WebGlBuffer; 2],
    bodies: [Option<(Rc<Body>, SkinnedMesh)>; 2],
}

type NewPainter = fn(&Gl) -> Option<Box<dyn Painter>>;

parts::slot! {
    pub(super) static NEW_PAINTER: NewPainter = new_painter as NewPainter, in Look;
    pub fn register();
}

fn new_painter(gl: &Gl) -> Option<Box<dyn Painter>> {
    let flat = program::start(gl, &[shader!("flat.vert")], &[shader!("flat.frag")])?;
    let style = || {
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(Gl::UNIFORM_BUFFER, Some(&buffer));
        gl.buffer_data_with_i32(Gl::UNIFORM_BUFFER, size_of::<Style>() as i32, Gl::DYNAMIC_DRAW);
        Some(buffer)
    };
    let styles = [style()?, style()?];
    let (for_bodies, layers) = (link(gl, "")?, [Layer::new(gl)?, Layer::new(gl)?]);
    Some(Box::new(CartoonPainter { flat, for_bodies, for_imports: None, layers, styles, bodies: [None, None] }))
}

fn link(gl: &Gl, defines: &str) -> Option<Programs> {
    let surface = if defines.is_empty() { "" } else { shader!("surface.glsl") };
    let start = |coat: &str, fragment: &str| {
        let head = [defines, coat, shader!("cartoon.glsl")].concat();
        program::start(gl, &[&head, shader!("skin.glsl"), shader!("cartoon.vert")], &[&head, surface, fragment])
    };
    let programs = [
        start("#define CAST\n", shader!("ink.frag"))?,
        start("#define LINE\n", shader!("ink.frag"))?,
        start("#define PAINT\n", &[shader!("face.glsl"), shader!("cartoon.frag")].concat())?,
    ];
    skinned::connect(gl, &programs)?;
    for program in &programs {
        gl.uniform_block_binding(program, gl.get_uniform_block_index(program, "Style"), STYLE_BINDING);
    }
    Some(programs)
}

impl Painter for CartoonPainter {
    fn paint(&mut self, gl: &Gl, frame: &Frame, imports: &[Option<SkinnedMesh>]) {
        let Some(cartoon) = &frame.cartoon else { return };
        let imports = [0, 1].map(|side| imports[side].as_ref().filter(|_| frame.characters[side].solid.is_some()));
        if self.for_imports.is_none() && imports.iter().any(Option::is_some) {
            self.for_imports = link(gl, "#define IMPORTED\n");
        }
        for ((figure, held), style) in cartoon.figures.iter().zip(&mut self.bodies).zip(&self.styles) {
            if let Some(body) =
                figure.body.as_ref().filter(|it| held.as_ref().is_none_or(|held| !Rc::ptr_eq(it, &held.0)))
            {
                *held = load(gl, body, figure.posed.palette.len() / 16).map(|mesh| (body.clone(), mesh));
            }
            held.iter_mut().for_each(|(_, mesh)| mesh.upload(&figure.posed));
            gl.bind_buffer(Gl::UNIFORM_BUFFER, Some(style));
            upload(gl, Gl::UNIFORM_BUFFER, bytemuck::bytes_of(&figure.style));
        }

        self.draw_flats(gl, 0, &cartoon.backdrop);
        // A shadow is all at one depth, so that no pixel is darkened twice.
        gl.depth_func(Gl::LESS);
        for coat in [Coat::Shadow, Coat::Paint, Coat::Ink] {
            for (side, import) in imports.into_iter().enumerate() {
                if matches!(coat, Coat::Shadow) && cartoon.figures[side].style.shadow[3] == 0.0 {
                    continue;
                }
                gl.bind_buffer_base(Gl::UNIFORM_BUFFER, STYLE_BINDING, Some(&self.styles[side]));
                if let Some((mesh, programs)) = import.zip(self.for_imports.as_ref()) {
                    // An import may be wound either way, and may have surfaces that are seen through.
                    set(gl, Gl::SAMPLE_ALPHA_TO_COVERAGE, !matches!(coat, Coat::Shadow));
                    mesh.draw(&programs[coat as usize]);
                    gl.disable(Gl::SAMPLE_ALPHA_TO_COVERAGE);
                } else if let Some((body, mesh)) = &self.bodies[side] {
                    let is_rough = matches!(coat, Coat::Shadow) || frame.strain >= ROUGH_FROM_STRAIN;
                    let indices = if is_rough { body.rough_from..body.indices.len() } else { 0..body.rough_from };
                    gl.enable(Gl::CULL_FACE);
                    gl.cull_face(if matches!(coat, Coat::Ink) { Gl::FRONT } else { Gl::BACK });
                    mesh.draw_range(&self.for_bodies[coat as usize], indices);
                    gl.disable(Gl::CULL_FACE);
                }
            }
            gl.disable(Gl::BLEND);
        }
        gl.depth_func(Gl::LEQUAL);
        gl.cull_face(Gl::BACK);
        self.draw_flats(gl, 1, &cartoon.foreground);
    }
}

impl CartoonPainter {
    /// Leaves blending on.
    fn draw_flats(&self, gl: &Gl, layer: usize, flats: &Flats) {
        gl.enable(Gl::BLEND);
        if flats.indices.is_empty() {
            return;
        }
        gl.disable(Gl::DEPTH_TEST);
        gl.use_program(Some(&self.flat));
        gl.bind_vertex_array(Some(&self.layers[layer].layout));
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.layers[layer].vertices));
        upload(gl, Gl::ARRAY_BUFFER, bytemuck::cast_slice(&flats.vertices));
        upload(gl, Gl::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&flats.indices));
        gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, flats.indices.len() as i32, Gl::UNSIGNED_SHORT, 0, 1);
        gl.enable(Gl::DEPTH_TEST);
    }
}

fn set(gl: &Gl, capability: u32, is_on: bool) {
    if is_on { gl.enable(capability) } else { gl.disable(capability) }
}

fn load(gl: &Gl, body: &Body, joints: usize) -> Option<SkinnedMesh> {
    let copy = |bytes: &[u8]| Uint8Array::from(bytes).buffer();
    let (vertices, indices) =
        (copy(bytemuck::cast_slice::<Vertex, _>(&body.vertices)), copy(bytemuck::cast_slice(&body.indices)));
    let mut mesh = SkinnedMesh::new(gl, &CharacterData { vertices, indices, layers: Array::new(), joints })?;
    mesh.show(std::slice::from_ref(&(0..body.indices.len() as u32)));
    Some(mesh)
}

struct Layer {
    layout: WebGlVertexArrayObject,
    vertices: WebGlBuffer,
}

impl Layer {
    fn new(gl: &Gl) -> Option<Self> {
        const STRIDE: usize = size_of::<FlatVertex>();
        let (layout, vertices, indices) = (gl.create_vertex_array()?, gl.create_buffer()?, gl.create_buffer()?);
        gl.bind_vertex_array(Some(&layout));
        for (target, buffer, bytes) in [
            (Gl::ARRAY_BUFFER, &vertices, STRIDE * MOST_FLAT_VERTICES),
            (Gl::ELEMENT_ARRAY_BUFFER, &indices, size_of::<u16>() * MOST_FLAT_INDICES),
        ] {
            gl.bind_buffer(target, Some(buffer));
            gl.buffer_data_with_i32(target, bytes as i32, Gl::DYNAMIC_DRAW);
        }
        for (attribute, size, kind, offset) in [(0, 3, Gl::FLOAT, 0), (1, 4, Gl::UNSIGNED_BYTE, 12)] {
            gl.enable_vertex_attrib_array(attribute);
            gl.vertex_attrib_pointer_with_i32(attribute, size, kind, true, STRIDE as i32, offset);
        }
        Some(Self { layout, vertices })
    }
}
