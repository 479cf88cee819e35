//! What is said and shown round a match of Main Event.

use parts::Part::{Look, MainEvent, Solo};
use shell::Effect;
use stage::hud::Part;

use crate::page::{Page, Storage, healths};

/// P1 stands still, and loses to the computer.
fn lose(page: &mut Page) {
    page.press("KeyF Enter");
    while page.step(10)["gameOver"] == false {}
}

fn announced(page: &Page) -> Vec<String> {
    let voices = page.effects.iter().filter_map(|it| if let Effect::Speak(voice, _) = it { Some(voice) } else { None });
    voices.filter(|it| it.fighter.is_none()).map(|it| format!("{} {}", it.name, it.line).trim().into()).collect()
}

#[test]
fn the_announcer_calls_each_part_of_a_match_once_and_has_a_volume_of_its_own() {
    let mut page = Page::open("game=main-event&p2=4");
    lose(&mut page);
    let mut calls = announced(&page);
    calls.retain(|call| !call.ends_with("name"));
    assert_eq!(
        calls,
        ["get-ready", "round-1", "fight", "knock-out", "perfect", "round-2", "fight", "knock-out", "perfect"]
    );
    assert!(announced(&page).contains(&"CYAN name".into()));

    let mut quiet = Page::open("game=main-event&p2=4");
    quiet.act("set announcer 0");
    lose(&mut quiet);
    assert!(announced(&quiet).is_empty());
    assert!(quiet.effects.iter().any(|it| matches!(it, Effect::Speak(voice, _) if voice.line == "fall")));
}

#[test]
fn the_result_has_the_winner_s_line_and_the_match_s_numbers() {
    let mut page = Page::open("game=main-event&p2=4");
    lose(&mut page);
    assert!(page.text("#victory").starts_with("Good match!"));
    let [own, other] = [0, 1].map(|side| page.shown("#match-numbers dd", side, Part::Text).parse::<u32>().unwrap());
    assert!(own == 0 && (2000..2600).contains(&other), "{own} and {other}");
}

#[test]
fn a_key_s_hint_leaves_once_it_has_been_used_in_a_fight() {
    let mut page = Page::open("game=main-event");
    page.press("KeyF KeyK Enter");
    page.hold("KeyD", 5);
    page.press("KeyG KeyK");
    let gone = (0..10).filter(|&hint| page.shown("#buttons span", hint, Part::Flag("hidden")) == "true");
    assert_eq!(gone.collect::<Vec<_>>(), [0, 2, 6]);
}

#[test]
fn player_select_does_not_wait_for_the_look_and_the_fight_does() {
    let mut page = Page::open_early(&Storage::default(), "game=main-event&p2=5&real-clock");
    page.receive(Solo).step(0);
    assert!(!page.effects.contains(&Effect::Load(Look)));
    page.receive(MainEvent).receive(parts::Part::MainEventSolo).step(0);
    assert!(page.effects.contains(&Effect::Load(Look)));
    assert_eq!(page.press("KeyF Enter")["phase"], "playing");
    assert_eq!(healths(&page.step(2000)), [1000.0, 1190.0]);
    assert!(healths(&page.receive(Look).step(800))[0] < 1000.0);
}
