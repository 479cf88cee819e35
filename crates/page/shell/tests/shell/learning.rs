//! Lessons, trials and the coach, as the page shows them. `crates/rules/teaching/tests/` plays every one.

use serde_json::json;
use shell::Effect;
use stage::hud::Part;

use crate::page::Page;

const NEWS: &str = "#teacher [role=status]";

/// Runs until the teacher's turn is this one.
fn wait_for(page: &mut Page, turn: &str) {
    let has_come = (0..1500).any(|_| {
        page.step(1);
        page.shown("#teacher", 0, Part::Attribute("data-turn")) == turn
    });
    assert!(has_come, "it never came to {turn}: {}", page.text(NEWS));
}

#[test]
fn a_lesson_is_shown_and_tried_says_what_went_wrong_and_is_kept_when_done() {
    let mut page = Page::open("game=main-event&mode=lesson&number=4");
    assert_eq!(page.text("#teacher h2"), "Lesson 4: Lows and overheads · 1/3");
    assert_eq!([page.text(NEWS), page.text("#steps li")], ["Watch…", "Block low"]);
    wait_for(&mut page, "try");
    wait_for(page.key_down("KeyA"), "fault");
    assert_eq!(page.text(NEWS), "That was a low. Hold ↓\u{a0}(S) and ←\u{a0}(A).");
    wait_for(page.key_down("KeyS"), "done");
    page.shell.key_up("KeyS");
    wait_for(&mut page, "watch");
    assert!(page.text("#teacher h2").ends_with("2/3") && page.text("#steps li") == "Block high");
    assert_eq!(page.storage.record("progress"), json!({}));

    let mut page = Page::open("game=main-event&mode=lesson");
    for _ in 0..3 {
        page.step(40);
        // A double-click skips once.
        page.act("skip");
        page.act("skip");
    }
    wait_for(&mut page, "try");
    wait_for(page.type_key("KeyE"), "done");
    page.step(1);
    assert_eq!(page.storage.record("progress"), json!({}), "three of its four tasks were skipped");

    let mut page = Page::open("game=main-event&mode=lesson");
    for key in ["KeyD", "KeyA", "KeyW", "KeyE"] {
        wait_for(&mut page, "try");
        wait_for(page.key_down(key), "done");
        page.shell.key_up(key);
    }
    page.step(1);
    assert_eq!(page.storage.record("progress"), json!({ "CYAN: Moving": true }));
    page.reload();
    assert!(page.text("#teacher h2").starts_with("Lesson 2:"));
    assert_eq!(page.listed_rounds().len(), 0);
}

#[test]
fn an_attack_cuts_a_demonstration_short_and_is_not_taken_for_a_try() {
    let mut page = Page::open("game=main-event&mode=lesson&number=12");
    page.step(35);
    page.hold("KeyD", 3);
    assert_eq!(page.text(NEWS), "Watch…");
    page.key_down("KeyT").step(1);
    assert_ne!(page.text(NEWS), "Watch…");
    wait_for(&mut page, "fault");
    assert!(!page.text(NEWS).starts_with("Too soon."));
}

#[test]
fn a_press_that_comes_too_soon_says_so_and_a_jump_with_no_attack_starts_again() {
    let mut page = Page::open("game=main-event&mode=lesson&number=12");
    wait_for(&mut page, "try");
    wait_for(page.type_key("KeyT"), "fault");
    assert!(page.text(NEWS).starts_with("Too soon."));

    let mut page = Page::open("game=main-event&mode=trial&number=4");
    page.hold("KeyW", 5);
    wait_for(&mut page, "fault");
    assert!(page.text(NEWS).starts_with("The chance went by."));
}

#[test]
fn a_trial_is_shown_only_on_request_and_watching_it_does_not_complete_it() {
    let mut page = Page::open("game=main-event&mode=trial&number=7");
    assert_eq!([page.text("#teacher h2"), page.text(NEWS)], ["MAGMA trial 1: Shoulder in", "Your turn"]);
    page.act("show-me");
    wait_for(&mut page, "try");
    assert_eq!(page.storage.record("progress"), json!({}));
    page.type_key("KeyG").step(14);
    wait_for(page.key_down("KeyD").type_key("KeyH"), "done");
    page.step(1);
    assert_eq!(page.storage.record("progress"), json!({ "MAGMA: Shoulder in": true }));
}

#[test]
fn the_coach_sums_up_a_match_and_a_drill_returns_to_its_result() {
    let mut page = Page::open("game=main-event&p2=4");
    page.press("KeyF Enter");
    let end = page.step(20_000);
    page.act("coach");
    let taken: u32 = page.text("#coach dd").strip_prefix("0 dealt, ").unwrap().replace(" taken", "").parse().unwrap();
    assert_eq!(taken, 2 * end["players"][0]["maxHealth"].as_u64().unwrap() as u32);
    assert_eq!(page.shown("#tips", 0, Part::ItemCount), "3");
    let advice = page.text("#tips span");

    page.act("drill 0");
    assert_eq!(page.text("#teacher .say"), advice);
    wait_for(&mut page, "fault");
    page.effects.clear();
    let back = page.act("skip");
    assert_eq!((&back["gameOver"], &back["score"]), (&json!(true), &end["score"]));
    assert!(page.effects.iter().any(|effect| matches!(effect, Effect::OpenDialog(id) if id == "coach")));
}

#[test]
fn the_coach_counts_poison() {
    let mut page = Page::open("game=main-event&p2=4");
    page.press("ArrowRight KeyF Enter");
    let end = page.step(20_000);
    assert_eq!(end["players"][1]["fighter"], "TOXIC");
    page.act("coach");
    assert_eq!(page.text("#coach dd"), "0 dealt, 2000 taken");
}

#[test]
fn an_anti_air_that_comes_before_the_jump_is_too_early_and_not_too_far() {
    let mut page = Page::open("game=main-event&mode=lesson&number=8");
    wait_for(&mut page, "try");
    wait_for(page.key_down("KeyA").type_key("KeyG"), "fault");
    assert!(page.text(NEWS).starts_with("Too early"), "{}", page.text(NEWS));
}

#[test]
fn a_drill_takes_three_successes_and_returns_to_the_replay_that_it_came_from() {
    let mut page = Page::open("game=main-event&p2=4");
    page.press("KeyF Enter");
    page.step(20_000);
    let mut page = Page::open_with(&page.storage, "");
    for action in ["open replays", "watch 0", "seek 500", "coach"] {
        page.act(action);
    }
    let tip = (0..3).find(|&tip| page.shown("#tips span", tip, Part::Text).contains("A crouching block")).unwrap();
    page.act(&format!("drill {tip}"));
    let players = &page.step(0)["players"];
    let back = if players[0]["x"].as_f64() < players[1]["x"].as_f64() { "KeyA" } else { "KeyD" };
    page.key_down("KeyS").key_down(back);
    for done in 1..=3 {
        wait_for(&mut page, "done");
        assert_eq!(page.text("#teacher h2"), format!("Drill · {done} of 3"));
        page.step(76);
    }
    assert_eq!(page.shell.menu_in_use(), Some("coach"));
    page.act("close");
    assert_eq!(page.shell.menu_in_use(), Some("viewer"));
    assert!(page.text("#position").starts_with("0:08 / "));
    assert_eq!(page.act("close-viewer")["game"], serde_json::Value::Null);
}
