//! What more than one game's stage is built from.

use glam::{Vec2, Vec3, vec2, vec3};
use render::{Camera, Frame, Glow, Material, Shape, rgb};

/// The colour in which training marks what can be hit.
pub const BODY_MARK: Vec3 = rgb(0x50_ff_80);

/// The same for an attack's reach, which turns white while the opponent is in it.
pub fn reach_mark(reaches: bool) -> Vec3 {
    if reaches { Vec3::ONE } else { rgb(0xff_48_58) }
}

/// A slab whose top is the floor, with a glowing rim.
pub struct Platform {
    pub size: Vec3,
    pub material: Material,
    pub rim: Vec3,
}

impl Platform {
    pub fn draw(&self, rim_opacity: f32, frame: &mut Frame) {
        frame.floor(self.size, &self.material);
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|[x, z]| self.size * vec3(x, 0.0, z));
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            let strip = Material::glowing(self.rim * (0.35 + 1.2 * rim_opacity));
            frame.block(Shape::Box, (from + to) * 0.5, (to - from).abs() + 0.13, &strip);
            frame.glow(Glow::halo(from, 0.6, self.rim, rim_opacity * 0.8).stretched_to(to));
            frame.glow(Glow::halo(from, 2.2, self.rim, rim_opacity * 0.3).stretched_to(to).laid_flat());
        }
    }
}

/// A camera with the longest lens that keeps `corners`, and their mirror images, in a view of this shape.
pub fn framing(eye: Vec3, target: Vec3, corners: &[Vec3], aspect: f32) -> Camera {
    let mut camera = Camera { eye, target, spread: Vec2::ONE, shift: Vec2::ZERO };
    let (mut half_width, mut top, mut bottom) = (0.0f32, f32::MAX, f32::MIN);
    for &corner in corners {
        let at = camera.project(corner) * 2.0 - 1.0;
        (half_width, top, bottom) = (half_width.max(at.x.abs()), top.min(at.y), bottom.max(at.y));
    }
    camera.spread = vec2(aspect, 1.0) * ((bottom - top) * 0.5).max(half_width / aspect) * 1.02;
    camera.shift.y = (top + bottom) * 0.25 / camera.spread.y;
    camera
}
