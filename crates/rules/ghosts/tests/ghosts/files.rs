//! A ghost's text.

use base64ct::{Base64UrlUnpadded, Encoding};
use ghosts::{Error, Ghost, LONGEST_TEXT, built_in};
use miniz_oxide::{deflate, inflate};
use sim::main_event::{MainEvent, ROSTER};
use sim::{Events, Input, Random, Side};

use crate::scripted::{against_computer, scripts, seated};

const FIXTURE: &str = include_str!("../fixtures/1.ghost");

#[test]
fn a_ghost_of_version_1_still_reads_and_plays_as_it_did() {
    let ghost = Ghost::from_text(FIXTURE).unwrap();
    assert_eq!((ghost.name.as_str(), ghost.fighter.name()), ("The Lighthouse", "CYAN"));
    let start = MainEvent::match_of([ghost.fighter; 2], 3);
    let replay = crate::scripted::play_from(start, Side::BOTH.map(|side| seated(&ghost, side, 3)));
    assert_eq!((replay.ticks(), replay.score()), (18_800, [1, 2]));
}

#[test]
fn there_are_two_dozen_built_in_ghosts_of_about_2_kb_in_the_order_of_their_strength() {
    let all = built_in::all();
    assert!(all.len() == 24 && all.len() == scripts().len() && all.is_sorted_by_key(|it| it.rating));
    for built_in in all {
        assert!(built_in.ghost().name == built_in.name && built_in.text.len() * 3 / 4 < 2200, "{}", built_in.name);
    }
}

#[test]
fn what_is_not_a_whole_ghost_is_refused_with_its_cause() {
    let text = FIXTURE.trim();
    assert_eq!(Ghost::from_text("UklOR1JQ").err(), Some(Error::NotAGhost));
    assert_eq!(Ghost::from_text(&text.replacen('1', "2", 1)).err(), Some(Error::Newer));
    assert_eq!(Ghost::from_text(&"a".repeat(LONGEST_TEXT + 1)).err(), Some(Error::TooLong));
    for length in "ghost".len()..text.len() {
        assert_eq!(Ghost::from_text(&text[..length]).err(), Some(Error::Damaged), "cut at {length}");
    }
    let swollen = Base64UrlUnpadded::encode_string(&deflate::compress_to_vec_zlib(&vec![0; 5_000_000], 1));
    assert_eq!(Ghost::from_text(&format!("ghost1{swollen}")).err(), Some(Error::Damaged));
}

/// The checksum is made right again, as someone would who wrote a ghost by hand.
#[test]
fn a_ghost_with_changed_contents_is_refused_or_plays() {
    let packed = Base64UrlUnpadded::decode_vec(&FIXTURE.trim()["ghost1".len()..]).unwrap();
    let (bytes, mut random, mut played) = (inflate::decompress_to_vec_zlib(&packed).unwrap(), Random::new(1), 0);
    for seed in 0..600 {
        let mut changed = bytes.clone();
        for _ in 0..=random.below(3) {
            changed[random.below(bytes.len() as u32) as usize] = random.below(256) as u8;
        }
        let text = Base64UrlUnpadded::encode_string(&deflate::compress_to_vec_zlib(&changed, 1));
        let Ok(ghost) = Ghost::from_text(&format!("ghost1{text}")) else { continue };
        ghost.style.habits.iter().for_each(|habit| drop(habit.in_words(&ghost)));
        let (mut state, mut own) =
            (MainEvent::match_of([ghost.fighter, ROSTER[1]], seed), seated(&ghost, Side::P1, seed));
        (0..900).for_each(|_| state.step([own(&state), Input::default()], &mut Events::default()));
        played += 1;
    }
    assert!((50..550).contains(&played), "{played}");
}

#[test]
fn a_ghost_presses_nothing_for_another_fighter() {
    let ghost = Ghost::from_text(FIXTURE).unwrap();
    let idle = against_computer(ROSTER[6], Box::new(|_| Input::default()), 4, 1);
    assert_eq!(against_computer(ROSTER[6], seated(&ghost, Side::P1, 1), 4, 1), idle);
}
