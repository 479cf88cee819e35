use std::collections::BTreeSet;

use audio::patches::Instrument::{self, Bass, Bell, Hat, Kick, Lead, Pad, Pluck, Snare};
use audio::pieces::piece;
use audio::score::{Note, STEPS_PER_BAR, ratio};
use feedback::Music;

const PIECES: [Music; 9] = [
    Music::Menu,
    Music::Gameplay,
    Music::GameOver,
    Music::Stage(0),
    Music::Stage(1),
    Music::Stage(2),
    Music::Stage(3),
    Music::Stage(4),
    Music::Stage(5),
];

fn notes(music: Music, steps: impl IntoIterator<Item = usize>, instruments: &[Instrument]) -> Vec<Note> {
    let mut notes = Vec::new();
    steps.into_iter().for_each(|step| piece(music).notes_at(step, &mut |note| notes.push(note)));
    notes.retain(|note| instruments.contains(&note.instrument));
    notes
}

fn bars(music: Music) -> impl Iterator<Item = std::ops::Range<usize>> {
    (0..piece(music).steps()).step_by(STEPS_PER_BAR).map(|first| first..first + STEPS_PER_BAR)
}

#[test]
fn every_bar_has_drums_bass_harmony_and_melody() {
    for music in PIECES {
        for part in [&[Kick, Snare, Hat][..], &[Bass], &[Pad, Pluck], &[Lead, Bell]] {
            assert!(bars(music).all(|bar| !notes(music, bar, part).is_empty()), "{music:?} lacks {part:?}");
        }
    }
}

#[test]
fn a_piece_lasts_over_45_seconds_and_then_repeats() {
    for music in PIECES {
        let steps = piece(music).steps();
        assert!(steps as f64 * piece(music).step_seconds() > 45.0, "{music:?}");
        assert_eq!(notes(music, steps..steps + 64, &[Bass, Lead, Bell]), notes(music, 0..64, &[Bass, Lead, Bell]));
    }
}

#[test]
fn a_melody_has_many_different_bars() {
    for music in PIECES {
        let tune = |bar| notes(music, bar, &[Lead, Bell]).iter().map(|note| (note.semitones, note.steps)).collect();
        assert!(bars(music).map(tune).collect::<BTreeSet<Vec<_>>>().len() >= 16, "{music:?}");
    }
}

#[test]
fn a_melody_note_that_opens_a_bar_belongs_to_its_chord() {
    for music in PIECES {
        for bar in bars(music) {
            let chord = notes(music, bar.clone(), &[Pad, Pluck]);
            for opening in notes(music, [bar.start], &[Lead, Bell]) {
                let fits = chord.iter().any(|tone| (tone.semitones - opening.semitones) % 12 == 0);
                assert!(fits, "{music:?}, bar {}", bar.start / STEPS_PER_BAR + 1);
            }
        }
    }
}

#[test]
fn the_gameplay_piece_opens_as_it_is_written() {
    let played = |instrument| -> Vec<_> {
        notes(Music::Gameplay, 0..16, &[instrument]).iter().map(|note| (note.semitones, note.steps)).collect()
    };
    assert_eq!(played(Lead), [(0, 4), (0, 2), (7, 4), (5, 2), (3, 2)]);
    assert_eq!(played(Pad), [(0, 16), (3, 16), (7, 16)]);
}

#[test]
fn twelve_semitones_make_an_octave() {
    for (semitones, factor) in [(-12, 0.5), (0, 1.0), (7, 1.4983), (24, 4.0)] {
        assert!((ratio(semitones) - factor).abs() < 1e-4, "{semitones}");
    }
}
