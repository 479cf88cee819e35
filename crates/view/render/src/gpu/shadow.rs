//! The sun's depth map.

use glam::{Mat4, Vec4};
use web_sys::{WebGl2RenderingContext as Gl, WebGlFramebuffer};

use crate::Atmosphere;
use crate::camera::axes_along;

/// `solid.frag` spaces its taps for this size.
const SIDE: i32 = 1024;

pub struct ShadowMap(WebGlFramebuffer);

impl ShadowMap {
    /// The map stays bound to texture unit 0.
    pub fn new(gl: &Gl) -> Option<Self> {
        let texture = gl.create_texture()?;
        gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
        // 16 bits would do, but a software renderer clears those slowly.
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::DEPTH_COMPONENT24, SIDE, SIDE);
        for (name, value) in [
            (Gl::TEXTURE_MIN_FILTER, Gl::LINEAR),
            (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
            (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
            (Gl::TEXTURE_COMPARE_MODE, Gl::COMPARE_REF_TO_TEXTURE),
        ] {
            gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
        }
        let framebuffer = gl.create_framebuffer()?;
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&framebuffer));
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::DEPTH_ATTACHMENT, Gl::TEXTURE_2D, Some(&texture), 0);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        Some(Self(framebuffer))
    }

    pub fn begin(&self, gl: &Gl) {
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&self.0));
        gl.viewport(0, 0, SIDE, SIDE);
        gl.clear(Gl::DEPTH_BUFFER_BIT);
    }
}

/// The sun's own view. It never moves, so that shadows' edges do not crawl.
pub fn sun_projection(atmosphere: &Atmosphere) -> Mat4 {
    let [right, up, ahead] = axes_along(-atmosphere.toward_sun).map(|axis| axis.extend(0.0) / atmosphere.shadow_reach);
    Mat4::from_cols(right, up, ahead * 0.5, Vec4::W).transpose()
}
