//! The ways to play. A [`Mode`] decides where each side's input comes from, and what surrounds the rounds.
#![forbid(unsafe_code)]

pub mod arcade;
pub mod attract;
pub mod daily;
mod ending;
mod game_tools;
pub mod ghosts;
pub mod lineup;
pub mod main_event;
pub mod showcase;
pub mod training_mode;
pub mod versus;
pub mod viewer;
pub mod waiting;

mod kept_run;
mod mode;
mod status;
mod tempo;

pub use kept_run::KeptRun;
pub use mode::{Context, Kind, Mode, Opening, Request, Shown, Step};
pub use status::{DailyStage, OnlineSeat, RatedEnding, RoomStage, Status};
pub use tempo::Tempo;
pub use viewer::Minutes;
