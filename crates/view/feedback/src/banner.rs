//! Large text that comes and goes.

use crate::ease::{cubic_out, unit};
use crate::table::score_attack::COMBO_SCALE;
use crate::timer::Timer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BannerText {
    /// `3x COMBO!`
    Combo(u32),
    Headline(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Banner {
    pub text: BannerText,
    timer: Timer,
    zooms: bool,
}

impl Banner {
    pub(crate) fn new(text: BannerText, lasts: f32, zooms: bool) -> Self {
        Self { text, timer: Timer::start(lasts), zooms }
    }

    /// Tells whether it still shows.
    pub(crate) fn advance(&mut self, seconds: f32) -> bool {
        !self.timer.advance(seconds)
    }

    /// The font size, in pixels of a window 720 high.
    pub fn size(&self) -> u32 {
        match self.text {
            BannerText::Combo(combo) => 80.min(48 + 6 * combo.min(80)),
            BannerText::Headline(_) => 96,
        }
    }

    pub fn scale(&self) -> f32 {
        let [from, to] = COMBO_SCALE;
        match self.text {
            _ if !self.zooms => 1.0,
            BannerText::Combo(_) => from + (to - from) * cubic_out(self.timer.progress()),
            BannerText::Headline(_) => 2.6 - 1.6 * cubic_out(unit(self.timer.age / 0.18)),
        }
    }

    pub fn opacity(&self) -> f32 {
        unit(0.3 + self.timer.age / 0.1) * unit(self.timer.left() * 2.2)
    }
}
