//! The modes that only Main Event has. They are downloaded after its player select.

mod arcade;
mod coaching;
mod courses;
mod own_trials;
mod practice;
mod training_tools;
mod wording;

use replay::{Playback, Replay};
use sim::main_event::{Choice, MainEvent, ROSTER, Setting};
use sim::{Buttons, Events, ExtraMode, Game, Random, Side, State};
use stage::hud::Hud;

use crate::game_tools::GameTools;
use crate::{KeptRun, Opening};
use parts::{Absent, Part};
use sim::main_event::FighterId;

/// What an address asks for.
pub struct Wanted<'a> {
    pub mode: ExtraMode,
    /// Of the lesson or the trial, from 1.
    pub number: Option<u64>,
    pub seed: u64,
    /// The arcade run to go on with.
    pub run: Option<&'a KeptRun>,
    /// The player's own fighters, with one of which that run may have begun.
    pub guests: &'static [FighterId],
    /// Whether the player has achieved the thing of this name.
    pub has_achieved: &'a dyn Fn(&str) -> bool,
}

/// Opens the drill of the coach's tip with this index.
pub type OpenDrill = Box<dyn Fn(usize) -> Option<Opening>>;

pub trait Modes: Sync {
    /// `None` for a mode that all duels share.
    fn open(&self, wanted: Wanted) -> Option<Opening>;
    /// Writes the coach's screen for a side of a match. `set` may hold others between the same fighters.
    fn coach(&self, playback: Playback, set: &[Replay], side: Side, hud: &mut Hud) -> OpenDrill;
    fn training_tools(&self, seed: u64) -> Box<dyn GameTools>;
    /// Each combo is the indices of its moves.
    fn own_trials(&self, id: FighterId, combos: Vec<Vec<u8>>) -> Option<Opening>;
    /// The start of a one-round fight for the home page, with fighters and a stage that follow from the seed.
    fn exhibition(&self, seed: u64) -> State;
    /// Writes the buttons of the Learn screen, which never change.
    fn list_courses(&self, hud: &mut Hud);
}

struct Downloaded;

impl Modes for Downloaded {
    fn open(&self, wanted: Wanted) -> Option<Opening> {
        match wanted.mode {
            ExtraMode::Arcade => Some(arcade::opening(&wanted)),
            ExtraMode::Lesson | ExtraMode::Trial => Some(courses::opening(&wanted)),
            _ => None,
        }
    }

    fn coach(&self, playback: Playback, set: &[Replay], side: Side, hud: &mut Hud) -> OpenDrill {
        coaching::show_habit(playback.replay(), set, side, hud);
        coaching::show(playback, side, hud)
    }

    fn training_tools(&self, seed: u64) -> Box<dyn GameTools> {
        training_tools::new(seed)
    }

    fn own_trials(&self, id: FighterId, combos: Vec<Vec<u8>>) -> Option<Opening> {
        own_trials::opening(id, combos)
    }

    fn exhibition(&self, seed: u64) -> State {
        let (mut state, mut random) = (State::new(Game::MainEvent, seed), Random::new(seed));
        if let Some(rules) = MainEvent::of_mut(&mut state.rules) {
            let first = random.below(ROSTER.len() as u32) as usize;
            let second = (first + 1 + random.below(ROSTER.len() as u32 - 1) as usize) % ROSTER.len();
            rules.choices = [first, second].map(|card| Choice { id: ROSTER[card], color: 0, is_locked: true });
            rules.options.0[Setting::Rounds as usize] = Setting::ONE_ROUND;
        }
        state.step([Buttons::START.into(); 2], &mut Events::default());
        if let Some(rules) = MainEvent::of_mut(&mut state.rules) {
            rules.start_fighting();
            rules.fight.fighters.iter_mut().for_each(|fighter| fighter.meter = fighter.tuning().bar);
        }
        state
    }

    fn list_courses(&self, hud: &mut Hud) {
        courses::fill_lists(hud);
    }
}

parts::slot! {
    pub static MODES: dyn Modes = Downloaded, in MainEventSolo;
    pub fn register();
}

/// The modes, once they and the game itself are both there.
pub fn downloaded() -> Result<&'static dyn Modes, Absent> {
    if Part::MainEvent.has_arrived() { MODES.get() } else { Err(Absent(Part::MainEvent)) }
}

/// `None` in any other game, and for a mode that all duels share.
pub fn opening_for(state: &State, wanted: Wanted) -> Result<Option<Opening>, Absent> {
    Ok(if MainEvent::of(state).is_some() { downloaded()?.open(wanted) } else { None })
}

/// `None` in any other game.
pub(crate) fn tools_for(state: &State) -> Option<Box<dyn GameTools>> {
    MainEvent::of(state).map(|_| MODES.required().training_tools(state.arena.seed))
}
