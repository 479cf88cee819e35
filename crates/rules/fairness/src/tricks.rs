//! Plays out two tricks that nobody could answer: an overhead from a jump that is too quick to see, and a throw loop.

use sim::main_event::commands::{ButtonsFor, DASH};
use sim::main_event::tables::{Move, Posture};
use sim::main_event::{Activity, Fight, FighterId, ROSTER};
use sim::{Buttons, Events, Intent};

use crate::moves::QUICKEST_OVERHEAD;
use crate::{Fault, Problem};

fn step(fight: &mut Fight, held: [Buttons; 2], events: &mut Events) {
    events.begin(0);
    fight.step(
        held.map(|held| Intent { held, pressed: held.without(Buttons::DIRECTIONS), ..Intent::default() }),
        events,
    );
}

/// With the opponent this far from the right wall, and a full meter.
fn face_to_face(id: FighterId, from_wall: i32) -> Fight {
    let mut fight = Fight::new([id, ROSTER[0]]);
    let (tuning, [own, other]) = (fight.tuning(), &mut fight.fighters);
    (other.x, own.meter) = (tuning.wall - from_wall, tuning.full_meter);
    own.x = other.x - tuning.narrowest_gap;
    fight
}

/// Jumps, and presses each move of the air on each tick, with and without a dash before it.
pub fn quick_jumps(id: FighterId) -> Vec<Problem> {
    let (table, mut events) = (id.table(), Events::default());
    let mut hits_at = |index: u8, pressed_at: u8, dashes: bool| {
        let mut fight = face_to_face(id, 0);
        (0..QUICKEST_OVERHEAD).find(|&tick| {
            let held = match tick {
                0 => Buttons::UP | Buttons::RIGHT,
                _ if tick == pressed_at => table.buttons_for(index, 1),
                _ => DASH.when(dashes && tick < pressed_at),
            };
            step(&mut fight, [held, Buttons::DOWN | Buttons::RIGHT], &mut events);
            fight.fighters[1].is_reeling()
        })
    };
    let in_air = table.numbered().filter(|(_, it)| it.posture == Posture::Airborne);
    in_air
        .filter_map(|(index, move_)| {
            let tries = (4..QUICKEST_OVERHEAD).flat_map(|tick| [(tick, false), (tick, true)]);
            let ticks = tries.filter_map(|(tick, dashes)| hits_at(index, tick, dashes)).min()?;
            Some(Problem { move_: move_.input, fault: Fault::QuickOverhead { ticks, least: QUICKEST_OVERHEAD } })
        })
        .collect()
}

/// After each throw, the thrower stays where it is, and the opponent rises quickly.
pub fn throw_loops(id: FighterId) -> Vec<Problem> {
    let (table, mut events) = (id.table(), Events::default());
    let throws = table.numbered().filter(|(_, it)| it.is_throw() && it.trigger.command().is_some());
    // A throw that runs is itself a way of moving in.
    let standing = throws.clone().filter(|(_, it)| it.travel.is_empty() && it.posture != Posture::Airborne);
    let reach = standing.filter_map(|(_, it)| Some(it.blow.as_ref()?.area.right)).max().unwrap_or(0);
    let mut loops = |index: u8, from_wall: i32| {
        let (mut fight, mut press) = (face_to_face(id, from_wall), table.buttons_for(index, 1));
        let is_up = (0..600).any(|_| {
            step(&mut fight, [std::mem::take(&mut press), Buttons::NONE], &mut events);
            fight.fighters[1].activity == Activity::Rising && fight.fighters[0].is_free()
        });
        is_up && fight.distance() <= reach + fight.tuning().half_width
    };
    let problem = |move_: &Move| Problem { move_: move_.input, fault: Fault::ThrowLoop };
    throws
        .filter(|&(index, _)| [0, 600, 1200, 5000].into_iter().any(|it| loops(index, it)))
        .map(|(_, it)| problem(it))
        .collect()
}
