//! `getGameState` and `setGameState` without the browser: [`describe`] and [`patch`] work on plain [`Value`]s.
#![forbid(unsafe_code)]

mod describe;
mod field;
mod games;
mod patch;
mod value;

pub use describe::{describe, phase_name};
pub use games::main_event::register as register_main_event;
pub use patch::patch;
pub use value::Value;

/// All that a script can see and change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// `None` at home.
    pub state: Option<sim::State>,
    pub paused: bool,
}
