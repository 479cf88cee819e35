//! How the computer answers an opponent who keeps repeating one plan, such as walking in and mashing.
//!
//! Its usual tactics act on a late view, so such an opponent always hits first. But a repeated plan can be predicted:
//! the computer learns it from the late frames, works out where both fighters must be by now, and acts on that.

mod alien_fighter;
mod forecast;
mod habits;
mod lookahead;
mod model_duel;
mod moves;

use sim::{Side, Ticks, secs};

use self::alien_fighter::Manoeuvre;
use self::forecast::Forecast;
use self::habits::Habits;
use crate::controller::{Controller, Decision};
use crate::game::Playable;
use crate::level::Skill;
use crate::memory::Memory;
use crate::perception::Perception;

/// How often the present is worked out afresh from the newest frame seen. In between, the last forecast is stepped on.
const REFRESH_EVERY: Ticks = secs(0.05);

#[derive(Clone)]
pub(crate) struct Counter {
    side: Side,
    habits: Habits,
    /// Its estimate of the present, while the opponent is predictable.
    present: Option<Forecast>,
    until_refresh: Ticks,
    manoeuvre: Manoeuvre,
    until_rethink: Ticks,
}

impl Counter {
    pub fn new(side: Side) -> Self {
        Self {
            side,
            habits: Habits::default(),
            present: None,
            until_refresh: Ticks::ZERO,
            manoeuvre: Manoeuvre::default(),
            until_rethink: Ticks::ZERO,
        }
    }

    /// Call it once a tick. `None` leaves the decision to the usual tactics.
    pub fn decide(
        &mut self,
        perception: &Perception,
        memory: &Memory,
        controller: &Controller,
        skill: &Skill,
    ) -> Option<Decision> {
        let (skill, [before, seen]) = (skill.counters.as_ref()?, perception.last_seen()?);
        self.habits.observe(before, seen, self.side.other());
        if !self.habits.is_predictable() {
            (self.present, self.until_rethink) = (None, Ticks::ZERO);
            return None;
        }

        self.until_refresh.count_down();
        if let Some(present) = self.present.as_mut().filter(|_| self.until_refresh.is_running()) {
            present.catch_up(perception.own_inputs().next_back().into_iter(), &self.habits);
        } else {
            self.present.insert(Forecast::new(seen, self.side)?).catch_up(perception.own_inputs(), &self.habits);
            self.until_refresh = REFRESH_EVERY;
        }

        let present = self.present.as_ref()?;
        Some(match Playable::of(&present.state)? {
            Playable::AlienFighter(rules) => {
                self.manoeuvre = self.manoeuvre.continued();
                self.until_rethink.count_down();
                if skill.looks_ahead.is_running() && !self.until_rethink.is_running() {
                    self.manoeuvre = lookahead::best(present, &self.habits, controller, skill.looks_ahead);
                    self.until_rethink = lookahead::RETHINK_EVERY;
                }
                let error = skill.misjudges * memory.move_roll;
                alien_fighter::decide(rules, &present.state.arena, self.side, self.manoeuvre, error)
            }
            Playable::ModelDuel(rules) => {
                let saw_miss = moves::is_stumbling(Playable::of(seen)?, self.side.other());
                model_duel::decide(rules, &present.state.arena, self.side, saw_miss, memory, skill)
            }
        })
    }
}
