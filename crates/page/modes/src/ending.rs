//! The screen that follows a won arcade run.

use std::fmt;

use stage::hud::Hud;

use crate::Request;

/// The ticks for which the winner is left on show first.
const COMES_AFTER: u8 = 100;

#[derive(Default)]
pub struct Ending {
    won_for: u8,
}

impl Ending {
    pub fn after_tick(&mut self, is_won: bool) -> Option<Request> {
        self.won_for = if is_won { self.won_for.saturating_add(1) } else { 0 };
        (self.won_for == COMES_AFTER).then_some(Request::OpenMenu("ending"))
    }

    /// It has not been opened yet.
    pub fn is_due(&self) -> bool {
        self.won_for < COMES_AFTER
    }

    pub fn show(champion: &str, story: &str, figures: impl fmt::Display, hud: &mut Hud) {
        hud.text("#ending b", 0, champion);
        hud.text("#ending p", 0, story);
        hud.text("#ending p", 1, figures);
    }
}
