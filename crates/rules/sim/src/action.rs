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
        let fires = self.fires_when(!self.cooldown.is_running(), pressed, grace);
        if fires {
            self.cooldown = cooldown;
        }
        fires
    }

    /// The same for an action that waits on something other than a cooldown, as a jump waits for the floor.
    pub(crate) fn fires_when(&mut self, ready: bool, pressed: bool, grace: Ticks) -> bool {
        let wanted = pressed || self.remembered.is_running();
        self.remembered.count_down();
        if wanted && ready {
            self.remembered = Ticks::ZERO;
            return true;
        }
        if pressed {
            self.remembered = grace;
        }
        false
    }
}
