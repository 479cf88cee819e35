//! Tells a mistimed press from a wrong one, by playing the attempt again with that press moved.

use sim::{Buttons, Events, Input};

use crate::attempt::{Attempt, Fault, Verdict};
use crate::drill::Drill;

/// A press that is further off than this is not a matter of timing.
const FURTHEST: u8 = 40;
/// A press that only hits the air is also tried this much later, at every third tick, in case the opponent was yet to come.
const LONGEST_WAIT: usize = 240;
/// For how long a changed attempt is played on past the real one's end.
const PLAYED_ON: usize = 90;

/// Why an attempt with these inputs failed. It is `None` if it did not.
pub fn explain(drill: &Drill, inputs: &[Input]) -> Option<Fault> {
    let attempt = play(drill, inputs.iter().copied());
    let Some(Verdict::Failed(fault)) = attempt.verdict else { return None };
    let inputs = &inputs[..attempt.ticks];
    let pressed = |tick: usize| {
        let before = tick.checked_sub(1).map_or(Buttons::NONE, |before| inputs[before].held);
        (inputs[tick].held.without(before) | inputs[tick].repressed).without(Buttons::DIRECTIONS)
    };
    let Some(last) = (drill.lead_in()..inputs.len()).rfind(|&tick| pressed(tick) != Buttons::NONE) else {
        return Some(fault);
    };
    let works_at = |moved: usize| {
        let input_at = |tick: usize| match inputs[tick.min(inputs.len() - 1)] {
            _ if tick == moved => {
                Input { held: inputs[last].held & Buttons::DIRECTIONS | pressed(last), repressed: pressed(last) }
            }
            input if tick >= last => (input.held & Buttons::DIRECTIONS).into(),
            input => input,
        };
        play(drill, (0..inputs.len().max(moved) + PLAYED_ON).map(input_at)).steps_done > attempt.steps_done
    };
    let mistimed = (1..=FURTHEST).find_map(|ticks| {
        let is_late = last.checked_sub(ticks.into()).is_some_and(works_at);
        is_late
            .then_some(Fault::TooLate(ticks))
            .or_else(|| works_at(last + usize::from(ticks)).then_some(Fault::TooEarly(ticks)))
    });
    let is_far_too_early = || {
        let waits = (usize::from(FURTHEST)..LONGEST_WAIT).step_by(3);
        (fault == Fault::Missed && waits.map(|ticks| last + ticks).any(works_at)).then_some(Fault::FarTooEarly)
    };
    mistimed.or_else(is_far_too_early).or(Some(fault))
}

/// As far as its verdict.
fn play(drill: &Drill, mut inputs: impl Iterator<Item = Input>) -> Attempt {
    let (mut attempt, mut events) = (Attempt::new(drill), Events::default());
    while let Some(input) = inputs.next().filter(|_| attempt.verdict.is_none()) {
        attempt.step(drill, input, &mut events);
    }
    attempt
}
