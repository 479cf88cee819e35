//! The modes that only Main Event has. They are downloaded with that game.

mod arcade;
mod coaching;
mod courses;
mod practice;
mod story;
mod training_tools;
mod wording;

use stage::hud::Hud;
use replay::Playback;
use sim::main_event::MainEvent;
use sim::{ExtraMode, Side, State, on_use};

pub use self::courses::fill_lists;
use crate::game_tools::GameTools;
use crate::{KeptRun, Opening};

/// What an address asks for.
pub struct Wanted<'a> {
    pub mode: ExtraMode,
    /// Of the lesson or the trial, from 1.
    pub number: Option<u64>,
    pub seed: u64,
    /// The arcade run to go on with.
    pub run: Option<&'a KeptRun>,
    /// Whether the player has achieved the thing of this name.
    pub has_achieved: &'a dyn Fn(&str) -> bool,
}

/// Opens the drill of the coach's tip with this index.
pub type OpenDrill = Box<dyn Fn(usize) -> Option<Opening>>;

pub struct Code {
    open: fn(Wanted) -> Option<Opening>,
    /// Writes the coach's screen for a side of a match.
    pub coach: fn(Playback, Side, &mut Hud) -> OpenDrill,
    tools: fn(u64) -> Box<dyn GameTools>,
}

on_use! {
    /// `None` until the game has been downloaded.
    pub fn code() -> Code = Code { open, coach: coaching::show, tools: training_tools::new };
    pub fn install();
}

fn open(wanted: Wanted) -> Option<Opening> {
    match wanted.mode {
        ExtraMode::Arcade => Some(arcade::opening(wanted.seed, wanted.run)),
        ExtraMode::Lesson | ExtraMode::Trial => Some(courses::opening(&wanted)),
        ExtraMode::Training | ExtraMode::Online | ExtraMode::Daily => None,
    }
}

/// `None` in any other game, and for a mode that all duels share.
pub fn opening_for(state: &State, wanted: Wanted) -> Option<Opening> {
    MainEvent::of(state).and(code()).and_then(|code| (code.open)(wanted))
}

/// `None` in any other game.
pub(crate) fn tools_for(state: &State) -> Option<Box<dyn GameTools>> {
    MainEvent::of(state).and(code()).map(|code| (code.tools)(state.arena.seed))
}
