//! Finds a designer's mistakes.

use super::limits::{self, Place};
use super::written::{Area, BURST, CHARGED, Fighter, Move, RIPOSTE, SECOND_STANCE};
use crate::tables::{Class, Defence, Guard};

/// Every fighter has these.
pub const INPUTS: [&str; 17] =
    ["5L", "2L", "5H", "2H", "4H", "6H", "jL", "jH", "5T", "4T", "5S", "6S", "4S", "2S", "jS", "HS", BURST];
/// Without one of these, its pair of buttons gives the plain special.
pub const EX_INPUTS: [&str; 5] = ["5EX", "6EX", "4EX", "2EX", "jEX"];
pub const MOTIONS: &[&str] = &include!(concat!(env!("OUT_DIR"), "/motions.rs"));
pub const STAGES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/stages.rs"));
const PARTS: &[&str] = &include!(concat!(env!("OUT_DIR"), "/bodies.rs"));

pub fn check(fighter: &Fighter) -> Result<(), (Place, String)> {
    limits::check_fighter(fighter)?;
    let in_field = |field| move |cause| (Place::Field(field), cause);
    for (field, name) in [("stance", &fighter.stance), ("entrance", &fighter.entrance), ("win", &fighter.win)] {
        check_motion(name).map_err(in_field(field))?;
    }
    fighter.stances.iter().try_for_each(|it| check_motion(&it.motion)).map_err(in_field("stances"))?;
    let is_known = fighter.stage.is_empty() || STAGES.contains(&&*fighter.stage);
    ensure(is_known, text::file_unknown_stage(fighter.stage.escape_debug(), STAGES.join(", ")))
        .map_err(in_field("stage"))?;
    for name in &fighter.body.parts {
        ensure(PARTS.contains(&&**name), text::file_unknown_part(name.escape_debug(), PARTS.join(", ")))
            .map_err(in_field("parts"))?;
    }
    for (index, move_) in fighter.moves.iter().enumerate() {
        limits::check_move(move_)
            .and_then(|()| check_input(move_, &fighter.moves[..index]))
            .and_then(|()| check_version(move_, &fighter.moves[..index], fighter))
            .and_then(|()| check_motion(&move_.motion))
            .and_then(|()| check_move(move_, fighter))
            .map_err(|cause| (Place::Move(index), format!("{}: {cause}", move_.input.escape_debug())))?;
    }
    let missing = INPUTS.iter().find(|&&input| fighter.moves.iter().all(|it| it.input != input));
    missing.map_or(Ok(()), |input| Err(in_field("moves")(text::file_missing_move(input).to_string())))
}

fn ensure(holds: bool, otherwise: impl ToString) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.to_string()) }
}

fn check_motion(name: &str) -> Result<(), String> {
    ensure(MOTIONS.contains(&name), text::file_unknown_motion(name.escape_debug()))
}

fn check_input(move_: &Move, earlier: &[Move]) -> Result<(), String> {
    ensure(earlier.iter().all(|it| it.input != move_.input), text::file_two_moves_input())?;
    let Some((before, last)) = move_.follows() else {
        let known = [&INPUTS[..], &EX_INPUTS].concat();
        return ensure(known.contains(&move_.plain_input()), text::file_unknown_input(known.join(", ")));
    };
    let before =
        earlier.iter().find(|it| it.input == before).ok_or(text::file_move_out_of_order(before).to_string())?;
    let fits = match last {
        RIPOSTE => before.defence.is_some_and(|it| it.0 == Defence::Parry),
        _ => matches!((before.class(), last), (Class::Light, "L") | (Class::Special, "S")),
    };
    ensure(fits, text::file_only_l_follows())
}

/// Of stances and charges.
fn check_version(move_: &Move, earlier: &[Move], fighter: &Fighter) -> Result<(), String> {
    let is_marked = |letter| move_.input.starts_with(letter) && move_.follows().is_none();
    let most_charges = fighter.charges.as_ref().map_or(0, |it| it.most);
    if is_marked(SECOND_STANCE) || is_marked(CHARGED) {
        let mut same = earlier.iter().filter(|it| it.plain_input() == move_.plain_input());
        let follows_plain = same.next().is_some() && same.next().is_none() && move_.class() != Class::Burst;
        ensure(follows_plain, text::file_version_follows(move_.plain_input()))?;
    }
    ensure(fighter.stances.is_some() || !(move_.switches || is_marked(SECOND_STANCE)), text::file_needs_stances())?;
    ensure(is_marked(CHARGED) == (move_.spends > 0), text::file_spends_charged())?;
    ensure(move_.spends.max(move_.gains) <= most_charges, text::file_too_many_charges())?;
    let takes_gesture = matches!(move_.class(), Class::Special | Class::Super) && move_.input.len() == 2;
    ensure(move_.gesture.is_none() || takes_gesture, text::file_gesture_special())
}

fn check_move(move_: &Move, fighter: &Fighter) -> Result<(), String> {
    let ((startup, active, _), (hits, every)) = (move_.ticks, move_.hits());
    let is_within = |tick: u8| (1..=move_.length()).contains(&tick.into());
    let is_box = |(left, bottom, right, top): Area| left < right && bottom < top;
    let riposte = format!("{}>{RIPOSTE}", move_.input);
    let lacks_riposte =
        move_.defence.is_some_and(|it| it.0 == Defence::Parry) && fighter.moves.iter().all(|it| it.input != riposte);
    ensure(startup > 0 && active > 0, text::file_ticks_startup_active())?;
    ensure([move_.hit, move_.hurt].into_iter().flatten().all(is_box), text::file_box_left_bottom())?;
    ensure(move_.travel.iter().all(|it| is_within(it.0)), text::file_travels_tick_outside())?;
    ensure(
        move_.defence.is_none_or(|(_, from, to)| is_within(from) && is_within(to) && from <= to),
        text::file_defence_outside_move(),
    )?;
    ensure(!lacks_riposte, text::file_parry_needs_riposte(&riposte))?;
    ensure(move_.hit.is_some() == move_.guard.is_some(), text::file_hit_box_guard())?;
    let Some(guard) = move_.guard else {
        return ensure(move_.damage == 0 && move_.projectile.is_none(), text::file_needs_hit_box());
    };

    let knocks_down = move_.launch.or(move_.knocks_down);
    ensure(move_.launch.is_none() || move_.knocks_down.is_none(), text::file_either_launches_knocks())?;
    ensure(knocks_down.is_none_or(|(_, up)| up >= 1.0), text::file_must_send_opponent())?;
    ensure(move_.bounce.is_none() || knocks_down.is_some(), text::file_bounce_needs_flight())?;
    ensure(move_.stop.is_none_or(|stop| (6..=12).contains(&stop)), text::file_stop_must_from())?;
    ensure(move_.damage.is_multiple_of(hits.into()), text::file_damage_must_divide())?;
    ensure(hits == 1 || (1..=30).contains(&every), text::file_hits_must_from())?;
    if guard == Guard::Throw {
        return ensure(move_.knocks_down.is_some() && hits == 1, text::file_throw_hits_once());
    }
    ensure(move_.class() != Class::Throw, text::file_guard_must_throw())?;
    if move_.projectile.is_none() {
        ensure(move_.limb.is_some(), text::file_strike_must_name())?;
        ensure(u32::from(hits - 1) * u32::from(every) < active.into(), text::file_last_hit_comes())?;
    }
    if move_.projectile.is_some() || move_.is_in_air() {
        ensure(move_.stun.is_some() && move_.on_block.or(move_.on_hit).is_none(), text::file_projectile_move_air())?;
    } else {
        ensure(move_.stun.is_none() && move_.on_block.is_some(), text::file_strike_floor_block())?;
        ensure(move_.on_hit.is_some() != knocks_down.is_some(), text::file_needs_hit_unless())?;
    }
    ensure(move_.stuns().iter().all(|stun| (1..=120).contains(stun)), text::file_advantage_needs_stun())
}
