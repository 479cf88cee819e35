//! A fighter's body, from the shapes in its file.

use glam::{Vec3, vec3};
use motion::{Arm, Build, Leg};
use render::Shape;
use sim::main_event::FighterId;
use sim::main_event::look::{self, Look};

use crate::figure::shapes::{self, Bone, BuiltIn, Part, bulk, part};

fn units(hundredths: i16) -> f32 {
    f32::from(hundredths) / 100.0
}

pub fn build(id: FighterId) -> Build {
    let &Look { neck, arm, leg, bulks, .. } = &id.table().look;
    let [width, height, upper, lower, girth] = [arm.width, arm.height, arm.upper, arm.lower, arm.girth].map(units);
    let arm = Arm { collar: vec3(0.45 * width, height, 0.0), shoulder: Vec3::X * 0.55 * width, upper, lower, girth };
    let [width, upper, lower, girth] = [leg.width, leg.upper, leg.lower, leg.girth].map(units);
    let leg = Leg { hip: Vec3::X * width, upper, lower, ankle: 0.09, toe: 0.25, heel: 0.11, girth };
    shapes::build(units(neck), arm, leg, bulks.map(|it| bulk(units(it.height), it.radii.map(units))))
}

/// Their paints index the palette in the order skin, suit, glow and eye.
pub fn parts(id: FighterId) -> impl Iterator<Item = Part> {
    id.table().look.parts.iter().map(|it| {
        let single = part(bone(it.on), shape(it.shape), it.paint as u8, it.at, it.size).turned(it.turn);
        if it.paired { single.paired() } else { single }
    })
}

/// What its projectiles are made of.
pub fn matter(id: FighterId) -> Shape {
    shape(id.table().look.projectile)
}

fn bone(bone: look::Bone) -> Bone {
    use Bone::*;
    [Hips, Chest, Head, UpperArm, Forearm, Hand, Thigh, Shin, Foot][bone as usize]
}

fn shape(shape: look::Shape) -> Shape {
    [Shape::Box, Shape::RoundedBox, Shape::Sphere, Shape::Cone, Shape::Ring][shape as usize]
}

/// In its first colours, for contact sheets and tests.
pub fn figure(id: FighterId) -> BuiltIn {
    let (build, own) = (Box::leak(Box::new(build(id))), id.table().colors[0]);
    let colors = [own.skin, 0x30_38_50, own.glow, 0xff_ff_ff, 0, 0, 0];
    BuiltIn { name: id.name(), height: super::FIT.size, build, parts: [Vec::from_iter(parts(id)).leak(), &[]], colors }
}
