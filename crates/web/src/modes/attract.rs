//! Behind the home page, the computer plays itself.

use bots::Level;
use sim::alien_fighter::{Alien, AlienFighter, TUNING};
use sim::{Input, Side, Ticks, secs};

use super::lineup::Lineup;
use super::{Mode, Opening, Terms};
use crate::app::App;

pub const ID: &str = "home";
const BETWEEN_ROUNDS: Ticks = secs(3.0);

struct Attract {
    lineup: Lineup,
    waiting: Ticks,
}

pub fn opening(app: &App, seed: u64) -> Opening {
    let first = (seed % 3) as usize;
    let state = AlienFighter::round(TUNING, [Alien::ALL[first], Alien::ALL[(first + 1) % 3]], seed);
    let mut lineup = Lineup::default();
    Side::BOTH.into_iter().for_each(|side| lineup.seat(side, Level::new(4), &state));
    let terms = Terms { frozen: app.settings.reduced_motion, ..Terms::local(ID) };
    Opening { seats: lineup.seats(&state), mode: Box::new(Attract { lineup, waiting: BETWEEN_ROUNDS }), terms, state }
}

impl Mode for Attract {
    fn tick(&mut self, app: &mut App, _: [Input; 2]) {
        self.lineup.play(app, Default::default());
        if app.phase().outcome().is_some() && self.waiting.count_down() {
            app.enter(opening(app, app.state.arena.seed + 1));
        }
    }
}
