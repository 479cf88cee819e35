//! What the Fighter Maker does to a fighter's file. `docs/create/maker.md` describes it as a player meets it.
//!
//! Every function takes a file that is valid, and leaves one that is.
#![forbid(unsafe_code)]

pub mod body;
pub mod library;
pub mod mending;
pub mod sliders;
pub mod surprise;
pub mod trials;

mod changes;
mod kind;
mod norms;
mod stock;
mod timing;

use fighters::file::written::Fighter;
use fighters::file::{self, Mistake};
pub use kind::Kind;
use sim::main_event::FighterId;
pub use stock::palettes;
pub use timing::retime;

/// For judging or playing. The table is never freed.
pub fn compiled(fighter: &Fighter) -> Result<FighterId, Mistake> {
    Ok(file::read(&file::write(fighter, ""))?.into())
}
