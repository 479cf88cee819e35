//! Draws a [`Cartoon`]: one call for each layer of flat shapes, and three for each figure.

use std::rc::Rc;

use js_sys::Uint8Array;
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlProgram, WebGlVertexArrayObject};

use super::characters::Characters;
use super::geometry::Geometry;
use super::skinned::{self, SkinProgram};
use super::switches::{BLEND, COVER_SAMPLES, CULL, FRONT, Switches, TEST_DEPTH};
use super::upload::upload;
use super::{Painter, program};
use crate::Frame;
use crate::cartoon::{BODY_JOINTS, Body, Figure, Style};
use crate::flats::{FlatVertex, Flats, MOST_FLAT_INDICES, MOST_FLAT_VERTICES};
use crate::frame::Solid;

/// Binding 0 is the scene's.
const STYLE_BINDING: u32 = 1;
/// A body's place and joints follow its style, so that one upload poses it.
const STYLE_BYTES: usize = size_of::<Style>() + size_of::<Solid>() + BODY_JOINTS * size_of::<[f32; 16]>();
/// By then the picture has half the width, where a rough body looks like the full one.
const ROUGH_FROM_STRAIN: f32 = 0.5;

#[derive(Clone, Copy)]
enum Coat {
    Shadow,
    Ink,
    Paint,
}

/// One for each [`Coat`].
type Programs = [SkinProgram; 3];

struct CartoonPainter {
    flat: WebGlProgram,
    for_bodies: Programs,
    /// Compiled with the first imported character.
    for_imports: Option<Programs>,
    layers: [Layer; 2],
    styles: [WebGlBuffer; 2],
    bodies: [Option<(Rc<Body>, Geometry)>; 2],
    /// Kept, so that a frame allocates nothing.
    style_bytes: Vec<u8>,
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
        gl.buffer_data_with_i32(Gl::UNIFORM_BUFFER, STYLE_BYTES as i32, Gl::DYNAMIC_DRAW);
        Some(buffer)
    };
    let styles = [style()?, style()?];
    let (for_bodies, layers) = (link(gl, "")?, [Layer::new(gl)?, Layer::new(gl)?]);
    let (for_imports, bodies, style_bytes) = Default::default();
    Some(Box::new(CartoonPainter { flat, for_bodies, for_imports, layers, styles, bodies, style_bytes }))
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
    let programs = skinned::connect(gl, programs)?;
    for SkinProgram { linked, .. } in &programs {
        gl.uniform_block_binding(linked, gl.get_uniform_block_index(linked, "Style"), STYLE_BINDING);
    }
    Some(programs)
}

impl Painter for CartoonPainter {
    fn paint(&mut self, gl: &Gl, switches: &mut Switches, frame: &Frame, characters: Option<&dyn Characters>) {
        let Some(cartoon) = &frame.cartoon else { return };
        let imports = [0, 1].map(|side| characters.filter(|it| it.is_on_stage(side)));
        if self.for_imports.is_none() && imports.iter().any(Option::is_some) {
            self.for_imports = link(gl, "#define IMPORTED\n");
        }
        cartoon.figures.iter().enumerate().for_each(|(side, figure)| self.upload_figure(gl, side, figure));

        switches.set(gl, BLEND);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        self.draw_flats(gl, switches, 0, &cartoon.backdrop);
        for coat in [Coat::Shadow, Coat::Paint, Coat::Ink] {
            // An import may be wound either way, and may have surfaces that are seen through.
            let (for_body, for_import) = match coat {
                // A shadow is all at one depth, so that no pixel is darkened twice.
                Coat::Shadow => (BLEND | CULL, BLEND),
                Coat::Paint => (CULL, COVER_SAMPLES),
                Coat::Ink => (CULL | FRONT, COVER_SAMPLES),
            };
            let (is_shadow, mut has_body_program) = (matches!(coat, Coat::Shadow), false);
            for (side, figure) in cartoon.figures.iter().enumerate() {
                if is_shadow && figure.style.shadow[3] == 0.0 {
                    continue;
                }
                gl.bind_buffer_base(Gl::UNIFORM_BUFFER, STYLE_BINDING, Some(&self.styles[side]));
                if let Some((characters, programs)) = imports[side].zip(self.for_imports.as_ref()) {
                    switches.set(gl, TEST_DEPTH | for_import);
                    characters.draw_with(side, &programs[coat as usize]);
                    has_body_program = false;
                } else if let Some((body, geometry)) =
                    self.bodies[side].as_ref().filter(|_| figure.posed.solid.is_some())
                {
                    switches.set(gl, TEST_DEPTH | for_body);
                    if !std::mem::replace(&mut has_body_program, true) {
                        gl.use_program(Some(&self.for_bodies[coat as usize].linked));
                    }
                    let (rough_from, end) = (body.rough_from as u32, body.indices.len() as u32);
                    geometry.draw(if is_shadow || frame.strain >= ROUGH_FROM_STRAIN {
                        rough_from..end
                    } else {
                        0..rough_from
                    });
                }
            }
        }
        self.draw_flats(gl, switches, 1, &cartoon.foreground);
    }
}

impl CartoonPainter {
    fn upload_figure(&mut self, gl: &Gl, side: usize, Figure { style, body, posed }: &Figure) {
        let held = &mut self.bodies[side];
        if let Some(body) = body.as_ref().filter(|it| held.as_ref().is_none_or(|held| !Rc::ptr_eq(it, &held.0))) {
            let [vertices, indices] = [bytemuck::cast_slice(&body.vertices), bytemuck::cast_slice(&body.indices)]
                .map(|bytes: &[u8]| Uint8Array::from(bytes).buffer());
            *held = Geometry::new(gl, &vertices, &indices).map(|geometry| (body.clone(), geometry));
        }
        self.style_bytes.clear();
        self.style_bytes.extend_from_slice(bytemuck::bytes_of(style));
        if let Some(solid) = &posed.solid {
            self.style_bytes.extend_from_slice(bytemuck::bytes_of(solid));
            self.style_bytes.extend_from_slice(bytemuck::cast_slice(&posed.palette));
        }
        gl.bind_buffer(Gl::UNIFORM_BUFFER, Some(&self.styles[side]));
        upload(gl, Gl::UNIFORM_BUFFER, &self.style_bytes);
    }

    fn draw_flats(&self, gl: &Gl, switches: &mut Switches, layer: usize, flats: &Flats) {
        if flats.triangles.is_empty() {
            return;
        }
        switches.set(gl, BLEND);
        gl.use_program(Some(&self.flat));
        gl.bind_vertex_array(Some(&self.layers[layer].layout));
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.layers[layer].vertices));
        upload(gl, Gl::ARRAY_BUFFER, bytemuck::cast_slice(&flats.vertices));
        upload(gl, Gl::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&flats.triangles));
        gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, 3 * flats.triangles.len() as i32, Gl::UNSIGNED_SHORT, 0, 1);
    }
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
