//! Format 2, which adds who played a round online, and format 3, which adds who gave it up.

use replay::{Online, Playback, Player, Replay};
use sim::{Outcome, Side};

const LOCAL: &[u8] = include_bytes!("../fixtures/1-model-duel-versus.replay");

fn played_by(names: [&str; 2]) -> Replay {
    let mut replay = Replay::from_bytes(LOCAL).unwrap();
    replay.online = Some(Online { own_side: Side::P2, names: names.map(String::from), forfeiter: None });
    replay
}

#[test]
fn a_local_round_is_still_written_as_format_1() {
    assert_eq!(Replay::from_bytes(LOCAL).unwrap().to_bytes(), LOCAL);
}

#[test]
fn an_online_round_keeps_its_names_and_side() {
    let replay = played_by(["<b>Ж😀", ""]);
    let read = Replay::from_text(&replay.to_text()).unwrap();
    assert_eq!((replay.to_bytes()[6], &read), (2, &replay));
    assert!(Playback::open(read).is_ok());
}

#[test]
fn a_round_that_was_given_up_is_a_win_for_the_other_side() {
    let mut playback = Playback::open(played_by(["", ""])).unwrap();
    playback.seek(100);
    let (state, recorder) = playback.take_over([Player::Person; 2]);
    let mut replay = recorder.so_far(&state).unwrap();
    replay.online = Some(Online { own_side: Side::P2, names: Default::default(), forfeiter: Some(Side::P1) });
    let read = Replay::from_bytes(&replay.to_bytes()).unwrap();
    assert_eq!((replay.to_bytes()[6], read.outcome(), read.result()), (3, None, Some(Outcome::Winner(Side::P2))));
}

#[test]
fn a_name_is_written_without_control_characters_and_within_its_limit() {
    let read = Replay::from_bytes(&played_by(["a\u{1b}[2J", &"b".repeat(99)]).to_bytes()).unwrap();
    assert_eq!(read.online.unwrap().names, ["a[2J".into(), "b".repeat(32)]);
}
