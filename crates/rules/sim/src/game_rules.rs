//! What every game's rules provide.

use crate::hash::Hasher;
use crate::input::Intent;
use crate::set_up::SetUp;
use crate::{Arena, Body, Bounds, Description, Events, Facing, Fx, Side, Ticks};

/// Who plays P2, for a game whose rules depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The game's own standard opponent, if it has one.
    Standard,
    /// Whoever supplies P2's input.
    Player,
}

/// The part of [`GameRules`] that comes before there is a state.
pub(crate) trait NewGame: Sized {
    const DESCRIPTION: Description;

    /// The game at its first screen.
    fn first_screen(seed: u64, opponent: Opponent) -> (Arena, Self);
}

/// The part of the state that is particular to one game, its tuning table included.
pub trait GameRules {
    /// Advances by one tick.
    fn step(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events);

    /// Passes every value on which the start of a round depends through `set_up`, and resets all the rest.
    /// The order of the values is part of the replay format.
    fn set_up(&mut self, set_up: &mut SetUp);

    /// Adds the whole value to the state's hash, which replays record.
    fn hash(&self, hasher: &mut Hasher);

    fn starting_bodies(&self) -> [Body; 2];

    fn full_health(&self, side: Side) -> Fx;

    fn bounds(&self) -> Bounds;

    /// What lists and results call a side.
    fn name_of(&self, side: Side) -> &'static str;

    /// The time until a side can use its basic attack again.
    fn next_attack_in(&self, side: Side) -> Ticks;

    /// Whether the rules play P2 themselves, and ignore its input.
    fn has_standard_opponent(&self) -> bool {
        false
    }

    /// Whether a side has confirmed its choice at player select.
    fn is_locked_in(&self, _side: Side) -> bool {
        true
    }

    /// What to give [`GameRules::choose`] for the side's present fighter.
    fn choice_of(&self, side: Side) -> &'static str {
        self.name_of(side)
    }

    /// At player select, highlights this fighter for a side.
    fn choose(&mut self, _side: Side, _choice: &str) {}

    /// Gives P2 the fighter for a stage of the arcade, counted from 0.
    fn choose_rival(&mut self, _stage: usize) {}

    /// `None` where the two sides always face each other.
    fn facing(&self, _side: Side) -> Option<Facing> {
        None
    }

    fn is_dashing(&self, _side: Side) -> bool {
        false
    }

    /// False on the web until a game that loads on use has arrived. Until then a step does nothing.
    fn is_downloaded(&self) -> bool {
        true
    }

    /// Whether a round has been won, in a match that goes on.
    fn is_round_decided(&self) -> bool {
        false
    }

    /// How fast characters and projectiles move: 1, or less in slow motion.
    fn speed(&self) -> Fx {
        Fx::ONE
    }
}
