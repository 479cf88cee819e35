//! From wishes to buttons, with the limits of a person's hands.

use sim::{Buttons, Fx, Input, Ticks, Vector, WIND_UP, fx, secs};

/// The shortest time for which a direction is held, or let go.
const STRIDE: Ticks = secs(0.12);

/// What a player would like to do in this tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wish {
    pub walk: Buttons,
    /// A jump, dash or shield.
    pub guard: Buttons,
    pub attack: Buttons,
    /// The direction to hold along with the attack or dash.
    pub aim: Buttons,
}

#[derive(Clone, Default)]
pub(crate) struct Hands {
    walk: Buttons,
    stride: Ticks,
    announced: Buttons,
    winding_up: Ticks,
}

impl Hands {
    /// The input for this tick, and the attack that it begins.
    pub fn carry_out(&mut self, mut wish: Wish, telegraphs: bool) -> (Input, Buttons) {
        self.stride.count_down();
        if self.winding_up.count_down() {
            wish.attack = self.announced;
        } else if self.winding_up.is_running() {
            return (Buttons::WIND_UP.into(), Buttons::NONE);
        } else if telegraphs && wish.attack != Buttons::NONE {
            *self = Self { announced: wish.attack, winding_up: WIND_UP, ..Self::default() };
            return (Buttons::WIND_UP.into(), Buttons::NONE);
        }
        let aims = wish.attack.has(Buttons::ATTACK) && wish.aim != Buttons::NONE;
        let walk = if aims { wish.aim } else { wish.walk };
        if walk != self.walk && (aims || wish.guard.has(Buttons::SPECIAL) || !self.stride.is_running()) {
            (self.walk, self.stride) = (walk, STRIDE);
        }
        ((self.walk | wish.guard | wish.attack).into(), wish.attack)
    }
}

/// The one of the eight directions that is nearest to `way`.
pub(crate) fn steer(way: Vector) -> Buttons {
    let least = way.level_length() * fx(0.38);
    let axis = |along: Fx, less: Buttons, more: Buttons| less.when(along < -least) | more.when(along > least);
    axis(way.x, Buttons::LEFT, Buttons::RIGHT) | axis(way.z, Buttons::UP, Buttons::DOWN)
}
