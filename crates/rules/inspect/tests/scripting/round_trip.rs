//! `setGameState(getGameState())` changes nothing.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use sim::{Buttons, Game, Phase, State};

use crate::tab::Tab;

#[track_caller]
fn check_round_trip(tab: &mut Tab) {
    let before = tab.page;
    tab.set(tab.get());
    assert_eq!((tab.page, tab.events()), (before, vec![]));
}

fn any_number() -> impl Strategy<Value = f64> {
    prop_oneof![-12.0..12.0, -200.0..200.0, Just(1e300), Just(-1e300)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_every_phase_of_random_play(seed: u64, holds in vec((any::<[u16; 2]>(), 1..30), 100)) {
        for game in Game::ALL {
            let mut tab = Tab::open(game);
            *tab.state() = State::new(game, seed);
            check_round_trip(&mut tab);
            tab.set(json!({ "phase": "playing" }));
            for &(buttons, ticks) in &holds {
                for _ in 0..ticks {
                    tab.step_with(buttons.map(|held| Buttons(held).into()));
                }
                check_round_trip(&mut tab);
            }
            tab.set(json!({ "phase": "playing", "players": [{ "health": 0 }] }));
            if game == Game::MainEvent {
                tab.set(json!({ "fighting": true, "score": [0, 1], "players": [{ "health": 0 }, { "health": 500 }] }));
                tab.step(200);
            }
            tab.step(5);
            prop_assert!(matches!(tab.state().arena.phase, Phase::Over(_)));
            check_round_trip(&mut tab);
        }
    }

    #[test]
    fn after_any_numbers_are_patched_in(patches in vec(prop::array::uniform8(any_number()), 10)) {
        for game in Game::ALL {
            let mut tab = Tab::playing(game);
            for &[x, y, z, vx, vy, vz, health, age] in &patches {
                let player = json!({ "x": x, "y": y, "z": z, "vx": vx, "vy": vy, "vz": vz, "health": health });
                let ball = json!({ "owner": health, "x": z, "y": y, "z": x, "vx": vz, "vy": vy, "vz": vx, "age": age });
                let balls = vec![ball; if matches!(game, Game::ModelDuel | Game::MainEvent) { 0 } else { 16 }];
                tab.set(json!({ "phase": "playing", "players": [player, player], "projectiles": balls }));
                for ticks in [0, 1, 30] {
                    tab.step(ticks);
                    check_round_trip(&mut tab);
                }
            }
        }
    }
}
