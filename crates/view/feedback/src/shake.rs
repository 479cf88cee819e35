//! Screen shake.

use glam::Vec2;

use crate::table::ShakeStyle;
use crate::timer::Timer;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraShake {
    /// Slides the picture, in shares of the view.
    pub view: Vec2,
    /// Moves the camera sideways and up, in world units.
    pub world: Vec2,
}

#[derive(Default)]
pub(crate) struct Shake {
    style: ShakeStyle,
    timer: Timer,
}

impl Shake {
    /// A weaker shake does not cut a stronger one short.
    pub fn start(&mut self, style: ShakeStyle) {
        // A view is about 20 world units across.
        let strength = |style: ShakeStyle| style.view * 20.0 + style.world;
        if strength(style) >= strength(self.style) * self.timer.left() {
            *self = Self { style, timer: Timer::start(style.lasts) };
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.timer.advance(seconds);
    }

    pub fn offset(&self) -> CameraShake {
        let offset = rattle(self.timer);
        CameraShake { view: offset * self.style.view, world: offset * self.style.world }
    }
}

/// An offset that darts about. It starts with a length of 1 and ends at exactly zero.
pub(crate) fn rattle(timer: Timer) -> Vec2 {
    // About 0.4 of a turn a frame at 60 Hz, so that each frame lands across from the last.
    const RADIANS_PER_SECOND: f32 = 150.0;
    Vec2::from_angle(timer.age * RADIANS_PER_SECOND) * (1.0 - timer.progress() * timer.progress())
}
