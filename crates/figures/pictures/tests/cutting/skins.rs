//! Minecraft skins.

use glam::{Vec2, Vec3};
use image::{Rgba, RgbaImage};
use pictures::{Body, skin};
use rigging::FitHints;

use crate::shapes;

const FACE: [u8; 4] = [250, 200, 150, 255];
const SLEEVE: [u8; 4] = [200, 0, 0, 255];

/// The front of its head and the front of its right arm have colours of their own.
fn skin_of(height: u32, arm: u32, fineness: u32, blank: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(64 * fineness, height * fineness, |x, y| {
        Rgba(match (x / fineness, y / fineness) {
            (8..16, 8..16) => FACE,
            (x, 20..32) if (44..44 + arm).contains(&x) => SLEEVE,
            (x, 20..32) if x < 48 + 2 * arm => [0, 0, 200, 255],
            (0..32, 8..16) | (8..24, 0..8) | (16..48, 52..64) => [0, 200, 0, 255],
            _ => blank,
        })
    })
}

/// The least and the greatest x and y of the faces that look forward and have this colour.
fn front(body: &Body, color: [u8; 4]) -> [Vec2; 2] {
    let surface = &body.surfaces[0];
    let texel = |uv: [f32; 2]| surface.texture[((uv[0] * 1024.0) as u32, (uv[1] * 1024.0) as u32)].0;
    let corners = surface.vertices.iter().filter(|it| it.normal[2] == 1.0 && texel(it.uv) == color);
    corners
        .map(|it| [Vec3::from(it.position).truncate() * 32.0; 2])
        .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
        .unwrap()
}

#[test]
fn every_layout_gives_the_blocky_figure() {
    for (height, arm, fineness, blank, sleeve) in [
        (64, 4, 1, [0; 4], [-8.0, -4.0]),
        (64, 3, 1, [0; 4], [-7.0, -4.0]),
        (64, 4, 4, [0; 4], [-8.0, -4.0]),
        (32, 4, 1, [0; 4], [-8.0, 8.0]),
        (32, 4, 2, [0, 0, 0, 255], [-8.0, 8.0]),
    ] {
        let body = skin::body(&skin_of(height, arm, fineness, blank), &FitHints::default()).unwrap();
        assert_eq!(front(&body, FACE), [Vec2::new(-4.0, 24.0), Vec2::new(4.0, 32.0)]);
        assert_eq!(front(&body, SLEEVE), [Vec2::new(sleeve[0], 12.0), Vec2::new(sleeve[1], 24.0)], "{height} {arm}");
        assert!(body.joints.is_some() && !body.is_flat);
    }
}

#[test]
fn a_sprite_of_the_same_size_is_no_skin() {
    for picture in [
        shapes::on_clear(&shapes::person()),
        shapes::on(|_| Vec3::ONE, &shapes::person()),
        shapes::on(|at| at.extend(0.5), &[]),
    ] {
        assert!(skin::body(&image::imageops::thumbnail(&picture, 64, 64), &FitHints::default()).is_none());
    }
}
