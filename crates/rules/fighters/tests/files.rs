//! A file is the same fighter however it was saved, and a mistake in it is reported with its line and its cause.

use fighters::file::{self, Mistake};

const CYAN: &str = include_str!("../../../../content/fighters/1-cyan.ron");

fn edited(old: &str, new: &str) -> String {
    assert!(CYAN.contains(old), "{old}");
    CYAN.replacen(old, new, 1)
}

#[test]
fn each_mistake_has_its_line_and_its_cause() {
    for (old, new, cause) in [
        ("motion: \"Sweep\"", "motion: \"Swep\"", "2H: no motion is named \"Swep\""),
        ("ticks: (22, 3", "tick: (22, 3", "tick"),
        (
            "ticks: (22, 3",
            "ticks: (0, 3",
            "6H: its ticks are startup, active and recovery, and the first two must be at least 1",
        ),
        ("input: \"2L\"", "input: \"3L\"", "3L: an input is one of"),
        ("hit: (40, 120, 112", "hit: (140, 120, 112", "5L: a box is left, bottom, right and top"),
        ("\"Jab\", limb: LeftHand,", "\"Jab\",", "5L: a strike must name the limb"),
        ("damage: 40, on_hit: 4", "damage: 4000, on_hit: 4", "5L: damage must be from 0 to 1000, and is 4000"),
        ("name: \"CYAN\"", "name: \" \"", "the length of name must be from 1 to 16"),
        ("name: \"CYAN\"", "name: \"a\\u{1b}[2J\"", "name must be one line of plain text"),
        ("walk_back: 5.1", "walk_back: NaN", "walk_back must be from 0.1 to 60"),
        ("head: 26", "head: 260", "head must be from 12 to 40"),
        ("\"Antennae\"", "\"Antlers\"", "\"Antlers\""),
        ("The Summit", "The Rink", "no stage is named \"The Rink\""),
        ("version: 1,", "version: 2, glitter: [Gold, (1, 2)],", "newer release"),
        ("version: 1,", "version: 2,", "newer release"),
    ] {
        let Mistake { line, cause: given } = file::read(&edited(old, new)).unwrap_err();
        assert_eq!(line, CYAN.lines().position(|line| line.contains(old)).map(|index| index + 1), "{new}: {given}");
        assert!(given.contains(cause), "{new}: {given}");
    }
    for (old, new, cause) in [
        ("hits: (5, 5)", "hits: (5, 9)", "HS: its last hit comes after its last active tick"),
        ("(Invulnerable, 1, 5)", "(Invulnerable, 1, 99)", "2S: its defence is outside the move"),
        ("(input: \"2L\"", "// ", "2L: every fighter needs this move"),
    ] {
        assert_eq!(file::read(&edited(old, new)).unwrap_err().cause, cause);
    }
}

#[test]
fn line_ends_and_trailing_space_change_nothing() {
    let cyan = file::read(CYAN).unwrap();
    for end in ["\r\n", "\r", " \t\n"] {
        assert!(file::read(&CYAN.replace('\n', end)).unwrap() == cyan, "{end:?}");
    }
}

#[test]
fn the_digest_follows_how_it_plays_and_the_key_follows_the_whole_file() {
    let cyan = file::read(CYAN).unwrap();
    for (old, new, plays_alike) in [
        ("0x2cb4ff", "0xff0000", true),
        ("\"Jab\", motion", "\"Poke\", motion", true),
        ("damage: 40", "damage: 41", false),
    ] {
        let other = file::read(&edited(old, new)).unwrap();
        assert_eq!((other.digest == cyan.digest, other.key == cyan.key), (plays_alike, false), "{new}");
    }
}

#[test]
fn a_link_holds_the_fighter_and_one_that_is_cut_anywhere_is_refused() {
    let cyan = file::read(CYAN).unwrap();
    let link = file::link_of(CYAN).unwrap();
    assert!(link.len() < 4000 && file::read_link(&link).unwrap() == cyan);
    for length in (0..link.len()).step_by(37).chain([link.len() - 1]) {
        assert_eq!(file::read_link(&link[..length]).unwrap_err().cause, "it is cut short or damaged");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert!(file::read(&(CYAN.to_owned() + &"/".repeat(file::MOST_BYTES))).unwrap_err().cause.contains("64 KB"));
    assert!(file::read(&format!("(version: 1, x: {}", "[".repeat(60_000))).is_err());
}

/// Never write these again: every release must read them.
#[test]
fn a_file_and_a_link_of_version_1_give_the_fighter_that_they_always_did() {
    let fighter = file::read(include_str!("fixtures/1-fighter.ron")).unwrap();
    assert_eq!((fighter.name, fighter.digest), ("OLD MERLE", 0x1dfa_0ec0_f342_83b5));
    assert_eq!(file::read_link(include_str!("fixtures/1-fighter.link").trim()).unwrap(), fighter);
}
