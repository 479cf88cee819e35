//! The moments that are given a close-up or slow motion. They are read from the state, and change no tick.

use sim::main_event::tables::{Class, FighterTable, Move, Posture, When};
use sim::main_event::{Activity, MainEvent, Part};
use sim::{Arena, Outcome, Phase, Side};

/// The ticks of slow motion after a knock-out's hit stop, and those from a round's last blow to the winner's pose.
const SLOW_FOR: u16 = 22;
pub const CHEERS_AFTER: u16 = 85;
const SLOW: f32 = 0.3;
/// At player select, the ticks for which a fighter stands before each move that it shows off.
const RESTS_FOR: u32 = 50;
const TURN_LASTS: u32 = 130;

#[derive(Clone, Copy, PartialEq)]
pub enum Drama {
    /// The versus card, on which both make their entrances.
    Versus,
    Super,
    KnockOut,
    Win,
}

/// With the fighter whom it is about.
pub fn of(rules: &MainEvent, arena: &Arena) -> Option<(Drama, Side)> {
    let tuning = rules.tuning();
    let fighters = &rules.fight.fighters;
    let find = |is_so: &dyn Fn(Side) -> bool| Side::BOTH.into_iter().find(|&side| is_so(side));
    match rules.part {
        _ if let Phase::Over(Outcome::Winner(side)) = arena.phase => Some((Drama::Win, side)),
        _ if arena.phase != Phase::Playing => None,
        Part::Announcement if arena.round == 1 && rules.part_ticks < tuning.entrance => Some((Drama::Versus, Side::P1)),
        Part::Announcement => None,
        Part::Fighting => {
            let winds_up = |side: Side| {
                fighters[side]
                    .attack()
                    .is_some_and(|(_, it)| it.class == Class::Super && fighters[side].tick < it.startup.into())
            };
            find(&winds_up).map(|side| (Drama::Super, side))
        }
        Part::Decided(_) if rules.part_ticks < u16::from(tuning.knock_out_stop) + SLOW_FOR => {
            find(&|side| fighters[side].health == 0).map(|side| (Drama::KnockOut, side))
        }
        Part::Decided(Outcome::Winner(side))
            if rules.part_ticks > CHEERS_AFTER && fighters[side].activity == Activity::Idle =>
        {
            Some((Drama::Win, side))
        }
        Part::Decided(_) => None,
    }
}

/// The share of the usual speed at which the ticks are shown.
pub fn pace(rules: &MainEvent, arena: &Arena) -> f32 {
    match of(rules, arena) {
        Some((Drama::Super | Drama::KnockOut, _)) if rules.fight.stop == 0 => SLOW,
        _ => 1.0,
    }
}

/// At player select: the special whose turn it is, with its index, and the tick of it if it has begun.
pub fn showing_off(
    table: &'static FighterTable,
    side: Side,
    arena: &Arena,
) -> Option<(u8, &'static Move, Option<u16>)> {
    let stays_on_show = |it: &Move| it.posture != Posture::Airborne && it.teleport.is_none() && !it.is_throw();
    let is_plain = |it: &Move| it.trigger.command().is_some() && !it.is_ex() && it.when == When::Always;
    let moves = table.numbered().filter(|(_, it)| matches!(it.class, Class::Special | Class::Super));
    let mut moves = moves.filter(|(_, it)| stays_on_show(it) && is_plain(it));
    // The two take turns.
    let ticks = arena.tick + (1 - side as u32) * RESTS_FOR / 2;
    let turn = (ticks / TURN_LASTS + side as u32) as usize % moves.clone().count().max(1);
    let (index, move_) = moves.nth(turn)?;
    let tick = (ticks % TURN_LASTS).saturating_sub(RESTS_FOR) as u16;
    Some((index, move_, Some(tick).filter(|tick| (1..=move_.length()).contains(tick))))
}
