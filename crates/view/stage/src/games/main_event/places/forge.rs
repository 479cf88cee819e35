//! A slab over a lake of lava, with falls, hammers and embers.

use feedback::ease::swing;
use glam::{Vec3, vec3};
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, Shape, rgb};

use super::{Place, Scenery, distant, scattered};

const LAVA: Vec3 = rgb(0xff_58_10);
const ROCK: Material = distant(Material { rim: rgb(0x60_1c_08), ..Material::matt(rgb(0x30_20_24)) });

pub const FORGE: Place = Place {
    name: "The Forge",
    atmosphere: Atmosphere {
        sky: rgb(0x12_08_14),
        haze: rgb(0x58_1c_20),
        stars: 0.0,
        fog: 0.028,
        ambient: rgb(0xa0_98_b0),
        sun: rgb(0xff_e4_c8),
        toward_sun: vec3(0.45, 1.0, 0.8),
        shadow_reach: 10.0,
    },
    floor: Material { gloss: 0.25, tiles: 1.7, ..Material::matt(rgb(0x2c_2c_3a)) },
    trim: LAVA,
    walls: [rgb(0xff_90_30); 2],
    scenery,
};

fn scenery(scenery: Scenery, frame: &mut Frame) {
    frame.block(Shape::Box, vec3(0.0, -1.6, -20.0), vec3(140.0, 0.2, 56.0), &distant(Material::glowing(LAVA * 0.72)));
    for chance in scattered(16) {
        let size = vec3(9.0, 5.0 + 7.0 * chance.y, 8.0);
        frame.block(
            Shape::Cone,
            vec3((chance.x - 0.5) * 76.0, 0.5 * size.y - 1.6, -30.0 - 12.0 * chance.z),
            size,
            &ROCK,
        );
    }
    for chance in scattered(22) {
        let (drift, size) = (0.15 * swing(scenery.time + 6.0 * chance.y, 6.0), 1.0 + 2.6 * chance.y);
        let at = vec3((chance.x - 0.5) * 46.0, drift - 1.6, -8.0 - 18.0 * chance.z);
        frame.block(Shape::RoundedBox, at, vec3(1.5 * size, 0.7, size), &ROCK);
    }
    for x in [-13.0, -4.5, 4.5, 13.0f32] {
        draw_fall(vec3(1.35 * x + 2.0, -1.5, -25.0), scenery, frame);
        draw_hammer(vec3(x, -1.5, -12.0), scenery.time / 3.0 + 0.11 * x.abs() + 0.25 * x.signum(), frame);
    }
    for chance in scenery.some(60) {
        let rise = (scenery.time / 6.0 + chance.y).fract();
        let at = vec3((chance.x - 0.5) * 26.0 + swing(rise + chance.z, 0.5), 8.0 * rise - 1.0, -3.5 - 6.0 * chance.z);
        frame.glow(Glow::new(GlowStyle::Spark, at, 0.07, LAVA, 0.9 * swing(rise, 1.0)));
    }
}

fn draw_fall(foot: Vec3, scenery: Scenery, frame: &mut Frame) {
    frame.block(Shape::Box, foot + Vec3::Y * 9.0, vec3(0.6, 18.0, 0.3), &distant(Material::glowing(LAVA * 1.2)));
    frame.glow(Glow::halo(foot, 2.6, LAVA, 0.7));
    for chance in scenery.some(4) {
        let at = foot + Vec3::Y * 14.0 * (1.0 - (scenery.time / 2.0 + chance.x).fract());
        frame.glow(Glow::new(GlowStyle::Spark, at, 0.5, LAVA, 0.5).stretched_to(at + Vec3::Y * 2.0));
    }
}

/// In each whole `turn` it rises slowly, and drops.
fn draw_hammer(foot: Vec3, turn: f32, frame: &mut Frame) {
    let share = turn - turn.floor();
    let lift = 2.2 * (share / 0.9).min((1.0 - share) / 0.1);
    frame.block(Shape::Box, foot + Vec3::Y * 0.7, vec3(1.5, 1.4, 1.5), &ROCK);
    frame.block(Shape::Box, foot + Vec3::Y * 1.6, vec3(2.6, 0.5, 1.8), &ROCK);
    frame.block(Shape::Box, foot + Vec3::Y * 1.92, vec3(1.3, 0.14, 0.9), &distant(Material::glowing(LAVA * 1.4)));
    frame.block(Shape::RoundedBox, foot + Vec3::Y * (2.7 + lift), vec3(1.9, 1.4, 1.6), &ROCK);
    frame.block(Shape::Box, foot + Vec3::Y * (9.0 + lift), vec3(0.5, 12.0, 0.5), &ROCK);
    frame.glow(Glow::halo(foot + Vec3::Y * 2.0, 1.6, LAVA, 0.25 + 0.4 * (1.0 - 4.0 * share).max(0.0)));
}
