//! Freezing, single frames and changes of speed, which training and the replay viewer share.

use crate::app::App;

/// Percentages, in the order that the button goes through them.
const SPEEDS: [u16; 5] = [100, 50, 25, 200, 400];
/// Training only slows down.
const TRAINING_SPEEDS: usize = 3;

impl App {
    pub fn step_frame(&mut self) {
        self.terms.frozen = true;
        self.run_tick_at_once();
    }

    pub fn change_speed(&mut self) {
        let count = if self.is_viewing_replay() { SPEEDS.len() } else { TRAINING_SPEEDS };
        let current = SPEEDS.iter().position(|&percent| percent == self.speed_percent()).unwrap_or(0);
        self.terms.speed = f64::from(SPEEDS[(current + 1) % count]) / 100.0;
    }

    pub fn show_tempo(&mut self, is_at_end: bool) {
        let (index, percent) = (usize::from(self.is_viewing_replay()), self.speed_percent());
        self.hud.text(".speed", index, format_args!("{percent}%"));
        let label = if self.terms.frozen { "Play" } else { "Pause" };
        self.hud.text(".freeze", index, if is_at_end { "Again" } else { label });
    }

    fn speed_percent(&self) -> u16 {
        (self.terms.speed * 100.0) as u16
    }
}
