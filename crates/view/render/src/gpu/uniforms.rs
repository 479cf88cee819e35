//! The one uniform block that every shader shares; `common.glsl` declares the same layout.

use glam::Vec4;
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer};

use super::shadow::sun_projection;
use super::upload::upload;
use crate::Frame;
use crate::frame::MAX_LIGHTS;

const FIXED_ROWS: usize = 17;
type Block = [[f32; 4]; FIXED_ROWS + 2 * MAX_LIGHTS];

/// Its buffer is at the binding point that blocks have by default.
pub struct Uniforms(WebGlBuffer);

impl Uniforms {
    pub fn new(gl: &Gl) -> Option<Self> {
        let buffer = gl.create_buffer()?;
        gl.bind_buffer_base(Gl::UNIFORM_BUFFER, 0, Some(&buffer));
        gl.buffer_data_with_i32(Gl::UNIFORM_BUFFER, size_of::<Block>() as i32, Gl::DYNAMIC_DRAW);
        Some(Self(buffer))
    }

    pub fn bind(&self, gl: &Gl) {
        gl.bind_buffer(Gl::UNIFORM_BUFFER, Some(&self.0));
    }

    /// It must be bound.
    pub fn upload(&self, gl: &Gl, frame: &Frame) {
        let (camera, air) = (&frame.camera, &frame.atmosphere);
        let [right, up, ahead] = camera.axes();
        let centre = ahead - (right * camera.spread.x * camera.shift.x + up * camera.spread.y * camera.shift.y) * 2.0;
        let rows = [
            camera.eye.extend(camera.eye.distance(camera.target)),
            (right * camera.spread.x).extend(frame.strain),
            (up * camera.spread.y).extend(frame.floor.x),
            centre.extend(frame.time),
            air.sky.extend(air.stars),
            air.haze.extend(air.fog),
            (air.ambient * air.ambient).extend(frame.floor.y),
            (air.sun * air.sun).extend(0.0),
            air.toward_sun.normalize().extend(frame.shown_lights().len() as f32),
        ];
        let mut block: Block = [[0.0; 4]; _];
        block[..4].copy_from_slice(&camera.view_projection().to_cols_array_2d());
        block[4..8].copy_from_slice(&sun_projection(air).to_cols_array_2d());
        block[8..FIXED_ROWS].copy_from_slice(&rows.map(Vec4::into));
        for (rows, light) in block[FIXED_ROWS..].chunks_exact_mut(2).zip(frame.shown_lights()) {
            rows[0] = light.at.extend(0.0).into();
            rows[1] = (light.color * light.color * light.intensity).extend(0.0).into();
        }
        upload(gl, Gl::UNIFORM_BUFFER, bytemuck::bytes_of(&block));
    }
}
