//! Main Event in the page: player select, the HUD, replays, training and online play.

use serde_json::{Value, json};
use stage::hud::Part;

use crate::network::Network;
use crate::page::{Page, healths, player};

const ANNOUNCEMENT: u32 = 210;
const CLOSE: fn() -> Value = || json!({ "players": [{ "x": -0.5 }, { "x": 0.5 }] });

fn fighting(query: &str) -> Page {
    let mut page = Page::open(&format!("game=main-event&{query}"));
    page.press(if query.is_empty() { "KeyF KeyK Enter" } else { "KeyF Enter" });
    assert_eq!(page.step(ANNOUNCEMENT)["fighting"], true);
    page
}

fn names(state: &Value) -> [&str; 2] {
    [0, 1].map(|side| state["players"][side]["fighter"].as_str().unwrap())
}

#[test]
fn fighters_are_chosen_by_keys_by_a_click_or_at_random_and_a_mirror_match_has_two_colours() {
    let mut page = Page::open("game=main-event");
    assert_eq!(names(&page.press("KeyA ArrowRight")), ["PISTON", "TOXIC"]);
    page.act("pick p1 4");
    page.act("pick p2 4");
    assert_eq!(names(&page.step(2)), ["VOLT", "VOLT"]);
    assert_eq!(page.text("#fighters .about em"), "Movement");
    let colors = [0, 1].map(|side| page.shown("#fighters .roster", side, Part::Style));
    assert_ne!(colors[0], colors[1]);
    assert_ne!(names(&page.press("KeyT"))[0], "VOLT");
    assert_eq!(page.press("KeyF Enter")["phase"], "select");
    assert_eq!(page.press("KeyK Enter")["phase"], "playing");
}

#[test]
fn the_hud_shows_the_timer_a_combo_with_its_damage_and_a_counter() {
    let mut page = fighting("");
    page.patch(CLOSE()).type_key("KeyF").key_down("ArrowLeft").type_key("KeyL").step(6);
    page.shell.key_up("ArrowLeft");
    assert_eq!(page.text("#calls .call-out"), "COUNTER");
    let state = page.type_key("KeyG").step(22);
    assert_eq!(player(&state, 0, "combo"), 2.0);
    let damage = player(&state, 1, "maxHealth") - healths(&state)[1];
    assert_eq!(
        [page.text("#calls .combo b"), page.text("#calls .combo span")],
        ["2".into(), format!("hits · {damage}")]
    );
    page.step(60);
    assert_eq!(page.text("#clock"), "98");
}

#[test]
fn a_match_is_one_replay_that_ends_the_same_and_can_be_taken_over() {
    let mut page = fighting("p2=4");
    let end = (0..20_000).map(|_| page.step(1)).find(|state| state["gameOver"] == true).unwrap();
    assert_eq!((&end["winner"], &end["score"]), (&json!(1), &json!([0, 2])));
    assert_eq!(page.text("#main-event .verdict h2"), "P2 MAGMA WINS");
    assert_eq!(page.listed_rounds().len(), 1);

    page.act("watch 0");
    let replayed = page.step(20_000);
    assert_eq!((&replayed["players"], &replayed["score"]), (&end["players"], &end["score"]));
    page.act("seek 212");
    let before = page.act("take-over p1");
    assert!(player(&page.hold("KeyA", 10), 0, "x") < player(&before, 0, "x"));
}

#[test]
fn the_training_dummy_blocks_and_answers_and_the_meter_gives_the_advantage() {
    let mut page = fighting("mode=training");
    let jab = |page: &mut Page| {
        page.patch(CLOSE()).press("KeyF");
        page.step(14)["players"][1]["action"].clone()
    };
    assert_eq!(jab(&mut page), "hitstun");
    page.step(120);
    assert_eq!(page.text("#frame-meter p"), "Startup 5 · Advantage +4 · Combo 1× for 40");
    page.act("block");
    assert_eq!(jab(&mut page), "blockstun");
    page.step(30);
    assert!(page.text("#frame-meter p").starts_with("Startup 5 · Advantage +1"));

    page.act("answer");
    assert_eq!(page.text("[data-action=answer] span"), "Slap");
    jab(&mut page);
    assert_eq!(page.step(10)["players"][1]["move"], "5L");
    let cornered = page.act("place");
    assert_eq!((player(&cornered, 1, "x"), &cornered["timer"]), (7.5, &json!(99)));
}

#[test]
fn slow_run_two_pages_fight_a_whole_match_online_and_a_watcher_agrees() {
    let network = Network::default();
    let (mut p1, mut p2) = (network.host("main-event", "Ada"), network.join("Bo"));
    network.run(&mut [&mut p1, &mut p2], 120);
    p1.type_key("KeyF");
    p2.type_key("KeyF");
    network.run(&mut [&mut p1, &mut p2], 30);
    p1.type_key("Enter");
    network.run(&mut [&mut p1, &mut p2], 200);
    let mut watcher = network.join("");
    for turn in 0..1200 {
        let state = p2.step(0);
        if state["gameOver"] == true {
            break;
        }
        p2.shell.key_up("KeyA");
        if player(&state, 1, "x") - player(&state, 0, "x") > 1.2 && turn % 4 > 0 {
            p2.key_down("KeyA")
        } else {
            p2.type_key("KeyG")
        };
        network.run(&mut [&mut p1, &mut p2, &mut watcher], 8);
    }
    network.run(&mut [&mut p1, &mut p2, &mut watcher], 120);

    assert_ne!(p1.shown("#room-readout", 0, Part::Attribute("data-rollbacks")), "0");
    for (page, result) in [(&mut p1, "Bo WINS"), (&mut p2, "YOU WIN"), (&mut watcher, "Bo WINS")] {
        assert_eq!(
            (page.step(0)["score"].clone(), page.text("#main-event .verdict h2")),
            (json!([0, 2]), result.into())
        );
    }
    assert_eq!(Page::open_with(&p1.storage, "").listed_rounds().len(), 1);
}

#[test]
fn the_boss_stays_the_boss_at_player_select_and_has_a_move_list() {
    let mut page = fighting("mode=arcade");
    for _ in 0..7 {
        page.patch(json!({ "score": [1, 0], "players": [{}, { "health": 0 }] })).step(300);
        page.press("KeyR");
    }
    page.patch(json!({ "score": [0, 1], "players": [{ "health": 0 }] })).step(300);
    page.act("press back");
    assert_eq!((&page.step(5)["phase"], names(&page.step(0))[1]), (&json!("select"), "ZENITH"));
    page.press("KeyF");
    page.step(2);
    assert_eq!((&page.press("Enter")["phase"], names(&page.step(0))[1]), (&json!("playing"), "ZENITH"));
    page.act("open move-list");
    page.step(0);
    assert_eq!(page.shown("#move-list label span", 1, Part::Text), "ZENITH");
    let rows: usize = page.shown("#move-rows", 0, Part::ItemCount).parse().unwrap();
    assert_eq!(
        page.shown("#move-rows b", rows - 2, Part::Text),
        sim::main_event::BOSS.table().moves.iter().nth_back(1).unwrap().name
    );
}

#[test]
fn the_chosen_fighter_is_still_chosen_after_a_lesson() {
    let mut page = Page::open("game=main-event");
    page.press("KeyD KeyD");
    page.act("go &mode=lesson");
    page.step(5);
    assert_eq!(names(&page.act("go &p2=1"))[0], "TOXIC");
}

#[test]
fn a_reset_in_training_clears_the_advantage_and_the_combo() {
    for reset in ["place", "restore"] {
        let mut page = fighting("mode=training");
        page.patch(CLOSE()).press("KeyF");
        page.step(60);
        assert!(page.text("#frame-meter p").contains("Advantage"));
        page.act(reset);
        assert_eq!(
            [page.text("#frame-meter p"), page.text("#readouts p")],
            ["Combo 0× for 0", "Last hit 0 · Combo 0× for 0"]
        );
    }
}

#[test]
fn a_replay_stands_still_while_its_timeline_is_held_and_the_keys_follow_the_side_that_is_taken_over() {
    let mut page = fighting("p2=4");
    page.step(20_000);
    page.act("watch-last");
    page.act("grab");
    let held_at = page.act("seek 300")["tick"].clone();
    assert_eq!(page.step(30)["tick"], held_at);
    page.act("let-go");
    assert_ne!(page.step(30)["tick"], held_at);
    page.act("take-over p2");
    assert_eq!(page.shown("body", 0, Part::Attribute("data-plays-p2")), "true");
}
