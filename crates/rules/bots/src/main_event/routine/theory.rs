//! A list of rules that may explain the opponent's play, and changes to it that may explain more.

use sim::Random;

use super::stretch::{FURTHEST, STANCES, STEP, Stretch};
use crate::main_event::plan::{Action, Stance};
use crate::main_event::rule::{Cue, Rule};

const MOST_RULES: usize = 8;
pub const LONGEST_WAIT: u8 = 24;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Theory {
    /// The first that holds is followed. The empty places come last.
    pub rules: [Option<Rule>; MOST_RULES],
    pub otherwise: Stance,
}

fn any_of<T>(mut items: impl Iterator<Item = T> + Clone, random: &mut Random) -> Option<T> {
    items.nth(random.below(items.clone().count().max(1) as u32) as usize)
}

fn moved(distance: i32, steps: i32) -> i32 {
    (distance + STEP * steps).clamp(0, FURTHEST)
}

/// A rule that holds on one tick of a stretch.
fn rule_for(stretch: &Stretch, tick: u32, wait: u8, action: Option<Action>, random: &mut Random) -> Rule {
    let cue = any_of(Cue::ALL.into_iter().filter(|&cue| stretch.shows(cue, tick)), random).unwrap_or(Cue::Always);
    let (distance, is_beyond) = (stretch.distance_on(tick), random.below(5) == 0);
    let margin = [0, 0, random.below(6), random.below(30)][random.below(4) as usize] as i32;
    let distance = moved(distance, if is_beyond { -1 - margin } else { margin });
    Rule { cue, distance, is_beyond, wait, stance: stretch.stance_on(tick).unwrap_or_default(), action }
}

impl Theory {
    fn count(&self) -> usize {
        self.rules.iter().flatten().count()
    }

    /// It adds to a theory's error, so that the simplest of those that fit is preferred.
    pub fn complexity(&self) -> u32 {
        let details = |rule: &Rule| [rule.cue != Cue::Always, rule.is_beyond, rule.wait > 0].map(u32::from);
        self.rules.iter().flatten().map(|rule| 3 + details(rule).iter().sum::<u32>()).sum()
    }

    fn remove(&mut self, at: usize) -> Option<Rule> {
        self.rules[at..].rotate_left(1);
        self.rules[MOST_RULES - 1].take()
    }

    fn insert(&mut self, rule: Rule, random: &mut Random) {
        if self.count() == MOST_RULES {
            self.remove(random.below(MOST_RULES as u32) as usize);
        }
        let at = random.below(self.count() as u32 + 1) as usize;
        self.rules[at..].rotate_right(1);
        self.rules[at] = Some(rule);
    }

    /// With one small change, made blindly.
    pub fn varied(mut self, random: &mut Random) -> Self {
        let at = random.below(self.count().max(1) as u32) as usize;
        let Some(rule) = &mut self.rules[at] else { return self };
        let mut spread = |most: u32| random.below(2 * most + 1) as i32 - most as i32;
        let [near, far, ticks] = [2, 12, 3].map(&mut spread);
        match random.below(12) {
            0..3 => rule.distance = moved(rule.distance, near),
            3 | 4 => rule.distance = moved(rule.distance, far),
            5 if rule.action.is_some() => {
                rule.wait = rule.wait.saturating_add_signed(ticks as i8).min(LONGEST_WAIT);
                rule.distance = moved(rule.distance, near);
            }
            5 | 6 => rule.cue = Cue::ALL[random.below(Cue::ALL.len() as u32) as usize],
            7 => rule.stance = STANCES[random.below(STANCES.len() as u32) as usize],
            8 | 9 => self.remove(at).into_iter().for_each(|rule| self.insert(rule, random)),
            _ => drop(self.remove(at)),
        }
        self
    }

    /// With a change that is aimed at a stretch which it does not explain.
    pub fn mended_for(mut self, stretch: &Stretch, random: &mut Random) -> Self {
        let forecast = stretch.forecast(&self);
        let is_mistimed = stretch.mistiming(&forecast) != Some(0);
        let wrong_stance = any_of((0..stretch.length).filter(|tick| forecast.wrong_stances >> tick & 1 == 1), random);
        let rule = match (random.below(8), stretch.action, wrong_stance) {
            (0..5, Some(action), _) => {
                let wait = self.wait_before(stretch, action, random);
                rule_for(stretch, stretch.length - 1 - wait, wait as u8, Some(action), random)
            }
            (0..6, _, Some(tick)) if random.below(6) == 0 => {
                return Self { otherwise: stretch.stance_on(tick).unwrap_or_default(), ..self };
            }
            (0..6, _, Some(tick)) if !is_mistimed || random.below(2) == 0 => rule_for(stretch, tick, 0, None, random),
            // A rule that only waits may have kept the one that was expected from being followed.
            (0..2, ..) if let Some((tick, _)) = forecast.answer => rule_for(stretch, tick, 0, None, random),
            _ => return self.varied(random),
        };
        let alike = (0..MOST_RULES).filter(|&at| self.rules[at].is_some_and(|it| it.action == rule.action));
        match (random.below(4), any_of(alike, random)) {
            (0, Some(at)) => self.rules[at] = Some(rule),
            (1, Some(_)) if rule.action.is_some() => {
                while let Some(at) = self.rules.iter().flatten().position(|it| it.action == rule.action) {
                    self.remove(at);
                }
                self.insert(rule, random);
            }
            _ => self.insert(rule, random),
        }
        self
    }

    /// A guess at how long before its action the opponent saw the cue for it.
    fn wait_before(&self, stretch: &Stretch, action: Action, random: &mut Random) -> u32 {
        let last = stretch.length - 1;
        let longest = last.min(LONGEST_WAIT.into());
        let wait = match random.below(8) {
            0 | 1 => 0,
            // Since they came free, since they changed their stance, or as long as before this action at other times.
            2 => last,
            3 => (1..=longest).take_while(|ago| stretch.stance_on(last - ago) == stretch.stance_on(last - 1)).count()
                as u32,
            4 if let Some(rule) =
                any_of(self.rules.iter().flatten().filter(|it| it.action == Some(action)), random) =>
            {
                rule.wait.into()
            }
            _ => random.below(longest + 1),
        };
        wait.min(longest)
    }
}
