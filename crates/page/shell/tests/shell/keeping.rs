//! Nothing that the player has made is lost.

use serde_json::json;
use shell::{Effect, Store};
use stage::hud::Part;

use crate::page::{A_WHOLE_ROUND, Page, Storage};

const OLD_REPLAY: &[u8] = include_bytes!("../../../../rules/replay/tests/fixtures/1-trump-vs-biden.replay");

fn watch_another(page: &mut Page) {
    page.shell.watch(replay::Replay::from_bytes(OLD_REPLAY).unwrap());
}

fn results(page: &mut Page) -> Vec<String> {
    page.listed_rounds().into_iter().map(|[_, details]| details.split(" · ").next().unwrap().into()).collect()
}

#[test]
fn watch_replay_shows_the_tabs_own_round() {
    let storage = Storage::default();
    let [mut one, mut other] = ["game=model-duel", "game=trump-vs-biden"].map(|it| Page::open_with(&storage, it));
    one.step(A_WHOLE_ROUND);
    other.press("Enter");
    other.step(A_WHOLE_ROUND);
    assert_eq!(one.act("watch-last")["game"], "model-duel");
}

#[test]
fn a_hidden_page_keeps_the_round_so_far_and_its_end_takes_that_place() {
    let mut page = Page::open("game=model-duel");
    page.step(200);
    page.shell.save_progress();
    assert_eq!(results(&mut Page::open_with(&page.storage, "")), ["Unfinished"]);
    page.step(A_WHOLE_ROUND);
    assert_eq!(results(&mut page), ["P2 won"]);
}

#[test]
fn a_round_in_which_nothing_has_happened_is_not_kept() {
    let mut page = Page::open("game=model-duel");
    page.step(30);
    page.reload();
    assert!(page.listed_rounds().is_empty());
}

#[test]
fn a_round_that_waits_behind_the_viewer_is_kept_however_the_viewer_is_left() {
    let ways: [fn(&mut Page); 3] = [|page| _ = page.act("go"), |page| _ = page.act("take-over p1"), Page::reload];
    for leave in ways {
        let mut page = Page::open("game=model-duel");
        page.step(200);
        watch_another(&mut page);
        leave(&mut page);
        assert_eq!(results(&mut page), ["Unfinished"]);
    }
}

#[test]
fn no_round_makes_way_for_another_and_only_those_without_a_star_are_deleted() {
    let (storage, text) = (Storage::default(), replay::Replay::from_bytes(OLD_REPLAY).unwrap().to_text());
    for at in 0..20 {
        storage.write(&format!("round.{at}"), "round", &crate::page::value_of(&json!({ "at": at, "replay": text })));
    }
    let mut page = Page::open_with(&storage, "game=model-duel");
    page.step(A_WHOLE_ROUND);
    assert_eq!(results(&mut page), [vec!["P2 won"], vec!["Score 178"; 20]].concat());
    for _ in 0..30 {
        page.act("close");
        page.press("KeyR");
        page.step(A_WHOLE_ROUND);
    }
    assert_eq!((results(&mut page).len(), storage.list("round.").len()), (40, 51));
    page.act("more-replays");
    page.act("star 50 true");
    assert_eq!(
        page.shown("#clear-replays", 0, Part::Attribute("data-ask")),
        "Delete the replays that have no star, 50 of 51?"
    );
    page.act("clear-replays");
    assert_eq!(results(&mut page), ["Score 178"]);
}

#[test]
fn a_reload_goes_on_from_the_same_match_of_an_arcade_run() {
    let mut page = Page::open("game=main-event&mode=arcade");
    page.act("difficulty");
    page.press("KeyD KeyD KeyS KeyF Enter");
    for _ in 0..2 {
        page.patch(json!({ "score": [1, 0], "players": [{}, { "health": 0 }] })).step(300);
        page.press("KeyR");
    }
    let standing = |page: &mut Page| {
        let players = page.step(1)["players"].clone();
        (page.text("#mode-line"), [0, 1].map(|side| [players[side]["fighter"].clone(), players[side]["color"].clone()]))
    };
    let before = standing(&mut page);
    assert!(before.0.starts_with("Match 3 of 8 · 1") && before.1[0] == [json!("TOXIC"), json!(1)], "{before:?}");
    assert!(!page.shell.has_something_to_lose());
    page.reload();
    assert_eq!(standing(&mut page), before);

    let mut later = Page::open_exactly(&page.storage, "game=main-event&mode=arcade&clock=manual");
    assert_eq!(standing(&mut later), before);
    later.act("go &mode=arcade");
    later.act("yes");
    assert!(later.text("#mode-line").starts_with("Match 1 of 8") && page.storage.list("run.").is_empty());
}

#[test]
fn two_tabs_keep_each_others_bindings() {
    let storage = Storage::default();
    let tabs = [("rebind 0", "KeyQ"), ("rebind 3", "KeyE")].map(|change| (Page::open_with(&storage, ""), change));
    for (mut tab, (action, code)) in tabs {
        tab.act("open controls");
        tab.act(action);
        tab.type_key(code);
    }
    assert_eq!(storage.record("settings")["bindings"], json!({ "p1.left.0": "KeyQ", "p1.right.0": "KeyE" }));
}

#[test]
fn leaving_an_arcade_run_asks_first() {
    for action in ["go &mode=arcade", "go", "take-over p1"] {
        let mut page = Page::open("game=model-duel&mode=arcade");
        page.fight();
        if action == "take-over p1" {
            page.act("watch-last");
        }
        page.act(action);
        assert_eq!(page.shell.menu_in_use(), Some("question"), "{action}");
        page.act("close");
        page.act("yes");
        page.act("close-viewer");
        assert!(page.text("#mode-line").starts_with("Cleared stage 1"), "{action}");

        page.act("go game=trump-vs-biden");
        assert_eq!(page.act("yes")["game"], "trump-vs-biden");
    }
}

#[test]
fn recording_over_the_dummys_sequence_asks_first() {
    let mut page = Page::open("game=model-duel&mode=training");
    page.press("Digit2");
    page.hold("KeyA", 20);
    page.act("record");
    page.act("record");
    assert_eq!((page.text("#dummy").as_str(), page.shell.menu_in_use()), ("repeats", Some("question")));
    page.act("yes");
    assert_eq!(page.text("#dummy"), "is yours");
}

#[test]
fn a_seat_goes_into_the_address_without_a_new_history_entry() {
    for (id, address) in [("alien-fighter", "game=alien-fighter&p2=2"), ("model-duel", "game=model-duel&p2=2")] {
        let mut page = Page::open(&format!("game={id}"));
        page.act("seat p2");
        page.act("seat p2");
        assert!(page.effects.contains(&Effect::ReplaceAddress(format!("{address}&seed=7&clock=manual"))));
        assert!(!page.effects.iter().any(|effect| matches!(effect, Effect::PushAddress(_))));
    }
}
