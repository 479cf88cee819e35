//! The table under a Main Event result, counted from the match's replay.

use replay::{Playback, Replay};
use sim::main_event::{ContactKind, Happening, MainEvent};
use sim::{EventKind, Events, Side};
use stage::hud::Hud;

#[derive(Clone, Copy, Default)]
struct Tally {
    damage: i32,
    longest_combo: i32,
    counters: i32,
    blocks: i32,
}

fn count(replay: &Replay) -> Option<[Tally; 2]> {
    let (mut playback, mut events) = (Playback::open(replay.clone()).ok()?, Events::default());
    let mut tallies = [Tally::default(); 2];
    while playback.step(&mut events) {
        for kind in events.kinds() {
            let EventKind::MainEvent(Happening::Contact(contact)) = kind else { continue };
            let (side, fighters) = (contact.attacker, &MainEvent::of(playback.state())?.fight.fighters);
            tallies[side].damage += contact.damage;
            tallies[side].longest_combo = tallies[side].longest_combo.max(fighters[side].combo.hits.into());
            tallies[side].counters += i32::from(matches!(contact.kind, ContactKind::Counter | ContactKind::Punish));
            tallies[side.other()].blocks += i32::from(contact.kind == ContactKind::Blocked);
        }
    }
    Some(tallies)
}

/// A match that could not be recorded has no numbers.
pub fn show(replay: Option<&Replay>, hud: &mut Hud) {
    let tallies = replay.and_then(count);
    hud.flag("#match-numbers", 0, "hidden", tallies.is_none());
    for (side, tally) in Side::BOTH.into_iter().zip(tallies.unwrap_or_default()) {
        for (row, number) in [tally.damage, tally.longest_combo, tally.counters, tally.blocks].into_iter().enumerate() {
            hud.text("#match-numbers dd", 2 * row + side as usize, number);
        }
    }
}
