//! Fills triangles, seen from straight ahead and without perspective, so that the floor is one line.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use image::{Rgb, RgbImage, RgbaImage};

const SKY: Rgb<u8> = Rgb([0x8c, 0x9a, 0xb4]);
const GROUND: Rgb<u8> = Rgb([0x4a, 0x52, 0x68]);
const TOWARD_SUN: Vec3 = vec3(0.35, 0.6, 0.72);
/// Where the floor is, as a share of the way down.
const FLOOR: f32 = 0.93;

#[derive(Clone, Copy, Default)]
pub struct Corner {
    pub at: Vec3,
    pub normal: Vec3,
    pub color: Vec3,
    pub uv: Vec2,
}

pub struct Canvas {
    pub picture: RgbImage,
    /// The z of what each pixel shows.
    nearness: Vec<f32>,
    pixels_a_unit: f32,
}

impl Canvas {
    /// A square of `side` pixels, which covers `extent` world units.
    pub fn new(side: u32, extent: f32) -> Self {
        let picture = RgbImage::from_fn(side, side, |_, y| if (y as f32) < FLOOR * side as f32 { SKY } else { GROUND });
        Self { picture, nearness: vec![f32::MIN; (side * side) as usize], pixels_a_unit: side as f32 / extent }
    }

    /// Of the box between two corners, in world units.
    pub fn outline(&mut self, corners: [Vec2; 2]) {
        let origin = vec2(0.5, FLOOR) * self.picture.width() as f32;
        let [one, other] = corners.map(|corner| origin + corner * vec2(1.0, -1.0) * self.pixels_a_unit);
        let (low, high) = (one.min(other), one.max(other));
        for (x, y, pixel) in self.picture.enumerate_pixels_mut() {
            let at = vec2(x as f32, y as f32);
            if (0.0..2.0).contains(&(at - low).min(high - at).min_element()) {
                *pixel = Rgb([0xff, 0x20, 0x30]);
            }
        }
    }

    pub fn triangle(&mut self, corners: [Corner; 3], texture: Option<&RgbaImage>, has_holes: bool) {
        let side = self.picture.width();
        let origin = vec2(0.5, FLOOR) * side as f32;
        let [a, b, c] = corners.map(|corner| origin + corner.at.xy() * vec2(1.0, -1.0) * self.pixels_a_unit);
        let area = (b - a).perp_dot(c - a);
        let [low, high] =
            [a.min(b).min(c), a.max(b).max(c)].map(|it| it.round().min(Vec2::splat(side as f32)).as_uvec2());
        for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
            let pixel = vec2(x as f32, y as f32) + 0.5;
            let shares = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(pixel - from) / area);
            if !shares.iter().all(|&share| share >= 0.0) {
                continue;
            }
            let mixed = |of: fn(Corner) -> Vec3| (0..3).map(|index| of(corners[index]) * shares[index]).sum::<Vec3>();
            let (z, nearness) = (mixed(|it| it.at).z, &mut self.nearness[(y * side + x) as usize]);
            if z < *nearness {
                continue;
            }
            let [red, green, blue, alpha] =
                texture.map_or([255; 4], |image| texel(image, mixed(|it| it.uv.extend(0.0)).xy()));
            if has_holes && alpha < 128 {
                continue;
            }
            *nearness = z;
            let normal = mixed(|it| it.normal).normalize_or_zero();
            let light = 0.4 + 0.75 * (normal * normal.z.signum()).dot(TOWARD_SUN).max(0.0);
            let color = Vec3::from([red, green, blue].map(f32::from)) * mixed(|it| it.color) * light;
            self.picture.put_pixel(x, y, Rgb(color.to_array().map(|channel| channel as u8)));
        }
    }
}

fn texel(image: &RgbaImage, uv: Vec2) -> [u8; 4] {
    let size = glam::UVec2::from(image.dimensions());
    let at = (uv.fract_gl() * size.as_vec2()).as_uvec2().min(size - 1);
    image.get_pixel(at.x, at.y).0
}
