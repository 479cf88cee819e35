//! What a player does in one tick, whether a person, the computer, a peer or a replay.

use core::ops::{BitAnd, BitOr, BitOrAssign};

use serde::{Deserialize, Serialize};

use crate::{Fx, Vector};

/// A set of buttons. The bit values are part of the replay format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(pub u16);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(1 << 1);
    pub const JUMP: Self = Self(1 << 2);
    /// Strike, light attack or throw. At player select it locks and unlocks.
    pub const ATTACK: Self = Self(1 << 3);
    /// Dash or heavy attack.
    pub const SPECIAL: Self = Self(1 << 4);
    pub const UP: Self = Self(1 << 5);
    pub const DOWN: Self = Self(1 << 6);
    pub const BLAST: Self = Self(1 << 7);
    pub const SHIELD: Self = Self(1 << 8);
    /// Held by a computer player to announce an attack. It only raises events.
    pub const WIND_UP: Self = Self(1 << 9);
    /// Begins play from player select or a title card.
    pub const START: Self = Self(1 << 10);
    /// Plays again once a round is over.
    pub const REMATCH: Self = Self(1 << 11);
    /// Returns to player select once a round is over.
    pub const BACK: Self = Self(1 << 12);
    /// Choose a card at player select directly, as a click does.
    pub const CARDS: [Self; 3] = [Self(1 << 13), Self(1 << 14), Self(1 << 15)];
    pub const DIRECTIONS: Self = Self::LEFT.with(Self::RIGHT).with(Self::UP).with(Self::DOWN);

    /// Whether any of `others` is in this set.
    pub fn has(self, others: Self) -> bool {
        self & others != Self::NONE
    }

    pub const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// This set if `condition` holds, and otherwise none.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// The held direction, with -1, 0 or 1 along x and z. Opposite directions cancel.
    pub fn direction(self) -> Vector {
        let axis = |less, more| Fx::ratio(i32::from(self.has(more)) - i32::from(self.has(less)), 1);
        Vector::level(axis(Self::LEFT, Self::RIGHT), axis(Self::UP, Self::DOWN))
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, others: Self) -> Self {
        self.with(others)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, others: Self) {
        *self = self.with(others);
    }
}

impl BitAnd for Buttons {
    type Output = Self;
    fn bitand(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}

/// One player's buttons for one tick. The default is "nothing held".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub held: Buttons,
    /// Buttons that were let go and pressed again between two ticks, which `held` alone cannot show.
    pub repressed: Buttons,
}

impl From<Buttons> for Input {
    fn from(held: Buttons) -> Self {
        Self { held, repressed: Buttons::NONE }
    }
}

/// An input compared with the one before it, which tells what has just been pressed and released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Intent {
    pub held: Buttons,
    pub pressed: Buttons,
    pub released: Buttons,
}

impl Intent {
    pub fn new(input: Input, held_before: Buttons) -> Self {
        Self {
            held: input.held,
            pressed: input.held.without(held_before.without(input.repressed)),
            released: held_before.without(input.held),
        }
    }

    pub fn either_pressed(intents: [Self; 2], buttons: Buttons) -> bool {
        (intents[0].pressed | intents[1].pressed).has(buttons)
    }
}
