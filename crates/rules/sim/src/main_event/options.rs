//! What the players may choose about a match, besides their fighters.

use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use crate::Side;

/// For each [`Setting`], the number of its choice. 0 is the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(pub [u8; Setting::ALL.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// 0 is P2's own, and the rest count the stages from 1. The rules do not read it.
    Stage,
    Rounds,
    Time,
    P1Health,
    P2Health,
}

impl Setting {
    pub const ALL: [Self; 5] = [Self::Stage, Self::Rounds, Self::Time, Self::P1Health, Self::P2Health];

    pub fn choices(self) -> u8 {
        [8, 3, 4, 6, 6][self as usize]
    }
}

impl Options {
    /// A peer or a file may give any number.
    pub fn choice(self, setting: Setting) -> u8 {
        self.0[setting as usize] % setting.choices()
    }

    pub fn rounds_to_win(self, tuning: &Tuning) -> u32 {
        [tuning.rounds_to_win, 3, 1][usize::from(self.choice(Setting::Rounds))]
    }

    /// `None` for a round with no clock.
    pub fn seconds(self, tuning: &Tuning) -> Option<u16> {
        [Some(tuning.round_seconds), None, Some(30), Some(60)][usize::from(self.choice(Setting::Time))]
    }

    /// The share of its health with which a side starts each round.
    pub fn percent_health(self, side: Side) -> i32 {
        100 - 10 * i32::from(self.choice([Setting::P1Health, Setting::P2Health][side]))
    }
}
