//! The vertices and indices of a character or a body, on the GPU.

use std::ops::Range;

use character::Vertex;
use js_sys::{ArrayBuffer, Uint8Array};
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlVertexArrayObject};

/// Where the vertex shaders read each of [`Vertex::ATTRIBUTES`].
const LOCATIONS: [u32; 7] = [0, 1, 8, 9, 10, 11, 12];
pub const INDEX_BYTES: u32 = 4;

pub struct Geometry {
    gl: Gl,
    layout: WebGlVertexArrayObject,
    buffers: [WebGlBuffer; 2],
}

impl Geometry {
    pub fn new(gl: &Gl, vertices: &ArrayBuffer, indices: &ArrayBuffer) -> Option<Self> {
        let (layout, buffers) = (gl.create_vertex_array()?, [gl.create_buffer()?, gl.create_buffer()?]);
        gl.bind_vertex_array(Some(&layout));
        for (buffer, (target, bytes)) in
            buffers.iter().zip([(Gl::ELEMENT_ARRAY_BUFFER, indices), (Gl::ARRAY_BUFFER, vertices)])
        {
            gl.bind_buffer(target, Some(buffer));
            gl.buffer_data_with_opt_array_buffer(target, Some(bytes), Gl::STATIC_DRAW);
        }
        for (&location, it) in LOCATIONS.iter().zip(&Vertex::ATTRIBUTES) {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_with_i32(location, it.size, it.gl_type, it.normalized, Vertex::STRIDE, it.offset);
        }
        Some(Self { gl: gl.clone(), layout, buffers })
    }

    pub fn write_indices(&self, first: u32, bytes: &Uint8Array) {
        self.gl.bind_vertex_array(Some(&self.layout));
        let offset = (first * INDEX_BYTES) as i32;
        self.gl.buffer_sub_data_with_i32_and_array_buffer_view(Gl::ELEMENT_ARRAY_BUFFER, offset, bytes);
    }

    pub fn draw(&self, indices: Range<u32>) {
        let (count, offset) = (indices.len() as i32, (indices.start * INDEX_BYTES) as i32);
        self.gl.bind_vertex_array(Some(&self.layout));
        self.gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, count, Gl::UNSIGNED_INT, offset, 1);
    }
}

impl Drop for Geometry {
    fn drop(&mut self) {
        self.gl.delete_vertex_array(Some(&self.layout));
        self.buffers.iter().for_each(|buffer| self.gl.delete_buffer(Some(buffer)));
    }
}
