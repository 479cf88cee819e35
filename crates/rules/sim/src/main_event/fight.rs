//! The two fighters, and one tick of their fight. It knows no fighter by name, and nothing of rounds.

use serde::{Deserialize, Serialize};

use super::fighter::Fighter;
use super::revision::Revision;
use super::roster::FighterId;
use super::tuning::Tuning;
use super::{Activity, bounces, contact, damage, meter, movement, shots, throws};
use crate::happening::Happening;
use crate::{Buttons, EventKind, Events, Intent, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub fighters: [Fighter; 2],
    /// The ticks of hit stop that are left.
    pub stop: u8,
    /// The ticks that have been played outside hit stop.
    pub clock: u16,
}

impl Fight {
    pub fn new(ids: [FighterId; 2]) -> Self {
        Self::under(Revision::CURRENT, ids)
    }

    pub fn under(revision: Revision, ids: [FighterId; 2]) -> Self {
        Self { fighters: Side::BOTH.map(|side| Fighter::under(revision, side, ids[side])), stop: 0, clock: 0 }
    }

    pub fn tuning(&self) -> &'static Tuning {
        self.fighters[0].tuning()
    }

    /// Whether a press on the next tick would start a move at once.
    pub fn can_act(&self, side: Side) -> bool {
        self.stop == 0 && self.fighters[side].busy_for() == Some(0) && self.fighters[side].health > 0
    }

    /// Between the middles of the two.
    pub fn distance(&self) -> i32 {
        (self.fighters[0].x - self.fighters[1].x).abs()
    }

    /// Each part of the tick is worked out for both fighters before the next part, so neither goes first.
    pub fn step(&mut self, intents: [Intent; 2], events: &mut Events) {
        if self.begin_tick(&intents, events) {
            self.resolve_blows(events);
        }
    }

    /// Before and after a round: the fighters finish what they were doing, and nothing more can hit.
    pub(super) fn step_at_peace(&mut self, events: &mut Events) {
        self.fighters.iter_mut().for_each(|fighter| (fighter.shot, fighter.poison) = (None, 0));
        self.begin_tick(&[Intent::default(); 2], events);
    }

    /// Reads the players and moves everything. It is false during hit stop.
    fn begin_tick(&mut self, intents: &[Intent; 2], events: &mut Events) -> bool {
        for (fighter, &intent) in self.fighters.iter_mut().zip(intents) {
            let pairs = if intent.pressed == Buttons::NONE { Default::default() } else { fighter.pairs() };
            fighter.hands.read(intent, self.stop > 0, pairs);
        }
        if self.stop > 0 {
            self.stop -= 1;
            return false;
        }
        self.clock = self.clock.wrapping_add(1);
        meter::push_block_or_cancel(&mut self.fighters, events);
        let places = self.fighters.each_ref().map(|fighter| fighter.x);
        for side in Side::BOTH {
            let fighter = &mut self.fighters[side];
            fighter.finish(side, places[side.other()], events);
            fighter.act(side, places[side.other()], events);
            fighter.pass_tick(side, self.clock, events);
        }
        movement::advance(&mut self.fighters, events);
        bounces::advance(&mut self.fighters, events);
        self.stop = throws::advance(&mut self.fighters, events);
        shots::advance(&mut self.fighters, events);
        for side in Side::BOTH {
            let is_reeling = self.fighters[side.other()].is_reeling();
            let combo = &mut self.fighters[side].combo;
            combo.is_running &= is_reeling;
            combo.ended_for = if combo.is_running { 0 } else { combo.ended_for.saturating_add(1) };
        }
        true
    }

    fn resolve_blows(&mut self, events: &mut Events) {
        let [one, other] = &self.fighters;
        let touches = [contact::touch(one, other), contact::touch(other, one)];
        if touches.iter().all(Option::is_none) {
            let catches = [throws::catch(one, other), throws::catch(other, one)];
            return throws::begin(&mut self.fighters, catches, events);
        }
        let before = self.fighters;
        let dealt = Side::BOTH.map(|side| {
            touches[side].map(|it| (it, damage::deal(&mut self.fighters[side], &it, &before[side.other()])))
        });
        for side in Side::BOTH {
            let Some((touch, damage)) = dealt[side] else { continue };
            let moves = self.fighters[side].combo.moves;
            let stop = damage::take(&mut self.fighters[side.other()], side.other(), &touch, damage, moves, events);
            self.stop = self.stop.max(stop);
        }
    }
}

impl Fighter {
    fn pass_tick(&mut self, side: Side, clock: u16, events: &mut Events) {
        let tuning = self.tuning();
        self.tick = self.tick.saturating_add(1);
        self.crouch_depth = if self.is_crouching {
            self.crouch_depth.saturating_add(1).min(tuning.crouch_depth)
        } else {
            self.crouch_depth.saturating_sub(1)
        };
        if self.poison > 0 && clock.is_multiple_of(tuning.poison_every) {
            self.poison -= 1;
            self.health -= i32::from(self.health > 1);
        }
        let is_jumping = self.is_airborne() || self.activity == Activity::JumpSquat;
        self.air_ticks = if is_jumping { self.air_ticks.saturating_add(1) } else { 0 };
        self.push_block_in = self.push_block_in.saturating_sub(1);
        if !self.is_reeling() {
            (self.bounce, self.has_bounced) = (None, [false; 2]);
        }
        if let Some((attacking, move_)) = self.attack().filter(|(_, move_)| self.tick == move_.startup.into()) {
            self.take_effect(move_);
            events.push(EventKind::MainEvent(Happening::Swung { side, index: attacking.index }));
        }
    }
}
