//! The whole page without a browser.
//!
//! The browser's events go into [`Shell`]. Out come a frame to draw, writes to the HUD, and [`Effect`]s to carry out.
#![forbid(unsafe_code)]

mod address;
mod clock;
mod devices;
mod effect;
mod fighter_files;
mod film;
mod menus;
mod screens;
mod session;
mod shell;
mod stored;

pub use address::{Address, REPLAY_FRAGMENT};
pub use devices::{Focus, KeyPress, Pointer, Target};
pub use effect::Effect;
pub use fighter_files::{fighter_in, register as register_fighter_files, replay_from_text};
pub use modes::Status;
pub use shell::{Host, OpenOnline, PREVIEW_SLOT, Shell, register_main_event, register_main_event_solo, register_solo};
pub use shell::{ghosts, maker};
pub use stored::Store;

pub use crate::film::Film;
