//! One mesh, drawn many times in one call.

use bytemuck::Pod;
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlVertexArrayObject};

use super::upload::upload;
use crate::shape::{Mesh, Vertex};

const VEC4_BYTES: usize = 16;
const FIRST_INSTANCE_ATTRIBUTE: u32 = 2;

/// The instances of every batch, in one buffer, since each upload is a costly call.
pub struct Instances {
    buffer: WebGlBuffer,
    bytes: Vec<u8>,
}

impl Instances {
    /// `capacity` is in bytes.
    pub fn new(gl: &Gl, capacity: usize) -> Option<Self> {
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&buffer));
        gl.buffer_data_with_i32(Gl::ARRAY_BUFFER, capacity as i32, Gl::DYNAMIC_DRAW);
        Some(Self { buffer, bytes: Vec::new() })
    }

    pub fn bind(&self, gl: &Gl) {
        gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.buffer));
    }

    /// It must be bound. `fill` gives each batch its instances, in the same order every time.
    pub fn upload(&mut self, gl: &Gl, fill: impl FnOnce(&mut Self)) {
        self.bytes.clear();
        fill(self);
        if !self.bytes.is_empty() {
            upload(gl, Gl::ARRAY_BUFFER, &self.bytes);
        }
    }
}

pub struct Batch {
    layout: WebGlVertexArrayObject,
    index_count: i32,
    instance_count: i32,
    /// Its stretch of [`Instances`], in bytes. It never shrinks, so that the later batches seldom have to move.
    start: Option<usize>,
    room: usize,
}

impl Batch {
    pub fn new(gl: &Gl, mesh: &Mesh) -> Option<Self> {
        let layout = gl.create_vertex_array()?;
        gl.bind_vertex_array(Some(&layout));
        filled_buffer(gl, Gl::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&mesh.indices))?;
        filled_buffer(gl, Gl::ARRAY_BUFFER, bytemuck::cast_slice(&mesh.vertices))?;
        for attribute in 0..FIRST_INSTANCE_ATTRIBUTE {
            float_attribute(gl, attribute, 3, size_of::<Vertex>(), attribute as usize * 12);
        }
        Some(Self { layout, index_count: mesh.indices.len() as i32, instance_count: 0, start: None, room: 0 })
    }

    /// An instance is a row of `vec4` attributes.
    pub fn fill<T: Pod>(&mut self, gl: &Gl, own: &[T], Instances { bytes, .. }: &mut Instances) {
        let start = bytes.len();
        if !own.is_empty() && self.start.replace(start) != Some(start) {
            gl.bind_vertex_array(Some(&self.layout));
            read_instances_from(gl, start, size_of::<T>());
        }
        (self.instance_count, self.room) = (own.len() as i32, self.room.max(size_of_val(own)));
        bytes.extend_from_slice(bytemuck::cast_slice(own));
        bytes.resize(start + self.room, 0);
    }

    pub fn draw(&self, gl: &Gl) {
        self.draw_instances(gl, self.instance_count);
    }

    pub fn draw_instances(&self, gl: &Gl, count: i32) {
        if count > 0 {
            gl.bind_vertex_array(Some(&self.layout));
            gl.draw_elements_instanced_with_i32(Gl::TRIANGLES, self.index_count, Gl::UNSIGNED_INT, 0, count);
        }
    }
}

/// Points the vertex array that is bound at a place in the buffer that is.
fn read_instances_from(gl: &Gl, start: usize, instance_bytes: usize) {
    for (attribute, offset) in (FIRST_INSTANCE_ATTRIBUTE..).zip((0..instance_bytes).step_by(VEC4_BYTES)) {
        float_attribute(gl, attribute, 4, instance_bytes, start + offset);
        gl.vertex_attrib_divisor(attribute, 1);
    }
}

/// Makes a buffer that holds `bytes`, and leaves it bound to `target`.
fn filled_buffer(gl: &Gl, target: u32, bytes: &[u8]) -> Option<WebGlBuffer> {
    let buffer = gl.create_buffer()?;
    gl.bind_buffer(target, Some(&buffer));
    gl.buffer_data_with_u8_array(target, bytes, Gl::STATIC_DRAW);
    Some(buffer)
}

fn float_attribute(gl: &Gl, attribute: u32, floats: i32, stride: usize, offset: usize) {
    gl.enable_vertex_attrib_array(attribute);
    gl.vertex_attrib_pointer_with_i32(attribute, floats, Gl::FLOAT, false, stride as i32, offset as i32);
}
