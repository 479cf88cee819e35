//! A fighter's body, stage and story, none of which the rules read. Lengths are hundredths of a unit.

use serde::Deserialize;

/// Two fighters with this many, and their outlines, fit in the renderer's buffers.
pub const MOST_PARTS: usize = 32;

#[derive(Debug)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub struct Look {
    /// The name of its home stage. It is empty for the first.
    pub stage: &'static str,
    /// The name of the arcade's seventh opponent, and what that opponent says.
    pub rival: &'static str,
    pub rival_says: &'static str,
    /// What it says as the arcade's last opponent.
    pub boast: &'static str,
    pub ending: &'static str,
    /// The height of the head's joint over the hips.
    pub neck: i16,
    pub arm: Arm,
    pub leg: Leg,
    /// The hips, the chest and the head, which limbs are kept out of.
    pub bulks: [Bulk; 3],
    pub projectile: Shape,
    pub parts: &'static [Part],
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
#[serde(deny_unknown_fields)]
pub struct Arm {
    /// From the middle of the chest to the shoulder.
    pub width: i16,
    /// Of the shoulder, over the hips.
    pub height: i16,
    pub upper: i16,
    pub lower: i16,
    pub girth: i16,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
#[serde(deny_unknown_fields)]
pub struct Leg {
    /// From the middle of the hips to the leg.
    pub width: i16,
    pub upper: i16,
    pub lower: i16,
    pub girth: i16,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
#[serde(deny_unknown_fields)]
pub struct Bulk {
    /// Of its middle, over its joint.
    pub height: i16,
    pub radii: [i16; 3],
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub on: Bone,
    pub shape: Shape,
    pub paint: Paint,
    pub at: [i16; 3],
    pub size: [i16; 3],
    /// About x, y and z, in hundredths of a radian.
    #[serde(default)]
    pub turn: [i16; 3],
    /// It has a mirror image. A part of a limb always has.
    #[serde(default)]
    pub paired: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub enum Bone {
    Hips,
    Chest,
    Head,
    UpperArm,
    Forearm,
    Hand,
    Thigh,
    Shin,
    Foot,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub enum Shape {
    Box,
    RoundedBox,
    Sphere,
    Cone,
    Ring,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::look))]
pub enum Paint {
    Skin,
    Suit,
    Glow,
    Eye,
}
