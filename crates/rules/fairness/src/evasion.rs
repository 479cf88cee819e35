//! Ways of running out the clock that can be told without a match.

use sim::Buttons;
use sim::main_event::commands::{DASH, toward};
use sim::main_event::tables::{Dash, Defence, FighterTable};
use sim::main_event::{Fight, FighterId, ROSTER};

use crate::scenes::{Take, in_the_midst_of};
use crate::{BACK_DASH, Fault, Problem};

/// A move may keep its fighter untouchable for this many ticks.
const LONGEST_AWAY: u32 = 90;
/// No blow from the floor reaches feet at this height.
const OUT_OF_REACH: i32 = 3000;

/// Moves in which the fighter is invulnerable or overhead for too long.
pub fn stalling(id: FighterId) -> impl Iterator<Item = Problem> {
    id.table().numbered().filter_map(move |(index, move_)| {
        let (mut take, mut ticks) = (Take::new(in_the_midst_of(id, index, 0, 6000)), 0);
        while take.fight.fighters[0].attack().is_some() && take.scene.ticks.len() < 600 {
            let own = &take.fight.fighters[0];
            let is_away = own.y > OUT_OF_REACH || own.defence() == Some(Defence::Invulnerable);
            ticks += u32::from(is_away && take.fight.stop == 0);
            take.step([Buttons::NONE; 2]);
        }
        let fault = Fault::Stalls { ticks, most: LONGEST_AWAY };
        (ticks > LONGEST_AWAY).then_some(Problem { move_: move_.input, fault, scene: take.scene })
    })
}

/// A walk, a jump or a dash that is more than twice as fast as any on the roster.
pub fn outrunning(id: FighterId) -> Option<Problem> {
    let pace = |dash: Dash| dash.distance / i32::from(dash.ticks);
    let speeds = |it: &FighterTable| {
        [it.walk, it.walk_back, it.jump.x, it.jump.y, pace(it.dash), pace(it.back_dash)].map(i32::abs)
    };
    let is_beyond = |(at, own): (usize, i32)| ROSTER.iter().all(|other| own > 2 * speeds(other.table())[at]);
    speeds(id.table()).into_iter().enumerate().any(is_beyond).then(|| {
        let mut take = Take::new(Fight::new([id, ROSTER[0]]));
        for tick in 0..200 {
            let held = toward(if tick % 100 < 50 { -1 } else { 1 })
                | DASH.when(tick % 50 == 15)
                | Buttons::UP.when(tick == 140);
            take.step([held, Buttons::NONE]);
        }
        Problem { move_: BACK_DASH, fault: Fault::TooSwift, scene: take.scene }
    })
}
