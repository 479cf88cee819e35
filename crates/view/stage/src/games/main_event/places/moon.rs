//! A moon of crystal, under a ringed planet.

use feedback::ease::swing;
use glam::{Affine3A, Quat, Vec3, vec3};
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, Shape, rgb};

use super::{Place, Scenery, distant, scattered};

const ICE: Vec3 = rgb(0x70_e8_d8);
const VIOLET: Vec3 = rgb(0x90_68_ff);
const DUST: Material = distant(Material::matt(rgb(0x38_44_68)));

pub const MOON: Place = Place {
    name: "The Crystal Moon",
    atmosphere: Atmosphere {
        sky: rgb(0x0c_0c_30),
        haze: rgb(0x1c_34_70),
        stars: 1.4,
        fog: 0.012,
        ambient: rgb(0x98_90_c8),
        sun: rgb(0xff_f0_e8),
        toward_sun: vec3(-0.7, 0.9, 0.65),
        shadow_reach: 10.0,
    },
    floor: Material { gloss: 0.8, tiles: 1.4, ..Material::matt(rgb(0x2a_34_54)) },
    trim: ICE,
    walls: [VIOLET, ICE],
    scenery,
};

fn scenery(scenery: Scenery, frame: &mut Frame) {
    frame.block(Shape::Box, vec3(0.0, -1.4, -12.0), vec3(120.0, 1.0, 40.0), &DUST);
    let (planet, clay) = (vec3(-7.0, 4.5, -56.0), rgb(0xf0_98_70));
    let lit = Material { emission: clay * 0.45, rim: rgb(0xff_d0_c0), ..Material::matt(clay) };
    frame.block(Shape::Sphere, planet, Vec3::splat(14.0), &distant(lit));
    frame.glow(Glow::halo(planet, 15.0, clay, 0.2));
    for band in (0..5u8).map(f32::from) {
        let tilt = Quat::from_rotation_z(0.3) * Quat::from_rotation_x(0.26);
        let hoop = Affine3A::from_scale_rotation_translation(vec3(1.0, 0.1, 1.0) * (21.0 + 1.5 * band), tilt, planet);
        frame.solid(Shape::Ring, &hoop, &distant(Material::glowing(clay.lerp(ICE, 0.2 * band) * 0.9)));
    }
    for chance in scattered(14) {
        let at = vec3((chance.x - 0.5) * 80.0, -1.2, -24.0 - 7.0 * chance.z);
        frame.block(Shape::Cone, at, vec3(16.0, 2.0 + 3.0 * chance.y, 7.0), &DUST);
    }
    for (index, chance) in scattered(18).enumerate() {
        let (foot, color) = (vec3((chance.x - 0.5) * 44.0, -1.0, -7.0 - 13.0 * chance.z), [ICE, VIOLET][index % 2]);
        let pulse = swing(scenery.time + 4.0 * chance.y, 4.0);
        let crystal = distant(Material {
            emission: color * (0.22 + 0.1 * pulse),
            rim: color * 0.6,
            gloss: 1.0,
            ..Material::matt(color * 0.6)
        });
        for (lean, share) in [(0.05, 1.0), (-0.45, 0.62), (0.5, 0.5)] {
            let (size, lean) = (vec3(0.9, 1.8 + 3.0 * chance.y * chance.y, 0.9) * share, Quat::from_rotation_z(lean));
            let place = Affine3A::from_scale_rotation_translation(size, lean, foot + lean * Vec3::Y * 0.5 * size.y);
            frame.solid(Shape::Cone, &place, &crystal);
        }
        frame.glow(Glow::halo(foot, 1.6, color, 0.18 + 0.1 * pulse).laid_flat());
    }
    for chance in scenery.some(14) {
        let at = vec3(
            (chance.y - 0.5) * 34.0,
            3.0 + 2.0 * chance.z + 0.5 * swing(scenery.time + 6.0 * chance.x, 6.0),
            -10.0 - 8.0 * chance.x,
        );
        let tumble = Quat::from_rotation_z(scenery.time * 0.2 + 6.0 * chance.x) * Quat::from_rotation_x(0.7);
        let place = Affine3A::from_scale_rotation_translation(Vec3::splat(0.2 + 0.4 * chance.z), tumble, at);
        frame.solid(Shape::Box, &place, &Material { rim: ICE * 0.5, ..DUST });
    }
    for chance in scenery.some(30) {
        let rise = (scenery.time / 12.0 + chance.y).fract();
        let at = vec3((chance.x - 0.5) * 24.0, 5.0 * rise, -3.5 - 4.0 * chance.z);
        frame.glow(Glow::new(GlowStyle::Spark, at, 0.05, ICE, 0.6 * swing(rise, 1.0)));
    }
}
