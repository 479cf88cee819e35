//! States that begin with a given tuning table or fighters, for tests, benchmarks and the fight behind the home page.

use crate::alien_fighter::{self, Alien, AlienFighter};
use crate::main_event::{FighterId, MainEvent};
use crate::model_duel::{self, Mode, ModelDuel};
use crate::trump_vs_biden::{self, TrumpVsBiden};
use crate::{Arena, Phase, Rules, State};

impl AlienFighter {
    /// The game at player select.
    pub fn open(tuning: alien_fighter::Tuning, seed: u64) -> State {
        start(Rules::AlienFighter(Self::unchosen(tuning)), Phase::Select, seed)
    }

    /// The game at the start of a first round between these two, with no player select before it.
    pub fn round(tuning: alien_fighter::Tuning, aliens: [Alien; 2], seed: u64) -> State {
        start(Rules::AlienFighter(Self::rested(tuning, aliens, true)), Phase::Playing, seed)
    }
}

impl ModelDuel {
    /// The game at the start of a duel.
    pub fn open(tuning: model_duel::Tuning, mode: Mode, seed: u64) -> State {
        start(Rules::ModelDuel(Self::rested(tuning, mode)), Phase::Playing, seed)
    }
}

impl TrumpVsBiden {
    /// The game at its title card.
    pub fn open(tuning: trump_vs_biden::Tuning, seed: u64) -> State {
        start(Rules::TrumpVsBiden(Self::rested(tuning)), Phase::Ready, seed)
    }

    /// The game at the first tick of the daily run, which is the same for the page and for the server.
    pub fn daily(seed: u64) -> State {
        start(Rules::TrumpVsBiden(Self::rested(trump_vs_biden::TUNING)), Phase::Playing, seed)
    }
}

impl MainEvent {
    /// The game at the first announcement of a match between these two.
    pub fn match_of(ids: [FighterId; 2], seed: u64) -> State {
        start(Rules::MainEvent(Self::new(ids, true)), Phase::Playing, seed)
    }
}

fn start(rules: Rules, phase: Phase, seed: u64) -> State {
    State { arena: Arena::new(seed, phase, rules.starting_bodies()), rules }
}
