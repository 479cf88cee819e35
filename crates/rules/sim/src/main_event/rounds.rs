//! A match: its rounds, their clock, and who wins them.

use core::cmp::Ordering;

use super::units::length;
use super::{Choice, FighterId, MainEvent, Part, Revision};
use crate::happening::Happening;
use crate::{Arena, Buttons, EventKind, Events, Intent, Outcome, Phase, Side};

impl MainEvent {
    pub(super) fn advance(&mut self, arena: &mut Arena, intents: [Intent; 2], events: &mut Events) {
        self.read_bodies(arena);
        self.part_ticks = self.part_ticks.saturating_add(1);
        match (arena.phase, self.part) {
            (Phase::Select | Phase::Ready, _) => self.select(arena, intents, events),
            (Phase::Playing, Part::Announcement) => self.announce(arena, events),
            (Phase::Playing, Part::Fighting) => {
                let before = self.fight.fighters.map(|fighter| fighter.health);
                self.fight.step(intents, events);
                for side in Side::BOTH.into_iter().filter(|&side| self.fight.fighters[side].health != before[side]) {
                    let by = length(1000 * (self.fight.fighters[side].health - before[side]));
                    events.push(EventKind::HealthChanged { side, by });
                }
                self.ticks_left = self.ticks_left.saturating_sub(self.has_clock().into());
                self.decide(arena, events);
            }
            (Phase::Playing, Part::Decided(_)) if self.part_ticks >= self.tuning().aftermath => {
                self.move_on(arena, events)
            }
            (Phase::Over(_), _) if Intent::either_pressed(intents, Buttons::REMATCH) => {
                self.catch_up();
                self.begin_match(arena, events);
            }
            (Phase::Over(_), _) if Intent::either_pressed(intents, Buttons::BACK) => {
                self.choices.iter_mut().for_each(|choice| choice.is_locked = false);
                self.catch_up();
                self.stand_ready();
                (arena.phase, arena.round, arena.score) = (Phase::Select, 1, [0; 2]);
                events.push(EventKind::Reset);
            }
            (Phase::Playing | Phase::Over(_), _) => self.fight.step_at_peace(events),
        }
        self.write_bodies(arena);
    }

    /// After a match that was taken over from an old replay, the next is under today's rules.
    fn catch_up(&mut self) {
        self.revision = Revision::CURRENT;
        for Choice { id, .. } in self.choices.iter_mut().filter(|choice| choice.id.is_built_in()) {
            *id = FighterId::named(id.name()).unwrap_or(*id);
        }
    }

    pub(super) fn begin_match(&mut self, arena: &mut Arena, events: &mut Events) {
        self.stand_ready();
        (arena.round, arena.score) = (1, [0; 2]);
        arena.begin_round(self.bodies(), events);
    }

    fn announce(&mut self, arena: &mut Arena, events: &mut Events) {
        let tuning = self.tuning();
        let left = self.announcement_left(arena.round);
        if left == tuning.announcement - 1 {
            events.push(EventKind::MainEvent(Happening::RoundAnnounced));
        } else if left == tuning.fight_call {
            events.push(EventKind::MainEvent(Happening::FightCalled));
        }
        if left == 0 {
            self.enter(Part::Fighting);
        }
        // A script may have taken a fighter's health.
        self.decide(arena, events);
    }

    fn decide(&mut self, arena: &mut Arena, events: &mut Events) {
        let fighters = &mut self.fight.fighters;
        if self.ticks_left > 0 && fighters.iter().all(|fighter| fighter.health > 0) {
            return;
        }
        let [one, other] = Side::BOTH.map(|side| fighters[side].health * fighters[side.other()].table().health);
        let outcome = outcome_of(one.cmp(&other));
        for side in Side::BOTH {
            arena.score[side] = arena.score[side].saturating_add((outcome != Outcome::Winner(side.other())).into());
            if fighters[side].health == 0 {
                fighters[side].collapse();
                events.push(EventKind::KnockedOut(side));
            }
        }
        events.push(EventKind::MainEvent(Happening::RoundDecided(outcome)));
        self.enter(Part::Decided(outcome));
    }

    fn move_on(&mut self, arena: &mut Arena, events: &mut Events) {
        let has_won = arena.score.map(|score| score >= self.rounds_to_win());
        if has_won.contains(&true) {
            let outcome = outcome_of(has_won[0].cmp(&has_won[1]));
            arena.phase = Phase::Over(outcome);
            return events.push(EventKind::Over(outcome));
        }
        let meters = self.fight.fighters.map(|fighter| fighter.meter);
        self.stand_ready();
        Side::BOTH.into_iter().for_each(|side| self.fight.fighters[side].meter = meters[side]);
        arena.round = arena.round.saturating_add(1);
    }

    fn enter(&mut self, part: Part) {
        (self.part, self.part_ticks) = (part, 0);
    }
}

fn outcome_of(p1_against_p2: Ordering) -> Outcome {
    match p1_against_p2 {
        Ordering::Greater => Outcome::Winner(Side::P1),
        Ordering::Less => Outcome::Winner(Side::P2),
        Ordering::Equal => Outcome::Draw,
    }
}
