//! Full-screen flashes, and the limiter that keeps them to three in any second (WCAG 2.3.1).

use crate::ease::cubic_out;
use crate::table::FlashStyle;
use crate::timer::Timer;

const MOST_FLASHES: usize = 3;
/// More than a second, because a flash reaches the screen only with the next frame.
const WINDOW: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flash {
    pub color: u32,
    pub alpha: f32,
}

#[derive(Default)]
pub(crate) struct Flashes {
    current: Option<(FlashStyle, Timer)>,
    /// When the latest flashes began, newest first.
    starts: [Option<f64>; MOST_FLASHES],
}

impl Flashes {
    pub fn start(&mut self, style: FlashStyle, now: f64) {
        let recent = self.starts.iter().flatten().filter(|&&start| now - start < WINDOW).count();
        let showing_damage = self.current.is_some_and(|(current, _)| current.is_damage);
        if !style.is_damage && showing_damage {
            return;
        }
        if self.current.is_some() && self.starts[0] == Some(now) {
            // No frame has shown the one that this replaces, so together they are one flash.
            self.current = Some((style, Timer::start(style.lasts)));
        } else if recent < MOST_FLASHES - usize::from(!style.is_damage) {
            self.starts = [Some(now), self.starts[0], self.starts[1]];
            self.current = Some((style, Timer::start(style.lasts)));
        }
    }

    pub fn stop(&mut self) {
        self.current = None;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.current.take_if(|(_, timer)| timer.advance(seconds));
    }

    pub fn showing(&self) -> Option<Flash> {
        let (style, timer) = self.current?;
        Some(Flash { color: style.color, alpha: style.alpha * (1.0 - cubic_out(timer.progress())) })
    }
}
