//! A wet roof above a city at night, with signs, traffic and rain.

use glam::{Vec3, vec3};
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, Shape, rgb};

use super::{Place, Scenery, distant, scattered};

const PINK: Vec3 = rgb(0xff_40_a0);
const TEAL: Vec3 = rgb(0x30_e0_e0);
const LAMP: Vec3 = rgb(0xff_d0_80);

pub const ROOFTOP: Place = Place {
    name: "The Rooftop",
    atmosphere: Atmosphere {
        sky: rgb(0x06_14_24),
        haze: rgb(0x14_50_68),
        stars: 0.25,
        fog: 0.022,
        ambient: rgb(0x88_a0_c0),
        sun: rgb(0xd8_e8_ff),
        toward_sun: vec3(0.55, 1.0, 0.7),
        shadow_reach: 10.0,
    },
    floor: Material { gloss: 1.0, tiles: 2.3, ..Material::matt(rgb(0x28_38_4c)) },
    trim: TEAL,
    walls: [PINK, TEAL],
    scenery,
};

fn scenery(scenery: Scenery, frame: &mut Frame) {
    let (moon, pale) = (vec3(9.0, 6.5, -52.0), rgb(0xd8_f0_f0));
    frame.block(Shape::Sphere, moon, Vec3::splat(7.5), &distant(Material::glowing(pale * 1.6)));
    frame.glow(Glow::halo(moon, 10.0, pale, 0.22));
    for (index, chance) in scattered(34).enumerate() {
        let top = vec3((chance.x - 0.5) * 74.0, 7.5 * chance.y - 2.5, -17.0 - 22.0 * chance.z);
        draw_tower(top, 2.4 + 2.0 * (7.0 * chance.x).fract(), index, scenery, frame);
    }
    for (lane, chance) in scenery.some(14).enumerate() {
        let (way, color) = if lane % 2 == 0 { (1.0, LAMP) } else { (-1.0, PINK) };
        let at = vec3(
            way * 60.0 * ((scenery.time / 12.0 + chance.x).fract() - 0.5),
            2.6 + 0.7 * way + 0.4 * chance.y,
            -14.0,
        );
        frame.glow(Glow::new(GlowStyle::Spark, at, 0.13, color, 0.8).stretched_to(at - Vec3::X * way * 0.9));
    }
    for chance in scenery.some(90) {
        let (fall, landing) =
            ((scenery.time * 1.5 + chance.y).fract(), vec3((chance.x - 0.5) * 20.0, 0.0, 2.5 - 6.0 * chance.z));
        let (slant, wet) = (vec3(0.18, 1.0, 0.0), rgb(0x90_c0_e0));
        let at = landing + slant * 6.0 * (1.0 - fall);
        frame.glow(Glow::halo(at, 0.025, wet, 0.4).stretched_to(at + slant * 0.45));
        frame.glow(Glow::new(GlowStyle::Bubble, landing, 0.02 + 0.3 * fall, wet, 0.22 * (1.0 - fall)).laid_flat());
    }
    for (x, color) in [(-5.5, PINK), (5.5, TEAL)] {
        frame.glow(Glow::halo(vec3(x, 0.0, -3.0), 1.5, color, 0.2).stretched_to(vec3(x, 0.0, 1.5)).laid_flat());
    }
}

fn draw_tower(top: Vec3, width: f32, index: usize, scenery: Scenery, frame: &mut Frame) {
    const HEIGHT: f32 = 24.0;
    frame.block(
        Shape::Box,
        top - Vec3::Y * 0.5 * HEIGHT,
        vec3(width, HEIGHT, 3.0),
        &distant(Material::matt(rgb(0x28_34_54))),
    );
    let (front, neon) = (top + Vec3::Z * 1.6, [PINK, TEAL][index / 3 % 2]);
    for chance in scenery.some(12) {
        let (column, floor) =
            ((chance.x * 4.0).floor() - 1.5, ((chance.y + 0.37 * index as f32).fract() * 14.0).floor());
        let at = front + vec3(0.21 * width * column, -0.8 - 0.7 * floor, 0.0);
        frame.glow(Glow::new(GlowStyle::Mark, at, 0.1, LAMP * 0.6, 0.5).filled(0.5).stretched_to(at + Vec3::X * 0.14));
    }
    if index.is_multiple_of(3) {
        let corner = front + vec3(0.5 * width, -0.5, 0.0);
        frame.glow(Glow::new(GlowStyle::Spark, corner, 0.22, neon, 0.5).stretched_to(corner - Vec3::Y * 3.0));
        frame.glow(Glow::halo(corner - Vec3::Y * 1.5, 2.6, neon, 0.16));
    }
}
