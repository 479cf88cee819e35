//! Who holds what at player select.

use controls::Pads;
use sim::Side;
use stage::hud::{EVERY, Hud};

const HOLDERS: [&str; 2] = ["[aria-label=P1] .holder", "[aria-label=P2] .holder"];

/// It shows only when two people play and a pad is in use.
pub fn show(pads: &Pads, is_for_two: bool, hud: &mut Hud) {
    let shows = is_for_two && Side::BOTH.iter().any(|&side| pads.index(side).is_some());
    hud.flag("[data-action=swap]", EVERY, "hidden", !shows);
    for side in Side::BOTH {
        match pads.index(side) {
            _ if !shows => hud.text(HOLDERS[side], EVERY, ""),
            Some(index) if pads.has_keys(side) => hud.text(HOLDERS[side], EVERY, text::seat_keys_and_pad(index + 1)),
            Some(index) => hud.text(HOLDERS[side], EVERY, text::seat_pad(index + 1)),
            None => hud.text(HOLDERS[side], EVERY, text::keys()),
        }
    }
}
