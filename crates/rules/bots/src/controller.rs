//! Turns a decision into buttons, changing direction no faster than a person could.

use sim::{Buttons, Fx, Input, Ticks, Vector, WIND_UP, fx, secs};

/// The shortest time for which a direction is held, or let go.
const SHORTEST_STEP: Ticks = secs(0.12);

/// What a player would like to do in this tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct Decision {
    /// The direction to hold.
    pub walk: Buttons,
    /// A jump, dash or shield.
    pub defence: Buttons,
    pub attack: Buttons,
    /// The direction to hold along with the attack or dash.
    pub aim: Buttons,
}

#[derive(Clone, Default)]
pub(crate) struct Controller {
    walk: Buttons,
    /// The time until the direction may change again.
    step_left: Ticks,
    /// The attack that follows the warning under way.
    announced: Buttons,
    winding_up: Ticks,
}

impl Controller {
    /// The input for this tick, and the attack that it begins. With `warns`, each attack first shows a warning.
    pub fn press(&mut self, mut decision: Decision, warns: bool) -> (Input, Buttons) {
        self.step_left.count_down();
        if self.winding_up.count_down() {
            decision.attack = self.announced;
        } else if self.winding_up.is_running() {
            return (Buttons::WIND_UP.into(), Buttons::NONE);
        } else if warns && decision.attack != Buttons::NONE {
            *self = Self { announced: decision.attack, winding_up: WIND_UP, ..Self::default() };
            return (Buttons::WIND_UP.into(), Buttons::NONE);
        }
        let aims = decision.attack.has(Buttons::ATTACK) && decision.aim != Buttons::NONE;
        let walk = if aims { decision.aim } else { decision.walk };
        if walk != self.walk && (aims || decision.defence.has(Buttons::SPECIAL) || !self.step_left.is_running()) {
            (self.walk, self.step_left) = (walk, SHORTEST_STEP);
        }
        ((self.walk | decision.defence | decision.attack).into(), decision.attack)
    }
}

/// The one of the eight directions that is nearest to `way`.
pub(crate) fn steer(way: Vector) -> Buttons {
    let least = length(way) * fx(0.38);
    let axis = |along: Fx, less: Buttons, more: Buttons| less.when(along < -least) | more.when(along > least);
    axis(way.x, Buttons::LEFT, Buttons::RIGHT) | axis(way.z, Buttons::UP, Buttons::DOWN)
}

/// How much of `vector` points in `direction`, which has length 1.
pub(crate) fn along(vector: Vector, direction: Vector) -> Fx {
    vector.x * direction.x + vector.z * direction.z
}

/// The same as [`Vector::level_length`], but with no square root along a line, where looking ahead calls it often.
pub(crate) fn length(vector: Vector) -> Fx {
    if vector.z == Fx::ZERO { vector.x.abs() } else { vector.level_length() }
}
