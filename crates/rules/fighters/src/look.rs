//! A fighter's body, stage and story, none of which the rules read.

use serde::{Deserialize, Serialize};

/// With this many of the largest parts, a body is still meshed within a frame or two.
pub const MOST_PARTS: usize = 16;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub struct Look {
    /// The name of its home stage. It is empty for the first.
    pub stage: &'static str,
    /// The name of the arcade's seventh opponent, and what that opponent says.
    pub rival: &'static str,
    pub rival_says: &'static str,
    /// What it says as the arcade's last opponent.
    pub boast: &'static str,
    /// What it says when it has won a match.
    pub victory: &'static str,
    pub ending: &'static str,
    pub size: Size,
    pub face: Face,
    pub element: Element,
    /// Names in `content/bodies/`.
    pub parts: &'static [&'static str],
    /// The id of an imported character that takes the place of the parts, for whoever has it.
    pub character: &'static str,
}

/// In hundredths of a unit. Every part is drawn in shares of these, so any part fits any body.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
#[serde(deny_unknown_fields, default)]
pub struct Size {
    /// The head's radius.
    pub head: i16,
    /// From the shoulders up to the chin.
    pub neck: i16,
    /// How far the head hangs forward.
    pub stoop: i16,
    /// From the hips up to the shoulders.
    pub trunk: i16,
    /// Half the width of each.
    pub chest: i16,
    pub hips: i16,
    /// The length and half the thickness of each.
    pub arm: (i16, i16),
    pub leg: (i16, i16),
    /// Half the width of each.
    pub hand: i16,
    pub foot: i16,
}

impl Default for Size {
    fn default() -> Self {
        Self {
            head: 25,
            neck: 12,
            stoop: 2,
            trunk: 56,
            chest: 28,
            hips: 20,
            arm: (76, 9),
            leg: (92, 12),
            hand: 13,
            foot: 11,
        }
    }
}

/// The head's part says where the features go.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
#[serde(deny_unknown_fields, default)]
pub struct Face {
    pub eyes: Eyes,
    pub mouth: Mouth,
    /// Their thickness, from 0 to 100.
    pub brows: i16,
    /// From -100 to 100: how fierce the eyes are at rest, how far open, and how glad the mouth is.
    pub fierce: i16,
    pub awake: i16,
    pub glad: i16,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub enum Eyes {
    #[default]
    Round,
    Lashes,
    Slit,
    Glowing,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub enum Mouth {
    #[default]
    Teeth,
    Fangs,
    Hidden,
}

/// What its projectiles, its blasts and its super's show are made of.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub enum Element {
    #[default]
    Stars,
    Fire,
    Venom,
    Darkness,
    Lightning,
    Crystal,
    Moon,
    Steam,
    Sun,
}

/// One set of colours, each written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
#[serde(deny_unknown_fields)]
pub struct Colors {
    /// Of its element, its eyes and its name.
    pub glow: u32,
    pub skin: u32,
    pub hair: u32,
    pub top: u32,
    pub legs: u32,
    /// Of belts, bands and linings.
    pub trim: u32,
    /// Of gloves and boots.
    pub gear: u32,
}

impl Colors {
    pub const fn from_list([glow, skin, hair, top, legs, trim, gear]: [u32; 7]) -> Self {
        Self { glow, skin, hair, top, legs, trim, gear }
    }

    pub const fn as_list(self) -> [u32; 7] {
        [self.glow, self.skin, self.hair, self.top, self.legs, self.trim, self.gear]
    }
}

/// The moments of a move at which a file can pose the hands and feet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub enum KeyFrame {
    WindUp,
    Strike,
    FollowThrough,
}

impl KeyFrame {
    pub const ALL: [Self; 3] = [Self::WindUp, Self::Strike, Self::FollowThrough];

    /// In a move with this startup, active time and recovery.
    pub fn tick(self, (startup, active, recovery): (u8, u8, u8)) -> u16 {
        match self {
            Self::WindUp => u16::from(startup / 2),
            Self::Strike => startup.into(),
            Self::FollowThrough => u16::from(startup) + u16::from(active) + u16::from(recovery / 3),
        }
    }
}
