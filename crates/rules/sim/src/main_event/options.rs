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
    /// The numbers of these choices of [`Self::Rounds`] and [`Self::Time`].
    pub const ONE_ROUND: u8 = 2;
    pub const NO_CLOCK: u8 = 1;
    pub const THIRTY_SECONDS: u8 = 2;
    pub const ALL: [Self; 5] = [Self::Stage, Self::Rounds, Self::Time, Self::P1Health, Self::P2Health];

    pub fn choices(self) -> u8 {
        [8, 3, 4, 6, 6][self as usize]
    }
}

/// From this number on, a side's health option is a [`Condition`] that a mode has set, and not a player's choice.
const FIRST_CONDITION: u8 = 100;
const HEALTH_STEPS: u8 = 20;

/// How a side comes into a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    /// It is rounded up to a multiple of 5.
    pub percent_health: u8,
    pub half_bars: u8,
}

impl Options {
    pub fn set_condition(&mut self, side: Side, Condition { percent_health, half_bars }: Condition) {
        let lost = HEALTH_STEPS - percent_health.clamp(1, 100).div_ceil(5);
        self.0[Setting::P1Health as usize + side as usize] = FIRST_CONDITION + HEALTH_STEPS * half_bars.min(4) + lost;
    }

    pub fn condition(self, side: Side) -> Condition {
        let setting = [Setting::P1Health, Setting::P2Health][side];
        match self.0[setting as usize].checked_sub(FIRST_CONDITION) {
            Some(code) => {
                Condition { percent_health: 100 - 5 * (code % HEALTH_STEPS), half_bars: (code / HEALTH_STEPS).min(4) }
            }
            None => Condition { percent_health: 100 - 10 * self.choice(setting), half_bars: 0 },
        }
    }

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
        self.condition(side).percent_health.into()
    }
}
