//! Draws a fighter, with the streak of its striking limb.

use feedback::ease::{swing, unit};
use glam::Vec3;
use render::{Frame, Glow, GlowStyle, Material, rgb};
use sim::Side;
use sim::main_event::tables::{Class, Colors, Defence};
use sim::main_event::{Activity, Fighter, MainEvent};

use super::acting::{self, MIDDLE, pivoted};
use super::{FIT, bodies};
use crate::figure::actor::{Actor, tinted};
use crate::figure::shapes::{Bone, Figure};
use crate::scene::Moment;

/// An attacker stands this much nearer the camera, so that its limbs pass in front.
const IN_FRONT: f32 = 0.14;
const STREAK_TICKS: u16 = 4;
const POISON: Vec3 = rgb(0x90_ff_30);
const GUARD: Vec3 = rgb(0x58_a8_ff);
const ARMOUR: Vec3 = rgb(0xff_c0_40);

/// Skin, suit, glow and eyes. `life` is from 0 to 1.
pub fn palette(colors: Colors, life: f32) -> [Material; 4] {
    let (glow, skin) = (rgb(colors.glow), rgb(colors.skin));
    let lit = |color| Material { color, emission: glow * 0.08, rim: glow * life, gloss: 0.6, tiles: 0.0 };
    [
        lit(skin),
        lit(glow * 0.14 + rgb(0x22_26_3a)),
        Material::glowing(glow * 1.15 * life),
        Material::glowing(Vec3::splat(1.2 * life)),
    ]
}

fn posed(fighter: &Fighter, actor: &Actor, feet: Vec3, stretch: f32) -> Figure {
    Figure::new(&bodies::build(fighter.id), &actor.acting, actor.root(pivoted(actor, feet), stretch))
}

pub fn draw(moment: &Moment, rules: &MainEvent, side: Side, actor: &Actor, frame: &mut Frame) {
    let (fighter, colors, effects) = (&rules.fight.fighters[side], rules.colors(side), moment.feedback.body(side));
    let (glow, life) = (rgb(colors.glow), if fighter.health > 0 { 1.0 } else { 0.35 });
    let feet = moment.drawn_feet(side, &frame.camera) + Vec3::Z * IN_FRONT * f32::from(fighter.attack().is_some());
    frame.glow(Glow::halo(feet.with_y(0.0), 1.7, glow, 0.3 * life).laid_flat());
    if has_vanished(fighter) {
        return frame.glow(Glow::new(GlowStyle::Spark, feet, 0.16, glow, 0.9).stretched_to(feet + Vec3::Y * 3.0));
    }

    if !moment.draw_imported(side, actor, pivoted(actor, feet), FIT, [glow.lerp(Vec3::ONE, 0.3), glow * 0.2], frame) {
        let figure = posed(fighter, actor, feet, effects.stretch());
        figure.draw_each(
            &mut bodies::parts(fighter.id),
            &palette(colors, life).map(|it| tinted(it, effects.tint())),
            frame,
        );
        if frame.strain < 0.3 {
            figure.draw_outline(&mut bodies::parts(fighter.id), glow.lerp(Vec3::ONE, 0.55) * life, frame);
        }
        for hand in 0..2 {
            frame.glow(Glow::halo(figure.point(Bone::Hand, hand, Vec3::ZERO), 0.36, glow, 0.5 * life));
        }
    }
    let is_charged = fighter.has_bar() && fighter.health > 0;
    frame.glow(Glow::halo(feet + MIDDLE - Vec3::Z * 1.5, 2.0, glow, 0.16 * life + 0.16 * f32::from(is_charged)));
    draw_streak(fighter, feet, glow, frame);
    draw_condition(fighter, feet, glow, frame);
}

fn has_vanished(fighter: &Fighter) -> bool {
    fighter.defence() == Some(Defence::Invulnerable)
        && fighter.attack().is_some_and(|(_, move_)| move_.teleport.is_some())
}

/// Joins the places where the limb has been in the last few ticks.
fn draw_streak(fighter: &Fighter, feet: Vec3, glow: Vec3, frame: &mut Frame) {
    let Some((move_, limb)) = fighter.attack().and_then(|(_, move_)| Some((move_, move_.limb? as usize))) else {
        return;
    };
    let strength = unit(1.0 - f32::from(fighter.tick.saturating_sub(move_.last_active())) / 3.0);
    if fighter.tick + 1 < move_.startup.into() || strength == 0.0 {
        return;
    }
    let place = |ago: u16| {
        let actor = acting::fighting(&Fighter { tick: fighter.tick.saturating_sub(ago), ..*fighter }, 0, 0.0, 0.0);
        let then = feet - super::point(fighter.vx, fighter.vy) * f32::from(ago);
        let bone = if limb < 2 { Bone::Hand } else { Bone::Foot };
        posed(fighter, &actor, then, 1.0).point(bone, (limb % 2) ^ usize::from(actor.acting.is_mirrored), Vec3::ZERO)
    };
    let width = [0.13, 0.19, 0.26][(move_.class as usize).min(Class::Special as usize)];
    let mut from = place(0);
    frame.glow(Glow::halo(from, 2.4 * width, glow, 0.8 * strength));
    for ago in 1..=STREAK_TICKS {
        let (to, left) = (place(ago), 1.0 - f32::from(ago - 1) / f32::from(STREAK_TICKS));
        frame.glow(Glow::new(GlowStyle::Spark, from, width * left, glow, 0.55 * strength * left).stretched_to(to));
        from = to;
    }
}

/// Poison, an EX move, charges, armour, a parry and a block, which the opponent must be able to see.
fn draw_condition(fighter: &Fighter, feet: Vec3, glow: Vec3, frame: &mut Frame) {
    for bubble in (0..7u8).filter(|_| fighter.poison > 0).map(f32::from) {
        let rise = (frame.time * 0.9 + bubble * 0.37).fract();
        let at = feet + Vec3::new((bubble * 0.618).fract() - 0.5, 0.8 + 1.5 * rise, 0.4);
        frame.glow(Glow::new(GlowStyle::Bubble, at, 0.07 + 0.08 * rise, POISON, swing(rise, 1.0)));
    }
    if fighter.attack().is_some_and(|(_, move_)| move_.is_ex() && fighter.tick <= move_.last_active()) {
        frame.glow(Glow::halo(feet + Vec3::Y * 0.6, 1.3, ARMOUR, 0.55).stretched_to(feet + Vec3::Y * 1.7));
    }
    for charge in (0..fighter.charges).map(f32::from) {
        let (sine, cosine) = (3.0 * frame.time + 2.1 * charge).sin_cos();
        frame.glow(Glow::new(GlowStyle::Spark, feet + Vec3::new(0.75 * cosine, 1.5, 0.75 * sine), 0.17, glow, 1.0));
    }
    let color = match fighter.defence() {
        Some(Defence::Armour) => ARMOUR,
        Some(Defence::Parry) => glow,
        _ if matches!(fighter.activity, Activity::BlockStun(_)) => return draw_guard(fighter, feet, frame),
        _ => return,
    };
    frame
        .glow(Glow::new(GlowStyle::Bubble, feet + Vec3::Y * 0.8, 0.85, color, 0.75).stretched_to(feet + Vec3::Y * 1.5));
}

/// A wall of light in front of the half that is guarded. It fades as the stun runs out.
fn draw_guard(fighter: &Fighter, feet: Vec3, frame: &mut Frame) {
    let strength = unit(f32::from(fighter.busy_for().unwrap_or(0)) / 8.0);
    let foot = feet + Vec3::new(0.5 * fighter.ahead() as f32, if fighter.is_crouching { 0.3 } else { 1.0 }, 0.5);
    for (style, size) in [(GlowStyle::Bubble, 0.34), (GlowStyle::Spark, 0.3)] {
        frame.glow(Glow::new(style, foot, size, GUARD, 0.8 * strength).stretched_to(foot + Vec3::Y * 0.9));
    }
}
