//! Judges whether a fighter of Main Event is fair. The roster's tests, the Maker and `ringside fighter check` all call it.
//!
//! It counts its work in ticks and seeds its matches, so a verdict is the same on every machine.
#![forbid(unsafe_code)]

pub mod exploit;
pub mod scenes;

mod combos;
mod evasion;
mod matches;
mod moves;
mod outreach;
mod plans;
mod problem;
mod tricks;

use std::ops::ControlFlow;

pub use combos::{Combos, Effort, block_strings, combos, plain_combos};
pub use moves::{QUICKEST_OVERHEAD, problems_of_single_moves};
pub use problem::{BACK_DASH, Fault, JUMP, Problem};
use sim::main_event::FighterId;

#[derive(Debug)]
pub struct Verdict {
    /// From 0 to 1, against the roster, with the top computer on both sides.
    pub win_rate: f64,
    pub problems: Vec<Problem>,
}

impl Verdict {
    pub fn is_fair(&self) -> bool {
        self.problems.is_empty()
    }
}

pub fn judge(id: FighterId) -> Verdict {
    judge_in_steps(id, &mut |_, _| ControlFlow::Continue(())).continue_value().expect("nothing has stopped it")
}

/// The quick checks come first. After each, `on_step` gets the share of the work that is done and the problems so far,
/// and may stop the rest.
pub fn judge_in_steps(
    id: FighterId,
    on_step: &mut dyn FnMut(f64, &[Problem]) -> ControlFlow<()>,
) -> ControlFlow<Vec<Problem>, Verdict> {
    let mut problems = Vec::new();
    let mut add = |share, found: Vec<Problem>| {
        problems.extend(found);
        on_step(share, &problems).map_break(|()| problems.clone())
    };
    add(0.02, problems_of_single_moves(id).collect())?;
    let glimpsed = combos(id, Effort::GLANCE).problems;
    let needs_closer_look = glimpsed.iter().all(|it| it.fault == Fault::OutOfBudget);
    add(0.08, if needs_closer_look { Vec::new() } else { glimpsed })?;
    add(0.12, block_strings(id, Effort::VERDICT).problems)?;
    add(0.16, plans::escapes(id))?;
    add(0.3, plans::winners(id))?;
    add(0.55, if needs_closer_look { combos(id, Effort::VERDICT).problems } else { Vec::new() })?;
    let (win_rate, lopsided) = matches::win_rate(id, &mut |share| _ = add(0.55 + 0.45 * share, Vec::new()));
    problems.extend(lopsided);
    ControlFlow::Continue(Verdict { win_rate, problems })
}
