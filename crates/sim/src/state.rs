//! The whole state of a game, and the one function that advances it.

use serde::{Deserialize, Serialize};

use crate::alien_fighter::AlienFighter;
use crate::input::Intent;
use crate::model_duel::ModelDuel;
use crate::trump_vs_biden::TrumpVsBiden;
use crate::{Arena, Bounds, Events, Fx, Input, Side, alien_fighter, hash, model_duel, trump_vs_biden};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    AlienFighter,
    ModelDuel,
    TrumpVsBiden,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::AlienFighter, Self::ModelDuel, Self::TrumpVsBiden];

    /// The name used in addresses, scripts and files.
    pub fn id(self) -> &'static str {
        match self {
            Self::AlienFighter => "alien-fighter",
            Self::ModelDuel => "model-duel",
            Self::TrumpVsBiden => "trump-vs-biden",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id() == id)
    }
}

/// The part of the state that is particular to one game, its tuning table included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    AlienFighter(AlienFighter),
    ModelDuel(ModelDuel),
    TrumpVsBiden(TrumpVsBiden),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub arena: Arena,
    pub rules: Rules,
}

impl State {
    /// A game at its first screen.
    pub fn new(game: Game, seed: u64) -> Self {
        match game {
            Game::AlienFighter => AlienFighter::open(alien_fighter::TUNING, seed),
            Game::ModelDuel => ModelDuel::open(model_duel::TUNING, model_duel::Mode::Standard, seed),
            Game::TrumpVsBiden => TrumpVsBiden::open(trump_vs_biden::TUNING, seed),
        }
    }

    pub fn game(&self) -> Game {
        match self.rules {
            Rules::AlienFighter(_) => Game::AlienFighter,
            Rules::ModelDuel(_) => Game::ModelDuel,
            Rules::TrumpVsBiden(_) => Game::TrumpVsBiden,
        }
    }

    /// Advances by 1/60 s. `events` is left holding what happened in this tick.
    pub fn step(&mut self, inputs: [Input; 2], events: &mut Events) {
        let arena = &mut self.arena;
        arena.tick = arena.tick.wrapping_add(1);
        events.begin(arena.tick);
        let intents = Side::BOTH.map(|side| Intent::new(inputs[side], arena.held[side]));
        arena.held = inputs.map(|input| input.held);
        match &mut self.rules {
            Rules::AlienFighter(rules) => rules.step(arena, intents, events),
            Rules::ModelDuel(rules) => rules.step(arena, intents, events),
            Rules::TrumpVsBiden(rules) => rules.step(arena, intents[Side::P1], events),
        }
    }

    /// A fingerprint of the whole state.
    pub fn hash(&self) -> u64 {
        hash::fingerprint(self)
    }

    pub fn full_health(&self) -> Fx {
        match &self.rules {
            Rules::AlienFighter(rules) => rules.tuning.health,
            Rules::ModelDuel(rules) => rules.tuning.health,
            Rules::TrumpVsBiden(rules) => rules.tuning.hearts,
        }
    }

    pub fn bounds(&self) -> Bounds {
        match &self.rules {
            Rules::AlienFighter(rules) => rules.tuning.bounds,
            Rules::ModelDuel(rules) => rules.tuning.bounds,
            Rules::TrumpVsBiden(rules) => rules.tuning.bounds,
        }
    }
}
