//! Seeded rounds between two players, for measuring balance. The page does not use this.

use sim::alien_fighter::{self, Alien, AlienFighter};
use sim::main_event::{FighterId, MainEvent, ROSTER};
use sim::model_duel::{self, Mode, ModelDuel};
use sim::{Buttons, Events, Game, Input, Outcome, Side, State, TICKS_PER_SECOND};

use crate::main_event::simple::{SimplePlan, SimplePlayer};
use crate::reference::{Masher, Repeater, Rush, Rusher};
use crate::{Bot, Level};

/// A round that lasts longer is drawn.
pub const TIME_LIMIT: u32 = 99 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Computer(Level),
    Masher,
    /// Repeats the basic attack.
    Script,
    /// Repeats Model Duel's heavy attack.
    HeavyScript,
    /// Walks in and mashes, with no reaction delay: see [`Rush::usual`].
    Rusher,
    /// In Main Event.
    Simple(SimplePlan),
}

/// The game, and the fighters, with which a round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Aliens([Alien; 2]),
    /// Alien Fighter, with the nine pairs of fighters in turn.
    AnyAliens,
    /// Model Duel under its versus rules.
    Duel,
    /// A whole match of Main Event, between these fighters. `None` is each of the roster in turn.
    Fighters([Option<FighterId>; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub stage: Stage,
    pub players: [Player; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rounds: u32,
    pub wins: [u32; 2],
}

impl Stage {
    pub fn game(self) -> Game {
        match self {
            Self::Aliens(_) | Self::AnyAliens => Game::AlienFighter,
            Self::Duel => Game::ModelDuel,
            Self::Fighters(_) => Game::MainEvent,
        }
    }

    pub fn start(self, seed: u64) -> State {
        match self {
            Self::Aliens(aliens) => AlienFighter::round(alien_fighter::TUNING, aliens, seed),
            Self::AnyAliens => Self::Aliens([seed, seed / 3].map(|n| Alien::ALL[(n % 3) as usize])).start(seed),
            Self::Duel => ModelDuel::open(model_duel::TUNING, Mode::Versus, seed),
            Self::Fighters([one, other]) => {
                let in_turn = |turn: u64| ROSTER[(turn % ROSTER.len() as u64) as usize];
                MainEvent::match_of(
                    [
                        one.unwrap_or(in_turn(seed)),
                        other.unwrap_or(in_turn(seed.wrapping_add(seed / ROSTER.len() as u64))),
                    ],
                    seed,
                )
            }
        }
    }
}

impl Player {
    /// This player in one round: a function from each state to its input.
    pub fn seated(self, side: Side, seed: u64) -> impl FnMut(&State) -> Input {
        let level = if let Self::Computer(level) = self { level } else { Level::TOP };
        let attack = if self == Self::HeavyScript { Buttons::SPECIAL } else { Buttons::ATTACK };
        let (mut bot, mut masher, mut repeater) =
            (Bot::new(side, level, seed), Masher::new(side, seed), Repeater::new(side, attack));
        let (mut rusher, mut simple) = (None, None);
        move |state| match self {
            Self::Computer(_) => bot.input(state),
            Self::Simple(plan) => simple.get_or_insert_with(|| SimplePlayer::new(side, plan, seed)).input(state),
            Self::Masher => masher.input(state),
            Self::Script | Self::HeavyScript => repeater.input(state),
            Self::Rusher => {
                if rusher.is_none() {
                    rusher = Rush::usual(state, seed).map(|rush| Rusher::new(side, rush));
                }
                rusher.as_mut().map_or_else(Input::default, |rusher| rusher.input(state))
            }
        }
    }
}

impl Pairing {
    /// Plays one round.
    pub fn play(self, seed: u64) -> Outcome {
        self.play_watched(seed, |_, _| {})
    }

    /// The same, showing each tick to `watch`.
    pub fn play_watched(self, seed: u64, mut watch: impl FnMut(&State, &Events)) -> Outcome {
        let (mut state, mut events) = (self.stage.start(seed), Events::default());
        // A computer is large, and in a debug build `map` would overflow a thread's stack with copies of it.
        let mut p1 = self.players[Side::P1].seated(Side::P1, seed);
        let mut p2 = self.players[Side::P2].seated(Side::P2, seed);
        // Main Event has a clock of its own.
        for _ in 0..if matches!(self.stage, Stage::Fighters(_)) { u32::MAX } else { TIME_LIMIT } {
            state.step([p1(&state), p2(&state)], &mut events);
            watch(&state, &events);
            if let Some(outcome) = state.arena.phase.outcome() {
                return outcome;
            }
        }
        Outcome::Draw
    }

    /// Plays one round for each seed.
    pub fn tally(self, seeds: impl Iterator<Item = u64>) -> Tally {
        let mut tally = Tally::default();
        seeds.for_each(|seed| tally.count(self.play(seed)));
        tally
    }
}

impl Tally {
    pub fn count(&mut self, outcome: Outcome) {
        self.rounds += 1;
        if let Outcome::Winner(side) = outcome {
            self.wins[side] += 1;
        }
    }

    pub fn draws(&self) -> u32 {
        self.rounds - self.wins[0] - self.wins[1]
    }

    /// P1's share of the decided rounds, in percent.
    pub fn p1_percent(&self) -> Option<f64> {
        let decided = self.wins[0] + self.wins[1];
        (decided > 0).then(|| 100.0 * f64::from(self.wins[0]) / f64::from(decided))
    }
}
