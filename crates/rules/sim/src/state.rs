//! The whole state of a game, and the one function that advances it.

use serde::{Deserialize, Serialize};

use crate::hash::Hasher;
use crate::input::Intent;
use crate::main_event::{FighterId, MainEvent};
use crate::set_up::SetUp;
use crate::{Arena, Bounds, Events, Fx, Game, Input, Opponent, Phase, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub arena: Arena,
    pub rules: Rules,
}

impl State {
    /// A game at its first screen, against its standard opponent if it has one.
    pub fn new(game: Game, seed: u64) -> Self {
        Self::against(Opponent::Standard, game, seed)
    }

    /// A game at its first screen.
    pub fn against(opponent: Opponent, game: Game, seed: u64) -> Self {
        let (arena, rules) = game.first_screen(seed, opponent);
        Self { arena, rules }
    }

    pub fn game(&self) -> Game {
        self.rules.game()
    }

    /// Advances by 1/60 s. `events` is left holding what happened in this tick.
    pub fn step(&mut self, inputs: [Input; 2], events: &mut Events) {
        let arena = &mut self.arena;
        arena.tick = arena.tick.wrapping_add(1);
        events.begin(arena.tick);
        let intents = Side::BOTH.map(|side| Intent::new(inputs[side], arena.held[side]));
        arena.held = inputs.map(|input| input.held);
        self.rules.step(arena, intents, events);
    }

    /// A fingerprint of the whole state, which is the same on every platform.
    pub fn hash(&self) -> u64 {
        let mut hasher = Hasher::default();
        hasher.add(&(&self.arena, self.game()));
        self.rules.hash(&mut hasher);
        hasher.finish()
    }

    pub fn full_health(&self, side: Side) -> Fx {
        self.rules.full_health(side)
    }

    pub fn bounds(&self) -> Bounds {
        self.rules.bounds()
    }

    /// Whether the next tick belongs in a replay. One replay is one unbroken run of such ticks.
    pub fn is_recorded(&self) -> bool {
        self.arena.phase == Phase::Playing
    }

    /// Whether online play may show `guess`, a later state that a rollback could still take back.
    pub fn allows_showing(&self, guess: &Self) -> bool {
        guess.arena.phase == self.arena.phase && (self.rules.is_round_decided() || !guess.rules.is_round_decided())
    }

    /// Hands over the numbers from which [`State::from_set_up`] makes the start of this round.
    pub fn write_set_up(&self, write: &mut dyn FnMut(u32)) {
        let mut exchange = |number| {
            write(number);
            number
        };
        { *self }.set_up(&mut SetUp::new(self.rules_version(), &mut exchange));
    }

    /// A match from an old replay stays in that one's revision.
    pub fn rules_version(&self) -> u8 {
        MainEvent::of(self).map_or(self.game().description().rules_version, |rules| rules.revision.0)
    }

    /// The start of a round, from numbers that were written under `rules_version`.
    /// Any numbers give a playable state: one out of range is brought into it.
    pub fn from_set_up(game: Game, rules_version: u8, read: &mut dyn FnMut() -> u32) -> Self {
        let mut state = Self::new(game, 0);
        state.set_up(&mut SetUp::new(rules_version, &mut |_| read()));
        (state.arena.phase, state.arena.bodies) = (Phase::Playing, state.rules.starting_bodies());
        state
    }

    /// Gives a side of Main Event a fighter that the numbers of [`State::from_set_up`] cannot name.
    pub fn hand_fighter(&mut self, side: Side, id: FighterId) {
        MainEvent::of_mut(&mut self.rules).into_iter().for_each(|rules| rules.seat(side, id));
        self.arena.bodies = self.rules.starting_bodies();
    }

    fn set_up(&mut self, set_up: &mut SetUp) {
        set_up.arena(&mut self.arena);
        self.rules.set_up(set_up);
    }
}

/// One tick that will not be taken back, with the states on either side of it.
#[derive(Clone, Copy)]
pub struct Confirmed {
    pub before: State,
    pub inputs: [Input; 2],
    pub after: State,
}

impl MainEvent {
    pub fn of(state: &State) -> Option<&Self> {
        if let Rules::MainEvent(rules) = &state.rules { Some(rules) } else { None }
    }

    pub fn of_mut(rules: &mut Rules) -> Option<&mut Self> {
        if let Rules::MainEvent(rules) = rules { Some(rules) } else { None }
    }
}
