//! A fighter who comes in a link: playing it, keeping it, and its replays.

use hud::Part::{Flag, ItemCount};
use parts::Part::{FighterFiles, MainEvent, Solo};
use serde_json::{Value, json};
use shell::{Effect, Store};
use sim::main_event::ROSTER;
use stage::hud;

use crate::page::{Page, Storage};

/// CYAN under another name, with other health.
pub fn link(name: &str, health: u32) -> String {
    let text = ROSTER[0].file().unwrap().replace("\"CYAN\"", &format!("\"{name}\""));
    fighters::file::link_of(&text.replace("health: 1000", &format!("health: {health}"))).unwrap()
}

fn p1(state: &Value) -> Value {
    json!([state["players"][0]["fighter"], state["players"][0]["health"], state["players"][0]["maxHealth"]])
}

fn cards(page: &mut Page) -> usize {
    page.shown("#faces-p1", 0, ItemCount).parse::<usize>().unwrap() - ROSTER.len()
}

#[test]
fn a_link_seats_its_fighter_who_follows_through_modes_and_reloads_and_is_kept_only_when_asked() {
    let mut page = Page::open(&format!("game=main-event#fighter={}", link("NOVA", 1200)));
    assert_eq!(p1(&page.step(1)), json!(["NOVA", 1200, 1200]));
    for action in ["seat p2", "go &mode=training", "go &mode=arcade"] {
        assert_eq!(p1(&page.act(action))[0], "NOVA", "{action}");
        page.reload();
        assert_eq!(p1(&page.step(1)), json!(["NOVA", 1200, 1200]), "{action}");
    }
    assert_eq!((page.text("#keep-fighter").as_str(), page.storage.list("fighter.").len()), ("Keep NOVA", 0));
    page.act("keep-fighter");
    assert_eq!(page.shown("#keep-fighter", 0, Flag("hidden")), "true");

    let mut later = Page::open_with(&page.storage, "game=main-event");
    assert_eq!((p1(&later.step(1))[0].clone(), cards(&mut later)), (json!("CYAN"), 1));
    assert_eq!(p1(&later.patch(json!({ "players": [{ "fighter": "NOVA" }] })).step(1))[2], 1200);
    later.act("delete-fighter");
    assert_eq!((later.storage.list("fighter.").len(), cards(&mut later)), (0, 0));
}

#[test]
fn an_edited_cyan_stands_beside_the_roster_s_and_survives_a_copied_state() {
    let mut page = Page::open(&format!("game=main-event#fighter={}", link("CYAN", 777)));
    let state = page.step(1);
    assert_eq!(p1(&page.patch(state).step(1))[2], 777);
    page.act("pick p1 0");
    assert_eq!(p1(&page.step(2))[2], 1000);
    page.act(&format!("pick p1 {}", ROSTER.len()));
    assert_eq!(p1(&page.step(2))[2], 777);
}

#[test]
fn an_arcade_run_goes_on_with_its_own_fighter() {
    let mut page = Page::open(&format!("game=main-event&mode=arcade#fighter={}", link("NOVA", 1200)));
    page.act("keep-fighter");
    assert_eq!(page.press("KeyF KeyQ Enter")["phase"], "playing");
    let mut later = Page::open_exactly(&page.storage, "game=main-event&mode=arcade&clock=manual");
    assert_eq!(p1(&later.step(1)), json!(["NOVA", 1200, 1200]));
}

#[test]
fn slow_run_its_replay_plays_in_a_page_that_has_never_seen_it_and_has_yet_to_download_anything() {
    let mut page = Page::open(&format!("game=main-event&p1=3&p2=3#fighter={}", link("NOVA", 1200)));
    page.act("computer");
    assert_eq!(page.shell.replay_text(), None);
    let end = (0..20_000).map(|_| page.step(1)).find(|state| state["gameOver"] == true).unwrap();
    assert!(page.listed_rounds()[0][0].starts_with("NOVA (computer 3) vs MAGMA"));
    let text = page.shell.replay_text().unwrap();

    let mut stranger = Page::open_early(&Storage::default(), &format!("#replay={text}"));
    for part in [Solo, FighterFiles, MainEvent] {
        stranger.step(0);
        assert!(stranger.effects.contains(&Effect::Load(part)));
        stranger.receive(part);
    }
    let seen = stranger.act("seek 99999");
    assert_eq!((&seen["hash"], &p1(&seen)[0]), (&end["hash"], &json!("NOVA")));
}

#[test]
fn a_link_waits_for_the_reader_and_a_damaged_one_is_refused_with_its_cause() {
    let whole = link("NOVA", 1200);
    let mut page = Page::open_early(&Storage::default(), &format!("game=main-event#fighter={whole}"));
    assert_eq!(p1(&page.receive(FighterFiles).receive(MainEvent).step(1))[0], "NOVA");
    let mut page = Page::open(&format!("game=main-event#fighter={}", &whole[..900]));
    assert_eq!(page.text("#notice p"), "The fighter in this link cannot be read: it is cut short or damaged.");
    assert_eq!(p1(&page.act("close"))[0], "CYAN");
}
