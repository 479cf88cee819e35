//! One recorded round.

use alloc::string::String;

use sim::{Game, Outcome, Side, State, TICKS_PER_SECOND};

use crate::inputs::Inputs;

/// Four hours.
pub const MAX_TICKS: u32 = 4 * 60 * 60 * TICKS_PER_SECOND;

pub const MAX_NAME_CHARS: usize = 32;

/// Who played a side. It is only for display: a replay holds the computer's inputs like anyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    /// The opponent that is part of the rules, in Model Duel and Trump vs Biden.
    Standard,
    /// The computer at this level.
    Computer(u8),
    Ghost,
}

/// Who played a round that was fought online.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Online {
    /// The side of the player who recorded it.
    pub own_side: Side,
    /// Empty for a player who gave none. A file holds the first [`MAX_NAME_CHARS`] characters.
    pub names: [String; 2],
    /// The side that gave the round up before its end.
    pub forfeiter: Option<Side>,
}

/// A round, or its beginning. All that a list of replays shows can be read from it without playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) players: [Player; 2],
    pub(crate) start: State,
    pub(crate) inputs: Inputs,
    pub(crate) end: End,
    /// `None` for a round that was played at one screen.
    pub online: Option<Online>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub outcome: Option<Outcome>,
    pub score: [u32; 2],
    pub hash: u64,
}

impl End {
    pub fn at(state: &State) -> Self {
        Self { outcome: state.arena.phase.outcome(), score: state.arena.score, hash: state.hash() }
    }
}

impl Replay {
    pub fn game(&self) -> Game {
        self.start.game()
    }

    pub fn players(&self) -> [Player; 2] {
        self.players
    }

    /// The state before the first tick, with the fighters, the mode and the tuning table.
    pub fn start(&self) -> &State {
        &self.start
    }

    pub fn ticks(&self) -> u32 {
        self.inputs.ticks()
    }

    /// `None` for a round that was cut short.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end.outcome
    }

    /// The outcome, or else the win that a forfeit gave.
    pub fn result(&self) -> Option<Outcome> {
        self.outcome().or(self.forfeiter().map(|side| Outcome::Winner(side.other())))
    }

    /// The side that gave up a round which was cut short.
    pub fn forfeiter(&self) -> Option<Side> {
        self.online.as_ref()?.forfeiter.filter(|_| self.outcome().is_none())
    }

    /// The score after the last tick.
    pub fn score(&self) -> [u32; 2] {
        self.end.score
    }

    /// [`State::hash`] after the last tick.
    pub fn hash(&self) -> u64 {
        self.end.hash
    }
}
