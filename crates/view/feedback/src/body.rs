//! What shows on a fighter itself: tint, jitter, and squash and stretch.

use glam::Vec2;

use crate::shake::rattle;
use crate::table::{BODY_SHAKE_LASTS, BODY_SHAKE_PIXELS, TintStyle};
use crate::timer::Timer;

const SPRING_LASTS: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default)]
pub struct BodyEffects {
    /// Shown one after the other.
    tints: [Option<TintStyle>; 2],
    tint_age: f32,
    shake: Timer,
    spring: Timer,
    spring_from: f32,
}

impl BodyEffects {
    /// The colour to draw the fighter in, in place of its own.
    pub fn tint(&self) -> Option<u32> {
        let mut age = self.tint_age;
        for style in self.tints.iter().flatten() {
            let (stage, stages) = ((age / style.lasts) as u32, u32::from(style.times) * 2 - 1);
            if stage < stages {
                return (stage % 2 == 0).then_some(style.color);
            }
            age -= stages as f32 * style.lasts;
        }
        None
    }

    /// The factor on the fighter's height; its width goes the other way.
    pub fn stretch(&self) -> f32 {
        1.0 + self.spring_from * self.spring.left() * self.spring.left() * (self.spring.progress() * 7.0).cos()
    }

    pub(crate) fn jitter(&self) -> Vec2 {
        rattle(self.shake) * BODY_SHAKE_PIXELS
    }

    pub(crate) fn flash(&mut self, first: Option<TintStyle>, then: Option<TintStyle>) {
        (self.tints, self.tint_age) = ([first, then], 0.0);
    }

    pub(crate) fn shake(&mut self) {
        self.shake = Timer::start(BODY_SHAKE_LASTS);
    }

    /// Stretches by `amount`, or squashes if it is negative, and springs back.
    pub(crate) fn spring(&mut self, amount: f32) {
        (self.spring, self.spring_from) = (Timer::start(SPRING_LASTS), amount);
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.tint_age += seconds;
        self.shake.advance(seconds);
        self.spring.advance(seconds);
    }
}
