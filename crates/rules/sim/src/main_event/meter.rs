//! What a fighter spends: meter, and charges of its own.

use super::commands::{Button, Pairs, TOGETHER};
use super::fighter::{Activity, Fighter};
use super::tables::{Class, Move, When};
use super::tuning::Tuning;
use crate::happening::Happening;
use crate::{EventKind, Events, Side};

/// So that mashing the pair through one string pays once.
const PUSH_BLOCK_EVERY: u8 = 20;

impl Tuning {
    /// In tenths.
    pub fn cost_of(&self, move_: &Move) -> u16 {
        match move_.class {
            Class::Super => self.bar,
            Class::Burst => self.full_meter,
            _ if move_.is_ex() => self.ex_cost,
            _ => 0,
        }
    }
}

impl Fighter {
    pub fn can_push_block(&self) -> bool {
        let tuning = self.tuning();
        matches!(self.activity, Activity::BlockStun(_))
            && tuning.has_pairs
            && self.meter >= tuning.push_block_cost
            && self.push_block_in == 0
    }

    pub fn can_cancel(&self) -> bool {
        let (tuning, Some((attacking, move_))) = (self.tuning(), self.attack()) else { return false };
        // The first of the pair's buttons may have cut the move short with another.
        let has_touched = attacking.contacts > 0 || self.is_chained && self.tick <= TOGETHER.into();
        has_touched && tuning.has_pairs && self.meter >= tuning.cancel_cost && move_.class != Class::Burst
    }

    pub(super) fn pairs(&self) -> Pairs {
        let has_pairs = self.tuning().has_pairs;
        Pairs {
            super_: self.has_bar(),
            ex: has_pairs && self.activity != Activity::Thrown,
            cancel: self.can_push_block() || self.can_cancel(),
            burst: has_pairs && matches!(self.activity, Activity::HitStun(_) | Activity::Launched),
        }
    }

    pub(super) fn gain_meter(&mut self, tenths: i32) {
        self.meter = (i32::from(self.meter) + tenths).clamp(0, self.tuning().full_meter.into()) as u16;
    }

    pub(super) fn gain_charges(&mut self, move_: &Move) {
        self.charges = self.charges.saturating_add(move_.gains).min(self.table().most_charges);
    }

    /// Is called on a move's first active tick, so one that is cut short before that changes nothing.
    pub(super) fn take_effect(&mut self, move_: &Move) {
        self.is_in_second_stance ^= move_.switches;
        if let When::WithCharges(count) = move_.when {
            self.charges = self.charges.saturating_sub(count);
        }
        if move_.blow.is_none() {
            self.gain_charges(move_);
        }
    }
}

pub(super) fn push_block_or_cancel(fighters: &mut [Fighter; 2], events: &mut Events) {
    for side in Side::BOTH {
        let fighter = &mut fighters[side];
        if fighter.hands.press.is_none_or(|press| press.button != Button::Cancel) {
            continue;
        }
        let tuning = fighter.tuning();
        if fighter.can_push_block() {
            (fighter.meter, fighter.push_block_in) = (fighter.meter - tuning.push_block_cost, PUSH_BLOCK_EVERY);
            let (x, ahead, attacker) = (fighter.x, fighter.ahead(), &mut fighters[side.other()]);
            attacker.push = tuning.push_block_speed * if attacker.x == x { ahead } else { (attacker.x - x).signum() };
            events.push(EventKind::MainEvent(Happening::PushBlocked(side)));
        } else if fighter.can_cancel() {
            fighter.meter -= tuning.cancel_cost;
            fighter.begin(if fighter.is_airborne() { Activity::Jump } else { Activity::Idle });
            events.push(EventKind::MainEvent(Happening::Cancelled(side)));
        }
        fighters[side].hands.press = None;
    }
}
