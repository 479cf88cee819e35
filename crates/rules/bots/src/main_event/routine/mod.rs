//! Searches for the rules that an opponent plays by. One who keeps to a routine can be played out tick for tick.
//!
//! It keeps a few theories, which all try to explain what has been seen. Where they differ, the opponent has not yet
//! shown what they would do.

mod fit;
mod stretch;
mod theory;

use fit::{Fit, KEPT, TRIES_A_TICK};
use sim::main_event::{Activity, Fight, Fighter};
use sim::{Random, Side};
use stretch::{FURTHEST, Stretch};
pub use theory::Theory;

use super::habits::begun;
use super::plan::{Action, Plan, is_ready};
use super::rule::LateView;

const THEORIES: usize = 3;
/// The changes that a theory tries after an action that it did not foretell.
const TRIES: u32 = 1200;
/// Half of the error for one wrong action. Theories that are this close are about as good.
const SMALL_ERROR: u32 = 8;
/// People keep time badly, so an action that comes within this many ticks counts as foretold.
const NEAR_MISS: u32 = 6;
/// After this many failures in a row it tries no less hard, since a player may still settle into a routine.
const MOST_FAILURES: u32 = 6;
/// The confidence, in percent, from which the theories are used. Chance alone seldom brings it this high.
const TRUSTED: i32 = 30;
/// The confidence that comes from explaining everything, once there are a few stretches to explain.
const FOR_EXPLAINING: i32 = 60;
const FEW_STRETCHES: u32 = 3;

#[derive(Clone)]
pub struct Routine {
    view: LateView,
    /// The first is the one that is going on.
    stretches: [Stretch; KEPT],
    /// In stretches seen. The one with the lowest is the next to be dropped.
    keep_until: [u32; KEPT],
    stretches_seen: u32,
    /// The present stretch began before it was watched, so nothing is learnt from it.
    is_partial: bool,
    has_surprised: bool,
    fits: [Fit; THEORIES],
    /// The attack and the air dash that the opponent last used in a jump back, up and forward.
    jumps: [Option<Action>; 3],
    /// What the opponent has begun, until it is free again or has been hit.
    under_way: Option<Action>,
    /// How many of the opponent's latest actions it has foretold, in percent.
    accuracy: i32,
    /// How many actions in a row have come while no theory explained the earlier ones.
    failures: u32,
    random: Random,
}

/// The opponent as they were last seen, according to one theory.
#[derive(Clone, Copy)]
pub struct Mimic {
    pub theory: Theory,
    pub view: LateView,
    /// The wait and the action that are under way.
    pub answer: Plan,
}

impl Default for Routine {
    fn default() -> Self {
        Self {
            view: LateView::default(),
            stretches: [Stretch::default(); _],
            keep_until: [0; _],
            stretches_seen: 0,
            is_partial: true,
            has_surprised: false,
            fits: Default::default(),
            jumps: [None; _],
            under_way: None,
            accuracy: 0,
            failures: 0,
            random: Random::new(0),
        }
    }
}

impl Routine {
    /// What was on screen before a round or a jump in time is no cue for what follows.
    pub fn start_afresh(&mut self) {
        (self.view, self.under_way, self.is_partial) = (LateView::default(), None, true);
        self.open_stretch(Stretch::default());
    }

    /// Takes two ticks in a row, as the computer on `side` has seen them.
    pub fn note(&mut self, before: &Fight, after: &Fight, side: Side) {
        let (opponent, next) = (&before.fighters[side.other()], &after.fighters[side.other()]);
        let glance = self.view.glance(opponent, &before.fighters[side]);
        if opponent.is_reeling() {
            self.under_way = None;
            self.close_stretch();
        } else if before.stop == 0 && is_ready(opponent) {
            self.under_way = begun(opponent, next);
            self.stretches[0].add(&glance, next, self.under_way);
            if !self.is_partial {
                self.check_theories();
            }
            if self.under_way.is_some() || self.stretches[0].is_full() {
                self.close_stretch();
            }
        } else if opponent.is_airborne() {
            self.note_jump(opponent, next);
        }
        if !self.is_partial {
            self.search();
        }
    }

    fn note_jump(&mut self, before: &Fighter, after: &Fighter) {
        let Some(Action::Jump { way, air, .. }) = self.under_way.map(|it| self.as_played(it)) else { return };
        let air = match after.activity {
            Activity::Attack(attacking) if before.attack().is_none() => attacking.index,
            Activity::AirDash => air,
            _ => return,
        };
        self.jumps[(way + 1) as usize] = Some(Action::Jump { way, air, dashes: after.has_air_dashed });
    }

    /// A stretch ends as a jump begins, so it cannot hold what follows in the air.
    fn as_played(&self, action: Action) -> Action {
        if let Action::Jump { way, .. } = action { self.jumps[(way + 1) as usize].unwrap_or(action) } else { action }
    }

    /// Sets each theory to work that the last tick has proved wrong.
    fn check_theories(&mut self) {
        let stretch = &self.stretches[0];
        if stretch.action.is_some() {
            let mistimings = self.fits.iter().filter_map(|fit| stretch.mistiming(&stretch.forecast(&fit.theory)));
            let right = 100 * mistimings.filter(|&ticks| ticks <= NEAR_MISS).count() / THEORIES;
            self.accuracy += (right as i32 - self.accuracy) / 4;
            let is_explained = self.fits.iter().any(|fit| fit.error() - fit.errors[0] <= SMALL_ERROR);
            self.failures =
                if is_explained || self.accuracy >= TRUSTED { 0 } else { MOST_FAILURES.min(self.failures + 1) };
        }
        // An opponent whose play no rules explain is worth less and less thought.
        let tries = if stretch.action.is_some() { TRIES } else { TRIES_A_TICK } / (1 + self.failures.pow(2));
        for fit in &mut self.fits {
            let error = stretch.error(&fit.theory);
            if error > core::mem::replace(&mut fit.errors[0], error) {
                (fit.tries_left, self.has_surprised) = (fit.tries_left.max(tries), true);
            }
        }
    }

    fn close_stretch(&mut self) {
        let stretch = self.stretches[0];
        if stretch.length == 0 {
            return;
        }
        if !core::mem::take(&mut self.is_partial) {
            let at = (1..KEPT).min_by_key(|&at| self.keep_until[at]).unwrap_or(1);
            self.stretches_seen += 1;
            // A surprise holds most of what there is to learn, so it is kept for longer.
            self.keep_until[at] = self.stretches_seen + if self.has_surprised { KEPT as u32 } else { 0 };
            self.stretches[at] = stretch;
            self.fits.iter_mut().for_each(|fit| fit.errors[at] = fit.errors[0]);
        }
        self.open_stretch(if stretch.is_full() && stretch.action.is_none() {
            stretch.ending()
        } else {
            Stretch::default()
        });
    }

    fn open_stretch(&mut self, stretch: Stretch) {
        (self.stretches[0], self.has_surprised) = (stretch, false);
        self.fits.iter_mut().for_each(|fit| fit.errors[0] = stretch.error(&fit.theory));
    }

    fn search(&mut self) {
        for at in 0..THEORIES {
            if self.fits[at].tries_left == 0 {
                continue;
            }
            self.fits[at].improve(&self.stretches, &mut self.random);
            // One that has got stuck starts again from the best.
            let best = self.fits.into_iter().min_by_key(Fit::cost).unwrap_or_default();
            if self.fits[at].tries_left == 0 && best.cost() + SMALL_ERROR < self.fits[at].cost() {
                self.fits[at] = Fit { tries_left: TRIES_A_TICK, ..best };
            }
        }
    }

    /// In percent.
    fn confidence(&self) -> i32 {
        let is_explained = self.stretches_seen >= FEW_STRETCHES && self.fits.iter().any(|fit| fit.error() <= 1);
        self.accuracy.max(if is_explained { FOR_EXPLAINING } else { 0 })
    }

    /// Twice the ticks by which the first theory is out, on average, about the actions that it has right.
    fn sloppiness(&self) -> u32 {
        let (theory, acted) = (&self.fits[0].theory, self.stretches.iter().filter(|it| it.action.is_some()));
        let mistimings =
            acted.filter_map(|it| it.mistiming(&it.forecast(theory))).filter(|&ticks| ticks <= 2 * NEAR_MISS);
        let (sum, count) = mistimings.fold((0, 0), |(sum, count), ticks| (sum + ticks, count + 1));
        (2 * sum).checked_div(count).unwrap_or(0)
    }

    pub fn can_be_trusted(&self) -> bool {
        self.confidence() >= TRUSTED
    }

    /// By the theory with this number. The guesses at one moment spread `doubt` from 0 to 100.
    ///
    /// A guess with more doubt needs more confidence, and takes the opponent to be later.
    pub fn mimic(&self, number: u8, doubt: i32) -> Option<Mimic> {
        if self.confidence() * 3 / 2 < doubt || !self.view.is_full() {
            return None;
        }
        let (mut theory, stretch) = (self.fits[usize::from(number) % THEORIES].theory, &self.stretches[0]);
        // Nobody keeps exact time, so some guesses are early and some late, by as much as the theories have been out.
        let slip = self.sloppiness() as i32;
        let late_by = (doubt - 50) * slip / 40;
        for rule in theory.rules.iter_mut().flatten() {
            rule.action = rule.action.map(|it| self.as_played(it));
            rule.distance = if rule.distance == FURTHEST { i32::MAX } else { rule.distance };
            rule.wait = rule.wait.saturating_add_signed(late_by as i8);
        }
        let waiting = stretch.forecast(&theory).answer.and_then(|(tick, rule)| {
            let left = (tick + u32::from(rule.wait)) as i32 - stretch.length as i32;
            (left >= -2 * slip).then_some(Plan::holding(rule.stance, left.max(0) as u8).then(rule.action?))
        });
        let answer = waiting.or(self.under_way.map(|it| Plan::after(self.as_played(it)))).unwrap_or_default();
        Some(Mimic { theory, view: self.view, answer })
    }
}

#[cfg(test)]
mod tests;
