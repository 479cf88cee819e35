//! A fighter's pose, read from the state alone.

use std::f32::consts::TAU;

use feedback::ease::{cubic_out, unit};
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use motion::{Aim, Motion};
use sim::main_event::look::KeyFrame;
use sim::main_event::tables::{Move, Posture};
use sim::main_event::{Activity, Attacking, Fighter, FighterId, MainEvent, Part};
use sim::{Arena, Outcome, Phase, Side, TICKS_PER_SECOND};

use super::super::drama::{self, CHEERS_AFTER, Drama};
use crate::figure::acting::{Acting, Layer, Travel};
use crate::figure::actor::Actor;
use crate::scene::Moment;

/// Radians from facing the camera: short of a true profile, so that the face and both arms read.
const PROFILE: f32 = 1.2;
/// The height about which a figure flips.
pub(super) const MIDDLE: Vec3 = vec3(0.0, 1.15, 0.0);
const POSING: f32 = 0.42;
/// The same at player select.
const SHOWING_OFF: f32 = 0.95;
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The share of a throw's motion at which it lets go.
const FLINGS_AT: f32 = 0.74;
/// The share of the knock-down at which the back meets the floor.
const HITS_FLOOR: f32 = 0.62;
/// The ticks from the start of the versus card to P1's entrance, and from that to P2's.
const ENTERS_AFTER: u16 = 10;
/// The ticks over which one pose gives way to the next.
const BLEND: f32 = 4.0;
/// A limb's last joint stays this far inside its hit box. If the limb itself is the weapon, it is within `TIP` of the far end.
const INSET: f32 = 0.1;
const TIP: f32 = 0.3;

/// The build has checked every name.
pub fn named(title: &str) -> Motion {
    Motion::titled(title).unwrap_or_default()
}

fn at_share(motion: Motion, share: f32, weight: f32) -> Layer {
    Layer { motion, seconds: share * motion.seconds(), weight }
}

/// With the entrance, the win and the pose at player select.
pub fn in_match(moment: &Moment, rules: &MainEvent, side: Side) -> Actor {
    let (fighter, arena, clock) = (&rules.fight.fighters[side], &moment.state.arena, moment.clock());
    let (table, facing, since) = (fighter.table(), fighter.ahead() as f32, f32::from(rules.part_ticks));
    // Between two ticks the pose is between theirs, which slow motion needs.
    let behind = if rules.fight.stop == 0 && fighter.tick > 0 { 1.0 - moment.interpolation.into_tick } else { 0.0 };
    let mut actor =
        between_ticks(fighter, behind, rules.fight.fighters[side.other()].combo.moves, moment.feet(side).x, clock);
    match (arena.phase, rules.part) {
        (Phase::Select, _) if rules.choices[side].is_locked => {
            (actor.acting.action, actor.yaw) = (Layer::held(named(table.win), clock), facing * POSING);
        }
        (Phase::Select, _) => {
            actor = between_ticks(&at_select(fighter, side, arena), 0.0, 0, 0.0, clock);
            actor.yaw += facing * (SHOWING_OFF - PROFILE);
        }
        _ if matches!(drama::of(rules, arena), Some((Drama::Versus, _))) => {
            let seconds = (since - f32::from(ENTERS_AFTER * (1 + side as u16))).max(0.0) * TICK;
            (actor.acting.action, actor.yaw) = (Layer::once(named(table.entrance), seconds), facing * 0.75);
        }
        (Phase::Over(Outcome::Winner(winner)), _) if winner == side => {
            (actor.acting.action, actor.yaw) = (Layer::held(named(table.win), clock), facing * POSING);
        }
        (_, Part::Decided(outcome)) if fighter.activity == Activity::Idle => {
            let weight = unit((since - f32::from(CHEERS_AFTER)).min(fighter.tick.into()) / (3.0 * BLEND));
            let has_won = outcome == Outcome::Winner(side);
            actor.acting.action =
                Layer { motion: if has_won { named(table.win) } else { Motion::Stand }, seconds: clock, weight };
            actor.yaw += (facing * POSING - actor.yaw) * weight * f32::from(has_won);
        }
        _ => {}
    }
    actor
}

/// A fighter as player select shows it, which may be in the middle of a move.
pub fn at_select(fighter: &Fighter, side: Side, arena: &Arena) -> Fighter {
    match drama::showing_off(fighter.table(), side, arena) {
        Some((index, _, Some(tick))) => Fighter { x: fighter.x, ..in_move(fighter.id, side, index, tick).0 },
        _ => *fighter,
    }
}

/// `blows` is the length of the combo on it, `x` is where it is drawn, and `clock` runs the motions that loop.
pub fn fighting(fighter: &Fighter, blows: u8, x: f32, clock: f32) -> Actor {
    between_ticks(fighter, 0.0, blows, x, clock)
}

/// The same, the share `behind` of a tick earlier.
pub fn between_ticks(fighter: &Fighter, behind: f32, blows: u8, x: f32, clock: f32) -> Actor {
    let tuning = fighter.tuning();
    let (table, facing, tick) = (fighter.table(), fighter.ahead() as f32, f32::from(fighter.tick) - behind);
    let standing = Layer::held(named(if fighter.is_in_second_stance { table.stances[2] } else { table.stance }), clock);
    let depth = f32::from(fighter.crouch_depth) / f32::from(tuning.crouch_depth);
    let crouching = Layer { motion: Motion::Crouch, seconds: clock, weight: depth };
    let stance = match fighter.is_crouching {
        _ if fighter.is_airborne() => {
            at_share(Motion::Jump, unit(0.5 - 0.5 * fighter.vy as f32 / table.jump.y as f32), 1.0)
        }
        true if fighter.activity != Activity::Crouch => Layer { weight: 1.0, ..crouching },
        _ => standing,
    };
    // Facing left is the mirror image of facing right, so both sides show the same limbs.
    let mut acting = Acting { stance, is_mirrored: facing < 0.0, ..Acting::default() };
    acting.is_bold = matches!(
        fighter.activity,
        Activity::Attack(_)
            | Activity::Throwing(_)
            | Activity::HitStun(_)
            | Activity::BlockStun(_)
            | Activity::Parted(_)
    );
    let length = f32::from(fighter.length().unwrap_or(1));
    let fading = unit((length + 1.0 - tick) / BLEND);
    let reaction =
        |motion: Motion| at_share(motion, motion.peak() + (1.0 - motion.peak()) * (tick / length).powi(2), fading);
    let dash = |motion: Motion| at_share(motion, tick / length, fading);
    let mut spin = [0.0; 2];
    acting.action = match fighter.activity {
        Activity::Idle | Activity::Crouch => crouching,
        Activity::Walk | Activity::WalkBack => {
            let motion = if fighter.activity == Activity::Walk { Motion::Walk } else { Motion::WalkBack };
            let (distance, speed) = (x * (fighter.vx as f32).signum(), fighter.vx.abs() as f32 / (1000.0 * TICK));
            (acting.gait, acting.travel) = (
                Layer { motion, seconds: clock, weight: unit(tick / BLEND) },
                Travel { distance, speed, heading: 0.0 },
            );
            standing
        }
        Activity::JumpSquat => Layer { weight: 0.4 + 0.15 * tick, ..crouching },
        Activity::Landing(_) => Layer { weight: 0.8 * fading, ..crouching },
        Activity::Jump => Layer::default(),
        Activity::Dash | Activity::AirDash => dash(Motion::Dash),
        Activity::BackDash => dash(Motion::BackDash),
        Activity::Attack(attacking) => {
            let move_ = table.get(attacking.index);
            let layer = striking(move_, tick);
            spin = layer.motion.spin(layer.share());
            acting.nudges = nudges(move_, tick);
            acting.aim = aim(move_, tick, facing, PROFILE + spin[0]);
            layer
        }
        Activity::HitStun(_) => {
            acting.gait = Layer { weight: f32::from(fighter.is_crouching), ..crouching };
            reaction(if blows.is_multiple_of(2) { Motion::BodyHit } else { Motion::Hit })
        }
        Activity::BlockStun(_) if fighter.is_crouching => reaction(Motion::CrouchingBlock),
        Activity::BlockStun(_) | Activity::Parted(_) => reaction(Motion::Block),
        Activity::Launched => {
            at_share(Motion::KnockDown, 0.1 + 0.24 * unit(tick / 14.0) + 0.2 * nearness_to_floor(fighter), 1.0)
        }
        Activity::KnockedDown => at_share(Motion::KnockDown, HITS_FLOOR + (1.0 - HITS_FLOOR) * unit(tick / 14.0), 1.0),
        Activity::StayingDown => at_share(Motion::KnockDown, 1.0, 1.0),
        // From lying on its back, over its shoulders and on to its feet.
        Activity::Rolling if tick < BLEND => at_share(Motion::Rise, 0.1 * tick, 1.0),
        Activity::Rolling => {
            spin[1] = -TAU * (0.15 + 0.85 * cubic_out(unit((tick - BLEND) / (0.8 * length))));
            Layer { weight: fading, ..crouching }
        }
        Activity::Rising => at_share(Motion::Rise, tick / f32::from(tuning.rising), fading),
        Activity::Thrown if fighter.is_airborne() => {
            at_share(Motion::KnockDown, 0.1 + 0.2 * fighter.y as f32 / 1000.0, 1.0)
        }
        Activity::Thrown => at_share(Motion::BodyHit, 0.3, 1.0),
        Activity::Throwing(index) => {
            let motion = named(table.get(index).motion);
            let (held, after) = (
                unit(tick / f32::from(tuning.throw_hold)),
                unit((tick - f32::from(tuning.throw_hold)) / f32::from(tuning.throw_recovery)),
            );
            at_share(motion, motion.peak() + (FLINGS_AT - motion.peak()) * held + (1.0 - FLINGS_AT) * after, fading)
        }
    };
    Actor { acting, yaw: facing * (PROFILE + spin[0]), roll: -facing * spin[1], turns_at_once: true }
}

/// A fighter on its own, on one tick of one of its moves.
pub fn in_move(id: FighterId, side: Side, index: u8, tick: u16) -> (Fighter, Actor) {
    let posture = id.table().get(index).posture;
    let (activity, is_crouching) = (
        Activity::Attack(Attacking { index, ..Attacking::default() }),
        matches!(posture, Posture::Crouching | Posture::Flat),
    );
    let fighter = Fighter {
        x: 0,
        y: 300 * i32::from(posture == Posture::Airborne),
        activity,
        tick,
        is_crouching,
        ..Fighter::new(side, id)
    };
    (fighter, fighting(&fighter, 0, 0.0, 0.0))
}

/// Where to put the feet of a figure that may be flipping.
pub fn pivoted(actor: &Actor, feet: Vec3) -> Vec3 {
    feet + MIDDLE - Quat::from_rotation_z(actor.roll) * MIDDLE
}

/// From 0, while it rises or is high, to 1 as it lands.
fn nearness_to_floor(fighter: &Fighter) -> f32 {
    if fighter.vy < 0 { unit(1.0 - fighter.y as f32 / 600.0) * unit(-fighter.vy as f32 / 60.0) } else { 0.0 }
}

/// The motion reaches its peak on the first active tick, and is held out until the last.
fn striking(move_: &Move, tick: f32) -> Layer {
    let (motion, [startup, active, recovery]) =
        (named(move_.motion), [move_.startup, move_.active, move_.recovery].map(f32::from));
    let (peak, holds) = (motion.peak(), motion.holds());
    let [before, during, after] =
        [tick / startup, (tick - startup) / active, (tick - startup - active) / recovery.max(1.0)].map(unit);
    // A throw that has caught nobody draws its arms back.
    let share =
        if move_.is_throw() { peak * before } else { peak * before + (holds - peak) * during + (1.0 - holds) * after };
    let fades_over = if move_.is_throw() { 0.6 * recovery } else { BLEND };
    let appears = if move_.posture == Posture::Standing { unit(tick / startup.min(2.0)) } else { 1.0 };
    at_share(motion, share, appears * unit((f32::from(move_.length()) + 1.0 - tick) / fades_over))
}

/// Each of the file's poses holds in full at its key frame, and fades toward the ones on either side.
fn nudges(move_: &Move, tick: f32) -> [Vec3; 4] {
    let [wind_up, strike, follow_through] =
        KeyFrame::ALL.map(|key| f32::from(key.tick((move_.startup, move_.active, move_.recovery))));
    let (held, end) = (f32::from(move_.last_active()), f32::from(move_.length()) + 1.0);
    let share = |from: f32, to: f32| unit((tick - from) / (to - from).max(0.1));
    let weights = [
        share(0.0, wind_up) - share(wind_up, strike),
        share(wind_up, strike) - share(held, follow_through),
        share(held, follow_through) - share(follow_through, end),
    ];
    let mut nudges = [Vec3::ZERO; 4];
    for &(key, limb, ahead, up) in move_.poses {
        nudges[limb as usize] += vec3(0.0, up.into(), ahead.into()) * 0.01 * weights[key as usize];
    }
    nudges
}

/// Takes the striking limb into the hit box, whatever the body's proportions. `yaw` is that of a fighter who faces right.
fn aim(move_: &Move, tick: f32, facing: f32, yaw: f32) -> Aim {
    let (Some(limb), Some(blow)) = (move_.limb, move_.own_blow()) else { return Aim::default() };
    let (startup, area) = (f32::from(move_.startup), blow.area);
    let reaching = unit(1.0 - (startup - tick) / (0.35 * startup).min(BLEND));
    let withdrawing = unit((tick - f32::from(move_.last_active())) / (0.6 * f32::from(move_.recovery) + 1.0));
    // A flip carries the limb round and out of the box.
    let motion = named(move_.motion);
    let is_upright = motion.spin(striking(move_, tick).share())[1] == 0.0;
    let mut weights = [0.0; 4];
    weights[limb as usize ^ usize::from(facing < 0.0)] =
        reaching * (1.0 - withdrawing * withdrawing) * f32::from(is_upright);

    let corner = |x: i32, y: i32| vec2(x as f32, y as f32) / 1000.0;
    let (mut low, high) = (corner(area.left, area.bottom) + INSET, corner(area.right, area.top) - Vec2::splat(INSET));
    if move_.hurt.is_some() && move_.posture != Posture::Airborne {
        low.x = low.x.max(high.x + INSET - TIP);
    }
    Aim { weights, ahead: vec3(facing * yaw.cos(), 0.0, yaw.sin()), low, high }
}
