//! Catching, breaking and flinging.

use super::commands::{Button, Direction};
use super::contact::Touch;
use super::damage;
use super::fighter::{Activity, Fighter};
use super::tables::Trigger;
use crate::happening::{ContactKind, Happening};
use crate::{EventKind, Events, Side};

/// How high the caught fighter is lifted.
const LIFT: i32 = 1100;
/// The speed at which a thrower leaves room.
const BACKING_OFF: i32 = 100;

/// The index of the throw with which `attacker` has hold of `defender` on this tick.
pub(super) fn catch(attacker: &Fighter, defender: &Fighter) -> Option<u8> {
    let (attacking, _) = attacker.attack().filter(|(_, move_)| move_.is_throw())?;
    let is_stunned = matches!(defender.activity, Activity::HitStun(_) | Activity::BlockStun(_) | Activity::Parted(_));
    let is_throwable = defender.is_vulnerable() && !defender.is_airborne() && !is_stunned && defender.unthrowable == 0;
    // Only the body can be grabbed, and not a limb.
    attacker.hit_box()?.overlap(defender.hurt_boxes().next()?).filter(|_| is_throwable).map(|_| attacking.index)
}

/// Two throws on one tick break each other.
pub(super) fn begin(fighters: &mut [Fighter; 2], catches: [Option<u8>; 2], events: &mut Events) {
    if catches.iter().all(Option::is_some) {
        return part(fighters, &Side::BOTH, events);
    }
    for side in Side::BOTH {
        let Some(index) = catches[side] else { continue };
        fighters[side].begin(Activity::Throwing(index));
        let victim = &mut fighters[side.other()];
        let is_strict = victim.tuning().has_strict_breaks;
        victim.can_break = victim.is_free() || !is_strict;
        victim.hands.press.take_if(|_| is_strict);
        victim.begin(Activity::Thrown);
        fighters.iter_mut().for_each(|it| (it.vx, it.push, it.is_crouching) = (0, 0, false));
        events.push(EventKind::MainEvent(Happening::Caught(side)));
    }
}

/// Carries on a throw that is under way, and gives the hit stop.
pub(super) fn advance(fighters: &mut [Fighter; 2], events: &mut Events) -> u8 {
    let tuning = fighters[0].tuning();
    leave_room(fighters);
    let Some(side) = Side::BOTH.into_iter().find(|side| fighters[side.other()].activity == Activity::Thrown) else {
        return 0;
    };
    let mut thrower = fighters[side];
    let (victim, tick) = (&mut fighters[side.other()], thrower.tick);
    let held =
        if let Activity::Throwing(index) = thrower.activity { Some((index, thrower.table().get(index))) } else { None };
    let Some((index, move_, Some(blow))) = held.map(|(index, move_)| (index, move_, move_.blow.as_ref())) else {
        victim.begin(Activity::Idle);
        return 0;
    };
    if tick <= tuning.throw_break_window {
        if blow.is_breakable && victim.can_break && victim.hands.take(Button::Throw) {
            part(fighters, &[side.other()], events);
        } else {
            victim.x += (thrower.x + thrower.ahead() * tuning.narrowest_gap - victim.x) / 3;
            victim.x = victim.x.clamp(-tuning.wall, tuning.wall);
        }
        return 0;
    }
    let is_back = matches!(move_.trigger, Trigger::Command(command) if command.direction == Direction::Back);
    let way = if is_back { -thrower.ahead() } else { thrower.ahead() };
    let (done, whole) = (
        i32::from(tick.min(tuning.throw_hold) - tuning.throw_break_window),
        i32::from(tuning.throw_hold - tuning.throw_break_window),
    );
    victim.x = (thrower.x + tuning.narrowest_gap * (thrower.ahead() * (whole - done) + way * done) / whole)
        .clamp(-tuning.wall, tuning.wall);
    victim.y = LIFT * done * (3 * whole - 2 * done) / (whole * whole);
    if tick < tuning.throw_hold {
        return 0;
    }
    let at = (victim.x, victim.y + 600);
    let touch = Touch { index, move_, blow, number: 0, goes_on: false, kind: ContactKind::Hit, way, at };
    let damage = damage::deal(&mut thrower, &touch, victim);
    let stop = damage::take(victim, side.other(), &touch, damage, 1, events);
    fighters[side] = thrower;
    stop
}

/// So that a throw into the corner does not leave the next one in reach.
fn leave_room(fighters: &mut [Fighter; 2]) {
    for side in Side::BOTH {
        let (way, thrower) = ((fighters[side.other()].x - fighters[side].x).signum(), &mut fighters[side]);
        if matches!(thrower.activity, Activity::Throwing(_)) && thrower.tick > thrower.tuning().throw_hold {
            let room = thrower.tuning().wall - way * thrower.x;
            thrower.x -= way * (thrower.tuning().room_after_throw - room).clamp(0, BACKING_OFF);
        }
    }
}

fn part(fighters: &mut [Fighter; 2], breakers: &[Side], events: &mut Events) {
    let tuning = fighters[0].tuning();
    let places = fighters.each_ref().map(|fighter| fighter.x);
    for side in Side::BOTH {
        let fighter = &mut fighters[side];
        (fighter.vx, fighter.push) = (0, tuning.parting_push * (places[side] - places[side.other()]).signum());
        fighter.begin(Activity::Parted(tuning.parted));
    }
    breakers.iter().for_each(|&side| events.push(EventKind::MainEvent(Happening::BrokeThrow(side))));
}
