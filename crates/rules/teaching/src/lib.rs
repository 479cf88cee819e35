//! Lessons, trials and the coach. Each sets a [`Drill`]: a scene, and the steps that the player must take in it.
//!
//! Nothing here is taken on trust. A demonstration, a "too late by 3 frames" and a coach's tip are each found by playing
//! the scene out in `sim`.
#![forbid(unsafe_code)]

pub mod coach;
pub mod courses;
pub mod habit;

mod attempt;
mod demonstration;
mod drill;
mod timing;

pub use attempt::{Attempt, Fault, Verdict};
pub use demonstration::demonstrate;
pub use drill::{Drill, Escape, Need, Step};
pub use timing::explain;
