//! Stands in for online play while its code downloads.

use replay::Player;
use sim::{Input, State};

use crate::{Context, Kind, Mode, Opening, Step};

pub const KIND: Kind = Kind { id: "loading", ..Kind::ONLINE };

struct Waiting;

pub fn opening(state: State) -> Opening {
    Opening::new(Waiting, state)
}

impl Mode for Waiting {
    fn kind(&self) -> Kind {
        KIND
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Person; 2]
    }

    fn tick(&mut self, _: &Context, _: [Input; 2]) -> Step<'_> {
        Step::Wait
    }
}
