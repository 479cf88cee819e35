//! Computer players for Main Event, for Alien Fighter, and for Model Duel under its versus rules.
//!
//! A [`Bot`] sends the same [`sim::Input`] as a person. It learns of the fight only through a late view of what is on
//! screen, and never sees the opponent's buttons. From level 3 up it also notices an opponent who repeats one plan, and
//! counters that plan.
//!
//! ```
//! use bots::{Bot, Level};
//! use sim::alien_fighter::{Alien, AlienFighter, TUNING};
//! use sim::{Events, Input, Outcome, Phase, Side};
//!
//! // For Model Duel: `ModelDuel::open(model_duel::TUNING, Mode::Versus, seed)`.
//! let mut state = AlienFighter::round(TUNING, [Alien::Cyan, Alien::Magma], 7);
//! let (mut computer, mut events) = (Bot::new(Side::P2, Level::TOP, 7), Events::default());
//! while state.arena.phase == Phase::Playing {
//!     let person = Input::default();
//!     state.step([person, computer.input(&state)], &mut events);
//! }
//! assert_eq!(state.arena.phase, Phase::Over(Outcome::Winner(Side::P2)));
//! ```
#![no_std]
#![forbid(unsafe_code)]

pub mod main_event;
pub mod pairing;
pub mod reference;
pub mod targets;

mod alien_fighter;
mod bot;
mod controller;
mod counter;
mod game;
mod level;
mod memory;
mod model_duel;
mod perception;

pub use bot::Bot;
pub use level::Level;
