//! The page between its first frame and the arrival of the parts that load on use.

use parts::Part::{Look, MainEvent, MainEventSolo, Solo};
use shell::Effect;
use stage::hud::Part;

use crate::page::{Page, Storage};

fn open_early(query: &str) -> Page {
    Page::open_early(&Storage::default(), query)
}

#[test]
fn main_event_stands_still_behind_the_loading_screen_and_then_plays_the_same() {
    for mode in ["", "&p2=3", "&mode=training", "&mode=arcade", "&mode=lesson"] {
        let (query, keys) = (format!("game=main-event{mode}"), "KeyF KeyK Enter");
        let mut page = open_early(&query);
        page.receive(Solo).press(keys);
        assert_eq!(page.shown("body", 0, Part::Attribute("data-screen")), "loading");
        assert!(page.effects.contains(&Effect::Load(MainEvent)));
        page.receive(MainEventSolo).receive(MainEvent);
        assert_eq!(page.shown("body", 0, Part::Attribute("data-screen")), "main-event");
        let [late, usual] = [page, Page::open(&query)].map(|mut page| (page.press(keys), page.hold("KeyD", 400)).1);
        assert_eq!(late, usual, "{mode}");
    }
}

#[test]
fn a_player_chooses_a_fighter_before_main_event_s_computer_arrives_and_the_match_waits_for_it() {
    let mut page = open_early("game=main-event&p2=3&real-clock");
    page.receive(MainEvent);
    assert_eq!(page.shown("body", 0, Part::Attribute("data-screen")), "main-event");
    assert!(page.effects.contains(&Effect::Load(MainEventSolo)));
    page.receive(Solo).receive(Look).press("KeyD KeyF Enter");
    let waiting = page.step(1);
    assert_eq!((&waiting["players"][0]["fighter"], &waiting["phase"]), (&"MAGMA".into(), &"playing".into()));
    assert_eq!(page.step(100)["tick"], waiting["tick"]);
    assert_ne!(page.receive(MainEventSolo).step(100)["tick"], waiting["tick"]);
}

#[test]
fn main_event_s_parts_may_arrive_in_any_order() {
    for query in ["", "game=main-event&mode=lesson", "game=main-event&mode=training"] {
        for first in 0..4 {
            let (mut page, mut order) =
                (open_early(&format!("{query}&real-clock")), [MainEventSolo, Solo, MainEvent, Look]);
            order.rotate_left(first);
            // The look is asked for only once the game is there.
            order.sort_by_key(|&part| part == Look && first == 3);
            order.into_iter().for_each(|part| drop(page.receive(part).step(5)));
            assert_eq!(
                page.shown("body", 0, Part::Attribute("data-screen")),
                if query.is_empty() { "home" } else { "main-event" }
            );
        }
    }
}

#[test]
fn learn_opens_once_its_lessons_have_arrived() {
    let (mut page, learn) = (open_early("game=main-event&real-clock"), Effect::OpenDialog("learn".into()));
    page.receive(MainEvent).act("open learn");
    assert!(!page.effects.contains(&learn));
    page.receive(MainEventSolo).step(0);
    assert!(page.effects.contains(&learn));
}

#[test]
fn a_mode_opens_though_main_event_was_asked_for_twice() {
    let mut page = open_early("game=alien-fighter");
    page.receive(Solo).act("go game=main-event&mode=training");
    page.receive(MainEvent).shell.take_part(MainEvent);
    assert_eq!(mode(page.receive(MainEventSolo)), "training");
}

fn mode(page: &mut Page) -> String {
    page.shown("body", 0, Part::Attribute("data-mode"))
}

#[test]
fn each_game_plays_the_same_without_the_later_download() {
    for (game, keys) in [("alien-fighter", "KeyF KeyK Enter"), ("model-duel", "KeyJ"), ("trump-vs-biden", "Space")] {
        let query = format!("game={game}");
        let [early, late] = [open_early, Page::open].map(|open| {
            let mut page = open(&query);
            page.press(keys);
            page.hold("KeyD", 60)
        });
        assert_eq!((&early["phase"], &early), (&"playing".into(), &late));
    }
}

#[test]
fn a_round_with_the_computer_stands_still_until_it_arrives() {
    let mut page = open_early("game=model-duel&p2=3");
    assert_eq!(page.step(100)["tick"], 0);
    page.receive(Solo);
    assert_eq!(page.step(100), Page::open("game=model-duel&p2=3").step(100));
}

#[test]
fn a_mode_that_was_asked_for_opens_on_arrival() {
    let mut page = open_early("game=model-duel");
    page.act("go &mode=training");
    assert!(page.effects.contains(&Effect::Load(Solo)));
    assert_ne!(mode(&mut page), "training");
    page.receive(Solo);
    assert_eq!(mode(&mut page), "training");
}

#[test]
fn going_elsewhere_first_forgets_that_mode() {
    let mut page = open_early("game=model-duel");
    page.act("go &mode=training");
    page.act("go game=trump-vs-biden");
    page.receive(Solo);
    assert_eq!(page.step(0)["game"], "trump-vs-biden");
}

#[test]
fn a_failed_download_is_reported_only_to_a_player_who_waits_for_it() {
    let notice = Effect::OpenDialog("notice".into());
    let mut page = open_early("");
    page.shell.take_part(Solo);
    page.act("go game=model-duel&mode=arcade");
    assert!(!page.effects.contains(&notice));
    page.shell.take_part(Solo);
    assert!(page.text("#notice p").starts_with("No connection"));
    assert!(page.effects.contains(&notice));
}

#[test]
fn a_round_that_waits_after_a_failed_download_asks_for_it_again() {
    let mut page = open_early("game=model-duel&p2=3");
    page.shell.take_part(Solo);
    page.act("close");
    page.step(5);
    assert_eq!(page.effects.iter().filter(|effect| **effect == Effect::Load(Solo)).count(), 1);
}

#[test]
fn a_round_whose_download_fails_is_paused_until_the_player_goes_on() {
    let mut page = open_early("game=model-duel&p2=3");
    let requests = |page: &Page| page.effects.iter().filter(|effect| **effect == Effect::Load(Solo)).count();
    page.step(5);
    page.shell.take_part(Solo);
    page.act("close");
    assert_eq!(page.step(5)["paused"], true);
    let before = requests(&page);
    page.act("close");
    page.step(5);
    assert_eq!((before, requests(&page)), (1, 2));
}
