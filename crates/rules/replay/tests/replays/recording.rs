//! Which rounds give a replay, and that it ends where they did.

use replay::{Error, MAX_TICKS, Playback, Player, Replay};
use sim::{Buttons, Game, fx};

use crate::session::*;

#[test]
fn every_round_of_every_game_replays_to_the_state_in_which_it_ended() {
    for game in Game::ALL {
        let mut session = Session::of(game);
        for _round in 0..3 {
            let replay = session.finish().unwrap();
            assert_eq!(rerun(&replay), session.state);
            let arena = session.state.arena;
            assert_eq!((replay.game(), replay.outcome(), replay.score()), (game, arena.phase.outcome(), arena.score));
            assert_eq!(replay.hash(), session.state.hash());
            session.press(Buttons::NONE).press(Buttons::LEFT).press(Buttons::LEFT | Buttons::REMATCH);
        }
    }
}

#[test]
fn a_replay_comes_back_the_same_from_its_file_and_from_its_text() {
    for players in [[Player::Person, Player::Standard], [Player::Computer(1), Player::Computer(5)]] {
        let mut session = Session::of(Game::ModelDuel);
        session.recorder.players = players;
        let replay = session.finish().unwrap();
        assert_eq!(replay.players(), players);
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
        assert!(replay.to_text().bytes().all(|letter| letter.is_ascii_alphanumeric() || b"-_".contains(&letter)));
        assert_eq!(Replay::from_text(&replay.to_text()), Ok(replay));
    }
}

#[test]
fn a_round_can_be_saved_as_it_stands_and_still_be_finished() {
    let mut session = Session::of(Game::AlienFighter);
    assert_eq!(session.recorder.so_far(&session.state), Err(Error::NothingRecorded));
    let unfinished = session.play(100).so_far();
    assert_eq!((unfinished.ticks(), unfinished.outcome(), rerun(&unfinished)), (100, None, session.state));
    assert_eq!(rerun(&session.finish().unwrap()), session.state);
}

#[test]
fn a_patched_round_is_not_recordable_and_the_next_one_is() {
    for (game, ticks_before) in Game::ALL.into_iter().flat_map(|game| [(game, 0), (game, 50)]) {
        let mut session = Session::of(game);
        assert_eq!(session.play(ticks_before).obstacle(), None);
        session.state.arena.bodies[0].health = fx(2.0);
        assert_eq!(session.play(1).obstacle(), Some(Error::NotRecordable));
        assert_eq!(session.finish(), Err(Error::NotRecordable));
        let next = session.press(Buttons::NONE).press(Buttons::REMATCH).finish().unwrap();
        assert_eq!(rerun(&next), session.state);
    }
}

#[test]
fn a_round_with_a_restored_position_is_not_recordable() {
    let mut session = Session::of(Game::AlienFighter);
    let saved = session.play(50).state;
    session.play(50).state = saved;
    assert_eq!(session.recorder.so_far(&saved), Err(Error::NotRecordable));
    assert_eq!(session.finish(), Err(Error::NotRecordable));
}

#[test]
fn a_score_patched_before_the_round_replays_right() {
    let mut session = Session::of(Game::AlienFighter);
    session.state.arena.score = [40, 2];
    assert_eq!(rerun(&session.finish().unwrap()), session.state);
}

#[test]
fn a_new_game_in_mid_round_begins_a_new_recording() {
    let mut session = Session::of(Game::AlienFighter);
    session.play(50).state = Session::of(Game::ModelDuel).state;
    assert_eq!(rerun(&session.finish().unwrap()), session.state);
}

#[test]
fn taking_over_records_the_old_beginning_with_the_new_end() {
    let original = Session::of(Game::AlienFighter).finish().unwrap();
    for position in [0, 100, original.ticks() - 1] {
        let mut playback = Playback::open(original.clone()).unwrap();
        playback.seek(position);
        let (state, recorder) = playback.take_over([Player::Person, Player::Computer(3)]);
        let mut session = Session::from(state);
        session.recorder = recorder;
        let replay = session.press(Buttons::CARDS[0]).finish().unwrap();
        assert_eq!((replay.start(), replay.players()[1]), (original.start(), Player::Computer(3)));
        assert_eq!(replay.ticks(), position + session.trail.len() as u32);
        assert_eq!(rerun(&replay), session.state);
    }
}

#[test]
fn four_hours_are_recorded_and_one_tick_more_is_too_long() {
    let mut session = Session::endless();
    session.press(Buttons::LEFT);
    for _ in 1..MAX_TICKS {
        session.press(Buttons::NONE);
    }
    assert_eq!((MAX_TICKS, rerun(&session.so_far())), (240 * MINUTE, session.state));
    for _ in 0..2 {
        assert_eq!(session.press(Buttons::NONE).obstacle(), Some(Error::TooLong));
    }
}
