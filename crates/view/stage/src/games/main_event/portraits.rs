//! The pictures on the cards of player select, which the fighters sit for.

use glam::{Vec2, Vec3, vec3};
use render::{Atmosphere, Camera, Frame, Glow, rgb};
use sim::Side;
use sim::main_event::{Fighter, FighterId};

use super::{acting, bodies, fighters, stages};
use crate::figure::actor::Actor;
use crate::figure::shapes::{Bone, Figure};

/// Of its head and shoulders.
pub fn compose(id: FighterId, frame: &mut Frame) {
    let fighter = Fighter::new(Side::P1, id);
    let (actor, colors) = (Actor { yaw: 0.6, ..acting::fighting(&fighter, 0, 0.0, 0.0) }, fighter.table().colors[0]);
    let figure = Figure::new(&bodies::build(id), &actor.acting, actor.root(Vec3::ZERO, 1.0));
    let target = figure.point(Bone::Head, 0, Vec3::ZERO) + Vec3::Y * 0.08;
    frame.clear();
    frame.atmosphere = Atmosphere { haze: rgb(colors.glow) * 0.3, stars: 0.0, ..stages::ALL[0].atmosphere };
    frame.camera = Camera { eye: target + vec3(0.0, 0.2, 4.0), target, spread: Vec2::splat(0.17), shift: Vec2::ZERO };
    figure.draw_each(&mut bodies::parts(id), &fighters::palette(colors, 1.0), frame);
    frame.glow(Glow::halo(target - Vec3::Z * 1.5, 1.4, rgb(colors.glow), 0.4));
}
