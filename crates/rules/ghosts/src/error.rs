//! Why there is no ghost, or why a fight against one does not count.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotAGhost,
    Damaged,
    Newer,
    TooLong,
    /// Its fighter is a made one, and the caller has no reader of those.
    NeedsFighters,
    UnreadableFighter,
    OtherGame,
    MixedFighters,
    NothingToLearn,
    OtherFight,
    Unfinished,
    Replay(replay::Error),
}

impl Error {
    pub fn message(self) -> &'static str {
        match self {
            Self::NotAGhost => text::ghost_not_a_ghost(),
            Self::Damaged => text::ghost_damaged(),
            Self::Newer => text::ghost_newer(),
            Self::TooLong => text::ghost_too_long(),
            Self::NeedsFighters | Self::UnreadableFighter => text::ghost_unreadable_fighter(),
            Self::OtherGame => text::ghost_other_game(),
            Self::MixedFighters => text::ghost_mixed_fighters(),
            Self::NothingToLearn => text::ghost_nothing_to_learn(),
            Self::OtherFight => text::ghost_other_fight(),
            Self::Unfinished => text::ghost_unfinished(),
            Self::Replay(error) => error.message(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl std::error::Error for Error {}
