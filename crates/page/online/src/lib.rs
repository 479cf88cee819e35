//! Online play, as three modes in a row: arriving at a room, being in it, and the message that ends it.
//!
//! It does no I/O of its own. The page hands it a [`Browser`], and tests hand it one that runs in memory.
#![forbid(unsafe_code)]

mod arrival;
mod browser;
mod ending;
mod invitation;
mod player;
mod rated;
mod room;
mod screen;
mod server_link;
mod watcher;

pub use arrival::opening;
pub use browser::{Browser, Channel, ChannelEvent, Preferences, Socket, SocketEvent};
