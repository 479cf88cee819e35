//! What a move does, in a word, as told from its fields.

use fighters::file::written::Move;
use fighters::tables::{Class, Defence, Guard};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Kind {
    Shot,
    Boomerang,
    Summon,
    Beam,
    Rush,
    Uppercut,
    Grab,
    Counter,
    Trap,
    Teleport,
    Dive,
    Strike,
    Stance,
    Charge,
}

impl Kind {
    pub fn of(move_: &Move) -> Self {
        let (left, bottom, right, top) = move_.hit.unwrap_or_default();
        let defence = move_.defence.map(|it| it.0);
        match move_.projectile {
            _ if move_.guard == Some(Guard::Throw) => Self::Grab,
            _ if matches!(move_.class(), Class::Light | Class::Heavy | Class::Burst) => Self::Strike,
            _ if move_.switches => Self::Stance,
            _ if move_.gains > 0 && move_.class() != Class::Super => Self::Charge,
            _ if defence == Some(Defence::Parry) => Self::Counter,
            _ if move_.teleport.is_some() => Self::Teleport,
            Some(it) if it.falls || it.speed.0.abs() < 0.4 => Self::Trap,
            Some(it) if it.curve.0 * it.speed.0 < 0.0 || it.curve.1 * it.speed.1 < 0.0 => Self::Boomerang,
            Some(it) if it.waits > 0 => Self::Summon,
            Some(_) => Self::Shot,
            None if move_.disjointed && bottom >= 10 && right - left > 2 * (top - bottom) => Self::Beam,
            None if move_.is_in_air() => Self::Dive,
            None if top >= 250 && defence.is_some() && move_.class() != Class::Super => Self::Uppercut,
            None if !move_.travel.is_empty() => Self::Rush,
            None => Self::Strike,
        }
    }
}
