//! A piece of music as it is being played.

use feedback::Music;
use wasm_bindgen::JsValue;
use web_sys::GainNode;

use crate::mixer::{Mixer, fade, gain};
use crate::pieces::piece;

pub(crate) struct Performance {
    pub music: Music,
    level: GainNode,
    step: usize,
    /// When that step sounds, by the context's clock.
    due: f64,
}

impl Performance {
    pub fn begin(music: Music, mixer: &Mixer, at: f64) -> Result<Self, JsValue> {
        Ok(Self { music, level: gain(&mixer.context, 1.0, &mixer.music)?, step: 0, due: at })
    }

    /// Schedules the notes that start before `until`. After a stall it goes on from `now`, and does not catch up.
    pub fn schedule(&mut self, mixer: &mut Mixer, now: f64, until: f64) {
        let piece = piece(self.music);
        self.due = self.due.max(now);
        while self.due < until {
            piece.notes_at(self.step, &mut |note| {
                // A note that the browser refuses is left out.
                let _ = mixer.play_note(note, self.due, piece.step_seconds(), &self.level);
            });
            self.step += 1;
            self.due += piece.step_seconds();
        }
    }

    pub fn end(self) -> Result<(), JsValue> {
        fade(&self.level.gain(), 0.0, 0.0)
    }
}
