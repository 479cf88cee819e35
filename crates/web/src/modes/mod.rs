//! The ways to play. A mode decides where each side's input comes from, and what surrounds the rounds.

mod versus;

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
}

impl Terms {
    pub const fn local(id: &'static str) -> Self {
        Self { id, live: false, speed: 1.0 }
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
pub fn opening(address: &Address) -> Opening {
    #[cfg(feature = "online")]
    if let Some(opening) = crate::online::opening(address) {
        return opening;
    }
    versus::opening(address.game().unwrap_or(Game::AlienFighter), address)
}
