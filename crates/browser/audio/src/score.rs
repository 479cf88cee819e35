//! Reads the pattern tables. In every pattern `-` holds the note before it and `.` is a rest.

use crate::patches::Instrument;

pub const STEPS_PER_BAR: usize = 16;
const BARS_PER_SECTION: usize = 8;
const STEPS_PER_SECTION: usize = STEPS_PER_BAR * BARS_PER_SECTION;

/// One bar of accompaniment, in sixteenths. Drums are struck hard (`x`) or softly (`o`). The others play the
/// chord's root (`1`), third (`3`), fifth (`5`) or octave (`8`), or the whole chord (`c`).
pub(crate) type Groove = &'static [(Instrument, &'static [u8; STEPS_PER_BAR])];

pub(crate) struct Section {
    /// One to a bar, named by its root: capitals are major, small letters minor.
    pub chords: &'static [u8; BARS_PER_SECTION],
    /// In eighths. Capitals start at middle C and small letters an octave up; `S` is G sharp, `h` the top C.
    pub melody: &'static [u8; STEPS_PER_SECTION / 2],
    pub voice: Instrument,
    pub groove: Groove,
}

pub struct Piece {
    pub(crate) beats_per_minute: u8,
    /// How many semitones higher it sounds than it is written.
    pub(crate) key: i32,
    pub(crate) sections: &'static [Section],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// Above the instrument's own A.
    pub semitones: i32,
    pub strength: f32,
    /// How long it is held.
    pub steps: usize,
}

impl Piece {
    pub fn step_seconds(&self) -> f64 {
        15.0 / f64::from(self.beats_per_minute)
    }

    /// How many steps pass before it repeats.
    pub fn steps(&self) -> usize {
        self.sections.len() * STEPS_PER_SECTION
    }

    /// Hands over every note that starts on `step`.
    pub fn notes_at(&self, step: usize, play: &mut dyn FnMut(Note)) {
        let section = &self.sections[step % self.steps() / STEPS_PER_SECTION];
        let step = step % STEPS_PER_SECTION;
        let mut play = |instrument, semitones, strength, steps| play(Note { instrument, semitones, strength, steps });
        if let Some((letter, eighths)) = note_at(section.melody, step / 2).filter(|_| step.is_multiple_of(2)) {
            play(section.voice, self.key + semitones(letter), 1.0, eighths * 2);
        }
        let chord = section.chords[step / STEPS_PER_BAR];
        // Roots stay within one octave, so that the accompaniment does not leap about.
        let root = (self.key + semitones(chord) + 14) % 12 - 2;
        let third = root + 3 + i32::from(chord.is_ascii_uppercase());
        for &(instrument, pattern) in section.groove {
            let Some((sign, steps)) = note_at(pattern, step % STEPS_PER_BAR) else { continue };
            match sign {
                b'x' | b'o' => play(instrument, 0, if sign == b'x' { 1.0 } else { 0.55 }, 4),
                _ => {
                    for (degree, tone) in [(b'1', root), (b'3', third), (b'5', root + 7), (b'8', root + 12)] {
                        if sign == degree || (sign == b'c' && degree != b'8') {
                            play(instrument, tone, 1.0, steps);
                        }
                    }
                }
            }
        }
        // A roll on the snare leads into the next section.
        if let Some(into_roll @ 1..) = step.checked_sub(STEPS_PER_SECTION - 4) {
            play(Instrument::Snare, into_roll as i32, 0.2 * into_roll as f32, 4);
        }
    }
}

/// The sign that starts a note at `index`, and how many places it lasts.
fn note_at(pattern: &[u8], index: usize) -> Option<(u8, usize)> {
    let (&sign, rest) = pattern.get(index..)?.split_first()?;
    (sign != b'-' && sign != b'.').then(|| (sign, 1 + rest.iter().take_while(|&&next| next == b'-').count()))
}

/// How far a written note is above the A over middle C.
fn semitones(letter: u8) -> i32 {
    let low = match letter.to_ascii_uppercase() {
        b'C' => -9,
        b'D' => -7,
        b'E' => -5,
        b'F' => -4,
        b'G' => -2,
        b'S' => -1,
        b'B' => 2,
        b'H' => 3,
        _ => 0,
    };
    low + 12 * i32::from(letter.is_ascii_lowercase())
}

/// The factor on a frequency that raises it by `semitones`.
pub fn ratio(semitones: i32) -> f32 {
    const SEMITONE: f32 = 1.059_463_1;
    (0..semitones.abs()).fold(1.0, |ratio, _| if semitones > 0 { ratio * SEMITONE } else { ratio / SEMITONE })
}
