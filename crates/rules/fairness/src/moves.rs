//! What can be told from one move alone.

use sim::main_event::tables::{Defence, Guard, Move, Posture};
use sim::main_event::{FighterId, ROSTER};

use crate::scenes::{self, Dummy};
use crate::{Fault, Problem, evasion, outreach};

/// A person needs this many ticks to see an overhead and stand up.
pub const QUICKEST_OVERHEAD: u8 = 18;

pub fn problems_of_single_moves(id: FighterId) -> impl Iterator<Item = Problem> {
    let tricks = crate::tricks::quick_jumps(id).into_iter().chain(crate::tricks::throw_loops(id));
    let evasions = evasion::stalling(id).chain(evasion::outrunning(id));
    tricks.chain(outreach::outreaching(id)).chain(evasions).chain(id.table().numbered().flat_map(
        move |(index, move_)| {
            let is_overhead = move_.blow.as_ref().is_some_and(|blow| blow.guard == Guard::Overhead);
            let is_quick = is_overhead && move_.posture != Posture::Airborne && move_.startup < QUICKEST_OVERHEAD;
            let faults = [
                is_quick.then_some(Fault::QuickOverhead { ticks: move_.startup, least: QUICKEST_OVERHEAD }),
                is_safe_and_unbeatable(move_).then_some(Fault::SafeAndUnbeatable),
                is_too_quick(move_).then_some(Fault::TooQuick),
            ];
            faults.into_iter().zip([Dummy::BlocksLow, Dummy::Blocks, Dummy::Stands]).filter_map(
                move |(fault, dummy)| {
                    Some(Problem { move_: move_.input, fault: fault?, scene: scenes::of_move(id, index, dummy) })
                },
            )
        },
    ))
}

/// It beats every other move to the punch, or a miss cannot be answered. The computer, which sees late, gains little from that.
fn is_too_quick(move_: &Move) -> bool {
    let shortest = if move_.is_throw() { 20 } else { 10 };
    move_.blow.is_some() && move_.trigger.command().is_some() && (move_.startup < 3 || move_.length() < shortest)
}

/// Only a blow that is already out can hit it before it strikes, and it is over before the slowest jab on the roster could answer it.
/// The same goes for a parry that ends too soon after its guard drops.
fn is_safe_and_unbeatable(move_: &Move) -> bool {
    let defence = move_.defence.filter(|_| move_.trigger.command().is_some());
    let Some((kind @ (Defence::Invulnerable | Defence::Parry), ..=3, last)) = defence else {
        return false;
    };
    let jabs = ROSTER.into_iter().filter_map(|id| Some(id.table().get(id.table().find("5L")?).startup));
    let jab = u16::from(jabs.max().unwrap_or_default());
    let free_at = match &move_.blow {
        _ if kind == Defence::Parry => last.into(),
        Some(blow) if !move_.is_throw() => {
            u16::from(move_.startup) + u16::from(blow.hits - 1) * u16::from(blow.every) + u16::from(blow.block_stun)
        }
        _ => move_.last_active(),
    };
    let ends_at = move_.length() + if move_.posture == Posture::Airborne { move_.landing.into() } else { 0 };
    last >= move_.startup - 1 && (free_at + jab).max(u16::from(last) + 1) > ends_at
}
