//! Changes to the page's HTML.

mod arena;
mod bindings;
mod focus;
mod hints;
pub mod question;
mod writer;

pub use arena::{viewport_of, watch_arenas};
pub use bindings::{build_binding_tables, rebuild_binding_tables};
pub use focus::{move_focus, press_focused};
pub use hints::fill_hints;
pub use writer::writer_for;
