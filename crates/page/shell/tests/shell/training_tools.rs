//! Training's dummy, readouts and saved position.

use serde_json::json;
use stage::hud::Part;

use crate::page::{A_WHOLE_ROUND, Page, healths, player};

const DUMMY: &str = "Digit1";
const RECORD: &str = "Digit2";
const SAVE: &str = "Digit3";
const RESTORE: &str = "Digit4";
const REFILL: &str = "Digit8";

fn train(id: &str) -> Page {
    let mut page = Page::open(&format!("game={id}&mode=training"));
    if id == "alien-fighter" {
        page.press("KeyF Enter");
    }
    assert_eq!(page.step(0)["phase"], "playing");
    page
}

#[test]
fn the_dummy_stands_jumps_shields_and_fights_at_each_level() {
    let mut page = train("alien-fighter");
    let still = page.step(120);
    assert_eq!((page.text("#dummy"), player(&still, 1, "x"), player(&still, 1, "y")), ("stands".into(), 5.0, 0.0));
    assert!(player(&page.press(DUMMY), 1, "y") > 0.0);
    assert!(player(&page.press(DUMMY), 1, "shield") > 1.0);
    for level in 1..=5 {
        page.press(DUMMY);
        assert_eq!(page.text("#dummy"), format!("fights {level}"));
    }
    page.press(REFILL);
    assert_eq!(page.step(A_WHOLE_ROUND)["winner"], 1);
}

#[test]
fn the_dummy_repeats_what_you_record() {
    let mut page = train("alien-fighter");
    page.press(RECORD);
    let recorded = page.hold("KeyA", 29);
    let stride = 5.0 - player(&recorded, 1, "x");
    assert!(stride > 2.0);
    assert_eq!(player(&recorded, 0, "x"), -5.0);

    page.press(RECORD);
    assert!((player(&page.step(29), 1, "x") - (5.0 - 2.0 * stride)).abs() < 1e-6);
    assert_eq!(page.text("#dummy"), "repeats");
}

#[test]
fn the_readouts_give_damage_cooldown_and_inputs_and_health_returns() {
    for (id, key, name, damage) in [("alien-fighter", "KeyF", "Strike", 14), ("model-duel", "KeyJ", "Attack", 15)] {
        let mut page = train(id);
        let strike = |page: &mut Page| page.patch(json!({ "players": [{ "x": -1 }, { "x": 1 }] })).press(key);
        page.hold("KeyD", 7);
        strike(&mut page);
        page.step(30);
        assert_eq!(healths(&strike(&mut page)), [100.0, f64::from(100 - 2 * damage)]);

        let [dealt, frames, history] = [0, 1, 2].map(|line| page.shown("#readouts p", line, Part::Text));
        assert_eq!(dealt, format!("Last hit {damage} · Combo 2× for {}", 2 * damage));
        assert_eq!(frames, "Frames to next attack: you 24 · dummy 0");
        assert!(history.starts_with(&format!("1\t{name} \n30\t·\n1\t{name} \n7\t→")), "{history}");

        assert_eq!(healths(&page.step(90)), [100.0; 2]);
        page.patch(json!({ "players": [{}, { "health": 1 }] }));
        assert_eq!(strike(&mut page)["gameOver"], false);
        assert!(page.listed_rounds().is_empty());
    }
}

#[test]
fn a_position_is_saved_and_restored_to_the_bit() {
    let mut page = train("alien-fighter");
    let moved = page.hold("KeyD", 20);
    assert_eq!(page.type_key(RESTORE).step(0)["hash"], moved["hash"]);
    page.type_key("KeyW").press("KeyH");
    let saved = page.type_key(SAVE).step(0);
    assert_ne!(page.step(60)["hash"], saved["hash"]);
    assert_eq!(page.type_key(RESTORE).step(0), saved);
}

#[test]
fn a_position_is_restored_after_a_knock_out() {
    let mut page = train("model-duel");
    let saved = page.type_key(SAVE).type_key(REFILL).step(0);
    assert_eq!(page.fight()["winner"], 0);
    assert_eq!(page.type_key(RESTORE).step(0), saved);
}
