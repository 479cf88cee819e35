//! Main Event's options, levels, pairs and motion inputs in the page, and what becomes of revision 1's replays.

use replay::{Playback, Replay};
use serde_json::{Value, json};
use shell::Store;
use stage::hud::Part;

use crate::page::{Page, healths, player};

fn fighting(query: &str) -> Page {
    let mut page = Page::open(&format!("game=main-event&{query}"));
    page.patch(json!({ "phase": "playing", "fighting": true }));
    page
}

fn end_match(page: &mut Page, loser: usize) -> Value {
    let mut players = json!([{ "health": 500 }, { "health": 500 }]);
    players[loser] = json!({ "health": 0 });
    page.patch(json!({ "phase": "playing", "fighting": true, "score": [1, 1], "players": players })).step(260)
}

#[test]
fn options_are_chosen_in_a_menu_are_played_by_and_are_kept_in_the_replay() {
    let mut page = Page::open("game=main-event&p2=5");
    for action in [
        "open match-options",
        "option 0",
        "option 0",
        "option 0",
        "option 1",
        "option 1",
        "option 2",
        "option 2",
        "option 3",
        "close",
    ] {
        page.act(action);
    }
    page.step(6);
    assert_eq!(page.text("#options-summary"), "First to 1 · 30 s · health 90% and 100%");
    let start = page.press("KeyF Enter");
    assert_eq!((healths(&start)[0], &start["timer"], &start["revision"]), (900.0, &json!(30), &json!(2)));
    assert_eq!(page.text("#versus small"), "The Rooftop");
    let end = (0..3000).map(|_| page.step(1)).find(|state| state["gameOver"] == true).unwrap();
    assert_eq!(end["score"], json!([0, 1]));
    page.act("watch-last");
    assert_eq!(page.step(9000)["score"], end["score"]);
    assert_eq!(page.text("#versus small"), "The Rooftop");
}

#[test]
fn a_round_with_no_clock_does_not_end() {
    let mut page = Page::open("game=main-event");
    page.act("option 2");
    page.step(1);
    page.press("KeyF KeyK Enter");
    assert_eq!(page.step(7000)["fighting"], true);
    assert_eq!(page.text("#clock"), "∞");
}

#[test]
fn a_half_step_is_seated_by_the_address_and_the_other_duels_round_it_down() {
    assert_eq!(fighting("p2=2.5").text("#mode-line"), "Computer level 2.5");
    assert_eq!(Page::open("game=model-duel&p2=2.5").text("#mode-line"), "Computer level 2");
}

#[test]
fn match_me_moves_a_half_step_with_each_result_and_is_remembered() {
    let mut page = fighting("p2=match");
    let levels = [1, 1, 0].map(|loser| (end_match(&mut page, loser), page.text("#mode-line")).1);
    assert_eq!(levels, ["Match me: level 2.5", "Match me: level 3", "Match me: level 2.5"]);
    page.reload();
    page.patch(json!({ "phase": "playing" }));
    assert_eq!(page.text("#mode-line"), "Match me: level 2.5");
}

#[test]
fn one_key_is_a_pair_unless_the_player_had_bound_it_to_something_else() {
    let with_meter = || json!({ "players": [{ "meter": 50 }] });
    let mut page = fighting("");
    assert_eq!(page.patch(with_meter()).press("KeyB")["players"][0]["move"], "5EX");
    page.storage.write("settings", "bindings", &crate::page::value_of(&json!({ "main.p1.light.0": "KeyB" })));
    page.reload();
    page.patch(json!({ "phase": "playing", "fighting": true }));
    assert_eq!(page.patch(with_meter()).press("KeyB")["players"][0]["move"], "5L");
}

#[test]
fn motion_inputs_are_each_player_s_own_setting() {
    let mut page = fighting("");
    page.act("set p2Motions true");
    for keys in [["KeyS", "ArrowDown"], ["KeyD", "ArrowLeft"]] {
        page.key_down(keys[0]).key_down(keys[1]).step(3);
        keys.into_iter().for_each(|key| page.shell.key_up(key));
    }
    let state = page.type_key("KeyF").type_key("KeyK").step(1);
    assert_eq!([&state["players"][0]["move"], &state["players"][1]["move"]], ["5L", "5S"]);
}

#[test]
fn an_old_replay_says_so_is_taken_over_under_its_own_rules_and_its_rematch_is_under_the_new() {
    let bytes = include_bytes!("../../../../rules/replay/tests/fixtures/1-main-event.replay");
    let old = Replay::from_bytes(bytes).unwrap();
    assert_eq!(old.to_bytes(), bytes);
    let mut page = Page::open(&format!("#replay={}", old.to_text()));
    assert_eq!(page.step(400)["revision"], 1);
    assert_eq!(page.text("#mode-line"), "From an older revision of the rules");
    page.act("take-over p1");
    let end = (0..20_000).map(|_| page.step(1)).find(|state| state["gameOver"] == true).unwrap();
    let name = page.storage.list("round.").pop().unwrap();
    let kept = Replay::from_text(page.storage.record(&name)["round"]["replay"].as_str().unwrap()).unwrap();
    assert_eq!((&end["revision"], Playback::open(kept).unwrap().replay().start().rules_version()), (&json!(1), 1));
    page.press("KeyR");
    page.patch(json!({ "fighting": true, "players": [{ "meter": 50 }] }));
    let state = page.press("KeyB");
    assert_eq!((&state["revision"], &state["players"][0]["move"]), (&json!(2), &json!("5EX")));
}

#[test]
fn the_hud_shows_a_stance_and_charges() {
    let mut page = fighting("");
    let state = page
        .patch(json!({ "players": [{ "fighter": "LUNA", "stance": 1 }, { "fighter": "PISTON", "charges": 2 }] }))
        .step(1);
    assert_eq!(player(&state, 1, "charges"), 2.0);
    assert_eq!([0, 1].map(|side| page.shown("#calls .own", side, Part::Text)), ["Waning", "Steam ● ● ○"]);
}

#[test]
fn the_dummy_gets_up_and_breaks_throws_as_it_is_told() {
    let close = || json!({ "players": [{ "x": -0.45 }, { "x": 0.45 }] });
    let after = |actions: &[&str], key| {
        let mut page = fighting("mode=training");
        page.step(2);
        actions.iter().for_each(|action| _ = page.act(action));
        page.patch(close()).press(key);
        page.step(8);
        let ticks = (0..400).find(|_| page.step(1)["players"][1]["canAct"] == true).unwrap();
        (ticks, player(&page.step(0), 1, "x"))
    };
    let [quick, late, rolled] = [0, 1, 2].map(|presses| after(&["rising"].repeat(presses), "KeyT"));
    assert!(late.0 == quick.0 + 20 && rolled.1 > quick.1 + 1.5, "{quick:?} {late:?} {rolled:?}");
    assert!(after(&["breaking"], "KeyT").0 < 30);
}

#[test]
fn the_coach_names_a_habit_of_the_whole_set() {
    let mut page = Page::open("game=main-event&p2=4");
    page.press("KeyF Enter");
    let times = [(); 2].map(|()| {
        (0..400).find(|_| page.step(30)["gameOver"] == true).unwrap();
        page.act("coach");
        assert!(page.text("#habit span").starts_with("When you are down, you rise at once"));
        let times: u32 = page.text("#habit b").split(' ').nth(2).unwrap().parse().unwrap();
        page.act("close");
        page.press("KeyR");
        times
    });
    assert!(times[1] > times[0] + 3, "{times:?}");
}
