//! Rounds as their set-up and inputs: recording them, the `.replay` file, and playing them back.
//!
//! ```
//! use replay::{Playback, Player, Recorder, Replay};
//! use sim::{Events, Game, Input, State};
//!
//! let (mut state, mut events) = (State::new(Game::ModelDuel, 7), Events::default());
//! let mut recorder = Recorder::new([Player::Person, Player::Standard]);
//! let replay = loop {
//!     let (before, inputs) = (state, [Input::default(); 2]);
//!     state.step(inputs, &mut events);
//!     if let Some(finished) = recorder.record(&before, inputs, &state) {
//!         break finished?;
//!     }
//! };
//!
//! let fragment = replay.to_text();
//! let mut playback = Playback::open(Replay::from_text(&fragment)?)?;
//! playback.seek(playback.replay().ticks());
//! assert_eq!(playback.state().hash(), state.hash());
//! # Ok::<(), replay::Error>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bits;
mod body;
mod error;
mod fighters;
mod file;
mod inputs;
mod playback;
mod recorder;
mod round;
mod scene;

pub use error::Error;
pub use fighters::Unpack;
pub use file::{FORMAT_VERSION, MAX_BYTES};
pub use playback::{Mark, Playback};
pub use recorder::Recorder;
pub use round::{MAX_NAME_CHARS, MAX_TICKS, Online, Player, Replay};
pub use scene::Scene;
