//! A made fighter does not travel in a state. The room has given it to every page, and the state names its card.

use sim::main_event::{FighterId, MainEvent, ROSTER};
use sim::{Side, State};

/// The made fighters of a match, in the order of their cards.
pub type Guests = &'static [FighterId];
/// For each side, its fighter's place among the guests, if it is one.
pub type GuestCards = [Option<u8>; 2];

fn put(rules: &mut MainEvent, side: Side, id: FighterId) {
    (rules.choices[side].id, rules.fight.fighters[side].id) = (id, id);
}

/// Puts a built-in fighter in the place of each guest.
pub fn take_out(state: &mut State) -> GuestCards {
    Side::BOTH.map(|side| {
        let rules = MainEvent::of_mut(&mut state.rules)?;
        let card = rules.guests.iter().position(|&id| id == rules.choices[side].id)?;
        put(rules, side, ROSTER[0]);
        Some(card as u8)
    })
}

pub fn put_back(state: &mut State, cards: GuestCards, guests: Guests) {
    let Some(rules) = MainEvent::of_mut(&mut state.rules) else { return };
    rules.guests = guests;
    for side in Side::BOTH {
        cards[side].and_then(|card| guests.get(usize::from(card))).into_iter().for_each(|&id| put(rules, side, id));
    }
}
