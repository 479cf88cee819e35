//! What the games' views are built from.

mod acting;
pub mod effects;
mod moment;
mod scenery;

pub use acting::latest_blow;
pub use moment::{Framing, Interpolation, Moment, feet_in};
pub use scenery::{BODY_MARK, Platform, framing, reach_mark};
