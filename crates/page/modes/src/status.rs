//! What the screens that are written in JavaScript may know of the page. They are told whenever it changes.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// `None` at home.
    pub game: Option<&'static str>,
    pub is_loading: bool,
    pub phase: &'static str,
    /// The names of the two fighters.
    pub fighters: [&'static str; 2],
    /// For each side's fighter that does not come with the game: its link, and the id of any character that is its body.
    pub guests: [[&'static str; 2]; 2],
    /// The id of the mode's [`crate::Kind`].
    pub mode: &'static str,
    /// The rest is the mode's to fill in.
    pub seat: Option<OnlineSeat>,
    pub room: Option<RoomStage>,
    pub rated_ending: Option<RatedEnding>,
    pub daily_run: Option<DailyStage>,
    /// Of a daily run that is over. It is empty if a script has patched the run.
    pub daily_replay: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OnlineSeat {
    P1,
    P2,
    Watcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RoomStage {
    Arriving,
    Waiting,
    Playing,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RatedEnding {
    Played,
    /// The referee never let this page in.
    Missed,
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DailyStage {
    /// The script has not arrived, or there is no server.
    Unconnected,
    Preparing,
    Ready,
    Running,
    Over,
}

impl OnlineSeat {
    pub fn of(side: Option<sim::Side>) -> Self {
        side.map_or(Self::Watcher, |side| [Self::P1, Self::P2][side])
    }
}
