//! One imported character on the GPU, and the programs that draw it.

use std::ops::Range;

use character::Vertex;
use js_sys::{Array, ArrayBuffer, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{ImageBitmap, WebGl2RenderingContext as Gl, WebGlProgram, WebGlTexture, WebGlUniformLocation};

use super::geometry::{Geometry, INDEX_BYTES};
use super::program;
use crate::frame::Solid;

/// Unit 0 is the shadow map's.
pub const PALETTE_UNIT: u32 = 1;
pub const LAYERS_UNIT: u32 = 2;

/// What the importer made. It stays outside the module's memory, which could never shrink again.
pub struct CharacterData {
    pub vertices: ArrayBuffer,
    pub indices: ArrayBuffer,
    /// Bitmaps, all of one size.
    pub layers: Array,
    /// Some texel may be less than fully opaque.
    pub has_alpha: bool,
}

/// One for each [`super::Pass`].
pub fn link_programs(gl: &Gl, is_opaque: bool) -> Option<[SkinProgram; 3]> {
    let start = |pass: &str, fragment: &str| {
        let defines = &["#define SKINNED\n", if is_opaque { "#define OPAQUE\n" } else { "" }, pass].concat();
        let vertex = [defines, shader!("skin.glsl"), shader!("solid.vert")];
        program::start(gl, &vertex, &[defines, shader!("surface.glsl"), fragment])
    };
    let programs = [
        start("#define SHADOW\n", shader!("shadow.frag"))?,
        start("", shader!("solid.frag"))?,
        start("#define LIGHTS\n", shader!("solid.frag"))?,
    ];
    connect(gl, programs)
}

pub struct SkinProgram {
    pub linked: WebGlProgram,
    /// Where it takes a character's [`Solid`].
    solid: Option<WebGlUniformLocation>,
    has_layers: bool,
}

/// Waits for programs that include `skin.glsl`, and tells them where the textures are.
pub fn connect(gl: &Gl, programs: [WebGlProgram; 3]) -> Option<[SkinProgram; 3]> {
    let samples = gl.get_parameter(Gl::SAMPLES).ok()?.as_f64()? as i32;
    programs.iter().all(|linked| program::is_linked(gl, linked)).then_some(())?;
    Some(programs.map(|linked| {
        gl.use_program(Some(&linked));
        let place = |name| gl.get_uniform_location(&linked, name);
        for (name, value) in
            [("palette", PALETTE_UNIT as i32), ("layers", LAYERS_UNIT as i32), ("samples", samples.max(1))]
        {
            gl.uniform1i(place(name).as_ref(), value);
        }
        SkinProgram { solid: place("solid"), has_layers: place("layers").is_some(), linked }
    }))
}

pub struct SkinnedMesh {
    /// It has no holes and cannot be seen through. Its shaders then never leave a pixel out, which makes them faster.
    pub is_opaque: bool,
    gl: Gl,
    geometry: Geometry,
    layers: WebGlTexture,
    all_indices: ArrayBuffer,
    shown_indices: u32,
}

impl SkinnedMesh {
    pub fn new(gl: &Gl, data: &CharacterData) -> Option<Self> {
        Some(Self {
            is_opaque: !is_seen_through(data),
            gl: gl.clone(),
            geometry: Geometry::new(gl, &data.vertices, &data.indices)?,
            layers: texture_array(gl, &data.layers)?,
            all_indices: data.indices.clone(),
            shown_indices: 0,
        })
    }

    /// Packs these stretches of the indices together, so that they draw in one call.
    pub fn show(&mut self, runs: &[Range<u32>]) {
        self.shown_indices = 0;
        for run in runs {
            let (start, count) = (run.start * INDEX_BYTES, run.end - run.start);
            let bytes = Uint8Array::new_with_byte_offset_and_length(&self.all_indices, start, count * INDEX_BYTES);
            self.geometry.write_indices(self.shown_indices, &bytes);
            self.shown_indices += count;
        }
    }

    /// `program` is in use.
    pub fn draw(&self, program: &SkinProgram, solid: &Solid) {
        self.gl.uniform4fv_with_f32_array(program.solid.as_ref(), bytemuck::cast_slice(std::slice::from_ref(solid)));
        if program.has_layers {
            self.gl.bind_texture(Gl::TEXTURE_2D_ARRAY, Some(&self.layers));
        }
        self.geometry.draw(0..self.shown_indices);
    }
}

impl Drop for SkinnedMesh {
    fn drop(&mut self) {
        self.gl.delete_texture(Some(&self.layers));
    }
}

/// The vertices are read a batch at a time, so that the module's memory does not grow.
fn is_seen_through(CharacterData { vertices, has_alpha, .. }: &CharacterData) -> bool {
    let (all, mut batch) = (Uint8Array::new(vertices), [Vertex::default(); 256]);
    (0..all.length()).step_by(size_of_val(&batch)).any(|start| {
        let bytes = all.subarray(start, start + size_of_val(&batch) as u32);
        let batch = &mut batch[..bytes.length() as usize / size_of::<Vertex>()];
        bytes.copy_to(bytemuck::cast_slice_mut(batch));
        batch.iter().any(|vertex| vertex.alpha_cutoff == Vertex::BLENDED || (*has_alpha && vertex.alpha_cutoff > 0))
    })
}

fn texture_array(gl: &Gl, layers: &Array) -> Option<WebGlTexture> {
    const TARGET: u32 = Gl::TEXTURE_2D_ARRAY;
    let (texture, count) = (gl.create_texture()?, layers.length());
    let layer = |index| layers.get(index).unchecked_into::<ImageBitmap>();
    let (width, height) = if count > 0 { (layer(0).width() as i32, layer(0).height() as i32) } else { (1, 1) };
    gl.bind_texture(TARGET, Some(&texture));
    gl.tex_storage_3d(TARGET, (width | height | 1).ilog2() as i32 + 1, Gl::RGBA8, width, height, count.max(1) as i32);
    for index in 0..count {
        let (z, format, kind) = (index as i32, Gl::RGBA, Gl::UNSIGNED_BYTE);
        gl.tex_sub_image_3d_with_image_bitmap(TARGET, 0, 0, 0, z, width, height, 1, format, kind, &layer(index)).ok();
    }
    gl.generate_mipmap(TARGET);
    gl.tex_parameteri(TARGET, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR_MIPMAP_LINEAR as i32);
    Some(texture)
}
