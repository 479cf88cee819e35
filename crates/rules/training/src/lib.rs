//! Training in any duel: a person as P1 against a dummy as P2.
//!
//! [`Training::step`] takes the place of [`sim::State::step`]. Model Duel must be under its versus rules, since the
//! standard enemy takes no input. Pause, frame step and slow motion only change when the caller steps.
//!
//! ```
//! use sim::alien_fighter::{Alien, AlienFighter, TUNING};
//! use sim::{Buttons, Events, fx};
//! use training::{Dummy, Training};
//!
//! let mut state = AlienFighter::round(TUNING, [Alien::Cyan, Alien::Magma], 7);
//! let (mut training, mut events) = (Training::new(7), Events::default());
//! training.set_dummy(Dummy::Shield);
//! for _ in 0..60 {
//!     training.step(&mut state, Buttons::BLAST.into(), &mut events);
//! }
//! assert_eq!(training.damage().last_hit, fx(4.5));
//! ```
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod main_event;

mod dummy;
mod readouts;
mod session;

pub use dummy::{Dummy, LONGEST_RECORDING};
pub use readouts::{COMBO_GAP, Damage, HISTORY_LENGTH, Held};
pub use session::{REFILL_AFTER, Training};
