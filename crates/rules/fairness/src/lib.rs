//! Judges whether a fighter of Main Event is fair. The roster's tests and `ringside fighter check` both call it.
//!
//! It counts its work in ticks and seeds its matches, so a verdict is the same on every machine.
#![forbid(unsafe_code)]

pub mod exploit;

mod combos;
mod matches;
mod moves;
mod problem;
mod tricks;

pub use combos::{BUDGET, Combos, block_strings, combos};
pub use moves::problems_of_single_moves;
pub use problem::{Fault, Problem};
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
    let searches = || rayon::join(|| combos(id, BUDGET).problems, || block_strings(id, BUDGET).problems);
    let matches = || (matches::win_rate(id), matches::winning_plans(id));
    let ((combos, strings), ((win_rate, lopsided), plans)) = rayon::join(searches, matches);
    let problems = problems_of_single_moves(id).chain(combos).chain(strings).chain(plans).chain(lopsided).collect();
    Verdict { win_rate, problems }
}
