//! Choosing a body's parts and proportions.

use fighters::file::written::Body;
use fighters::look::{MOST_PARTS, Size};
use serde::{Deserialize, Serialize};

pub static PARTS: &[Part] = include!(concat!(env!("OUT_DIR"), "/parts.rs"));
/// What the file allows.
const HEIGHTS: (i16, i16) = (185, 255);
const LEGS: (i16, i16) = (55, 120);
const TRUNKS: (i16, i16) = (35, 100);

/// A body has at most one part in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Slot {
    Head,
    Hair,
    Hat,
    Ears,
    Face,
    Top,
    Arms,
    Hands,
    Waist,
    Belt,
    Legs,
    Feet,
    Back,
    Tail,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Part {
    pub name: &'static str,
    pub slot: Slot,
    #[serde(skip)]
    has_feet: bool,
    #[serde(skip)]
    has_hips: bool,
}

pub fn parts_for(slot: Slot) -> impl Iterator<Item = &'static Part> {
    PARTS.iter().filter(move |part| part.slot == slot)
}

fn worn(body: &Body) -> impl Iterator<Item = &'static Part> {
    PARTS.iter().filter(|part| body.parts.iter().any(|name| name == part.name))
}

/// Puts a part in its slot, or with `None` empties it. A slot that would leave a hole in the body gets its first part.
pub fn wear(body: &mut Body, slot: Slot, name: Option<&str>) {
    let part = parts_for(slot).find(|part| Some(part.name) == name);
    let mut take_off = |slot| body.parts.retain(|name| parts_for(slot).all(|part| part.name != name));
    take_off(slot);
    // Legs that have feet of their own would show through shoes.
    if slot == Slot::Legs && part.is_some_and(|part| part.has_feet) {
        take_off(Slot::Feet);
    } else if slot == Slot::Feet && part.is_some() {
        body.parts.retain(|name| parts_for(Slot::Legs).all(|part| part.name != name || !part.has_feet));
    }
    body.parts.extend(part.map(|part| part.name.into()));
    for needed in [Slot::Head, Slot::Top, Slot::Arms, Slot::Hands, Slot::Legs, Slot::Feet, Slot::Waist] {
        let fills = |part: &Part| match needed {
            Slot::Feet => part.has_feet,
            Slot::Waist => part.has_hips && part.slot != Slot::Belt,
            _ => part.slot == needed,
        };
        if !worn(body).any(fills) {
            body.parts.extend(parts_for(needed).next().map(|part| part.name.into()));
        }
    }
    // Only a file that was written by hand can have several in one slot.
    body.parts.drain(..body.parts.len().saturating_sub(MOST_PARTS));
}

/// Takes new proportions. If they make the body too tall or too short, the legs and the trunk make up for it, and
/// whichever of those has just been changed does so last.
pub fn resize(body: &mut Body, mut size: Size) {
    let has_new_legs = size.leg.0 != body.size.leg.0;
    for changes_legs in [!has_new_legs, has_new_legs] {
        let height = size.foot + size.leg.0 + size.trunk + size.neck + 2 * size.head;
        let (length, (least, most)) = if changes_legs { (&mut size.leg.0, LEGS) } else { (&mut size.trunk, TRUNKS) };
        *length = (*length + height.clamp(HEIGHTS.0, HEIGHTS.1) - height).clamp(least, most);
    }
    body.size = size;
}
