//! The modes that have a ghost in them. They are downloaded on use, and `site/ghosts/` has their screens.

pub mod challenge;
pub mod drill;
pub mod lobby;

/// The id of the dialog that those screens share.
const SCREEN: &str = "ghosts";
