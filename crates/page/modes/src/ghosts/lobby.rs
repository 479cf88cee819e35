//! Two fighters standing behind the ghosts' screen, until it begins a match.

use replay::Player;
use sim::{Game, Input, State};

use super::SCREEN;
use crate::{Context, Kind, Mode, Opening, Step};

struct Lobby(Kind);

/// The script tells by the kind which of its screens to show.
pub fn opening(kind: Kind, seed: u64) -> Opening {
    Opening::new(Lobby(kind), State::new(Game::MainEvent, seed))
}

impl Mode for Lobby {
    fn kind(&self) -> Kind {
        self.0
    }

    fn players(&self, _: &State) -> [Player; 2] {
        [Player::Standard; 2]
    }

    fn tick(&mut self, _: &Context, _: [Input; 2]) -> Step<'_> {
        Step::Wait
    }

    fn required_menu(&self) -> Option<&'static str> {
        Some(SCREEN)
    }
}
