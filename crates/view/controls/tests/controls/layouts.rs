//! Pads that the browser leaves unmapped.

use controls::{RawPad, Source};

const HAT_AT_REST: f64 = 3.2857;
const STICK: &str = "Real Arcade Pro (Vendor: 0f0d Product: 008a)";

fn unmapped(id: &str, button_count: usize, pressed: &[usize], axes: &[f64]) -> RawPad {
    let buttons = (0..button_count).map(|button| f64::from(pressed.contains(&button))).collect();
    RawPad { id: id.into(), buttons, axes: axes.into(), ..RawPad::default() }
}

fn with_hat(id: &str, pressed: &[usize], hat: f64) -> RawPad {
    unmapped(id, 14, pressed, &[[0.0; 9].as_slice(), &[hat]].concat())
}

/// The names of the standard buttons that are down.
fn down(pad: &RawPad) -> String {
    let inputs = pad.read(false).unwrap().inputs;
    let names = (0..16).map(Source::Button).filter(|button| inputs.has(button)).map(|button| button.label(&[]));
    names.collect::<Vec<_>>().join(" ").replace("D-pad ", "")
}

#[test]
fn a_hat_is_the_d_pad_in_all_eight_directions() {
    let turned = |eighths| down(&with_hat("Unknown", &[], -1.0 + f64::from(eighths) * 2.0 / 7.0));
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(turned), ["↑", "↑ →", "→", "↓ →", "↓", "↓ ←", "←", "↑ ←"]);
    // It reads 0 until it first reports, and some rest at 9/7.
    assert_eq!([HAT_AT_REST, 1.2857, 0.0].map(|rest| down(&with_hat("Unknown", &[], rest))), [""; 3]);
}

#[test]
fn each_direction_of_a_hat_binds_to_a_source_of_its_own() {
    let bound = |hat| with_hat("Unknown", &[], hat).read(false).unwrap().inputs.first();
    assert_eq!([-1.0, -0.4286, 0.1429, 0.7143].map(bound), [12, 15, 13, 14].map(|it| Some(Source::Button(it))));
}

#[test]
fn firefox_on_macos_names_a_maker_without_its_leading_zeros() {
    for (id, south) in [("f0d-8a-Real Arcade Pro", 1), ("79-6-Generic USB", 2)] {
        assert_eq!(down(&with_hat(id, &[south], HAT_AT_REST)), "A", "{id}");
    }
}

#[test]
fn the_face_buttons_follow_the_maker_in_either_browsers_spelling() {
    for (id, south) in [(STICK, 1), ("0f0d-008a-Real Arcade Pro", 1), ("0079-0006-Generic USB", 2), ("Unknown", 0)] {
        assert_eq!(down(&with_hat(id, &[south], HAT_AT_REST)), "A", "{id}");
    }
    assert_eq!(down(&with_hat("2dc8-6101-8BitDo", &[3, 11], HAT_AT_REST)), "X Start");
    assert_eq!(down(&with_hat(STICK, &[12, 13], HAT_AT_REST)), "", "the home button is not the d-pad");
}

#[test]
fn an_xbox_pad_under_linux_has_its_triggers_start_and_d_pad() {
    let pad = |pressed, axes: [f64; 8]| unmapped("045e-028e-X-Box 360 pad", 11, pressed, &axes);
    assert_eq!(pad(&[], [0.0, 0.0, -1.0, 0.0, 0.0, -1.0, 0.0, 0.0]).read(false).unwrap().inputs.first(), None);
    assert_eq!(down(&pad(&[7], [0.0, 0.0, -1.0, 0.0, 0.0, 1.0, -1.0, 1.0])), "RT Start ↓ ←");
}

#[test]
fn the_last_two_of_six_axes_are_a_d_pad_only_on_a_known_pad() {
    let axes = [0.0, 0.0, 0.0, 0.0, -1.0, -1.0];
    assert_eq!([STICK, "Unknown"].map(|id| down(&unmapped(id, 13, &[], &axes))), ["↑ ←", ""]);
}

#[test]
fn bindings_made_on_the_pads_own_numbers_keep_them_and_gain_the_d_pad() {
    let inputs = with_hat(STICK, &[0], -1.0).read(true).unwrap().inputs;
    assert!([Source::Button(0), Source::Button(12), Source::Axis(9, false)].iter().all(|source| inputs.has(source)));
}

#[test]
fn a_headset_is_no_pad() {
    assert_eq!(unmapped("Headset", 8, &[0], &[]).read(false), None);
}
