//! Online play, with no I/O: bytes and the time are handed in, and bytes are handed back.
//!
//! - [`wire`] is what a page and a room server say to each other.
//! - [`Match`] is one player's end of a rollback match, over any transport that may lose, repeat and reorder.
//! - [`Broadcast`] and [`Watch`] carry the confirmed ticks to those who look on.
#![forbid(unsafe_code)]

pub mod wire;

mod feed;
mod rollback;
mod version;
mod watching;

pub use rollback::{
    Confirmed, GIVE_UP_AFTER, MAX_DELAY, MAX_ROLLBACK, Match, Outgoing, Progress, Readout, Route, Status, Timeline,
    delay_for,
};
use sim::model_duel::{self, Mode, ModelDuel};
use sim::{Game, State};
pub use version::{PROTOCOL, rules_version};
pub use watching::{Broadcast, Watch};

/// Milliseconds on any clock that never goes back.
pub type Millis = u32;

/// The state in which an online match begins, for the games that two can play.
pub fn opening_state(game: Game, seed: u64) -> Option<State> {
    match game {
        Game::AlienFighter => Some(State::new(game, seed)),
        Game::ModelDuel => Some(ModelDuel::open(model_duel::TUNING, Mode::Versus, seed)),
        Game::TrumpVsBiden => None,
    }
}
