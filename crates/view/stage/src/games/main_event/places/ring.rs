//! A ring under searchlights, with a crowd in the dark.

use feedback::ease::swing;
use glam::{Vec3, vec3};
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, Shape, rgb};

use super::{BACK, EDGE, Place, ROPES, Scenery, distant};

const GOLD: Vec3 = rgb(0xff_b8_38);
const CORNERS: [Vec3; 2] = [rgb(0x2e_b8_ff), rgb(0xff_6a_40)];
const TIERS: u8 = 4;

pub const RING: Place = Place {
    name: "The Ring",
    atmosphere: Atmosphere {
        sky: rgb(0x08_05_1a),
        haze: rgb(0x34_1a_5a),
        stars: 0.8,
        fog: 0.035,
        ambient: rgb(0x90_90_b8),
        sun: rgb(0xf0_e8_dc),
        toward_sun: vec3(-0.3, 1.0, 0.75),
        shadow_reach: 10.0,
    },
    floor: Material { gloss: 0.6, tiles: 1.0, ..Material::matt(rgb(0x38_3c_6c)) },
    trim: GOLD,
    walls: CORNERS,
    scenery,
};

fn scenery(scenery: Scenery, frame: &mut Frame) {
    frame.glow(Glow::new(GlowStyle::Mark, Vec3::ZERO, 2.4, GOLD, 0.3).filled(0.04).laid_flat());
    for height in ROPES {
        let size = vec3(2.0 * EDGE, 0.035, 0.035);
        frame.block(Shape::Box, vec3(0.0, height, BACK), size, &distant(Material::glowing(GOLD * 0.45)));
    }
    for tier in (0..TIERS).map(f32::from) {
        let (step, bench) = (vec3(0.0, 0.1 + 1.05 * tier, -9.0 - 2.0 * tier), Material::matt(rgb(0x26_20_48)));
        frame.block(Shape::Box, step - Vec3::Y * 2.0, vec3(70.0, 4.0, 2.0), &distant(bench));
    }
    for chance in scenery.some(150) {
        let (tier, bounce) = (
            (chance.y * f32::from(TIERS)).floor(),
            swing(scenery.time + 3.0 * chance.z, 0.75 + 0.25 * (chance.z * 3.0).floor()),
        );
        let at = vec3((chance.x - 0.5) * 44.0, 0.45 + 1.05 * tier + 0.1 * bounce, -9.0 - 2.0 * tier);
        let color = [CORNERS[0], GOLD, CORNERS[1]][(chance.z * 9.0) as usize % 3];
        let cloak = distant(Material { rim: color * 0.5, ..Material::matt(rgb(0x40_38_70).lerp(color, 0.22)) });
        frame.block(Shape::Cone, at, vec3(0.8, 1.1, 0.6), &cloak);
        frame.block(Shape::Box, at + Vec3::Y * 0.42, vec3(0.32, 0.3, 0.3), &cloak);
        frame.glow(Glow::new(
            GlowStyle::Spark,
            at + vec3(0.3 * bounce + 0.2, 0.7, 0.3),
            0.11,
            color,
            0.2 + 0.3 * chance.z,
        ));
    }
    for lamp in (0..4u8).filter(|_| scenery.detail > 0.8).map(f32::from) {
        let (foot, color) = (vec3(8.0 * lamp - 12.0, 0.0, -8.0), CORNERS[usize::from(lamp > 1.5)]);
        let sweep = 9.0 * swing(scenery.time + 2.0 * lamp, 6.0) - 4.5;
        frame.glow(Glow::halo(foot, 0.9, color, 0.13).stretched_to(foot + vec3(sweep, 11.0, 0.0)));
    }
}
