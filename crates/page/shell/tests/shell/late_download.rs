//! The page between its first frame and the arrival of the computer, training and replays.

use stage::hud::Part;
use shell::{Effect, Solo};

use crate::page::Page;

fn mode(page: &mut Page) -> String {
    page.shown("body", 0, Part::Attribute("data-mode"))
}

#[test]
fn each_game_plays_the_same_without_the_later_download() {
    for (game, keys) in [("alien-fighter", "KeyF KeyK Enter"), ("model-duel", "KeyJ"), ("trump-vs-biden", "Space")] {
        let query = format!("game={game}");
        let [early, late] = [Page::open_without_solo(&query), Page::open(&query)].map(|mut page| {
            page.press(keys);
            page.hold("KeyD", 60)
        });
        assert_eq!((&early["phase"], &early), (&"playing".into(), &late));
    }
}

#[test]
fn a_round_with_the_computer_stands_still_until_it_arrives() {
    let mut page = Page::open_without_solo("game=model-duel&p2=3");
    assert_eq!(page.step(100)["tick"], 0);
    page.shell.take_solo(Some(Solo::CODE));
    assert_eq!(page.step(100), Page::open("game=model-duel&p2=3").step(100));
}

#[test]
fn a_mode_that_was_asked_for_opens_on_arrival() {
    let mut page = Page::open_without_solo("game=model-duel");
    page.act("go &mode=training");
    assert!(page.effects.contains(&Effect::LoadSolo));
    assert_ne!(mode(&mut page), "training");
    page.shell.take_solo(Some(Solo::CODE));
    assert_eq!(mode(&mut page), "training");
}

#[test]
fn going_elsewhere_first_forgets_that_mode() {
    let mut page = Page::open_without_solo("game=model-duel");
    page.act("go &mode=training");
    page.act("go game=trump-vs-biden");
    page.shell.take_solo(Some(Solo::CODE));
    assert_eq!(page.step(0)["game"], "trump-vs-biden");
}

#[test]
fn a_failed_download_is_reported_only_to_a_player_who_waits_for_it() {
    let notice = Effect::OpenDialog("notice".into());
    let mut page = Page::open_without_solo("");
    page.shell.take_solo(None);
    page.act("go game=model-duel&mode=arcade");
    assert!(!page.effects.contains(&notice));
    page.shell.take_solo(None);
    assert!(page.text("#notice p").starts_with("No connection"));
    assert!(page.effects.contains(&notice));
}

#[test]
fn a_round_that_waits_after_a_failed_download_asks_for_it_again() {
    let mut page = Page::open_without_solo("game=model-duel&p2=3");
    page.shell.take_solo(None);
    page.act("close");
    page.step(5);
    assert_eq!(page.effects.iter().filter(|effect| **effect == Effect::LoadSolo).count(), 1);
}
