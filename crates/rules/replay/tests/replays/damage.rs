//! Files that are not what they should be.

use crc::{CRC_32_ISO_HDLC, Crc};
use replay::{Error, MAX_BYTES, MAX_TICKS, Playback, Replay};
use sim::{Game, Random, State};

use crate::session::*;

const HEADER: usize = 16;

fn sample(game: Game) -> Replay {
    Session::of(game).play(120).so_far()
}

/// A file with this body, and the length and checksum to match.
fn sealed(body: &[u8]) -> Vec<u8> {
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(body);
    [b"RINGRP\x01\x01", &(body.len() as u32).to_le_bytes()[..], &checksum.to_le_bytes(), body].concat()
}

/// A file written by the manual alone: an idle Model Duel that claims this length and a hash of 0.
fn idle_for(ticks: u32) -> Vec<u8> {
    let mut numbers = vec![ticks, 1, 0, 1, 0, 0, 0, 0, 0];
    State::new(Game::ModelDuel, 7).write_set_up(&mut |number| numbers.push(number));
    numbers.push(0);
    let code = |number: u32| {
        let digits = format!("{:b}", u64::from(number) + 256);
        "0".repeat(digits.len() - 9) + &digits
    };
    let bits: Vec<u8> = numbers.into_iter().flat_map(|number| code(number).into_bytes()).collect();
    let byte = |bits: &[u8]| (0..8).fold(0, |byte, place| byte << 1 | u8::from(bits.get(place) == Some(&b'1')));
    sealed(&bits.chunks(8).map(byte).collect::<Vec<_>>())
}

#[test]
fn a_file_or_link_that_is_cut_anywhere_is_truncated() {
    let replay = sample(Game::AlienFighter);
    let (bytes, text) = (replay.to_bytes(), replay.to_text());
    for length in 0..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..length]), Err(Error::Truncated));
    }
    for length in 0..text.len() {
        assert_eq!(Replay::from_text(&text[..length]), Err(Error::Truncated));
    }
}

#[test]
fn any_flipped_bit_after_the_versions_is_an_alteration() {
    let bytes = sample(Game::ModelDuel).to_bytes();
    for bit in 8 * 8..8 * bytes.len() {
        let mut altered = bytes.clone();
        altered[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Replay::from_bytes(&altered), Err(Error::Altered));
    }
    assert_eq!(Replay::from_bytes(&[&bytes[..], b"\n"].concat()), Err(Error::Altered));
}

#[test]
fn a_link_with_a_stray_letter_is_altered() {
    let text = sample(Game::ModelDuel).to_text();
    for stray in ["%", "é", " "] {
        assert_eq!(Replay::from_text(&[&text[..31], stray, &text[32..]].concat()), Err(Error::Altered));
    }
}

#[test]
fn newer_versions_and_other_files_are_named() {
    for (place, value, error) in [
        (6, 5, Error::NewerFormat),
        (6, 4, Error::Altered),
        (6, 3, Error::Altered),
        (6, 2, Error::Altered),
        (7, 2, Error::NewerRules),
        (6, 0, Error::Altered),
    ] {
        let mut bytes = sample(Game::TrumpVsBiden).to_bytes();
        bytes[place] = value;
        assert_eq!(Replay::from_bytes(&bytes), Err(error));
    }
    assert_eq!(Replay::from_bytes(b"PK\x03\x04"), Err(Error::NotAReplay));
    assert_eq!(Replay::from_text("section-2"), Err(Error::NotAReplay));
}

#[test]
fn an_oversized_replay_is_refused_before_it_is_played() {
    assert_eq!(Replay::from_bytes(&idle_for(MAX_TICKS)).map(|replay| replay.ticks()), Ok(MAX_TICKS));
    for ticks in [MAX_TICKS + 1, u32::MAX] {
        assert_eq!(Replay::from_bytes(&idle_for(ticks)), Err(Error::TooLong));
    }
    assert_eq!(Replay::from_bytes(&sealed(&vec![0; MAX_BYTES])), Err(Error::TooLong));
    assert_eq!(Replay::from_text(&"UklOR1JQ".repeat(MAX_BYTES / 5)), Err(Error::TooLong));
}

#[test]
fn a_whole_file_that_does_not_end_as_it_says_does_not_open() {
    for ticks in [0, 10, MAX_TICKS] {
        assert_eq!(Playback::open(Replay::from_bytes(&idle_for(ticks)).unwrap()).err(), Some(Error::Diverged));
    }
}

#[test]
fn no_mutation_with_its_checksum_repaired_panics_or_hangs() {
    let mut random = Random::new(7);
    for game in Game::ALL {
        let (original, mut decoded, mut refused) = (sample(game).to_bytes(), 0, 0);
        for _ in 0..3000 {
            let mut body = original[HEADER..].to_vec();
            for _ in 0..=random.below(3) {
                let (place, byte) = (random.below(body.len() as u32) as usize, random.below(256) as u8);
                match random.below(8) {
                    0 => drop(body.remove(place)),
                    1 => body.insert(place, byte),
                    2 => body[place..].iter_mut().take(4).for_each(|old| *old = 0u8.wrapping_sub(byte & 1)),
                    3 => body[place] = byte,
                    _ => body[place] ^= 1 << (byte % 8),
                }
            }
            let Ok(replay) = Replay::from_bytes(&sealed(&body)) else {
                refused += 1;
                continue;
            };
            decoded += 1;
            if let Ok(mut playback) = Playback::open(replay) {
                playback.seek(u32::MAX);
                assert_eq!(playback.state().hash(), playback.replay().hash());
            }
        }
        assert!(decoded > 300 && refused > 300, "{decoded} decoded and {refused} refused");
    }
}
