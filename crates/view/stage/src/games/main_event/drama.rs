//! The moments that are given a close-up or slow motion. They are read from the state, and change no tick.

use sim::main_event::tables::Class;
use sim::main_event::{Activity, MainEvent, Part};
use sim::{Arena, Outcome, Phase, Side};

/// The ticks of slow motion after a knock-out's hit stop, and those from a round's last blow to the winner's pose.
const SLOW_FOR: u16 = 22;
pub const CHEERS_AFTER: u16 = 85;
const SLOW: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Drama {
    Entrance,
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
        _ if arena.phase != Phase::Playing => None,
        Part::Announcement if arena.round == 1 && rules.part_ticks < tuning.entrance => {
            Some((Drama::Entrance, Side::BOTH[usize::from(2 * rules.part_ticks >= tuning.entrance)]))
        }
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
