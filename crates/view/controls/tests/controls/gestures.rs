//! Motion inputs, from clean traces and from sloppy ones. A trace is in number-pad digits, each with its ticks.

use controls::Gestures;
use sim::main_event::commands::{HEAVY, LIGHT, SPECIAL, toward};
use sim::main_event::{Fight, ROSTER};
use sim::{Buttons, Events, Intent, Random, Side};

/// The move that CYAN is in just after the trace, whose last digit is held while the button is pressed.
fn result(trace: &[(u8, u32)], button: Buttons, side: Side) -> Option<&'static str> {
    let (mut fight, mut gestures, mut before) = (Fight::new([ROSTER[0]; 2]), Gestures::default(), Buttons::NONE);
    fight.fighters[side].meter = 1000;
    let ahead = fight.fighters[side].ahead();
    let stick = |digit: u8| toward(ahead * (i32::from((digit - 1) % 3) - 1)) | Buttons::DOWN.when(digit <= 3);
    let ticks = trace.iter().flat_map(|&(digit, ticks)| (0..ticks).map(move |_| stick(digit)));
    for held in ticks.chain([stick(trace[trace.len() - 1].0) | button; 3]) {
        let (input, mut intents) = (gestures.read(held.into(), &fight.fighters[side]), [Intent::default(); 2]);
        intents[side] = Intent::new(input, std::mem::replace(&mut before, input.held));
        fight.step(intents, &mut Events::default());
    }
    fight.fighters[side].attack().map(|(_, move_)| move_.input)
}

const MOTIONS: [(&[u8], &str); 5] =
    [(&[2, 3, 6], "5S"), (&[2, 1, 4], "4S"), (&[6, 2, 3], "2S"), (&[4, 2, 1], "6S"), (&[2, 3, 6, 2, 3, 6], "HS")];

#[test]
fn each_motion_gives_its_special_on_either_side_and_with_both_buttons_the_ex_version() {
    for ((digits, input), side) in MOTIONS.into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
        let trace: Vec<_> = digits.iter().map(|&digit| (digit, 3)).collect();
        assert_eq!([LIGHT, HEAVY].map(|button| result(&trace, button, side)), [Some(input); 2]);
    }
    assert_eq!(result(&[(2, 3), (3, 3), (6, 1)], LIGHT | HEAVY, Side::P1), Some("5EX"));
}

#[test]
fn sloppy_traces_are_recognised_19_times_in_20() {
    let mut random = Random::new(1);
    for (digits, input) in MOTIONS {
        let sloppy = |random: &mut Random| {
            let mut trace = Vec::new();
            for (index, &digit) in digits.iter().enumerate() {
                let is_skipped = digit % 2 == 1 && index + 1 < digits.len() && random.below(3) == 0;
                trace.extend((!is_skipped).then(|| (digit, 1 + random.below(6))));
                trace.extend((random.below(6) == 0).then(|| (5, 1 + random.below(2))));
            }
            // The button is late, and the stick may have been let go by then.
            trace.push((if random.below(2) == 0 { 5 } else { digits[digits.len() - 1] }, random.below(7)));
            trace
        };
        let missed: Vec<_> =
            (0..400).map(|_| sloppy(&mut random)).filter(|it| result(it, HEAVY, Side::P1) != Some(input)).collect();
        assert!(missed.len() <= 20, "{input}: {} such as {:?}", missed.len(), &missed[..5]);
    }
}

#[test]
fn walking_into_a_quarter_circle_gives_it_and_ordinary_play_gives_no_special() {
    for walk in [8, 15, 40] {
        assert_eq!(result(&[(6, walk), (2, 3), (3, 2), (6, 2)], LIGHT, Side::P1), Some("5S"));
        assert_eq!(result(&[(6, walk), (3, 2), (2, 3), (3, 2), (6, 2)], LIGHT, Side::P1), Some("5S"));
        assert_eq!(result(&[(6, walk), (2, 3), (3, 2)], LIGHT, Side::P1), Some("2S"));
    }
    assert_eq!(result(&[(6, 4), (2, 3), (3, 2), (6, 1)], LIGHT, Side::P1), Some("2S"));
    for (trace, input) in [
        (&[(1, 20), (4, 3)][..], "4H"),
        (&[(2, 20), (6, 20)], "6H"),
        (&[(6, 20), (2, 4)], "2H"),
        (&[(4, 9), (1, 5)], "2H"),
    ] {
        assert_eq!(result(trace, HEAVY, Side::P1), Some(input), "{trace:?}");
    }
}

#[test]
fn a_motion_leaves_the_super_s_pair_as_it_is() {
    assert_eq!(result(&[(2, 3), (3, 3), (6, 1)], HEAVY | SPECIAL, Side::P1), Some("HS"));
}
