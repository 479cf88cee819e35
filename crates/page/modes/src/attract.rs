//! Behind the home page, the computer plays itself: at Main Event, or at Alien Fighter until that has been downloaded.

use bots::Level;
use parts::Part;
use replay::Player;
use sim::alien_fighter::{Alien, AlienFighter, TUNING};
use sim::{Event, Game, Input, Side, State, Ticks, secs};

use crate::lineup::Lineup;
use crate::main_event::MODES;
use crate::{Context, Kind, Mode, Opening, Request, Step, Tempo};

const BETWEEN_ROUNDS: Ticks = secs(3.0);

struct Attract {
    lineup: Lineup,
    waiting: Ticks,
    is_still: bool,
}

pub fn can_show_main_event() -> bool {
    [Part::MainEvent, Part::MainEventSolo, Part::Look].into_iter().all(Part::has_arrived)
}

/// `is_still` holds the first picture, for a player who asks for reduced motion.
pub fn opening(seed: u64, is_still: bool, is_main_event: bool) -> Opening {
    let first = (seed % 3) as usize;
    let state = match is_main_event {
        true => MODES.required().exhibition(seed),
        false => AlienFighter::round(TUNING, [Alien::ALL[first], Alien::ALL[(first + 1) % 3]], seed),
    };
    let mut lineup = Lineup::default();
    Side::BOTH.into_iter().for_each(|side| lineup.seat(side, Level::new(4), &state));
    Opening::new(Attract { lineup, waiting: BETWEEN_ROUNDS, is_still }, state)
}

impl Mode for Attract {
    fn kind(&self) -> Kind {
        Kind::HOME
    }

    fn players(&self, state: &State) -> [Player; 2] {
        self.lineup.players(state)
    }

    fn tick(&mut self, context: &Context, _: [Input; 2]) -> Step<'_> {
        Step::Play(*context.state, self.lineup.inputs(context.state, Default::default()))
    }

    fn after_play(&mut self, context: &Context, _: &[Event]) -> Vec<Request> {
        let arena = &context.state.arena;
        let is_due = arena.phase.outcome().is_some() && self.waiting.count_down();
        // A script on the manual clock must not see a download's timing.
        let is_main_event =
            if context.has_manual_clock { context.state.game() == Game::MainEvent } else { can_show_main_event() };
        if is_due { opening(arena.seed + 1, self.is_still, is_main_event).into() } else { Vec::new() }
    }

    fn tempo(&self) -> Tempo {
        Tempo { is_frozen: self.is_still, ..Tempo::NORMAL }
    }
}
