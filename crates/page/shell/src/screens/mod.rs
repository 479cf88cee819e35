//! Fills in the menus whose content changes.

pub mod controls;
pub mod match_numbers;
pub mod match_options;
pub mod replays;
pub mod seats;
pub mod settings;
