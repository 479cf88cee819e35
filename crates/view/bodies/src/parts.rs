//! The parts of `content/bodies/`. Their numbers are hundredths of their region's units.

use crate::kinds::{Finish, Paint, Region};

static ALL: &[Part] = include!(concat!(env!("OUT_DIR"), "/parts.rs"));

pub struct Part {
    name: &'static str,
    features: Option<Features>,
    pub shapes: &'static [Shape],
}

/// Where a head has its face. Across it, the unit is a radian round the head.
#[derive(Clone, Copy, Default)]
pub struct Features {
    /// How far each is from the middle, its height, and half its width and its tallness.
    pub eyes: [i16; 4],
    /// Its height, and half its width.
    pub mouth: [i16; 2],
}

pub struct Shape {
    pub on: Region,
    pub paint: Paint,
    pub finish: Finish,
    pub form: Form,
    /// Each is a place and two radii.
    pub points: &'static [[i16; 5]],
    /// Of a ball or a hoop, in degrees about x, y and z.
    pub turn: [i16; 3],
    /// From round at 0 to boxy at 100.
    pub square: u8,
    /// The number of its flat sides, or 0 if it is smooth.
    pub sides: u8,
    /// How far its far end trails.
    pub sway: u8,
    pub is_blunt: bool,
    pub is_paired: bool,
    pub has_face: bool,
}

#[derive(Clone, Copy)]
pub enum Form {
    /// With half its height.
    Ball(i16),
    /// With half its thickness.
    Hoop(i16),
    Tube,
}

pub fn part_names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|part| part.name)
}

/// A fighter's file has been checked against the names.
pub fn named(names: &[&str]) -> impl Iterator<Item = &'static Part> {
    names.iter().filter_map(|name| ALL.iter().find(|part| part.name == *name))
}

/// Those of the first head among the parts.
pub fn features_of(names: &[&str]) -> Features {
    named(names).find_map(|part| part.features).unwrap_or_default()
}
