//! The words that a part's file may use. The build script reads them too.

use serde::Deserialize;

/// What a shape moves with, and is measured in. `docs/create/bodies.md` has each one's origin and units.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub enum Region {
    Head,
    /// It twists between the hips and the chest.
    Trunk,
    Chest,
    Hips,
    /// It hangs from the hips, and the thighs carry it along.
    Skirt,
    // This one and those after it are drawn on both sides.
    Arm,
    Hand,
    /// It shows only while the hand is closed.
    Fist,
    OpenHand,
    Leg,
    Foot,
}

/// The first seven are the fighter's own colours, in their order.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Paint {
    Glow,
    Skin,
    Hair,
    Top,
    Legs,
    Trim,
    Gear,
    Pale,
    Dark,
    Gold,
}

/// The values match `cartoon.frag`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum Finish {
    #[default]
    Plain,
    Shiny,
    /// It has no shadow.
    Lit,
    /// Shiny, with flat faces.
    Cut,
    Cracked,
    Starry,
    Spotted,
    Wrapped,
}
