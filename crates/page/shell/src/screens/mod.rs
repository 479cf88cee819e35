//! Fills in the menus whose content changes.

pub mod controls;
pub mod replays;
pub mod seats;
pub mod settings;
