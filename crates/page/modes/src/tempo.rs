//! How fast a mode's time passes. Training and the replay viewer let the player freeze it and change it.

use stage::hud::{EVERY, Hud};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tempo {
    /// A factor on the passing of game time.
    pub speed: f32,
    /// Time stands still with no menu open, and can be stepped.
    pub is_frozen: bool,
}

impl Tempo {
    pub const NORMAL: Self = Self { speed: 1.0, is_frozen: false };

    /// Goes on to the next of `speeds`, and from the last to the first.
    pub(crate) fn change_speed(&mut self, speeds: &[f32]) {
        let current = speeds.iter().position(|&speed| speed == self.speed).unwrap_or(0);
        self.speed = speeds[(current + 1) % speeds.len()];
    }

    pub(crate) fn show(self, is_at_end: bool, hud: &mut Hud) {
        hud.text(".speed", EVERY, format_args!("{}%", (self.speed * 100.0) as u16));
        let label = if self.is_frozen { text::play() } else { text::pause() };
        hud.text(".freeze", EVERY, if is_at_end { text::again() } else { label });
    }
}
