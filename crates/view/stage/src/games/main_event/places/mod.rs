//! The four stages. Each has its own light, its own music and something that moves. All have the same floor and walls to fight on.

mod forge;
mod moon;
mod ring;
mod rooftop;

use feedback::ease::unit;
use glam::{Vec3, vec3};
use render::{Atmosphere, Frame, Glow, Material, Shape};
use sim::Side;
use sim::main_event::MainEvent;
use sim::main_event::tuning::{HALF_WIDTH, WALL};

use crate::scene::Platform;

pub const ALL: [&Place; 4] = [&ring::RING, &forge::FORGE, &rooftop::ROOFTOP, &moon::MOON];
/// Each fighter's stage, in the order of their files.
const HOMES: [u8; 7] = [0, 1, 2, 3, 2, 3, 0];

const EDGE: f32 = (WALL + HALF_WIDTH) as f32 / 1000.0 + 0.25;
const BACK: f32 = -3.2;
const ROPES: [f32; 3] = [0.55, 1.05, 1.55];

pub struct Place {
    pub name: &'static str,
    pub atmosphere: Atmosphere,
    floor: Material,
    trim: Vec3,
    /// Of the left wall and the right one.
    walls: [Vec3; 2],
    scenery: fn(Scenery, &mut Frame),
}

#[derive(Clone, Copy)]
struct Scenery {
    /// In seconds. It stands still for a player who has asked for less motion.
    time: f32,
    /// The share of the small things that are drawn, which falls on a slow device.
    detail: f32,
}

impl Scenery {
    /// For each of up to `count` things, three numbers from 0 to 1 that are scattered evenly and never change.
    fn some(self, count: u16) -> impl Iterator<Item = Vec3> {
        scattered((f32::from(count) * self.detail) as u16)
    }
}

fn scattered(count: u16) -> impl Iterator<Item = Vec3> {
    (1..=count).map(|index| (vec3(0.819_173, 0.671_044, 0.549_7) * f32::from(index)).fract_gl())
}

/// It casts no shadow.
const fn distant(material: Material) -> Material {
    Material { tiles: 90.0, ..material }
}

/// A match is on P2's own stage, or with each later colour of P2's on the next.
pub fn index_of(rules: &MainEvent) -> u8 {
    let choice = rules.choices[Side::P2];
    (HOMES[usize::from(choice.id) % HOMES.len()] + choice.color % 8) % ALL.len() as u8
}

pub fn of(rules: &MainEvent) -> &'static Place {
    ALL[usize::from(index_of(rules))]
}

impl Place {
    pub fn draw(&self, feet: [Vec3; 2], is_still: bool, frame: &mut Frame) {
        frame.atmosphere = self.atmosphere;
        Platform { size: vec3(2.0 * EDGE + 0.8, 0.9, 7.0), material: self.floor, rim: self.trim }.draw(0.3, frame);
        for (way, color) in [-1.0, 1.0].into_iter().zip(self.walls) {
            self.draw_wall(way, color, (feet[0].x * way).max(feet[1].x * way), frame);
        }
        let detail = 1.0 - 1.2 * frame.strain;
        (self.scenery)(Scenery { time: if is_still { 1.0 } else { frame.time }, detail }, frame);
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
