//! Who holds what at player select.

use controls::Pads;
use stage::hud::{EVERY, Hud};
use sim::Side;

const HOLDERS: [&str; 2] = ["[aria-label=P1] .holder", "[aria-label=P2] .holder"];

/// It shows only when two people play and a pad is in use.
pub fn show(pads: &Pads, is_for_two: bool, hud: &mut Hud) {
    let shows = is_for_two && Side::BOTH.iter().any(|&side| pads.index(side).is_some());
    hud.flag("[data-action=swap]", EVERY, "hidden", !shows);
    for side in Side::BOTH {
        let keys = if pads.has_keys(side) { "Keys · " } else { "" };
        match pads.index(side) {
            _ if !shows => hud.text(HOLDERS[side], EVERY, ""),
            Some(index) => hud.text(HOLDERS[side], EVERY, format_args!("{keys}Pad {}", index + 1)),
            None => hud.text(HOLDERS[side], EVERY, "Keys"),
        }
    }
}
