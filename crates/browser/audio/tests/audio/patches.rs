use std::f32::consts::TAU;

use audio::patches::{INSTRUMENTS, Instrument, SOUNDS};
use audio::synth::SAMPLE_RATE;
use feedback::Sound;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// How strongly `hertz` sounds in the samples.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let along = |wave: fn(f32) -> f32| -> f32 {
        samples.iter().zip(0..).map(|(sample, index)| sample * wave(TAU * hertz * index as f32 / SAMPLE_RATE)).sum()
    };
    along(f32::sin).hypot(along(f32::cos))
}

#[test]
fn the_table_has_every_sound_in_its_place() {
    assert!(SOUNDS.iter().enumerate().all(|(index, (sound, ..))| *sound as usize == index));
    assert_eq!(SOUNDS.len(), Sound::Start as usize + 1);
    assert_eq!(INSTRUMENTS.len(), Instrument::Bell as usize + 1);
}

#[test]
fn every_patch_peaks_at_one_and_has_no_click_at_either_end() {
    let patches = SOUNDS.iter().map(|(.., patch)| patch).chain(INSTRUMENTS.iter().map(|(_, patch)| patch));
    for (index, patch) in patches.enumerate() {
        let samples = patch.render();
        assert!(samples.iter().all(|sample| sample.is_finite()), "patch {index}");
        assert_eq!((peak(&samples), samples[0]), (1.0, 0.0), "patch {index}");
        assert!(peak(&samples[samples.len() - 48..]) < 0.001, "patch {index}");
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 0.02, "patch {index} is off centre by {offset}");
    }
}

#[test]
fn impacts_are_at_full_strength_within_a_frame() {
    for sound in [Sound::Hit, Sound::Blocked, Sound::PlayerKo, Sound::EnemyKo] {
        assert!(peak(&SOUNDS[sound as usize].2.render()[..800]) > 0.9, "{sound:?}");
    }
}

#[test]
fn every_pitched_instrument_sounds_an_a() {
    use Instrument::{Bass, Bell, Lead, Pad, Pluck};
    for (instrument, hertz) in [(Bass, 55.0), (Pad, 220.0), (Pluck, 440.0), (Lead, 440.0), (Bell, 440.0)] {
        let samples = INSTRUMENTS[instrument as usize].1.render();
        let [flat, true_pitch, sharp] = [0.97, 1.0, 1.03].map(|off| strength(&samples[..14_000], hertz * off));
        assert!(true_pitch > flat.max(sharp), "{instrument:?}");
    }
}
