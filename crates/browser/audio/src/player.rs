//! Plays sounds and pieces through one mixer, and synthesises each patch before its first use.

use feedback::{Cue, Music};

use crate::mixer::Mixer;
use crate::patches::{INSTRUMENTS, Instrument, SOUNDS};
use crate::pieces::piece;
use crate::score::ratio;
use crate::synth::SAMPLE_RATE;

/// The instruments, then the sounds.
const PATCHES: usize = INSTRUMENTS.len() + SOUNDS.len();
/// How far the pitch of one play may be from that of another, as a share.
const VARIATION: f32 = 0.06;
/// How many seconds of music are scheduled ahead, so that a slow frame leaves no gap.
const LOOKAHEAD: f64 = 0.35;
/// The seconds between two pieces, in which the first fades.
const BREATH: f64 = 0.15;

pub struct Player {
    mixer: Mixer,
    is_loaded: [bool; PATCHES],
    /// From 0 to 1.
    variation: f32,
    music: Option<Music>,
    /// The music's next step, and when that sounds.
    step: usize,
    due: f64,
}

impl Player {
    pub fn new(mixer: Mixer) -> Self {
        Self { mixer, is_loaded: [false; PATCHES], variation: 0.5, music: None, step: 0, due: 0.0 }
    }

    pub fn play(&mut self, cue: Cue, at: f64) {
        let rate = cue.pitch * (1.0 + VARIATION * (self.variation - 0.5));
        // Steps of the golden ratio never repeat, and each lands far from the last.
        self.variation = (self.variation + 0.618_034).fract();
        let patch = self.load(INSTRUMENTS.len() + cue.sound as usize);
        self.mixer.playSound(patch, rate, cue.sound.volume(), at, cue.pan);
    }

    /// Makes one more patch ahead of its use, and tells whether there was one to make.
    pub fn prepare(&mut self) -> bool {
        self.is_loaded.iter().position(|is_loaded| !is_loaded).map(|next| self.load(next)).is_some()
    }

    /// Keeps `music` playing. Call it now and then with the mixer's time.
    pub fn keep_playing(&mut self, music: Option<Music>, now: f64) {
        // Otherwise one frame would have to make them all.
        if !self.is_loaded[INSTRUMENTS.len() - 1] {
            return;
        }
        if self.music != music {
            self.mixer.endPiece();
            (self.music, self.step, self.due) = (music, 0, now + BREATH);
        }
        // After a stall it goes on from now, and does not catch up.
        self.due = self.due.max(now);
        self.schedule(now + LOOKAHEAD);
    }

    /// Plays the start of a piece.
    pub fn play_piece(&mut self, music: Music, from: f64, until: f64) {
        (self.music, self.step, self.due) = (Some(music), 0, from);
        self.schedule(until);
    }

    fn schedule(&mut self, until: f64) {
        let Some(piece) = self.music.map(piece) else { return };
        while self.due < until {
            piece.notes_at(self.step, &mut |note| {
                let (index, end) =
                    (note.instrument as usize, self.due + (note.steps as f64 - 0.2) * piece.step_seconds());
                let echoes = matches!(note.instrument, Instrument::Pluck | Instrument::Lead | Instrument::Bell);
                let (patch, level) = (self.load(index), INSTRUMENTS[index].0 * note.strength);
                self.mixer.playNote(patch, ratio(note.semitones), level, self.due, end, echoes);
            });
            self.step += 1;
            self.due += piece.step_seconds();
        }
    }

    /// Gives the number by which the mixer knows the patch.
    fn load(&mut self, index: usize) -> u32 {
        if !std::mem::replace(&mut self.is_loaded[index], true) {
            let patch =
                index.checked_sub(INSTRUMENTS.len()).map_or_else(|| &INSTRUMENTS[index].1, |sound| &SOUNDS[sound].2);
            self.mixer.loadPatch(index as u32, &patch.render(), SAMPLE_RATE);
        }
        index as u32
    }
}
