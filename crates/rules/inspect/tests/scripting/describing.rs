use serde_json::json;
use sim::Game::{AlienFighter, ModelDuel, TrumpVsBiden};

use crate::tab::Tab;

#[test]
fn home_has_no_game_and_neutral_values() {
    let expected = json!({
        "game": null, "phase": null, "tick": 0, "seed": 0, "hash": "0000000000000000", "paused": false,
        "gameOver": false, "winner": null, "round": 0, "score": [0, 0], "players": [], "projectiles": [],
    });
    assert_eq!(Tab::home().get(), expected);
}

#[test]
fn alien_fighter_has_every_listed_field() {
    let mut tab = Tab::open(AlienFighter);
    let player = |x, fighter, facing| {
        json!({
            "x": x, "y": 0, "z": 0, "vx": 0, "vy": 0, "vz": 0, "health": 100, "fighter": fighter, "locked": false,
            "facing": facing, "shield": 0, "cooldowns": { "strike": 0, "dash": 0, "blast": 0, "shield": 0 },
        })
    };
    let expected = json!({
        "game": "alien-fighter", "phase": "select", "tick": 0, "seed": 7, "hash": format!("{:016x}", tab.state().hash()),
        "paused": false, "gameOver": false, "winner": null, "round": 1, "score": [0, 0],
        "players": [player(-5, "CYAN", 1), player(5, "MAGMA", -1)], "projectiles": [],
    });
    assert_eq!(tab.get(), expected);
}

#[test]
fn model_duelists_have_an_attack_cooldown_and_face_each_other() {
    let state = Tab::open(ModelDuel).set(json!({ "players": [{ "x": 9, "facing": 1 }] }));
    let expected = json!({
        "x": 9, "y": 0, "z": 0, "vx": 0, "vy": 0, "vz": 0, "health": 100, "facing": -1, "cooldowns": { "attack": 0 },
    });
    assert_eq!((&state["players"][0], &state["phase"]), (&expected, &json!("playing")));
}

#[test]
fn trump_vs_biden_has_hearts_a_combo_and_a_throw_cooldown() {
    assert_eq!(Tab::open(TrumpVsBiden).get()["phase"], "ready");
    let state = Tab::playing(TrumpVsBiden).step(30);
    assert_eq!(json!([state["combo"], state["bestCombo"], state["elapsed"]]), json!([0, 0, 0.5]));
    let expected = json!({
        "x": 0, "y": 0, "z": 5, "vx": 0, "vy": 0, "vz": 0, "health": 5, "facing": 1, "cooldowns": { "throw": 0 },
    });
    assert_eq!((&state["players"][0], &state["players"][1]["cooldowns"]["throw"]), (&expected, &json!(1)));
}
