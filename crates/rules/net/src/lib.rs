//! Online play, with no I/O: bytes and the time are handed in, and bytes are handed back.
//!
//! - [`wire`] is what a page and a room server say to each other, and [`roster`] the same for the room's screen.
//! - [`Match`] is one player's end of a rollback match, over any transport that may lose, repeat and reorder.
//! - [`rated`] is the same for a match whose inputs all go through a referee.
//! - [`Broadcast`] and [`Watch`] carry the confirmed ticks to those who look on.
#![forbid(unsafe_code)]

pub mod rated;
pub mod roster;
pub mod wire;

mod feed;
mod guests;
mod rollback;
mod start;
mod version;
mod watching;

pub use feed::{Arriving, Resume};
pub use guests::Guests;
pub use rollback::{
    GIVE_UP_AFTER, MAX_DELAY, MAX_ROLLBACK, Match, Outgoing, Progress, Readout, Route, Status, Timeline, delay_for,
};
pub use sim::Confirmed;
pub use start::opening_state;
pub use version::{PROTOCOL, rules_version};
pub use watching::{Broadcast, Watch};

/// Milliseconds on any clock that never goes back.
pub type Millis = u32;
