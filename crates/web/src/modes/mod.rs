//! The ways to play. A mode decides where each side's input comes from, and what surrounds the rounds.

mod arcade;
mod attract;
pub mod lineup;
mod practice;
mod tempo;
mod versus;
mod viewer;

use feedback::Seat;
use sim::{Game, Input, State};

use crate::address::Address;
use crate::app::App;

/// While one of these runs, the app holds no mode. What the app must know meanwhile is in its [`Terms`].
pub trait Mode {
    /// Runs one tick, given what the people at this screen hold.
    fn tick(&mut self, app: &mut App, inputs: [Input; 2]);

    /// Writes its part of the HUD, after the game's own.
    fn show(&mut self, _app: &mut App) {}

    /// Takes a button's action that the screens do not know.
    fn act(&mut self, _app: &mut App, _verb: &str, _object: &str) {}

    /// What follows a round, if that is not a rematch. It is empty where nothing does.
    fn next_round(&self) -> Option<&'static str> {
        None
    }

    /// Another mode is about to take over.
    fn leave(&mut self, _app: &mut App) {}
}

#[derive(Clone, Copy)]
pub struct Terms {
    /// For the style sheet: `<body data-mode>`.
    pub id: &'static str,
    /// Others share the clock: it never pauses or slows, and takes no patch.
    pub live: bool,
    /// A factor on the passing of game time.
    pub speed: f64,
    /// Time stands still with no menu open, and can be stepped.
    pub frozen: bool,
}

impl Terms {
    pub const fn local(id: &'static str) -> Self {
        Self { id, live: false, speed: 1.0, frozen: false }
    }

    pub fn is_home(&self) -> bool {
        self.id == attract::ID
    }

    /// The round plays itself, so no touch is part of the fight.
    pub fn is_show(&self) -> bool {
        self.is_home() || self.id == viewer::ID
    }
}

/// How a mode begins.
pub struct Opening {
    pub mode: Box<dyn Mode>,
    pub terms: Terms,
    pub state: State,
    pub seats: [Seat; 2],
}

/// What an address asks for.
pub fn opening(app: &App, address: &Address) -> Opening {
    #[cfg(feature = "online")]
    if let Some(opening) = crate::online::opening(address) {
        return opening;
    }
    let Some(game) = address.game() else { return attract::opening(app, address.seed()) };
    match address.get("mode").as_deref().filter(|_| game != Game::TrumpVsBiden) {
        Some("arcade") => arcade::opening(game, address.seed()),
        Some("training") => practice::opening(game, address.seed()),
        _ => versus::opening(app, game, address),
    }
}
