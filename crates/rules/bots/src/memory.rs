//! What a computer player remembers of its own play from tick to tick.

use sim::{Buttons, Fx, Input, Random, Ticks, secs};

use crate::level::Skill;

/// The shortest and the longest time between two draws of its random choices.
const REDRAW_AFTER: [Ticks; 2] = [secs(0.35), secs(0.9)];
/// How long after a jump it counts itself as still in the air.
const JUMP_LASTS: Ticks = secs(0.6);

/// The random choices are drawn about twice a second and not every tick, so that the player sticks to a plan.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    until_redraw: Ticks,
    /// Whether it is paying attention to cooldowns, shields and blasts.
    pub alert: bool,
    /// A random number from 0 to 1. When it is low, the player closes in.
    pub approach_roll: Fx,
    /// A random number from 0 to 1, which picks among moves that are equally good.
    pub move_roll: Fx,
    /// The error that it adds to the distance to its opponent.
    pub misjudgement: Fx,
    /// The time since its last attack.
    pub since_attack: Ticks,
    pub last_attack: Buttons,
    /// How long it will wait, once that attack's cooldown is over, before it attacks again.
    hesitation: Ticks,
    /// The time left of its last jump.
    pub jumping: Ticks,
}

impl Memory {
    pub fn pass_tick(&mut self, skill: &Skill, random: &mut Random) {
        self.since_attack.count_up();
        self.jumping.count_down();
        self.until_redraw.count_down();
        if !self.until_redraw.is_running() {
            self.until_redraw = REDRAW_AFTER[0].lerp(REDRAW_AFTER[1], random.share());
            self.alert = random.chance(skill.attention);
            self.approach_roll = random.share();
            self.move_roll = random.share();
            self.misjudgement = random.within(skill.misjudges);
        }
    }

    /// Records this tick's input, and the attack that it begins, if any.
    pub fn record(&mut self, input: Input, attack: Buttons, skill: &Skill, random: &mut Random) {
        if attack != Buttons::NONE {
            (self.since_attack, self.last_attack) = (Ticks::ZERO, attack);
            self.hesitation = Ticks::ZERO.lerp(skill.hesitation, random.share());
        }
        if input.held.has(Buttons::JUMP) {
            self.jumping = JUMP_LASTS;
        }
    }

    /// Whether both `recovery` and its hesitation have passed since its last attack.
    pub fn may_attack(&self, recovery: Ticks) -> bool {
        self.since_attack.minus(self.hesitation) >= recovery
    }
}
