//! Finds what each fighter's blow touches on this tick, before either is changed by the other's.

use super::fighter::{Activity, Fighter, sign};
use super::tables::{Area, Blow, Class, Defence, Guard, Move, Posture};
use crate::happening::ContactKind;

/// A strike or a projectile that has reached the opponent.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub index: u8,
    pub move_: &'static Move,
    pub blow: &'static Blow,
    /// Which of the blow's hits it is, from 0.
    pub number: u8,
    /// It carries on from a hit of the same move.
    pub goes_on: bool,
    pub kind: ContactKind,
    /// 1 if it pushes to the right, and −1 to the left.
    pub way: i32,
    pub at: (i32, i32),
}

pub(super) fn touch(attacker: &Fighter, defender: &Fighter) -> Option<Touch> {
    if attacker.attack().is_none() && attacker.shot.is_none() || !defender.is_vulnerable() {
        return None;
    }
    let strike = || {
        let (attacking, move_) = attacker.attack().filter(|(_, move_)| !move_.is_throw())?;
        let (area, blow) = (attacker.hit_box()?, move_.own_blow()?);
        let is_due = attacking.contacts == 0 || attacker.tick >= attacking.contact_at.saturating_add(blow.every.into());
        let is_dodged = attacker.is_airborne() && defender.defence() == Some(Defence::DodgesJumps);
        let way = if attacker.x == defender.x { attacker.ahead() } else { (defender.x - attacker.x).signum() };
        (is_due && !is_dodged).then_some((attacking.index, attacking.contacts, area, way))
    };
    let shot = || {
        let shot =
            attacker.shot.filter(|shot| shot.resting == 0 && defender.defence() != Some(Defence::DodgesProjectiles))?;
        let way = if shot.vx == 0 && attacker.x != defender.x {
            (defender.x - attacker.x).signum()
        } else {
            sign(shot.facing)
        };
        Some((shot.index, shot.contacts, attacker.shot_box()?, way))
    };
    let reach = |(index, number, area, way): (u8, u8, Area, i32)| {
        let move_ = attacker.table().get(index);
        let blow = move_.blow.as_ref().filter(|blow| number < blow.hits)?;
        let at = defender.hurt_boxes().find_map(|hurt| hurt.overlap(area))?.middle();
        let goes_on = number > 0 && defender.is_reeling();
        let can_reach =
            defender.activity != Activity::Launched || goes_on || attacker.can_juggle(move_.class == Class::Super);
        let is_too_soon = blow.guard == Guard::Overhead
            && move_.posture == Posture::Airborne
            && defender.is_crouching
            && (1..=attacker.tuning().overhead_delay).contains(&attacker.air_ticks);
        let kind = kind_of(move_, blow.guard, attacker.x, defender);
        (can_reach && !is_too_soon).then_some(Touch { index, move_, blow, number, goes_on, kind, way, at })
    };
    strike().and_then(reach).or_else(|| shot().and_then(reach))
}

fn kind_of(move_: &Move, guard: Guard, attacker_x: i32, defender: &Fighter) -> ContactKind {
    let overpowers = matches!(move_.class, Class::Super | Class::Burst);
    match (defender.defence(), defender.attack()) {
        _ if blocks(defender, guard, attacker_x) => ContactKind::Blocked,
        (Some(Defence::Armour), _) if !overpowers => ContactKind::Armoured,
        (Some(Defence::Parry), _) if !overpowers => ContactKind::Parried,
        (_, Some((_, own))) if defender.tick < own.startup.into() => ContactKind::Counter,
        (_, Some((_, own))) if defender.tick > own.last_active() => ContactKind::Punish,
        _ if matches!(defender.activity, Activity::Landing(_)) => ContactKind::Punish,
        _ => ContactKind::Hit,
    }
}

fn blocks(defender: &Fighter, guard: Guard, attacker_x: i32) -> bool {
    let can_block =
        (defender.is_free() || matches!(defender.activity, Activity::BlockStun(_))) && !defender.is_airborne();
    let toward_attacker = if attacker_x == defender.x { defender.ahead() } else { (attacker_x - defender.x).signum() };
    let stick = defender.hands.stick;
    let is_right_height = if stick.y < 0 { guard != Guard::Overhead } else { guard != Guard::Low };
    can_block && stick.ahead(toward_attacker) < 0 && is_right_height
}
