//! Changes a theory by trial until it explains the stretches that have been kept.

use sim::Random;

use super::stretch::Stretch;
use super::theory::Theory;

/// How many stretches are kept, with the one that is going on.
pub const KEPT: usize = 48;
pub const TRIES_A_TICK: u32 = 100;
/// Once a theory explains everything, it only drifts among its equals. Each such change uses up this many tries.
const DRIFT: u32 = 4;

/// A theory, with its error on each stretch.
#[derive(Clone, Copy)]
pub struct Fit {
    pub theory: Theory,
    pub errors: [u32; KEPT],
    pub tries_left: u32,
}

impl Default for Fit {
    fn default() -> Self {
        Self { theory: Theory::default(), errors: [0; _], tries_left: 0 }
    }
}

impl Fit {
    pub fn error(&self) -> u32 {
        self.errors.iter().sum()
    }

    pub fn cost(&self) -> u32 {
        self.error() + self.theory.complexity()
    }

    /// Does one tick's work.
    pub fn improve(&mut self, stretches: &[Stretch; KEPT], random: &mut Random) {
        for _ in 0..TRIES_A_TICK {
            if self.tries_left == 0 {
                return;
            }
            let mut spent = 1;
            if let Some(at) = self.any_unexplained(random).filter(|_| random.below(16) > 0) {
                // Trying one stretch first turns most changes down cheaply.
                let theory = self.theory.mended_for(&stretches[at], random);
                if stretches[at].error(&theory) < self.errors[at] {
                    self.try_out(theory, stretches);
                }
            } else if random.below(2) == 0 {
                // An action that has come once or twice may have had another cue than the first that was found for it.
                let at = random.below(KEPT as u32) as usize;
                let theory = stretches[at].action.map(|_| self.theory.mended_for(&stretches[at], random));
                if let Some(theory) = theory.filter(|it| stretches[at].error(it) <= self.errors[at]) {
                    self.try_out(theory, stretches);
                }
            } else {
                spent = if self.error() == 0 { DRIFT } else { 1 };
                self.try_out(self.theory.varied(random), stretches);
            }
            self.tries_left = self.tries_left.saturating_sub(spent);
        }
    }

    /// The place of a stretch, drawn in proportion to its error.
    fn any_unexplained(&self, random: &mut Random) -> Option<usize> {
        let (drawn, mut sum) = (random.below(self.error().max(1)), 0);
        self.errors.iter().position(|error| {
            sum += error;
            sum > drawn
        })
    }

    /// Takes up another theory, unless it costs more.
    fn try_out(&mut self, theory: Theory, stretches: &[Stretch; KEPT]) {
        let (most, mut cost, mut errors) = (self.cost(), theory.complexity(), [0; KEPT]);
        for (error, stretch) in errors.iter_mut().zip(stretches).filter(|(_, it)| it.length > 0) {
            *error = stretch.error(&theory);
            cost += *error;
            if cost > most {
                return;
            }
        }
        (self.theory, self.errors) = (theory, errors);
    }
}
