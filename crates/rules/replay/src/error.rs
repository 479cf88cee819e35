//! Why there is no replay.

use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotAReplay,
    Truncated,
    Altered,
    TooLong,
    NewerFormat,
    NewerRules,
    /// It holds a fighter's file, and the caller has given nothing to compile that with.
    NeedsFighters,
    UnreadableFighter,
    /// The file is whole, but its inputs do not lead to the end that it records.
    Diverged,
    /// The round's state was patched or restored.
    NotRecordable,
    /// No round is under way.
    NothingRecorded,
}

impl Error {
    /// A sentence for the player.
    pub fn message(self) -> &'static str {
        match self {
            Self::NotAReplay => text::replay_not_ringside_replay(),
            Self::Truncated => text::replay_replay_truncated_end(),
            Self::Altered => text::replay_replay_been_altered(),
            Self::TooLong => text::replay_replay_oversized_limit(),
            Self::NewerFormat => text::replay_replay_newer_format(),
            Self::NewerRules => text::replay_replay_was_played(),
            Self::NeedsFighters => text::replay_needs_fighters(),
            Self::UnreadableFighter => text::replay_unreadable_fighter(),
            Self::Diverged => text::replay_replay_been_altered_does(),
            Self::NotRecordable => text::replay_round_not_recordable(),
            Self::NothingRecorded => text::replay_no_round_under(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl core::error::Error for Error {}
