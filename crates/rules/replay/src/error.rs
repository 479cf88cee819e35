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
            Self::NotAReplay => "This is not a Ringside replay.",
            Self::Truncated => "This replay is truncated: its end is missing.",
            Self::Altered => "This replay has been altered or damaged.",
            Self::TooLong => "This replay is oversized: the limit is 4 hours and 4 MB.",
            Self::NewerFormat => "This replay is in a newer format. Update Ringside to play it.",
            Self::NewerRules => "This replay was played under newer rules. Update Ringside to play it.",
            Self::Diverged => "This replay has been altered: it does not play to the end that it records.",
            Self::NotRecordable => "This round is not recordable: its state was patched or restored.",
            Self::NothingRecorded => "No round is under way.",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl core::error::Error for Error {}
