//! One mesh, drawn many times in one call.

use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlVertexArrayObject};

use super::upload::upload;
use crate::shape::{Mesh, Vertex};

const VEC4_BYTES: usize = 16;
const FIRST_INSTANCE_ATTRIBUTE: u32 = 2;

pub struct Batch {
    layout: WebGlVertexArrayObject,
    index_count: i32,
    instances: WebGlBuffer,
    instance_bytes: usize,
    instance_count: i32,
}

impl Batch {
    /// An instance is a row of `vec4` attributes, `instance_bytes` long.
    pub fn new(gl: &Gl, mesh: &Mesh, instance_bytes: usize, capacity: usize) -> Option<Self> {
        let layout = gl.create_vertex_array()?;
        gl.bind_vertex_array(Some(&layout));
        filled_buffer(gl, Gl::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&mesh.indices))?;
        filled_buffer(gl, Gl::ARRAY_BUFFER, bytemuck::cast_slice(&mesh.vertices))?;
        for attribute in 0..FIRST_INSTANCE_ATTRIBUTE {
            float_attribute(gl, attribute, 3, size_of::<Vertex>(), attribute as usize * 12);
        }
        let instances = instance_buffer(gl, instance_bytes, capacity)?;
        Some(Self { layout, index_count: mesh.indices.len() as i32, instances, instance_bytes, instance_count: 0 })
    }

    pub fn upload(&mut self, gl: &Gl, instances: &[u8]) {
        self.instance_count = (instances.len() / self.instance_bytes) as i32;
        if self.instance_count > 0 {
            gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&self.instances));
            upload(gl, Gl::ARRAY_BUFFER, instances);
        }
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

/// Makes the buffer of instances for the vertex array that is bound.
pub fn instance_buffer(gl: &Gl, instance_bytes: usize, capacity: usize) -> Option<WebGlBuffer> {
    let instances = gl.create_buffer()?;
    gl.bind_buffer(Gl::ARRAY_BUFFER, Some(&instances));
    gl.buffer_data_with_i32(Gl::ARRAY_BUFFER, (instance_bytes * capacity) as i32, Gl::DYNAMIC_DRAW);
    for (attribute, offset) in (FIRST_INSTANCE_ATTRIBUTE..).zip((0..instance_bytes).step_by(VEC4_BYTES)) {
        float_attribute(gl, attribute, 4, instance_bytes, offset);
        gl.vertex_attrib_divisor(attribute, 1);
    }
    Some(instances)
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
