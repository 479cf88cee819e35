//! The stages of `content/stages/`. All have the same floor and walls to fight on.

use feedback::ease::{swing, unit};
use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, Shape, rgb};
use sim::Side;
use sim::main_event::{MainEvent, Revision, Tuning};
use sim::main_event::{Options, Setting};

use crate::scene::Platform;

#[allow(unused, clippy::all, reason = "it is compiled from formulas, which need not use all that they may")]
pub static ALL: &[Place] = include!(concat!(env!("OUT_DIR"), "/stages.rs"));
const TUNING: &Tuning = Revision::CURRENT.tuning();
const EDGE: f32 = (TUNING.wall + TUNING.half_width) as f32 / 1000.0 + 0.25;
const SHADOW_REACH: f32 = 10.0;
const BACK: f32 = -3.2;
const ROPES: [f32; 3] = [0.55, 1.05, 1.55];

pub struct Place {
    pub name: &'static str,
    /// Counted from 0.
    pub music: u8,
    pub atmosphere: Atmosphere,
    floor: Material,
    trim: Vec3,
    /// Of the left wall and the right one.
    walls: [Vec3; 2],
    /// Takes the formulas' `time`, `detail` and `edge`.
    scenery: fn([f32; 3], &mut Frame),
}

/// For the share `detail` of `count` things: the index, and three numbers from 0 to 1 that are scattered evenly.
fn scattered(count: u16, detail: f32) -> impl Iterator<Item = [f32; 4]> {
    (0..(f32::from(count) * detail) as u16).map(f32::from).map(|index| {
        let Vec3 { x, y, z } = (vec3(0.819_173, 0.671_044, 0.549_7) * (index + 1.0)).fract_gl();
        [index, x, y, z]
    })
}

fn fract(number: f32) -> f32 {
    number - number.floor()
}

fn solid(shape: Shape, [at, size, turn]: [Vec3; 3], [color, emission, rim]: [Vec3; 3], gloss: f32, frame: &mut Frame) {
    let material = distant(Material { color, emission, rim, gloss, tiles: 0.0 });
    if turn == Vec3::ZERO {
        return frame.block(shape, at, size, &material);
    }
    let turn = Quat::from_euler(EulerRot::ZYX, turn.z, turn.y, turn.x);
    frame.solid(shape, &Affine3A::from_scale_rotation_translation(size, turn, at), &material);
}

/// It casts no shadow.
const fn distant(material: Material) -> Material {
    Material { tiles: 90.0, ..material }
}

pub fn chosen(options: Options) -> Option<&'static Place> {
    ALL.get(usize::from(options.choice(Setting::Stage)).checked_sub(1)?)
}

/// Unless one is chosen, a match is on P2's own stage, or with each later colour of P2's on the next.
pub fn of(rules: &MainEvent) -> &'static Place {
    let choice = rules.choices[Side::P2];
    let home = ALL.iter().position(|place| place.name == choice.id.table().look.stage).unwrap_or(0);
    chosen(rules.options).unwrap_or(&ALL[(home + usize::from(choice.color)) % ALL.len()])
}

impl Place {
    pub fn draw(&self, feet: [Vec3; 2], is_still: bool, frame: &mut Frame) {
        frame.atmosphere = self.atmosphere;
        Platform { size: vec3(2.0 * EDGE + 0.8, 0.9, 7.0), material: self.floor, rim: self.trim }.draw(0.3, frame);
        for (way, color) in [-1.0, 1.0].into_iter().zip(self.walls) {
            self.draw_wall(way, color, (feet[0].x * way).max(feet[1].x * way), frame);
        }
        let detail = 1.0 - 1.2 * frame.strain;
        (self.scenery)([if is_still { 1.0 } else { frame.time }, detail, EDGE], frame);
    }

    /// It lights up for a fighter who is `nearest` it.
    fn draw_wall(&self, way: f32, color: Vec3, nearest: f32, frame: &mut Frame) {
        let (x, pressed) = (way * EDGE, unit(nearest - EDGE + 1.8));
        let post = distant(Material { rim: color, gloss: 0.5, ..Material::matt(self.floor.color * 0.7) });
        for z in [BACK, -BACK] {
            frame.block(Shape::RoundedBox, vec3(x, 0.95, z), vec3(0.34, 1.9, 0.34), &post);
            frame.block(Shape::Sphere, vec3(x, 2.0, z), Vec3::splat(0.3), &Material::glowing(color * 1.3));
        }
        for height in ROPES {
            let (rope, far_end) = (Material::glowing(color * (0.8 + 0.6 * pressed)), vec3(x, height, BACK));
            frame.block(Shape::Box, far_end.with_z(0.0), vec3(0.05, 0.05, -2.0 * BACK), &rope);
            frame.glow(Glow::halo(far_end, 0.22, color, 0.25 + 0.4 * pressed).stretched_to(far_end.with_z(-BACK)));
        }
    }
}
