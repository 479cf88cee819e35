//! What the importer guesses and the player may change.

use serde::{Deserialize, Serialize};

/// Any value is safe with any model, so stored choices need no checking.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub up: UpAxis,
    /// Anticlockwise from above, once upright, to make the model face +z.
    pub quarter_turns: u8,
    /// Whether it is a cut-out.
    pub flat: bool,
    /// For each part. A part beyond the end of this list is visible.
    pub visible: Vec<bool>,
    /// The clip for each [`Role`]. `None` leaves it to the game's own motions.
    pub clips: [Option<u16>; Role::ALL.len()],
    /// A humanoid takes the game's own motions for every role, even those that it has a clip for.
    pub ignores_clips: bool,
}

impl Choices {
    pub fn shows(&self, part: usize) -> bool {
        self.visible.get(part) != Some(&false)
    }

    pub fn clip(&self, role: Role) -> Option<u16> {
        self.clips[role as usize]
    }
}

/// The file's axis that points up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum UpAxis {
    #[default]
    Y,
    Z,
    X,
    MinusY,
    MinusZ,
    MinusX,
}

impl UpAxis {
    pub const ALL: [Self; 6] = [Self::Y, Self::Z, Self::X, Self::MinusY, Self::MinusZ, Self::MinusX];
}

/// What a game asks a character to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Idle,
    Walk,
    Jump,
    Attack,
    HeavyAttack,
    Hit,
    KnockOut,
    Point,
    Clap,
    Dance,
    Twist,
    Talk,
}

impl Role {
    pub const ALL: [Self; 12] = {
        use Role::*;
        [Idle, Walk, Jump, Attack, HeavyAttack, Hit, KnockOut, Point, Clap, Dance, Twist, Talk]
    };
}
