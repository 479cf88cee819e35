//! Colours are sRGB triples, as in CSS; the shaders light in linear space.

use glam::Vec3;

/// The colour written `#rrggbb` in CSS.
pub const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}
