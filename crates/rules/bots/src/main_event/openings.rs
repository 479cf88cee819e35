//! Hits that the opponent cannot stop: combos, punishes and anti-airs. Each is tried out before it is used.

use sim::main_event::commands::ButtonsFor;
use sim::main_event::commands::{Button, HEAVY};
use sim::main_event::tables::{Bounce, Class, Move, Posture};
use sim::main_event::{Activity, Fighter, Happening};
use sim::{Buttons, EventKind, Events};

use super::lookahead::Outlook;
use super::options::{self, SLACK};
use super::plan::{self, Action, intent_of};
use super::skill::Mood;

/// The ticks for which a projectile is followed.
const FLIGHT: u16 = 14;

/// An answer that has lately lost this much health in a situation is taken for a bait.
const BAIT: i32 = -30;

/// The best move that is sure to hit if it is pressed now.
pub fn sure_hit(outlook: &Outlook, mood: &Mood) -> Option<u8> {
    let &Outlook { now, side, situation, experience, .. } = outlook;
    let (own, other) = (&now.fighters[side], &now.fighters[side.other()]);
    let (is_looking, time) = match other.busy_for() {
        _ if !other.is_vulnerable() || matches!(other.activity, Activity::BlockStun(_) | Activity::Parted(_)) => {
            return None;
        }
        time if other.is_reeling() => (mood.combos, time),
        _ if other.is_airborne() => (mood.anti_airs && (other.vy < 100 || other.attack().is_some()), None),
        time => (mood.punishes && time > Some(3), time),
    };
    let is_ready = own.busy_for() == Some(0) && own.activity != Activity::JumpSquat;
    if !is_looking || !is_ready && own.attack().is_none_or(|(attacking, _)| attacking.contacts == 0) {
        return None;
    }
    let possible = own.table().numbered().filter(|&(index, move_)| {
        let can_start = if is_ready { options::can_use(own, move_) } else { own.may_start(move_) };
        let is_in_time = time.is_none_or(|ticks| u16::from(move_.startup) <= ticks);
        let flight = move_.projectile.as_ref().map_or(0, |flight| flight.speed.x * i32::from(FLIGHT));
        can_start
            && is_in_time
            && move_.blow.is_some()
            && (other.is_reeling() || experience.result(situation, Action::Move(index)) > BAIT)
            && Action::Move(index).is_in_air(own) == own.is_airborne()
            && !(other.is_airborne() && (move_.is_throw() || move_.startup > 16))
            && now.distance() <= options::reach(move_) + flight + if other.is_reeling() { 200 } else { SLACK }
    });
    let mut events = None;
    let values = possible.filter_map(|(index, move_)| {
        Some((value_if_sure(outlook, index, move_, events.get_or_insert_default())?, index))
    });
    values.max().filter(|&(value, _)| value > 0).map(|(_, index)| index)
}

fn value_if_sure(outlook: &Outlook, index: u8, move_: &Move, events: &mut Events) -> Option<i32> {
    let &Outlook { now, side, habits, .. } = outlook;
    let mut fight = *now;
    let mut press = now.fighters[side].table().buttons_for(index, now.fighters[side].ahead());
    for _ in
        0..move_.last_active().min(u16::from(move_.startup) + 10) + if move_.projectile.is_some() { FLIGHT } else { 0 }
    {
        let other = &fight.fighters[side.other()];
        let answer = habits.cancel_by(other).unwrap_or_else(|| best_answer(other, &fight.fighters[side]));
        plan::step(&mut fight, side, [core::mem::take(&mut press), answer].map(intent_of), events);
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
            return Some(worth(move_, &now.fighters[side], &fight.fighters[side.other()]) - cost(move_, outlook));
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
        _ if victim.bounce == Some(Bounce::Floor) => 90,
        _ if victim.bounce.is_some() && (victim.x + 22 * victim.vx).abs() >= victim.tuning().wall => 110,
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
pub fn cost(move_: &Move, &Outlook { now, side, is_saving, .. }: &Outlook) -> i32 {
    let (attacker, victim) = (&now.fighters[side], &now.fighters[side.other()]);
    let is_full = attacker.meter >= attacker.tuning().full_meter;
    match &move_.blow {
        _ if attacker.tuning().cost_of(move_) == 0 => 0,
        Some(blow) if victim.health <= blow.damage * 2 / 3 => 10,
        _ if is_saving => 220,
        _ if move_.class == Class::Super => [185, 160][usize::from(is_full)],
        _ => [42, 36][usize::from(is_full)],
    }
}
