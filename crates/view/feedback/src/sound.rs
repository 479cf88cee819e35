//! What to play and to feel. The page makes the sounds; this only names them.

use sim::{Phase, Side};

use crate::ease::unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    PlayerPunch,
    EnemyPunch,
    Hit,
    Miss,
    PlayerHurt,
    PlayerKo,
    EnemyKo,
    Warning,
    Jump,
    Dash,
    Blast,
    Shield,
    Blocked,
    Combo,
    Streak,
    Choose,
    Lock,
    Start,
}

impl Sound {
    pub fn volume(self) -> f32 {
        match self {
            Self::PlayerKo => 0.8,
            Self::PlayerHurt => 0.7,
            Self::Hit | Self::EnemyKo => 0.6,
            Self::PlayerPunch | Self::EnemyPunch | Self::Warning | Self::Blast | Self::Streak | Self::Start => 0.5,
            Self::Dash | Self::Shield | Self::Blocked | Self::Combo | Self::Lock => 0.4,
            Self::Miss | Self::Jump | Self::Choose => 0.3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// A factor on every frequency: heavy hits are lower, and a combo climbs.
    pub pitch: f32,
}

impl Cue {
    pub(crate) fn new(sound: Sound, x: f32, pitch: f32) -> Self {
        // The arena's ends are well to one side, but still heard in both ears.
        const PAN_PER_UNIT: f32 = 0.065;
        Self { sound, pan: 2.0 * unit(0.5 + 0.5 * x * PAN_PER_UNIT) - 1.0, pitch }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    Menu,
    Gameplay,
    GameOver,
    /// That of one of Main Event's stages.
    Stage(u8),
}

impl Music {
    pub fn of(phase: Phase) -> Self {
        match phase {
            Phase::Select | Phase::Ready => Self::Menu,
            Phase::Playing => Self::Gameplay,
            Phase::Over(_) => Self::GameOver,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub side: Side,
    /// From 0 to 1.
    pub strength: f32,
    pub lasts: f32,
}
