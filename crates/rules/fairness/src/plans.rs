//! Plans of one move, which must neither beat the top computer nor keep out of its reach.

use bots::main_event::lazy::{Action, Cue, LazyPlan, Rule, Stance};
use bots::main_event::reach;
use bots::main_event::simple::SimplePlan;
use bots::pairing::Player;
use rayon::prelude::*;
use sim::TICKS_PER_SECOND;
use sim::main_event::tables::{Move, Posture};
use sim::main_event::{FighterId, Part, ROSTER, Revision};

use crate::matches::{self, Bout, Driver};
use crate::{BACK_DASH, Fault, JUMP, Problem};

const MATCHES: u64 = 2 * ROSTER.len() as u64;
/// A plan that has lost this many more matches than it has won plays no more.
const HOPELESS: f64 = 2.0;
/// The computer has this long to land a blow on a fighter who only keeps away.
const CHASE: u32 = 20 * TICKS_PER_SECOND;

/// It crouches and blocks, and acts whenever the opponent is within the distance.
fn only(action: Action, distance: i32) -> Driver {
    let rule =
        Rule { cue: Cue::Always, distance, is_beyond: false, wait: 0, stance: Stance::Guard, action: Some(action) };
    let mut plan = LazyPlan { otherwise: Stance::Guard, ..LazyPlan::default() };
    plan.rules[0] = Some(rule);
    Driver::Lazy(plan)
}

/// The moves that the fighter has as a round begins.
fn first_moves(id: FighterId) -> impl Iterator<Item = (u8, &'static Move)> {
    id.table().numbered().filter(|(_, it)| it.trigger.command().is_some() && it.input == it.plain_input())
}

/// Each move is tried by walking into its range, and by waiting for the opponent to.
pub fn winners(id: FighterId) -> Vec<Problem> {
    let wins_with = |move_: &Move, driver| {
        let (mut records, mut lead) = (Vec::new(), 0.0);
        while records.len() < MATCHES as usize && lead > -HOPELESS {
            records.push(matches::play(id, driver, records.len() as u64));
            lead += 2.0 * records[records.len() - 1].wins - 1.0;
        }
        (lead > 0.0).then(|| Problem {
            move_: move_.input,
            fault: Fault::WinsAlone { share: matches::percent(&records) },
            scene: matches::telling_round(id, driver, &records, true),
        })
    };
    let try_alone = |(index, move_): (u8, &'static Move)| {
        let is_poke = move_.own_blow().is_some() && move_.posture != Posture::Airborne;
        let waiting = is_poke.then(|| only(Action::Move(index), reach(move_) + 300));
        wins_with(move_, Driver::Player(Player::Simple(SimplePlan::Repeat(move_.input))))
            .or_else(|| wins_with(move_, waiting?))
    };
    // Meter comes too slowly for a plan to live on it.
    let is_free = |move_: &Move| Revision::CURRENT.tuning().cost_of(move_) == 0;
    Vec::from_iter(first_moves(id).filter(|it| is_free(it.1))).into_par_iter().filter_map(try_alone).collect()
}

/// What can be repeated for so long that most of the roster land no blow.
pub fn escapes(id: FighterId) -> Vec<Problem> {
    let of_move = |(index, move_): (u8, &'static Move)| match move_.posture {
        Posture::Airborne => {
            let name = if move_.input == "jL" { JUMP } else { move_.input };
            [-1, 1].map(|way| Some((name, Action::Jump { way, air: index, dashes: false })))
        }
        _ => [Some((move_.input, Action::Move(index))), None],
    };
    let free = first_moves(id).filter(|(_, it)| Revision::CURRENT.tuning().cost_of(it) == 0);
    let actions: Vec<_> = free.flat_map(of_move).flatten().chain([(BACK_DASH, Action::Dash(-1))]).collect();
    let escapes_from = |action, number| {
        let mut bout = Bout::new(id, only(action, i32::MAX), number);
        let mut fought = 0;
        while fought < CHASE && !matches!(bout.rules().part, Part::Decided(_)) {
            bout.step();
            fought += u32::from(bout.rules().part == Part::Fighting);
            if bout.rules().fight.fighters[bout.side].is_reeling() {
                return false;
            }
        }
        fought == CHASE
    };
    let mut problems: Vec<_> = actions
        .into_par_iter()
        .filter(|&(_, action)| {
            (0..ROSTER.len() as u64).filter(|&number| !escapes_from(action, number)).nth(2).is_none()
        })
        .map(|(move_, action)| {
            let number = (0..ROSTER.len() as u64).find(|&number| escapes_from(action, number)).unwrap_or(0);
            let scene = Bout::new(id, only(action, i32::MAX), number).film(CHASE as usize);
            Problem { move_, fault: Fault::CannotBeCaught, scene }
        })
        .collect();
    problems.dedup_by_key(|it| it.move_);
    problems
}
