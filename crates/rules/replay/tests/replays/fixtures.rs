//! Files that every release must play. Never record one again: see `docs/develop/replay-format.md`.

use std::fs;

use replay::{Playback, Replay};
use sim::Game::{AlienFighter, MainEvent, ModelDuel, TrumpVsBiden};
use sim::Side::{P1, P2};
use sim::{Game, Outcome, Rules, Side, alien_fighter};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A file's name, game, ticks, winner, score and final hash.
type Fixture = (&'static str, Game, u32, Side, [u32; 2], u64);

const FIXTURES: [Fixture; 15] = [
    ("1-alien-fighter", AlienFighter, 747, P1, [2, 0], 0xa0a4_4fdc_3acc_b7e4),
    ("1-alien-fighter-other-tuning", AlienFighter, 676, P1, [3, 0], 0xe3ca_47a9_5e26_8623),
    ("1-model-duel", ModelDuel, 448, P1, [0, 0], 0xded5_b118_036e_9ef1),
    ("1-model-duel-versus", ModelDuel, 399, P2, [0, 0], 0x05a5_2f51_4df7_b9d8),
    ("1-trump-vs-biden", TrumpVsBiden, 2273, P2, [178, 0], 0xf226_0c83_725a_3055),
    ("1-main-event", MainEvent, 2779, P2, [0, 2], 0x6183_b07d_b054_4b1e),
    ("1-main-event-toxic-void", MainEvent, 5151, P1, [2, 1], 0x9072_da3a_7bdc_515f),
    ("1-main-event-volt-quartz", MainEvent, 3043, P1, [2, 0], 0xcf83_eb6a_2179_acf0),
    ("1-main-event-boss", MainEvent, 4435, P1, [2, 0], 0xed63_dd9d_82a6_d7bc),
    ("2-main-event", MainEvent, 4491, P2, [0, 2], 0xb210_cfc8_cb3e_2618),
    ("2-main-event-toxic-void", MainEvent, 4295, P2, [0, 2], 0xb09a_4a88_0fbf_71a5),
    ("2-main-event-volt-quartz", MainEvent, 3603, P1, [2, 0], 0x87ee_4f78_20fb_df11),
    ("2-main-event-luna-piston", MainEvent, 6870, P1, [2, 1], 0x7328_3132_d3d1_0fdf),
    ("2-main-event-boss", MainEvent, 6487, P2, [1, 2], 0xa8a4_ee55_2b63_3285),
    ("2-main-event-made", MainEvent, 6080, P2, [1, 2], 0xf4f8_e6d3_cc01_c000),
];

fn read(name: &str) -> Replay {
    let unpack = |packed: &[u8]| Ok(fighters::file::unpack(packed).unwrap().into());
    Replay::from_bytes_with(&fs::read(format!("{FOLDER}/{name}.replay")).unwrap(), &unpack).unwrap()
}

#[test]
fn each_plays_to_the_end_that_it_always_had() {
    for (name, game, ticks, winner, score, hash) in FIXTURES {
        let mut playback = Playback::open(read(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        playback.seek(u32::MAX);
        let end = playback.state();
        assert_eq!(
            (end.game(), playback.position(), end.arena.phase.outcome(), end.arena.score, end.hash()),
            (game, ticks, Some(Outcome::Winner(winner)), score, hash),
            "{name}"
        );
    }
}

#[test]
fn one_brings_a_tuning_table_that_is_not_this_release_s() {
    let Rules::AlienFighter(rules) = read("1-alien-fighter-other-tuning").start().rules else { unreachable!() };
    assert_ne!(rules.tuning, alien_fighter::TUNING);
}

#[test]
fn every_file_is_pinned_and_each_game_has_one_for_each_version_of_the_rules() {
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), FIXTURES.len());
    let names_of = |game: Game| (1..=game.description().rules_version).map(move |at| format!("{at}-{}", game.id()));
    for name in Game::ALL.into_iter().flat_map(names_of) {
        assert!(FIXTURES.iter().any(|fixture| fixture.0 == name), "{name} is missing");
    }
}
