//! A stretch of ticks in which the opponent was free to act: what they saw, and what they did.

use sim::main_event::Fighter;
use sim::main_event::tables::MOST_MOVES;

use super::theory::{LONGEST_WAIT, Theory};
use crate::main_event::habits::stance_of;
use crate::main_event::plan::{Action, Stance, shows_overhead};
use crate::main_event::rule::{Cue, Glance, Rule};

/// A set of a stretch's ticks, one bit each, so that a rule is tried on all of them at once.
pub type Ticks = u64;

/// Distances are told apart in steps of this. The last step holds all that are further.
pub const STEP: i32 = 100;
pub const FURTHEST: i32 = 63 * STEP;
pub const STANCES: [Stance; 4] = [Stance::Still, Stance::Forward, Stance::Back, Stance::Guard];

/// The error for an action that was not foretold, or was foretold and did not come.
const MISSED: u32 = 16;
/// The most that wrong stances add to it.
const MOST_FOR_STANCES: u32 = 8;

#[derive(Clone, Copy)]
pub struct Stretch {
    pub length: u32,
    /// Begun on the last tick. Without one, the stretch was cut short or is still going on.
    pub action: Option<Action>,
    shows: [Ticks; Cue::ALL.len()],
    /// By step.
    within: [Ticks; (FURTHEST / STEP) as usize + 1],
    could_use: [Ticks; MOST_MOVES],
    /// A tick on which the opponent was struck, or acted, is in none of these.
    held: [Ticks; STANCES.len()],
    /// A player who guards stands up on these.
    must_stand: Ticks,
}

/// What a theory says about a stretch.
pub struct Forecast {
    /// The rule that is the first to call for an action, and the tick on which it holds.
    pub answer: Option<(u32, Rule)>,
    /// The ticks on which the opponent held another stance than the theory says.
    pub wrong_stances: Ticks,
}

impl Default for Stretch {
    fn default() -> Self {
        Self { length: 0, action: None, shows: [0; _], within: [0; _], could_use: [0; _], held: [0; _], must_stand: 0 }
    }
}

fn step_of(distance: i32) -> usize {
    ((distance.min(FURTHEST) + STEP - 1) / STEP) as usize
}

fn before(tick: u32) -> Ticks {
    !Ticks::MAX.unbounded_shl(tick)
}

impl Stretch {
    /// Adds a tick. `after` is the opponent once it has been played, and `action` is what they began on it.
    pub fn add(&mut self, glance: &Glance, after: &Fighter, action: Option<Action>) {
        let tick = |holds: bool| Ticks::from(holds) << self.length;
        for (ticks, cue) in self.shows.iter_mut().zip(Cue::ALL) {
            *ticks |= tick(glance.shows(cue));
        }
        for (ticks, move_) in self.could_use.iter_mut().zip(glance.own.table().moves.iter()) {
            *ticks |= tick(glance.allows(move_));
        }
        self.within[step_of(glance.distance())..].iter_mut().for_each(|ticks| *ticks |= tick(true));
        self.held[stance_of(after) as usize] |= tick(after.is_free());
        self.must_stand |= tick(glance.shows(Cue::TheyJump) || shows_overhead(&glance.other, 0));
        (self.length, self.action) = (self.length + 1, action);
    }

    pub fn is_full(&self) -> bool {
        self.length == Ticks::BITS
    }

    /// The last ticks of a full stretch, on which a wait that is still going on may have begun.
    pub fn ending(&self) -> Self {
        let length = u32::from(LONGEST_WAIT);
        let cut = |ticks: Ticks| ticks >> (self.length - length);
        let (shows, within, could_use) = (self.shows.map(cut), self.within.map(cut), self.could_use.map(cut));
        Self {
            length,
            action: None,
            shows,
            within,
            could_use,
            held: self.held.map(cut),
            must_stand: cut(self.must_stand),
        }
    }

    pub fn shows(&self, cue: Cue, tick: u32) -> bool {
        self.shows[cue as usize] >> tick & 1 == 1
    }

    /// Rounded up to a step.
    pub fn distance_on(&self, tick: u32) -> i32 {
        STEP * self.within.partition_point(|ticks| ticks >> tick & 1 == 0) as i32
    }

    pub fn stance_on(&self, tick: u32) -> Option<Stance> {
        STANCES.into_iter().find(|&stance| self.held[stance as usize] >> tick & 1 == 1)
    }

    fn meets(&self, rule: &Rule) -> Ticks {
        let within = self.within[step_of(rule.distance)];
        let is_possible =
            if let Some(Action::Move(index)) = rule.action { self.could_use[usize::from(index)] } else { Ticks::MAX };
        self.shows[rule.cue as usize] & is_possible & if rule.is_beyond { !within } else { within }
    }

    pub fn forecast(&self, theory: &Theory) -> Forecast {
        let (mut answer, mut undecided) = (None, before(self.length));
        let mut right: Ticks = 0;
        for rule in theory.rules.iter().flatten() {
            let ticks = self.meets(rule) & undecided;
            if rule.action.is_none() {
                right |= ticks & self.held[rule.stance as usize];
                undecided &= !ticks;
            } else if ticks != 0 {
                // A rule further down can still come first, but only on an earlier tick.
                answer = Some((ticks.trailing_zeros(), *rule));
                undecided &= before(ticks.trailing_zeros());
            }
        }
        right |= undecided & self.held[theory.otherwise as usize];
        if let Some((tick, rule)) = answer {
            let stands = if rule.stance == Stance::Guard { self.must_stand } else { 0 };
            let waiting = self.held[rule.stance as usize] & !stands | self.held[Stance::Back as usize] & stands;
            // What comes after an action that was foretold and did not come is not held against the stances too.
            right = right & before(tick) | waiting & !before(tick) | !before(tick + u32::from(rule.wait));
        }
        Forecast { answer, wrong_stances: self.held.iter().fold(0, |all, ticks| all | ticks) & !right }
    }

    /// By how many ticks a theory is out about the action, or `None` if it has the wrong one.
    pub fn mistiming(&self, forecast: &Forecast) -> Option<u32> {
        let last = self.length.saturating_sub(1);
        match forecast.answer.map(|(tick, rule)| (tick + u32::from(rule.wait), rule.action)) {
            None => self.action.is_none().then_some(0),
            // A blow hides an action that begins on the same tick.
            Some((due, _)) if self.action.is_none() => Some(last.saturating_sub(due)),
            Some((due, action)) => (action == self.action).then(|| last.abs_diff(due)),
        }
    }

    /// How badly a theory explains the stretch. A near miss counts for less, which leads the search toward a hit.
    pub fn error(&self, theory: &Theory) -> u32 {
        let forecast = self.forecast(theory);
        let for_action = match self.mistiming(&forecast) {
            Some(0) => 0,
            Some(ticks) => MISSED.min(3 + ticks),
            None => MISSED,
        };
        for_action + MOST_FOR_STANCES.min(forecast.wrong_stances.count_ones().div_ceil(2))
    }
}
