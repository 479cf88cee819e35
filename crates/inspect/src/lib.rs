//! `getGameState` and `setGameState` without the browser: [`describe`] and [`patch`] work on plain [`Value`]s.
//!
//! This ships in the page, so it builds its messages by hand and leaves `core::fmt` out.
#![forbid(unsafe_code)]

mod describe;
mod field;
mod patch;

pub use describe::describe;
pub use patch::patch;

/// A JavaScript value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
    /// Anything that JSON lacks, such as `undefined` or a function.
    Other,
}

/// All that a script can see and change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// `None` at home.
    pub state: Option<sim::State>,
    pub paused: bool,
}
