//! Answers that the opponent gives a set time after their cue, such as a poke that always comes a moment after it is in range.
//!
//! Nothing shows while such an answer is on its way, so it can be met only by counting.

use sim::Side;
use sim::main_event::{Activity, Fight, Fighter};

use super::habits::{begun, is_same_press, stance_of};
use super::options;
use super::plan::{Action, Plan, is_ready};
use super::tells::{CUES, Cue, Glimpses};

/// Ranges are told apart in steps of this, up to this many steps.
const STEP: i32 = 100;
const STEPS: usize = 48;
/// Each cue has a row, and one more row holds whatever the cue.
const ROWS: usize = CUES + 1;
const LONGEST_WAIT: u16 = 40;
/// Anyone acts at once when they can, so a shorter wait shows no habit.
const SHORTEST_DELAY: u8 = 3;
/// Three answers in a row that come on the same tick earn this belief.
const TRUSTED: i8 = 5;
const FULL_BELIEF: i8 = 12;
const MOST_RULES: usize = 6;

/// What has followed the first moment of one cue within one range.
#[derive(Clone, Copy, Default)]
struct Answer {
    plan: Plan,
    belief: i8,
}

/// The best answer of one cue, with its range.
#[derive(Clone, Copy)]
struct Rule {
    row: usize,
    step: usize,
    answer: Answer,
}

#[derive(Clone)]
pub struct Delays {
    /// By whether the answer costs meter, by cue and by range.
    answers: [[[Answer; STEPS]; ROWS]; 2],
    /// For how many ticks the opponent has been free to act.
    free_for: u16,
    /// On which of those ticks each cue first came within each range.
    came_at: [[Option<u16>; STEPS]; ROWS],
    /// In the order in which they are tried.
    rules: [Option<Rule>; MOST_RULES],
}

impl Default for Delays {
    fn default() -> Self {
        Self { answers: [[[Answer::default(); _]; _]; _], free_for: 0, came_at: [[None; _]; _], rules: [None; _] }
    }
}

/// The rows that hold at this moment, and the step of the distance.
fn places(glimpses: &Glimpses, opponent: &Fighter) -> ([Option<usize>; 3], usize) {
    let (cause, cue, distance) = glimpses.taken_in_by(opponent);
    ([cause.map(|it| it as usize), Some(cue as usize), Some(CUES)], (distance / STEP) as usize)
}

/// A count stands still during a block, and goes on after it.
pub fn is_blocking(opponent: &Fighter) -> bool {
    matches!(opponent.activity, Activity::BlockStun(_)) && !is_ready(opponent)
}

fn is_cause(row: usize) -> bool {
    (Cue::Blocked as usize..CUES).contains(&row)
}

impl Answer {
    fn is_trusted(&self) -> bool {
        self.belief >= TRUSTED
    }

    /// `doubt` is a percentage. An answer that has come only once is expected by one guess in five.
    fn outweighs(&self, doubt: i32) -> bool {
        100 * i32::from(self.belief) > doubt * i32::from(TRUSTED)
    }

    fn is_possible(&self, opponent: &Fighter) -> bool {
        self.plan.action.is_none_or(|action| options::can_do(opponent, action))
    }

    fn is_of(&self, action: Option<Action>, opponent: &Fighter) -> bool {
        self.plan.action.zip(action).is_some_and(|(own, other)| is_same_press(own, other, opponent))
    }

    /// The edge of a range may lie within a step, so it can be a tick out.
    fn foretold(&self, action: Option<Action>, waited: u16, opponent: &Fighter) -> bool {
        self.is_of(action, opponent) && waited.abs_diff(self.plan.ticks.into()) <= 1
    }
}

impl Delays {
    /// Takes two ticks in a row as the computer on `side` has seen them, and what the opponent had taken in at the first.
    pub fn note(&mut self, before: &Fight, after: &Fight, side: Side, glimpses: &Glimpses) {
        let opponent = &before.fighters[side.other()];
        if before.stop > 0 || is_blocking(opponent) {
            return;
        }
        if !is_ready(opponent) {
            return self.settle(None, opponent);
        }
        let (rows, step) = places(glimpses, opponent);
        for row in rows.into_iter().flatten() {
            let new = self.came_at[row].iter_mut().skip(step).take_while(|it| it.is_none());
            new.for_each(|it| *it = Some(self.free_for));
        }
        match begun(opponent, &after.fighters[side.other()]) {
            None => self.free_for = self.free_for.saturating_add(1),
            action => self.settle(action, opponent),
        }
    }

    /// Learns from a stretch of freedom that has ended with this action, or with a hit.
    fn settle(&mut self, action: Option<Action>, opponent: &Fighter) {
        if self.free_for == 0 && action.is_none() {
            return;
        }
        let waited = |row: usize, step: usize| self.came_at[row][step].map(|at| self.free_for - at);
        // What a trusted rule has foretold teaches the other cues nothing. If it came after a block or the like, it is not held against them either.
        let mut trusted = self.rules.iter().flatten().filter(|rule| rule.answer.is_trusted());
        let is_right = |rule: &&Rule| {
            waited(rule.row, rule.step).is_some_and(|waited| rule.answer.foretold(action, waited, opponent))
        };
        let explained_by = trusted.find(is_right).map(|rule| rule.row);
        let costs_meter =
            matches!(action, Some(Action::Move(index)) if opponent.tuning().cost_of(opponent.table().get(index)) > 0);
        for (paid, rows) in self.answers.iter_mut().enumerate() {
            for (row, answers) in rows.iter_mut().enumerate() {
                let teaches = explained_by.is_none_or(|it| it == row || row == CUES && !is_cause(it));
                for (step, answer) in answers.iter_mut().enumerate() {
                    let Some(waited) = waited(row, step) else { continue };
                    let wait = u16::from(answer.plan.ticks);
                    if answer.belief > 0 && answer.foretold(action, waited, opponent) {
                        answer.belief =
                            FULL_BELIEF.min(answer.belief + i8::from(teaches) * (1 + i8::from(waited == wait)));
                        continue;
                    }
                    let is_wrong = answer.belief > 0 && (waited > wait + 1 || answer.is_of(action, opponent));
                    if is_wrong
                        && answer.is_possible(opponent)
                        && (is_cause(row) || !explained_by.is_some_and(is_cause))
                    {
                        answer.belief -= 3;
                    }
                    let is_free_for_it =
                        answer.belief <= 0 && paid == usize::from(costs_meter) && waited <= LONGEST_WAIT;
                    if let Some(action) = action.filter(|_| teaches && is_free_for_it) {
                        *answer =
                            Answer { plan: Plan::holding(stance_of(opponent), waited as u8).then(action), belief: 1 };
                    }
                }
            }
        }
        self.forget_count();
        self.choose_rules();
    }

    pub fn forget_count(&mut self) {
        (self.free_for, self.came_at) = (0, [[None; _]; _]);
    }

    /// For each cue, the range that it believes in most. Of several it takes the widest, which errs toward care.
    fn choose_rules(&mut self) {
        let mut best = [None; 2 * ROWS];
        for (place, answers) in self.answers.iter().rev().flatten().enumerate() {
            let rules = answers.iter().enumerate().map(|(step, &answer)| Rule { row: place % ROWS, step, answer });
            best[place] = rules.max_by_key(|rule| rule.answer.belief).filter(|rule| rule.answer.belief > 0);
        }
        for rule in &mut self.rules {
            let rank =
                |it: &&mut Option<Rule>| it.map(|it| (is_cause(it.row) && it.answer.is_trusted(), it.answer.belief));
            *rule = best.iter_mut().max_by_key(rank).and_then(Option::take);
        }
    }

    pub fn can_be_trusted(&self) -> bool {
        self.rules.iter().flatten().any(|rule| rule.answer.is_trusted() && rule.answer.plan.ticks >= SHORTEST_DELAY)
    }

    /// What is left of the answer that the opponent was counting down to when it was last seen.
    pub fn under_way(&self, opponent: &Fighter, doubt: i32) -> Option<Plan> {
        let begun = self
            .rules
            .iter()
            .flatten()
            .filter(|rule| rule.answer.outweighs(doubt) && rule.answer.is_possible(opponent))
            .filter_map(|rule| {
                let (at, mut plan) = (self.came_at[rule.row][rule.step]?, rule.answer.plan);
                plan.ticks = plan.ticks.checked_sub((self.free_for - at).try_into().ok()?)?;
                Some((at, plan))
            });
        begun.min_by_key(|&(at, _)| at).map(|(_, plan)| plan)
    }

    /// The answer that an opponent who is free to act begins to count down to at this moment.
    pub fn expect(&self, glimpses: &Glimpses, opponent: &Fighter, doubt: i32) -> Option<Plan> {
        let (rows, step) = places(glimpses, opponent);
        let mut holding = self
            .rules
            .iter()
            .flatten()
            .filter(|rule| rule.answer.outweighs(doubt) && step <= rule.step && rows.contains(&Some(rule.row)));
        holding.find(|rule| rule.answer.is_possible(opponent)).map(|rule| rule.answer.plan)
    }

    /// Takes the action out of a guess if a trusted rule already times that action.
    pub fn leave_to_rules(&self, guess: Plan, opponent: &Fighter) -> Plan {
        let mut rules = self.rules.iter().flatten().filter(|rule| rule.answer.is_trusted() && !is_cause(rule.row));
        if rules.any(|rule| rule.answer.is_of(guess.action, opponent)) {
            Plan::holding(guess.stance, guess.ticks)
        } else {
            guess
        }
    }
}
