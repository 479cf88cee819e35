//! Moves that hit from further away than their speed allows. The computer can block them all day, and a person cannot.

use sim::Buttons;
use sim::main_event::FighterId;
use sim::main_event::tables::{Class, Move, Trigger};

use crate::scenes::{Take, in_the_midst_of};
use crate::{Fault, Problem};

/// Between the fighters' middles, in thousandths of a unit.
const DISTANCES: [i32; 7] = [7000, 5600, 4400, 3400, 2700, 2200, 1800];
/// A move that takes this many ticks can be seen coming, so it may hit from anywhere.
const SEEN_BY: i32 = 20;

/// The first tick on which a move may hit from a distance. Every move of the roster and the library is slower.
fn least_ticks(move_: &Move, distance: i32) -> i32 {
    let (at_once, a_tick) = match move_.class {
        _ if move_.is_throw() => (1200, 100),
        Class::Super => (2000, 500),
        _ => (1400, 240),
    };
    ((distance - at_once) / a_tick).min(SEEN_BY)
}

pub fn outreaching(id: FighterId) -> impl Iterator<Item = Problem> {
    let from = move |index: u8, move_: &'static Move, distance: i32| {
        let (mut take, least, mut ticks) =
            (Take::new(in_the_midst_of(id, index, 0, distance)), least_ticks(move_, distance), 0);
        while ticks < least - 1 && !take.has_touched {
            ticks += i32::from(take.fight.stop == 0);
            take.step([Buttons::NONE; 2]);
        }
        let fault = Fault::TooFarTooSoon { distance, ticks, least };
        take.has_touched.then_some(Problem { move_: move_.input, fault, scene: take.scene })
    };
    // A riposte answers a blow, and so is never a surprise.
    let moves = id.table().numbered().filter(|(_, it)| !matches!(it.trigger, Trigger::Riposte(_)));
    moves.filter_map(move |(index, move_)| DISTANCES.into_iter().find_map(|distance| from(index, move_, distance)))
}
