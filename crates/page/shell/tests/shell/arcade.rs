//! The arcade ladder.

use std::collections::BTreeSet;

use serde_json::json;

use crate::page::{A_WHOLE_ROUND, Page, player};

#[test]
fn a_win_climbs_the_ladder_a_defeat_ends_the_run_and_the_best_is_kept() {
    for id in ["alien-fighter", "model-duel"] {
        let mut page = Page::open(&format!("game={id}&mode=arcade"));
        assert_eq!(page.text("#mode-line"), "Arcade stage 1 of 5 · 0 points · Best 0");
        if id == "alien-fighter" {
            page.press("KeyF Enter");
        }
        let won = page.fight();
        assert_eq!(won["winner"], 0);
        let points = 1000 + player(&won, 0, "health") as u32;
        let score = format!("{points} points · Best {points}");
        assert_eq!(page.text("#mode-line"), format!("Cleared stage 1 of 5 · {score}"));

        page.press("KeyR");
        assert_eq!(page.text("#mode-line"), format!("Arcade stage 2 of 5 · {score}"));
        page.step(A_WHOLE_ROUND);
        assert_eq!(page.text("#mode-line"), format!("Run ended at stage 2 of 5 · {score}"));
        page.press("KeyR");
        assert_eq!(page.text("#mode-line"), format!("Arcade stage 1 of 5 · 0 points · Best {points}"));

        page.reload();
        assert!(page.text("#mode-line").ends_with(&format!("Best {points}")));
        assert_eq!(page.storage.record("scores"), json!({ format!("{id}-arcade"): points }));
    }
}

#[test]
fn the_ladder_has_five_rungs_and_outlasts_a_change_of_fighter_and_a_patched_run_sets_no_best() {
    let mut page = Page::open("game=alien-fighter&mode=arcade");
    let win = |page: &mut Page| {
        let state = page.patch(json!({ "players": [{}, { "health": 0 }] })).step(1);
        [0, 1].map(|side| state["players"][side]["fighter"].as_str().unwrap().to_owned())
    };
    page.press("KeyF Enter");
    let mut met = vec![win(&mut page)];
    page.press("Enter KeyD KeyF Enter");
    assert!(page.text("#mode-line").starts_with("Arcade stage 2 of 5 · 1100 points"));
    met.push(win(&mut page));
    for _ in 3..=5 {
        page.press("KeyR");
        met.push(win(&mut page));
    }

    assert_eq!(met.iter().map(|[own, _]| own).collect::<Vec<_>>(), ["CYAN", "MAGMA", "MAGMA", "MAGMA", "MAGMA"]);
    assert_eq!(met.iter().map(|[_, other]| other).collect::<BTreeSet<_>>().len(), 3);
    assert_eq!(page.text("#mode-line"), "Champion! Cleared stage 5 of 5 · 5500 points · Best 0");
    assert_eq!(page.storage.record("scores"), json!({}));
    page.step(100);
    assert!(has_opened_ending(&page));
    assert_eq!(page.text("#ending b"), "MAGMA");
}

#[test]
fn a_new_run_begins_at_round_1_with_no_score_and_home_shows_the_best() {
    let mut page = Page::open("game=alien-fighter&mode=arcade");
    page.press("KeyF Enter");
    let points = 1000 + player(&page.fight(), 0, "health") as u32;
    page.press("KeyR");
    assert_eq!(page.step(A_WHOLE_ROUND)["score"], json!([1, 1]));
    let state = page.press("KeyR");
    assert_eq!((&state["phase"], &state["round"], &state["score"]), (&json!("playing"), &json!(1), &json!([0, 0])));
    page.act("go");
    page.act("yes");
    assert_eq!(page.shown("#games b", 1, stage::hud::Part::Text), points.to_string());
}

/// Ends the match that is being played.
fn settle_match(page: &mut Page, winner: usize) -> serde_json::Value {
    let (mut score, mut players) = (json!([0, 0]), json!([{}, {}]));
    (score[winner], players[1 - winner]) = (json!(1), json!({ "health": 0 }));
    page.patch(json!({ "fighting": true, "score": score, "players": players })).step(260)
}

fn has_opened_ending(page: &Page) -> bool {
    page.effects.iter().any(|effect| matches!(effect, shell::Effect::OpenDialog(id) if id == "ending"))
}

#[test]
fn main_events_arcade_has_a_continue_everyone_a_rival_a_boss_and_an_ending() {
    let mut page = Page::open("game=main-event&mode=arcade");
    page.act("difficulty");
    assert_eq!(page.shown("[data-action=difficulty] b", stage::hud::EVERY, stage::hud::Part::Text), "Hard");
    page.press("KeyF Enter");
    let first = settle_match(&mut page, 1)["players"][1]["fighter"].clone();
    assert!(page.text("#mode-line").starts_with("Lost match 1 of 8"));

    let mut met = Vec::new();
    for number in 1..=8 {
        assert!(!has_opened_ending(&page));
        page.press("KeyR");
        assert_eq!(page.text("#versus q").is_empty(), number < 7);
        met.push(settle_match(&mut page, 0)["players"][1]["fighter"].as_str().unwrap().to_owned());
    }
    assert_eq!((&json!(met[0]), met[7].as_str()), (&first, "ZENITH"));
    assert_eq!(met.iter().collect::<BTreeSet<_>>().len(), 7);
    page.step(100);
    assert!(has_opened_ending(&page));
    assert_eq!(page.text("#ending b"), "CYAN");
    assert!(page.shown("#ending p", 1, stage::hud::Part::Text).ends_with("Continues: 1."));
    assert_eq!([page.storage.record("scores"), page.storage.record("progress")], [json!({}), json!({})]);
}
