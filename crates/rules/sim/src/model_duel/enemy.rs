//! The standard enemy: it walks up, waits, winds up and swings.

use serde::{Deserialize, Serialize};

use super::{Order, Swing, Tuning};
use crate::{Arena, EventKind, Events, Side, Threat, Ticks, Vector, fx};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandardEnemy {
    /// What is left of the wait before a wind-up may begin.
    resting: Ticks,
    pub winding_up: Ticks,
}

impl StandardEnemy {
    pub(super) fn new(tuning: &Tuning) -> Self {
        Self { resting: tuning.enemy.waits.minus(tuning.enemy.wind_up), winding_up: Ticks::ZERO }
    }

    pub(super) fn decide(&mut self, arena: &mut Arena, tuning: &Tuning, attacking: bool, events: &mut Events) -> Order {
        let mut order = Order { walk: Some(Vector::ZERO), swing: None };
        if self.winding_up.count_down() {
            *self = Self::new(tuning);
            order.swing = Some(if arena.random.chance(fx(0.5)) { Swing::Light } else { Swing::Heavy });
            return order;
        }
        if self.winding_up.is_running() {
            return order;
        }
        if !attacking {
            self.resting.count_down();
        }
        let gap = arena.toward_opponent(Side::P2);
        if gap.level_length() > tuning.enemy.closes_to {
            order.walk = gap.level_with_length(tuning.enemy.walk_speed);
        } else if !attacking && !self.resting.is_running() {
            self.winding_up = tuning.enemy.wind_up;
            events.push(EventKind::WindUp(Side::P2, Threat::Circle { range: tuning.reach, lasts: self.winding_up }));
        }
        order
    }
}
