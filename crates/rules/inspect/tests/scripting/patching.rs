use serde_json::json;
use sim::Game::{AlienFighter, ModelDuel, TrumpVsBiden};
use sim::Side::{P1, P2};
use sim::{EventKind, Game, State, fx};

use crate::tab::Tab;

#[test]
fn a_patch_changes_only_what_it_names() {
    for (game, path, change, value) in [
        (AlienFighter, "/tick", json!({ "tick": 412 }), json!(412)),
        (AlienFighter, "/round", json!({ "round": 3 }), json!(3)),
        (AlienFighter, "/score/0", json!({ "score": [2] }), json!(2)),
        (AlienFighter, "/paused", json!({ "paused": true, "hash": "anything" }), json!(true)),
        (AlienFighter, "/players/1/health", json!({ "players": [{}, { "health": 96.5 }] }), json!(96.5)),
        (AlienFighter, "/players/0/fighter", json!({ "players": [{ "fighter": "TOXIC" }] }), json!("TOXIC")),
        (AlienFighter, "/players/0/locked", json!({ "players": [{ "locked": false }] }), json!(false)),
        (AlienFighter, "/players/0/facing", json!({ "players": [{ "facing": -7 }] }), json!(-1)),
        (AlienFighter, "/players/0/shield", json!({ "players": [{ "shield": 1.5 }] }), json!(1.5)),
        (AlienFighter, "/players/0/cooldowns/dash", json!({ "players": [{ "cooldowns": { "dash": 1 } }] }), json!(1)),
        (ModelDuel, "/players/0/z", json!({ "players": [{ "z": -2.25 }] }), json!(-2.25)),
        (
            ModelDuel,
            "/players/0/cooldowns/attack",
            json!({ "players": [{ "cooldowns": { "attack": 0.4 } }] }),
            json!(0.4),
        ),
        (TrumpVsBiden, "/elapsed", json!({ "elapsed": 180 }), json!(180)),
        (TrumpVsBiden, "/bestCombo", json!({ "bestCombo": 9 }), json!(9)),
    ] {
        let mut tab = Tab::playing(game);
        let mut expected = tab.get();
        let patched = tab.set(change);
        *expected.pointer_mut(path).unwrap() = value;
        expected["hash"] = patched["hash"].clone();
        assert_eq!(patched, expected, "{path}");
    }
}

#[test]
fn a_number_out_of_range_is_clamped() {
    for (game, name, asked, clamped) in [
        (AlienFighter, "x", json!("Infinity"), 11.0),
        (AlienFighter, "x", json!(-1e300), -11.0),
        (AlienFighter, "y", json!(-1), 0.0),
        (AlienFighter, "z", json!(3), 0.0),
        (AlienFighter, "health", json!(500), 100.0),
        (AlienFighter, "shield", json!(-2), 0.0),
        (ModelDuel, "health", json!("-Infinity"), 0.0),
        (ModelDuel, "z", json!(12), 11.0),
        (ModelDuel, "vz", json!(1e9), 100.0),
        (TrumpVsBiden, "x", json!(10), 9.5),
        (TrumpVsBiden, "health", json!(6), 5.0),
        (TrumpVsBiden, "health", json!(0.2), 1.0),
    ] {
        let state = Tab::playing(game).set(json!({ "players": [{ name: asked }] }));
        assert_eq!(state["players"][0][name], clamped, "{name} in {game:?}");
    }
    let state = Tab::open(AlienFighter).set(json!({ "round": -3, "score": [-1, 1e99], "seed": "Infinity" }));
    assert_eq!(json!([state["round"], state["score"], state["seed"]]), json!([1, [0, u32::MAX], 1u64 << 53]));
}

#[test]
fn a_changed_seed_reseeds() {
    let mut tab = Tab::open(ModelDuel);
    tab.set(json!({ "seed": 99 }));
    assert_eq!(*tab.state(), State::new(ModelDuel, 99));
}

#[test]
fn a_health_of_zero_ends_the_round_on_the_next_tick() {
    for game in Game::ALL {
        let mut tab = Tab::playing(game);
        let full = tab.state().full_health(sim::Side::P1);
        assert_eq!(tab.set(json!({ "players": [{ "health": 0 }] }))["gameOver"], false);
        assert_eq!(tab.events(), [EventKind::HealthChanged { side: P1, by: -full }]);
        let state = tab.step(1);
        if game == Game::MainEvent {
            assert_eq!(json!([state["phase"], state["fighting"], state["score"]]), json!(["playing", false, [0, 1]]));
            continue;
        }
        assert_eq!(json!([state["phase"], state["gameOver"], state["winner"]]), json!(["over", true, 1]));
        assert_eq!(state["score"][1], u8::from(game == AlienFighter));
    }
}

#[test]
fn the_thrower_cannot_be_defeated() {
    assert_eq!(Tab::playing(TrumpVsBiden).set(json!({ "players": [{}, { "health": 0 }] }))["players"][1]["health"], 5);
}

#[test]
fn a_patched_push_moves_a_fighter() {
    for game in [AlienFighter, ModelDuel] {
        let mut tab = Tab::playing(game);
        assert_eq!(tab.set(json!({ "players": [{ "x": 0, "vx": -6 }] }))["players"][0]["vx"], -6);
        assert_eq!(tab.step(1)["players"][0]["x"], -0.1);
    }
}

#[test]
fn a_patched_combo_gets_a_full_timer() {
    let mut tab = Tab::playing(TrumpVsBiden);
    let state = tab.set(json!({ "combo": 4, "players": [{}, { "cooldowns": { "throw": 60 } }] }));
    assert_eq!((&state["bestCombo"], tab.events()), (&json!(4), vec![EventKind::ComboChanged(4)]));
    assert_eq!(json!([tab.step(179)["combo"], tab.step(1)["combo"]]), json!([4, 0]));
}

#[test]
fn a_moved_thrower_sways_on_from_its_new_place() {
    let mut tab = Tab::playing(TrumpVsBiden);
    tab.set(json!({ "players": [{}, { "x": 7 }] }));
    tab.step(120);
    assert!(tab.state().arena.bodies[P2].position.x.abs() < fx(0.1));
}

#[test]
fn putting_off_a_throw_cancels_its_wind_up() {
    let mut tab = Tab::playing(TrumpVsBiden);
    tab.step(70);
    tab.set(json!({ "players": [{}, { "cooldowns": { "throw": 5 } }] }));
    assert_eq!(tab.events(), [EventKind::WindUpCancelled(P2)]);
}

#[test]
fn projectiles_are_replaced_whole_with_what_the_owner_would_fire() {
    let mut tab = Tab::playing(AlienFighter);
    tab.set(json!({ "projectiles": [{}, {}] }));
    let state = tab.set(json!({ "projectiles": [{ "owner": 1 }], "players": [{}, { "x": 2 }] }));
    let blast =
        json!({ "owner": 1, "x": 1.5, "y": 1.2, "z": 0, "vx": -16, "vy": 0, "vz": 0, "age": 0, "passed": false });
    assert_eq!(state["projectiles"], json!([blast]));
    assert_eq!(tab.step(30)["players"][0]["health"], 78);
}

#[test]
fn a_placed_ball_flies_straight_and_the_throwers_own_is_aimed() {
    let mut tab = Tab::playing(TrumpVsBiden);
    let balls = json!([{ "owner": 0 }, { "owner": 1, "x": 8 }, { "owner": 1 }]);
    let balls = &tab.set(json!({ "players": [{ "x": -6 }], "projectiles": balls }))["projectiles"];
    assert_eq!(json!([balls[0]["vx"], balls[0]["vz"], balls[1]["vx"], balls[1]["vz"]]), json!([0, -15, 0, 15]));
    assert_eq!(tab.step(60)["players"][0]["health"], 4);
}
