//! The plans that are worth a thought at a distance, from a fighter's table.

use sim::Random;
use sim::main_event::Fighter;
use sim::main_event::Revision;
use sim::main_event::commands::Button;
use sim::main_event::tables::{Defence, Move, Posture};

use super::distance;
use super::plan::{Action, Plan, Stance, jump};
use super::skill::chance;

/// The most ticks that it walks to bring a move into range.
const LONGEST_APPROACH: i32 = 14;
/// A limb that is stretched out, or a step, can bring the opponent this much nearer.
pub const SLACK: i32 = 700;

/// The furthest that the opponent's middle can be for a move to touch it, leaving out a projectile's flight.
pub fn reach(move_: &Move) -> i32 {
    let (mut travelled, mut until) = (0, i32::from(move_.last_active()));
    for (tick, speed) in move_.travel.iter().rev() {
        travelled += speed.x * (until - i32::from(*tick)).max(0);
        until = until.min((*tick).into());
    }
    move_.blow.as_ref().map_or(0, |blow| blow.area.right + Revision::CURRENT.tuning().half_width + travelled)
}

/// Whether something that can be seen is on its way to `target`.
pub fn threatens(attacker: &Fighter, target: &Fighter) -> bool {
    let gap = distance(attacker, target);
    let is_striking = attacker.attack().is_some_and(|(_, move_)| {
        attacker.tick < move_.last_active() && (move_.projectile.is_some() || gap <= reach(move_) + SLACK)
    });
    let is_shot_near = attacker.shot.zip(attacker.shot_box()).is_some_and(|(shot, area)| {
        let ahead = target.x - area.middle().0;
        ahead * shot.vx.signum() >= 0 && ahead.abs() < 1300 + 14 * shot.vx.abs()
    });
    is_striking || is_shot_near || attacker.is_airborne() && !attacker.is_reeling() && attacker.vy < 60 && gap < 2600
}

/// Whether a fighter has the meter, the stance and the charges for a move, once it is free.
pub fn can_use(own: &Fighter, move_: &Move) -> bool {
    move_.trigger.command().is_some()
        && own.has(move_)
        && own.meter >= own.tuning().cost_of(move_)
        && (move_.projectile.is_none() || own.shot.is_none())
}

/// The same for any action. A jump or a dash needs nothing.
pub fn can_do(own: &Fighter, action: Action) -> bool {
    !matches!(action, Action::Move(index) if !can_use(own, own.table().get(index)))
}

/// What a player does who has not made up their mind.
pub fn wandering(random: &mut Random) -> Plan {
    let stance = [Stance::Forward, Stance::Forward, Stance::Back][random.below(3) as usize];
    Plan::holding(stance, 8 + random.below(if stance == Stance::Back { 8 } else { 20 }) as u8)
}

/// A way out of pressure: a move that no blow stops, a jab, or a back dash.
pub fn escape(own: &Fighter, other: &Fighter, random: &mut Random) -> Plan {
    let is_answer = |move_: &Move| {
        let is_covered =
            matches!(move_.defence, Some((Defence::Invulnerable | Defence::Armour | Defence::Parry, ..=3, _)));
        (is_covered || move_.input == "2L") && move_.posture != Posture::Airborne && can_use(own, move_)
    };
    let mut answers = own.table().numbered().filter(|(_, move_)| distance(own, other) < 2400 && is_answer(move_));
    let answer = answers.nth(random.below(answers.clone().count() as u32 + 1) as usize);
    Plan::default().then(answer.map_or(Action::Dash(-1), |(index, _)| Action::Move(index)))
}

/// Blocks a strike, and breaks a throw that comes in its place.
pub fn late_throw(own: &Fighter) -> Plan {
    Plan::holding(Stance::Guard, 10).then(Action::Move(own.table().find("5T").unwrap_or(0)))
}

/// One at random, leaning toward the fighter's favourite distance.
pub fn any(own: &Fighter, other: &Fighter, random: &mut Random) -> Plan {
    let (table, gap) = (own.table(), distance(own, other));
    if chance(62, random)
        && let Some(plan) = (0..5).find_map(|_| attack(own, other, random))
    {
        return plan;
    }
    let (ticks, is_far) = (6 + random.below(12) as u8, gap > table.favourite_distance);
    let way = if chance(if is_far { 85 } else { 35 }, random) { 1 } else { -1 };
    match random.below(10) {
        0..5 => Plan::holding(if way > 0 { Stance::Forward } else { Stance::Back }, ticks),
        5 | 6 => Plan::holding(Stance::Guard, ticks),
        7 => Plan::default().then(Action::Dash(way)),
        _ => {
            let special = if own.meter >= own.tuning().ex_cost { Button::Ex } else { Button::Special };
            let button = [Button::Heavy, Button::Heavy, Button::Heavy, Button::Light, Button::Special, special]
                [random.below(6) as usize];
            let dashes = table.air_dash.is_some() && chance(35, random);
            Plan::default().then(jump(own, if chance(70, random) { 1 } else { way.min(0) }, button, dashes))
        }
    }
}

/// A move at random, with the walk that brings it into range, if it suits the distance.
fn attack(own: &Fighter, other: &Fighter, random: &mut Random) -> Option<Plan> {
    let (table, gap) = (own.table(), distance(own, other));
    let index = random.below(table.moves.len() as u32) as u8;
    let move_ = table.get(index);
    move_.trigger.command().filter(|_| move_.posture != Posture::Airborne && can_use(own, move_))?;
    let needs_range = move_.own_blow().is_some();
    let approach = if needs_range { (gap - reach(move_) + 80).max(0) / table.walk } else { 0 };
    // It meets a rising opponent on the first tick that it can.
    let rises_in = other.busy_for().filter(|_| other.is_down() && needs_range);
    let wait = rises_in.map_or(0, |ticks| {
        i32::from(ticks) + 1 - i32::from(move_.startup)
            + i32::from(own.tuning().throw_protection) * i32::from(move_.is_throw())
    });
    if approach > LONGEST_APPROACH.max(wait) {
        return None;
    }
    // Struck a little early, a move meets an opponent who is walking in.
    let ticks = if chance(25, random) { 0 } else { approach }.max(wait);
    Some(
        Plan::holding(if approach > 0 { Stance::Forward } else { Stance::Still }, ticks as u8)
            .then(Action::Move(index)),
    )
}
