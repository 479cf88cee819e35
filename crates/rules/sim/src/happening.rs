//! The events that only Main Event raises.

use crate::{Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A fighter starts the move at this index among its own.
    Began {
        side: Side,
        index: u8,
    },
    /// That move's first active tick.
    Swung {
        side: Side,
        index: u8,
    },
    Contact(Contact),
    /// This side's throw has caught the opponent.
    Caught(Side),
    /// This side has broken a throw.
    BrokeThrow(Side),
    /// Two projectiles meet at this x and y.
    Clash(i32, i32),
    /// A launched fighter hits the floor.
    Fell(Side),
    /// A launched fighter comes back off the wall or the floor.
    Bounced(Side),
    PushBlocked(Side),
    /// This side has spent meter to be free of its move.
    Cancelled(Side),
    RoundAnnounced,
    FightCalled,
    RoundDecided(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub attacker: Side,
    /// Among the attacker's moves.
    pub index: u8,
    pub kind: ContactKind,
    pub damage: i32,
    /// Its x and y.
    pub at: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContactKind {
    Hit,
    /// A hit on a move's startup.
    Counter,
    /// A hit on a move's recovery.
    Punish,
    Blocked,
    Armoured,
    Parried,
}

impl ContactKind {
    /// Whether it stuns or launches.
    pub fn is_clean(self) -> bool {
        matches!(self, Self::Hit | Self::Counter | Self::Punish)
    }
}
