//! What is kept between visits. What a blocked or full storage refuses is held in memory, and tried again.

pub mod fighters;
pub mod progress;
mod replays;
mod runs;
mod scores;
mod settings;
mod store;

pub use replays::{Replays, StoredRound};
pub use runs::StoredRun;
pub use scores::Scores;
pub use settings::Settings;
pub use store::Store;
