//! Skinned characters on the GPU.

use std::ops::Range;

use character::Vertex;
use js_sys::{Array, ArrayBuffer, Float32Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{
    ImageBitmap, WebGl2RenderingContext as Gl, WebGlBuffer, WebGlProgram, WebGlTexture, WebGlVertexArrayObject,
};

use super::batch::{empty_buffer, read_instances_from};
use super::program;
use crate::frame::{Posed, Solid};

/// Where `solid.vert` reads each of [`Vertex::ATTRIBUTES`].
const LOCATIONS: [u32; 7] = [0, 1, 8, 9, 10, 11, 12];
/// Unit 0 is the shadow map's.
const PALETTE_UNIT: u32 = 1;
const LAYERS_UNIT: u32 = 2;
const INDEX_BYTES: u32 = 4;

/// What the importer made. It stays outside the module's memory, which could never shrink again.
pub struct CharacterData {
    pub vertices: ArrayBuffer,
    pub indices: ArrayBuffer,
    /// Bitmaps, all of one size.
    pub layers: Array,
    pub joints: usize,
}

/// One for each [`super::Pass`].
pub fn link_programs(gl: &Gl) -> Option<[WebGlProgram; 3]> {
    let start = |defines: &str, fragment: &str| {
        let vertex = [defines, shader!("skin.glsl"), shader!("solid.vert")];
        program::start(gl, &vertex, &[defines, shader!("surface.glsl"), fragment])
    };
    let programs = [
        start("#define SKINNED\n#define SHADOW\n", shader!("shadow.frag"))?,
        start("#define SKINNED\n", shader!("solid.frag"))?,
        start("#define SKINNED\n#define LIGHTS\n", shader!("solid.frag"))?,
    ];
    connect(gl, &programs).map(|()| programs)
}

/// Waits for programs that draw a [`SkinnedMesh`], and tells them where its textures are.
pub fn connect(gl: &Gl, programs: &[WebGlProgram]) -> Option<()> {
    gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
    let samples = gl.get_parameter(Gl::SAMPLES).ok()?.as_f64()? as i32;
    for program in programs {
        program::is_linked(gl, program).then_some(())?;
        gl.use_program(Some(program));
        for (name, value) in
            [("palette", PALETTE_UNIT as i32), ("layers", LAYERS_UNIT as i32), ("samples", samples.max(1))]
        {
            gl.uniform1i(gl.get_uniform_location(program, name).as_ref(), value);
        }
    }
    Some(())
}

pub struct SkinnedMesh {
    gl: Gl,
    layout: WebGlVertexArrayObject,
    vertices: WebGlBuffer,
    elements: WebGlBuffer,
    instance: WebGlBuffer,
    palette: WebGlTexture,
    layers: WebGlTexture,
    all_indices: ArrayBuffer,
    shown_indices: u32,
    palette_values: Float32Array,
    on_stage: bool,
}

impl SkinnedMesh {
    pub fn new(gl: &Gl, data: &CharacterData) -> Option<Self> {
        let (layout, vertices, elements) = (gl.create_vertex_array()?, gl.create_buffer()?, gl.create_buffer()?);
        gl.bind_vertex_array(Some(&layout));
        gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, Some(&elements));
        gl.buffer_data_with_i32(Gl::ELEMENT_ARRAY_BUFFER, data.indices.byte_length() as i32, Gl::STATIC_DRAW);
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&vertices));
        gl.buffer_data_with_opt_array_buffer(Gl::ARRAY_BUFFER, Some(&data.vertices), Gl::STATIC_DRAW);
        for (&location, it) in LOCATIONS.iter().zip(&Vertex::ATTRIBUTES) {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_with_i32(location, it.size, it.gl_type, it.normalized, Vertex::STRIDE, it.offset);
        }
        let instance = empty_buffer(gl, size_of::<Solid>())?;
        read_instances_from(gl, 0, size_of::<Solid>());
        Some(Self {
            instance,
            palette: palette_texture(gl, data.joints)?,
            layers: texture_array(gl, &data.layers)?,
            all_indices: data.indices.clone(),
            shown_indices: 0,
            palette_values: Float32Array::new_with_length(data.joints as u32 * 16),
            on_stage: false,
            gl: gl.clone(),
            layout,
            vertices,
            elements,
        })
    }

    /// Packs these stretches of the indices together, so that they draw in one call.
    pub fn show(&mut self, runs: &[Range<u32>]) {
        self.gl.bind_vertex_array(Some(&self.layout));
        self.shown_indices = 0;
        for run in runs {
            let (start, count) = (run.start * INDEX_BYTES, run.end - run.start);
            let bytes = Uint8Array::new_with_byte_offset_and_length(&self.all_indices, start, count * INDEX_BYTES);
            let offset = (self.shown_indices * INDEX_BYTES) as i32;
            self.gl.buffer_sub_data_with_i32_and_array_buffer_view(Gl::ELEMENT_ARRAY_BUFFER, offset, &bytes);
            self.shown_indices += count;
        }
    }

    pub fn upload(&mut self, posed: &Posed) {
        self.on_stage = posed.solid.is_some();
        let (gl, Some(solid)) = (&self.gl, &posed.solid) else { return };
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.instance));
        super::upload::upload(gl, Gl::ARRAY_BUFFER, bytemuck::bytes_of(solid));
        self.palette_values.copy_from(&posed.palette);
        bind(gl, PALETTE_UNIT, Gl::TEXTURE_2D, &self.palette);
        let (joints, values) = (posed.palette.len() as i32 / 16, Some(&*self.palette_values));
        gl.tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
            Gl::TEXTURE_2D,
            0,
            0,
            0,
            4,
            joints,
            Gl::RGBA,
            Gl::FLOAT,
            values,
        )
        .ok();
    }

    pub fn draw(&self, program: &WebGlProgram) {
        self.draw_range(program, 0..self.shown_indices as usize);
    }

    /// Draws a stretch of the indices that are shown.
    pub fn draw_range(&self, program: &WebGlProgram, indices: Range<usize>) {
        let (count, offset) = (indices.len() as i32, (indices.start as u32 * INDEX_BYTES) as i32);
        let gl = &self.gl;
        if self.on_stage {
            gl.use_program(Some(program));
            bind(gl, PALETTE_UNIT, Gl::TEXTURE_2D, &self.palette);
            bind(gl, LAYERS_UNIT, Gl::TEXTURE_2D_ARRAY, &self.layers);
            gl.bind_vertex_array(Some(&self.layout));
            gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, count, Gl::UNSIGNED_INT, offset, 1);
        }
    }
}

impl Drop for SkinnedMesh {
    fn drop(&mut self) {
        self.gl.delete_vertex_array(Some(&self.layout));
        for buffer in [&self.vertices, &self.elements, &self.instance] {
            self.gl.delete_buffer(Some(buffer));
        }
        for texture in [&self.palette, &self.layers] {
            self.gl.delete_texture(Some(texture));
        }
    }
}

fn bind(gl: &Gl, unit: u32, target: u32, texture: &WebGlTexture) {
    gl.active_texture(Gl::TEXTURE0 + unit);
    gl.bind_texture(target, Some(texture));
}

fn palette_texture(gl: &Gl, joints: usize) -> Option<WebGlTexture> {
    let texture = gl.create_texture()?;
    bind(gl, PALETTE_UNIT, Gl::TEXTURE_2D, &texture);
    gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::RGBA32F, 4, joints as i32);
    // A float texture that asks for filtering reads as black.
    for filter in [Gl::TEXTURE_MIN_FILTER, Gl::TEXTURE_MAG_FILTER] {
        gl.tex_parameteri(Gl::TEXTURE_2D, filter, Gl::NEAREST as i32);
    }
    Some(texture)
}

fn texture_array(gl: &Gl, layers: &Array) -> Option<WebGlTexture> {
    const TARGET: u32 = Gl::TEXTURE_2D_ARRAY;
    let (texture, count) = (gl.create_texture()?, layers.length());
    let layer = |index| layers.get(index).unchecked_into::<ImageBitmap>();
    let (width, height) = if count > 0 { (layer(0).width() as i32, layer(0).height() as i32) } else { (1, 1) };
    bind(gl, LAYERS_UNIT, TARGET, &texture);
    gl.tex_storage_3d(TARGET, (width | height | 1).ilog2() as i32 + 1, Gl::RGBA8, width, height, count.max(1) as i32);
    for index in 0..count {
        let (z, format, kind) = (index as i32, Gl::RGBA, Gl::UNSIGNED_BYTE);
        gl.tex_sub_image_3d_with_image_bitmap(TARGET, 0, 0, 0, z, width, height, 1, format, kind, &layer(index)).ok();
    }
    gl.generate_mipmap(TARGET);
    gl.tex_parameteri(TARGET, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR_MIPMAP_LINEAR as i32);
    Some(texture)
}
