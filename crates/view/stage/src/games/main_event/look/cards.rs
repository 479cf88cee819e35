//! The pictures that are not of the stage: player select, the versus card and the portraits.

use feedback::ease::{cubic_out, unit};
use glam::{Vec2, Vec3, vec2, vec3};
use render::cartoon::{Cartoon, Flats, INK, Plane};
use render::{Camera, Frame, rgb};
use sim::Side;
use sim::main_event::{Fighter, MainEvent};

use super::face::Expression;
use super::fighters::plain_style;
use super::figure::{Figure, body_of};
use super::shows::{FAR, rays};
use super::{FIT, Sitter, acting, camera, motifs};
use crate::figure::actor::Actor;
use crate::figure::imported::ImportedFigure;
use crate::scene::{Framing, Moment};

/// How far the line between the two halves leans, for each unit of height.
const SLANT: f32 = 0.16;
/// The ticks in which the fighters slide on to the versus card.
const SLIDES_IN: f32 = 14.0;

/// The camera, and where the fighters stand.
pub fn staging(is_versus: bool, ticks: u16, moment: &Moment) -> (Camera, [Vec3; 2]) {
    let (target, half) = if is_versus { (1.58, vec2(1.9, 1.05)) } else { (1.27, vec2(2.5, 2.2)) };
    let camera = camera::facing(Vec3::Y * target, half, moment.aspect);
    let room = camera.spread.x * camera.eye.z;
    let is_sliding = is_versus && !moment.feedback.reduced_motion;
    let away = f32::from(is_sliding)
        * (1.0 - cubic_out(unit((f32::from(ticks) + moment.interpolation.into_tick) / SLIDES_IN)));
    (
        camera,
        [-1.0, 1.0].map(|way| Vec3::X * way * ((if is_versus { 0.55 } else { 0.46 } * room).min(1.5) + room * away)),
    )
}

/// Pale, so that the fighter in front of it stands out.
fn paper(color: Vec3, depth: f32) -> glam::Vec4 {
    color.lerp(vec3(1.0, 0.97, 0.94), 1.0 - depth).extend(1.0)
}

/// A half for each side, in its fighter's colour and with its emblem.
pub fn draw_backdrop(rules: &MainEvent, spots: [Vec3; 2], time: f32, flats: &mut Flats) {
    for (side, way) in Side::BOTH.into_iter().zip([-1.0, 1.0]) {
        let (color, element) = (rgb(rules.colors(side).glow), rules.choices[side].id.table().look.element);
        // Slanted, with its x leading away from the line between the halves.
        let half = Plane { origin: vec3(0.0, 1.3, -2.0), right: Vec3::X * way, up: vec3(SLANT, 1.0, 0.0) };
        let band = |flats: &mut Flats, from: f32, to: f32, colors: [glam::Vec4; 2]| {
            flats.strip(&half, 1, &|along| {
                let x = from + (to - from) * along;
                ([vec2(x, -2.0 * FAR), vec2(x, 2.0 * FAR)], colors[0].lerp(colors[1], along))
            });
        };
        band(flats, 0.0, 5.0, [paper(color, 0.5), paper(color, 0.85)]);
        band(flats, 5.0, 4.0 * FAR, [paper(color, 0.85); 2]);
        for index in 0..48u8 {
            let (column, row) = (f32::from(index % 6), (f32::from(index / 6) + 0.25 * time).rem_euclid(8.0));
            let at = half.point(vec2(0.6 + 0.9 * column, 0.9 * (row - 4.0 + 0.5 * (column % 2.0))));
            motifs::silhouette(element, &Plane::upright(at).scaled(0.2), Vec3::ONE.extend(0.22), 0.0, flats);
        }
        let behind = Plane::upright(vec3(1.3 * spots[side].x, 1.4, -2.0));
        flats.disc(&behind.scaled(1.3), paper(color, 0.22));
        flats.ring(&behind.scaled(1.42), 0.03, Vec3::ONE.extend(0.8));
        flats.disc(&Plane::level(spots[side]).scaled(0.95), paper(color, 0.3));
        band(flats, 0.0, 0.1, [Vec3::ONE.extend(1.0); 2]);
        band(flats, 0.0, 0.05, [INK.extend(1.0); 2]);
    }
}

/// The Maker's backdrop, in P1's colour and with its emblem.
pub fn draw_showroom(rules: &MainEvent, framing: &Framing, time: f32, flats: &mut Flats) {
    let (color, element) = (rgb(rules.colors(Side::P1).glow), rules.choices[Side::P1].id.table().look.element);
    let wall = Plane::upright(vec3(framing.middle.x, 1.3, -2.0));
    flats.disc(&wall.scaled(4.0 * FAR), paper(color, 0.55));
    for index in 0..96u8 {
        let (column, row) = (f32::from(index % 12), (f32::from(index / 12) + 0.25 * time).rem_euclid(8.0));
        let at = wall.point(0.9 * vec2(column - 5.5, row - 4.0 + 0.5 * (column % 2.0)));
        motifs::silhouette(element, &Plane::upright(at).scaled(0.2), Vec3::ONE.extend(0.25), 0.0, flats);
    }
    let width = if framing.turn.is_some() { 1.0 } else { 1.1 * framing.half.x };
    flats.disc(&wall.sized(vec2(1.55 * width, 1.55)), paper(color, 0.2));
    flats.ring(&wall.sized(vec2(1.68 * width, 1.68)), 0.03, Vec3::ONE.extend(0.8));
    flats.disc(&Plane::level(Vec3::X * framing.middle.x).sized(vec2(1.2 * width, 1.2)), paper(color, 0.38));
}

pub fn compose_portrait(sitter: Sitter, imported: Option<&mut (dyn ImportedFigure + 'static)>, frame: &mut Frame) {
    let (fighter, color) = (Fighter::new(sitter.side, sitter.id), rgb(sitter.colors.glow));
    let (facing, look) = (fighter.ahead() as f32, &fighter.table().look);
    let mut actor = Actor::showing(motion::Motion::Stand, 0.0, 0.45 * facing);
    let mut style = plain_style(color, facing);
    frame.clear();
    Cartoon::begin(frame);
    let (head, half) = if let Some(imported) = imported {
        imported.pose(&actor, FIT);
        imported.draw(&actor, Vec3::ZERO, 1.0, FIT, &imported.material(color.lerp(Vec3::ONE, 0.3), Vec3::ZERO), frame);
        style.glow[3] = f32::from(imported.is_cut_out());
        if imported.is_humanoid() { (Vec3::Y * 0.82 * FIT.size, 0.5) } else { (Vec3::Y * 0.48 * FIT.size, 1.2) }
    } else {
        actor.acting.is_mirrored = acting::fighting(&fighter, 0, 0.0, 0.0).acting.is_mirrored;
        let figure = Figure::new(&fighter, &actor, Vec3::ZERO, 1.0);
        Expression::Calm.put_on(look, [-0.5 * facing, 0.0], &mut style);
        Cartoon::of(frame).figures[sitter.side].show(
            &body_of(sitter.id, sitter.colors),
            &figure.root,
            &figure.palette(),
        );
        (figure.head() + Vec3::Y * 0.02, 0.15 + 1.25 * figure.rig.head_radius)
    };
    frame.camera =
        Camera { eye: head + Vec3::Z * 5.0, target: head, spread: Vec2::splat(half / 5.0), shift: Vec2::ZERO };
    let (cartoon, behind) = (Cartoon::of(frame), Plane::upright(head - Vec3::Z));
    cartoon.figures[sitter.side].style = style;
    cartoon.backdrop.disc(&behind.scaled(3.0), paper(color, 0.8));
    rays(&behind, 12, 0.5, paper(color, 0.55), &mut cartoon.backdrop);
}
