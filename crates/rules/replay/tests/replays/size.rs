//! A minute of play takes at most 2 KB.

use sim::{Buttons, Input, Random};

use crate::session::*;

#[track_caller]
fn check(session: &Session) {
    let replay = session.so_far();
    let size = replay.to_bytes().len();
    println!("{size} bytes");
    assert_eq!((replay.ticks(), rerun(&replay)), (MINUTE, session.state));
    assert!(size <= 2000, "{size} bytes");
}

#[test]
fn between_computers_at_level_5() {
    check(Session::endless().play_computers(MINUTE));
    check(Session::endless_duel().play_computers(MINUTE));
}

#[test]
fn between_people_who_each_press_any_of_seven_keys_eight_times_a_second() {
    use Buttons as B;
    let keys = [B::LEFT, B::RIGHT, B::JUMP, B::ATTACK, B::SPECIAL, B::BLAST, B::SHIELD];
    let (mut session, mut random, mut inputs) = (Session::endless(), Random::new(7), [Input::default(); 2]);
    for _ in 0..MINUTE {
        for input in &mut inputs {
            // A press and a release are a change each.
            if random.below(60) < 16 {
                input.held.0 ^= keys[random.below(7) as usize].0;
            }
        }
        session.step(inputs);
    }
    check(&session);
}
