use serde_json::{Value as Json, json};
use sim::Game::{AlienFighter, ModelDuel, TrumpVsBiden};

use crate::tab::{Tab, from_json};

#[track_caller]
fn check(mut tab: Tab, change: Json, message: &str) {
    assert_eq!(tab.try_set(&from_json(&change)), Err(message.into()));
    assert_eq!(tab.events(), []);
}

#[test]
fn a_bad_patch_names_the_field_and_the_cause() {
    for (change, message) in [
        (json!([]), "the patch: expected an object"),
        (json!({ "speed": 1 }), "speed: unknown field"),
        (json!({ "tick": "7" }), "tick: expected a number"),
        (json!({ "seed": "NaN" }), "seed: expected a number, not NaN"),
        (json!({ "paused": 1 }), "paused: expected true or false"),
        (json!({ "round": "undefined" }), "round: expected a number"),
        (json!({ "score": 3 }), "score: expected an array"),
        (json!({ "score": [0, null] }), "score[1]: expected a number"),
        (json!({ "game": "model-duel" }), r#"game: cannot be changed from "alien-fighter""#),
        (json!({ "phase": "ready" }), r#"phase: expected "select", "playing" or "over""#),
        (json!({ "phase": "playing", "gameOver": true }), r#"gameOver: contradicts phase "playing""#),
        (json!({ "phase": "over", "gameOver": false }), r#"gameOver: contradicts phase "over""#),
        (json!({ "gameOver": false, "winner": 0 }), r#"winner: contradicts phase "playing""#),
        (json!({ "winner": "P1" }), r#"winner: expected 0, 1, "draw" or null"#),
        (json!({ "players": [{}, {}, {}] }), "players: too many items, the limit is 2"),
        (json!({ "players": [null] }), "players[0]: expected an object"),
        (json!({ "players": [{ "fighter": "cyan" }] }), r#"players[0].fighter: expected "CYAN", "MAGMA" or "TOXIC""#),
        (
            json!({ "players": [{ "health": 1 }, { "cooldowns": { "dash": "NaN" } }] }),
            "players[1].cooldowns.dash: expected a number, not NaN",
        ),
        (json!({ "projectiles": [{}, { "mass": 1 }] }), "projectiles[1].mass: unknown field"),
        (json!({ "projectiles": vec![json!({}); 17] }), "projectiles: too many items, the limit is 16"),
    ] {
        check(Tab::playing(AlienFighter), change, message);
    }
}

#[test]
fn what_a_game_lacks_is_refused() {
    for (game, change, message) in [
        (AlienFighter, json!({ "combo": 1 }), "combo: unknown field"),
        (ModelDuel, json!({ "phase": "select" }), r#"phase: expected "playing" or "over""#),
        (ModelDuel, json!({ "players": [{ "shield": 1 }] }), "players[0].shield: unknown field"),
        (ModelDuel, json!({ "projectiles": [{}] }), "projectiles[0]: this game has no projectiles"),
        (
            TrumpVsBiden,
            json!({ "players": [{ "cooldowns": { "dash": 0 } }] }),
            "players[0].cooldowns.dash: unknown field",
        ),
    ] {
        check(Tab::playing(game), change, message);
    }
}

#[test]
fn a_finished_round_keeps_a_winner() {
    let mut tab = Tab::playing(ModelDuel);
    tab.set(json!({ "winner": 0 }));
    check(tab, json!({ "winner": null }), r#"winner: contradicts phase "over""#);
}

#[test]
fn home_takes_only_its_own_description() {
    let mut tab = Tab::home();
    assert_eq!(tab.set(tab.get()), Tab::home().get());
    check(Tab::home(), json!({ "tick": 5 }), "tick: no game is open");
    check(Tab::home(), json!({ "combo": 0 }), "combo: unknown field");
}
