//! Hits that the opponent cannot stop: combos, punishes and anti-airs. Each is tried out before it is used.

use sim::main_event::commands::ButtonsFor;
use sim::main_event::commands::{Button, HEAVY};
use sim::main_event::tables::{Class, Move, Posture};
use sim::main_event::{Activity, Fight, Fighter, Happening};
use sim::{Buttons, EventKind, Events, Side};

use super::options::{self, SLACK};
use super::plan::{self, Action, intent_of};
use super::skill::Mood;

/// The ticks for which a projectile is followed.
const FLIGHT: u16 = 14;

/// The best move that is sure to hit if it is pressed now.
pub fn sure_hit(now: &Fight, side: Side, mood: &Mood) -> Option<u8> {
    let (own, other) = (&now.fighters[side], &now.fighters[side.other()]);
    let (is_looking, time) = match other.busy_for() {
        _ if !other.is_vulnerable() || matches!(other.activity, Activity::BlockStun(_) | Activity::Parted(_)) => {
            return None;
        }
        time if other.is_reeling() => (mood.combos, time),
        _ if other.is_airborne() => (mood.anti_airs && (other.vy < 100 || other.attack().is_some()), None),
        time => (mood.punishes && time > Some(3), time),
    };
    let is_ready = own.busy_for() == Some(0);
    if !is_looking || !is_ready && own.attack().is_none_or(|(attacking, _)| attacking.contacts == 0) {
        return None;
    }
    let possible = own.table().numbered().filter(|&(index, move_)| {
        let can_start = if is_ready { move_.trigger.command().is_some() } else { own.may_start(move_) };
        let is_in_time = time.is_none_or(|ticks| u16::from(move_.startup) <= ticks);
        let flight = move_.projectile.as_ref().map_or(0, |flight| flight.speed.x * i32::from(FLIGHT));
        can_start
            && is_in_time
            && move_.blow.is_some()
            && (move_.class != Class::Super || own.has_bar())
            && Action::Move(index).is_in_air(own) == own.is_airborne()
            && !(other.is_airborne() && (move_.is_throw() || move_.startup > 16))
            && now.distance() <= options::reach(move_) + flight + if other.is_reeling() { 200 } else { SLACK }
    });
    let values = possible.filter_map(|(index, move_)| Some((value_if_sure(now, side, index, move_)?, index)));
    values.max().filter(|&(value, _)| value > 0).map(|(_, index)| index)
}

fn value_if_sure(now: &Fight, side: Side, index: u8, move_: &Move) -> Option<i32> {
    let (mut fight, mut events) = (*now, Events::default());
    let mut press = now.fighters[side].table().buttons_for(index, now.fighters[side].ahead());
    for _ in
        0..move_.last_active().min(u16::from(move_.startup) + 10) + if move_.projectile.is_some() { FLIGHT } else { 0 }
    {
        let answer = best_answer(&fight.fighters[side.other()], &fight.fighters[side]);
        plan::step(&mut fight, side, [core::mem::take(&mut press), answer].map(intent_of), &mut events);
        let mut lands = false;
        for kind in events.kinds() {
            match kind {
                EventKind::MainEvent(Happening::Contact(it)) if it.attacker == side && it.kind.is_clean() => {
                    lands |= it.index == index
                }
                EventKind::MainEvent(Happening::Caught(thrower)) if thrower == side => lands = true,
                EventKind::MainEvent(Happening::Contact(_) | Happening::Caught(_)) => return None,
                _ => {}
            }
        }
        if lands {
            return Some(
                worth(move_, &now.fighters[side], &fight.fighters[side.other()])
                    - cost(move_, &now.fighters[side], &now.fighters[side.other()]),
            );
        }
    }
    None
}

/// It blocks, or in the air it strikes.
fn best_answer(defender: &Fighter, attacker: &Fighter) -> Buttons {
    if defender.activity != Activity::Jump {
        return plan::guard(defender, attacker, 0);
    }
    let Action::Jump { air, .. } = plan::jump(defender, 0, Button::Heavy, false) else { return Buttons::NONE };
    HEAVY.when(plan::is_time_for(defender.table().get(air), defender, attacker))
}

/// The damage of a move that has hit `victim`, with a guess at what can follow it.
pub fn worth(move_: &Move, attacker: &Fighter, victim: &Fighter) -> i32 {
    let Some(blow) = &move_.blow else { return 0 };
    let has_next_part = move_.class == Class::Special
        && blow.launch.is_none()
        && move_.projectile.is_none()
        && !move_.travel.is_empty();
    let follows = match move_.class {
        _ if blow.juggles && attacker.combo.juggles == 0 => 80,
        _ if blow.launch.is_some() => 20,
        _ if victim.is_airborne() => 10,
        _ if move_.posture == Posture::Airborne => 80,
        Class::Light if super::distance(attacker, victim) < 1500 => 100,
        Class::Heavy => 75,
        _ if has_next_part || move_.advantage()[0] > Some(4) => 60,
        _ => 20,
    };
    blow.damage + i32::from(blow.poison) + follows
}

/// What the meter that a move spends is worth.
pub fn cost(move_: &Move, attacker: &Fighter, victim: &Fighter) -> i32 {
    match move_.blow.as_ref().filter(|_| move_.class == Class::Super) {
        Some(blow) if victim.health > blow.damage * 2 / 3 => {
            if attacker.meter >= attacker.tuning().full_meter {
                110
            } else {
                150
            }
        }
        _ => 0,
    }
}
