//! The stage, without a browser.

mod duel_hud;
mod framing;
mod limbs;
mod look;
mod rewinding;
mod striking;
