//! Cooldowns, and presses that come a little early.

use serde::{Deserialize, Serialize};

use crate::Ticks;

/// Something a player does with one press and must then wait to do again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub cooldown: Ticks,
    /// How much longer an early press is remembered.
    remembered: Ticks,
}

impl Action {
    /// Runs one tick, and tells whether the action fires. A press up to `grace` before it is ready still counts.
    pub(crate) fn fires(&mut self, pressed: bool, grace: Ticks, cooldown: Ticks) -> bool {
        self.cooldown.count_down();
        let wanted = pressed || self.remembered.is_running();
        self.remembered.count_down();
        if wanted && !self.cooldown.is_running() {
            *self = Self { cooldown, remembered: Ticks::ZERO };
            return true;
        }
        if pressed {
            self.remembered = grace;
        }
        false
    }
}
