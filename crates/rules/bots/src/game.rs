//! Which games have a computer player.

use sim::alien_fighter::AlienFighter;
use sim::model_duel::ModelDuel;
use sim::{Fx, Rules, Side, State, Vector};

/// The rules of a duel with cooldowns. These share their perception and tactics; Main Event has its own.
#[derive(Clone, Copy)]
pub(crate) enum Playable<'a> {
    AlienFighter(&'a AlienFighter),
    ModelDuel(&'a ModelDuel),
}

impl<'a> Playable<'a> {
    /// `None` for any other game. This is the crate's only match on [`Rules`].
    pub fn of(state: &'a State) -> Option<Self> {
        match &state.rules {
            Rules::AlienFighter(rules) => Some(Self::AlienFighter(rules)),
            Rules::ModelDuel(rules) => Some(Self::ModelDuel(rules)),
            Rules::TrumpVsBiden(_) | Rules::MainEvent(_) => None,
        }
    }

    /// Whether `side` must turn round before it can strike something that is `gap` away.
    pub fn faces_away(self, side: Side, gap: Vector) -> bool {
        match self {
            Self::AlienFighter(rules) => gap.x * rules.fighters[side].facing.sign() < Fx::ZERO,
            Self::ModelDuel(_) => false,
        }
    }

    /// How far the basic attack reaches.
    pub fn reach(self) -> Fx {
        match self {
            Self::AlienFighter(rules) => rules.tuning.strike.reach,
            Self::ModelDuel(rules) => rules.tuning.reach,
        }
    }
}
