//! Which parts show at first. Asset packs put every weapon in the hand at once.

use character::Part;

use super::words::words;

const HANDS: [&str; 4] = ["hand", "slot", "socket", "weapon"];
const GEAR: [&str; 18] = [
    "sword",
    "shield",
    "axe",
    "bow",
    "crossbow",
    "dagger",
    "knife",
    "staff",
    "wand",
    "spear",
    "hammer",
    "mace",
    "gun",
    "pistol",
    "rifle",
    "spellbook",
    "mug",
    "throwable",
];

/// Each hand keeps one piece of gear: its first, preferring one that is not named for the off hand.
pub fn visible(parts: &[Part], parents: &[Option<(usize, String)>]) -> Vec<bool> {
    let hand_holding = |part: usize| {
        let (node, name) = parents[part].as_ref()?;
        let is_hand = HANDS.iter().any(|word| name.to_lowercase().contains(word));
        (is_hand && words(&parts[part].name).iter().any(|word| GEAR.contains(&word.as_str()))).then_some(*node)
    };
    let hands: Vec<_> = (0..parts.len()).map(hand_holding).collect();
    let kept_in = |hand| {
        let held = (0..parts.len()).filter(|&part| hands[part] == hand);
        held.min_by_key(|&part| parts[part].name.to_lowercase().contains("offhand"))
    };
    (0..parts.len()).map(|part| hands[part].is_none() || kept_in(hands[part]) == Some(part)).collect()
}
