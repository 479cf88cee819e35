//! Plays out two tricks that nobody could answer: an overhead from a jump that is too quick to see, and a throw loop.

use sim::Buttons;
use sim::main_event::commands::{ButtonsFor, DASH};
use sim::main_event::tables::Posture;
use sim::main_event::{Activity, Fight, FighterId, ROSTER};

use crate::moves::QUICKEST_OVERHEAD;
use crate::scenes::Take;
use crate::{Fault, Problem};

/// With the opponent this far from the right wall, and a full meter.
fn face_to_face(id: FighterId, from_wall: i32) -> Take {
    let mut fight = Fight::new([id, ROSTER[0]]);
    let (tuning, [own, other]) = (fight.tuning(), &mut fight.fighters);
    (other.x, own.meter) = (tuning.wall - from_wall, tuning.full_meter);
    own.x = other.x - tuning.narrowest_gap;
    Take::new(fight)
}

/// Jumps, and presses each move of the air on each tick, with and without a dash before it.
pub fn quick_jumps(id: FighterId) -> Vec<Problem> {
    let table = id.table();
    let hits_at = |index: u8, pressed_at: u8, dashes: bool| {
        let mut take = face_to_face(id, 0);
        let ticks = (0..QUICKEST_OVERHEAD).find(|&tick| {
            let held = match tick {
                0 => Buttons::UP | Buttons::RIGHT,
                _ if tick == pressed_at => table.buttons_for(index, 1),
                _ => DASH.when(dashes && tick < pressed_at),
            };
            take.step([held, Buttons::DOWN | Buttons::RIGHT]);
            take.fight.fighters[1].is_reeling()
        });
        Some((ticks?, take.scene))
    };
    let in_air = table.numbered().filter(|(_, it)| it.posture == Posture::Airborne);
    in_air
        .filter_map(|(index, move_)| {
            let tries = (4..QUICKEST_OVERHEAD).flat_map(|tick| [(tick, false), (tick, true)]);
            let (ticks, scene) =
                tries.filter_map(|(tick, dashes)| hits_at(index, tick, dashes)).min_by_key(|it| it.0)?;
            Some(Problem { move_: move_.input, fault: Fault::QuickOverhead { ticks, least: QUICKEST_OVERHEAD }, scene })
        })
        .collect()
}

/// After each throw, the thrower stays where it is, and the opponent rises quickly.
pub fn throw_loops(id: FighterId) -> Vec<Problem> {
    let table = id.table();
    let throws = table.numbered().filter(|(_, it)| it.is_throw() && it.trigger.command().is_some());
    // A throw that runs is itself a way of moving in.
    let standing = throws.clone().filter(|(_, it)| it.travel.is_empty() && it.posture != Posture::Airborne);
    let longest = standing.filter_map(|(index, it)| Some((it.blow.as_ref()?.area.right, index))).max();
    let loops = |index: u8, from_wall: i32| {
        let ((reach, next), mut take) = (longest?, face_to_face(id, from_wall));
        let mut press = table.buttons_for(index, 1);
        let is_up = (0..600).any(|_| {
            take.step([std::mem::take(&mut press), Buttons::NONE]);
            take.fight.fighters[1].activity == Activity::Rising && take.fight.fighters[0].is_free()
        });
        (is_up && take.fight.distance() <= reach + take.fight.tuning().half_width).then(|| {
            // The scene goes on to the second throw.
            for tick in 0..100 {
                take.step([table.buttons_for(next, take.fight.fighters[0].ahead()).when(tick == 24), Buttons::NONE]);
            }
            take.scene
        })
    };
    throws
        .filter_map(|(index, move_)| {
            let scene = [0, 600, 1200, 5000].into_iter().find_map(|from_wall| loops(index, from_wall))?;
            Some(Problem { move_: move_.input, fault: Fault::ThrowLoop, scene })
        })
        .collect()
}
