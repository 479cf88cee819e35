//! Round after round, between people or against the computer.

use feedback::Seat;
use sim::{Game, Input, State};

use super::{Mode, Opening, Terms};
use crate::address::Address;
use crate::app::App;

struct Versus;

pub fn opening(game: Game, address: &Address) -> Opening {
    let opponent = if game == Game::AlienFighter { Seat::Local } else { Seat::Computer };
    let state = State::new(game, address.seed());
    Opening { mode: Box::new(Versus), terms: Terms::local("versus"), state, seats: [Seat::Local, opponent] }
}

impl Mode for Versus {
    fn tick(&mut self, app: &mut App, inputs: [Input; 2]) {
        app.play(inputs);
    }
}
