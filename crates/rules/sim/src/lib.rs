//! The rules of Ringside's games.
//!
//! [`State::step`] takes a state and one [`Input`] per player to the next state, and records what happened as
//! [`Event`]s. It reads no clock, does no I/O and allocates nothing, and its arithmetic is integer and saturating,
//! so every platform agrees to the bit and no state can make it panic.
#![no_std]
#![forbid(unsafe_code)]

pub mod alien_fighter;
pub mod main_event;
pub mod model_duel;
pub mod trump_vs_biden;

mod action;
mod arena;
mod body;
mod description;
mod event;
mod fixed;
mod game_rules;
mod games;
mod happening;
mod hash;
mod input;
mod random;
mod set_up;
mod side;
mod starts;
mod state;
mod ticks;
mod vector;

pub use action::Action;
pub use arena::{Arena, MAX_PROJECTILES, Outcome, Phase, Projectile, WIND_UP};
pub use body::{Body, Bounds};
pub use description::{Best, Control, Description, ExtraMode, FieldTouch, Seats};
pub use event::{Attack, Event, EventKind, Events, Hit, Threat};
pub use fixed::{Fx, fx};
pub use game_rules::{GameRules, Opponent};
pub use games::{Game, Rules};
pub use hash::Hasher;
pub use input::{Buttons, Input, Intent};
pub use random::Random;
pub use set_up::SetUp;
pub use side::{Facing, Side};
pub use state::{Confirmed, State};
pub use ticks::{TICKS_PER_SECOND, Ticks, secs};
pub use vector::Vector;
