//! What training adds in Main Event: a dummy that blocks and answers, a frame meter, and places to start from.

mod defender;
mod frame_meter;

pub use defender::{Blocking, Breaking, Defender, Rising, next_answer};
pub use frame_meter::{Cell, FrameMeter};
use sim::main_event::MainEvent;
use sim::{Facing, Side, State, TICKS_PER_SECOND};

/// Where the two fighters start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Middle,
    DummyInCorner,
    PersonInCorner,
}

impl Place {
    pub fn next(self) -> Self {
        [Self::DummyInCorner, Self::PersonInCorner, Self::Middle][self as usize]
    }

    /// Starts the fight afresh there.
    pub fn reset(self, state: &mut State) {
        let Some(rules) = MainEvent::of_mut(&mut state.rules) else { return };
        let tuning = rules.tuning();
        rules.stand_ready();
        rules.start_fighting();
        let near_wall = tuning.wall - 2 * tuning.narrowest_gap;
        let places =
            [[-tuning.start_x, tuning.start_x], [near_wall, tuning.wall], [-tuning.wall, -near_wall]][self as usize];
        for side in Side::BOTH {
            (rules.fight.fighters[side].x, rules.fight.fighters[side].facing) =
                (places[side], [Facing::Right, Facing::Left][side]);
        }
        rules.write_bodies(&mut state.arena);
    }
}

/// Skips the announcement and stops the clock. With `refills`, meter returns between combos.
pub fn keep_going(rules: &mut MainEvent, refills: bool) {
    let tuning = rules.tuning();
    if !sim::GameRules::is_round_decided(rules) {
        rules.start_fighting();
    }
    rules.ticks_left = tuning.round_seconds * TICKS_PER_SECOND as u16;
    let is_calm = rules.fight.fighters.iter().all(|it| it.is_free() && it.shot.is_none());
    for fighter in rules.fight.fighters.iter_mut().filter(|_| refills && is_calm) {
        fighter.meter = tuning.full_meter;
    }
}
