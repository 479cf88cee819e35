//! What a player can choose on one tick.

use serde::{Deserialize, Serialize};
use sim::Buttons;
use sim::main_event::Fighter;
use sim::main_event::commands::toward;
use sim::main_event::tables::MOST_MOVES;

/// Where the stick is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Still,
    Forward,
    Back,
    Crouch,
    /// Down and back.
    Guard,
}

/// A way is 1 for forward, −1 for back, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// Goes on as it was.
    Same,
    Hold(Stance),
    Jump(i8),
    Dash(i8),
    /// A push-block, or a cancel for meter.
    Cancel,
    BreakThrow,
    /// By its number in the ghost's list.
    Move(u8),
}

const FIRST_MOVE: u8 = 13;
pub(crate) const CODES: usize = FIRST_MOVE as usize + MOST_MOVES;

impl Stance {
    const ALL: [Self; 5] = [Self::Still, Self::Forward, Self::Back, Self::Crouch, Self::Guard];

    /// `ahead` is 1 if the opponent is to the right, and otherwise −1.
    pub(crate) fn of(fighter: &Fighter, ahead: i32) -> Self {
        match (fighter.hands.stick.y < 0, fighter.hands.stick.ahead(ahead)) {
            (true, -1) => Self::Guard,
            (true, _) => Self::Crouch,
            (false, 1) => Self::Forward,
            (false, -1) => Self::Back,
            (false, _) => Self::Still,
        }
    }

    pub fn buttons(self, ahead: i32) -> Buttons {
        match self {
            Self::Still => Buttons::NONE,
            Self::Forward => toward(ahead),
            Self::Back => toward(-ahead),
            Self::Crouch => Buttons::DOWN,
            Self::Guard => toward(-ahead) | Buttons::DOWN,
        }
    }
}

impl Choice {
    pub fn is_action(self) -> bool {
        !matches!(self, Self::Same | Self::Hold(_))
    }

    /// The codes are part of a ghost's text.
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Same => 0,
            Self::Hold(stance) => 1 + stance as u8,
            Self::Jump(way) => (7 + way.signum()) as u8,
            Self::Dash(way) => 9 + u8::from(way > 0),
            Self::Cancel => 11,
            Self::BreakThrow => 12,
            Self::Move(number) => FIRST_MOVE + number,
        }
    }

    pub(crate) fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Same,
            1..=5 => Self::Hold(Stance::ALL[usize::from(code) - 1]),
            6..=8 => Self::Jump(code as i8 - 7),
            9 | 10 => Self::Dash(if code == 9 { -1 } else { 1 }),
            11 => Self::Cancel,
            12 => Self::BreakThrow,
            _ => Self::Move(code - FIRST_MOVE),
        }
    }
}
