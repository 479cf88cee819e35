//! Plays Sumo through the whole shell.

use std::fs;

use controls::RawPad;
use stage::hud::Part;
use replay::Replay;
use serde_json::{Value, json};
use shell::Effect;

use crate::network::Network;
use crate::page::{Page, player};

const OLD_REPLAY: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/1-sumo.replay");

/// Pushes until the round ends, and returns its last state.
fn push_out(page: &mut Page) -> Value {
    (0..100).map(|_| page.press("KeyA")).find(|state| state["gameOver"] == true).unwrap()
}

#[test]
fn in_any_version_a_round_is_recorded_and_listed() {
    let mut page = Page::open("game=sumo");
    let end = push_out(&mut page);
    page.reload();
    page.act("open replays");
    assert_eq!(page.text("#replay-list strong"), "East vs West");
    page.act("watch 0");
    assert_eq!(page.step(end["tick"].as_u64().unwrap() as u32), end);
}

#[test]
fn in_any_version_a_script_and_the_second_pad_work() {
    let mut page = Page::open("game=sumo");
    assert_eq!(player(&page.patch(json!({ "players": [{ "x": -7.5 }] })).step(0), 0, "x"), -7.5);
    for pressed in [[1.0, 0.0], [0.0; 2], [0.0, 1.0]] {
        let pad = |index: u32| RawPad { index, buttons: vec![pressed[index as usize]], axes: vec![0.0; 4], ..RawPad::default() };
        page.shell.read_pads(&[0, 1].map(pad));
    }
    assert_eq!(page.step(1)["winner"], 1);
}

#[test]
fn in_any_version_it_plays_online_with_rollback_and_a_watcher() {
    let network = Network::default();
    let (mut p1, mut p2) = (network.host("sumo", ""), network.join(""));
    network.run(&mut [&mut p1, &mut p2], 240);
    let mut watcher = network.join("");
    for _ in 0..10 {
        p2.type_key("KeyA");
        network.run(&mut [&mut p1, &mut p2, &mut watcher], 20);
    }
    assert_ne!(p1.shown("#room-readout", 0, Part::Attribute("data-rollbacks")), "0");
    let [own, other, watched] = [p1, p2, watcher].map(|mut page| page.step(0));
    assert_eq!((&own["winner"], &own["players"], &own["players"]), (&json!(1), &other["players"], &watched["players"]));
}

#[test]
fn in_version_1_a_replay_is_saved() {
    let mut page = Page::open("game=sumo");
    assert_eq!(player(&push_out(&mut page), 1, "x"), 9.0);
    page.act("watch-last");
    page.act("save-replay");
    let Some(Effect::Download { bytes, .. }) = page.effects.pop() else { panic!("nothing was saved") };
    fs::write(OLD_REPLAY, bytes).unwrap();
}

#[test]
fn in_version_2_the_new_rule_holds_and_the_old_replay_plays_as_it_did() {
    let mut page = Page::open("game=sumo");
    assert_eq!(player(&push_out(&mut page), 1, "x"), 10.0);
    page.shell.watch(Replay::from_bytes(&fs::read(OLD_REPLAY).unwrap()).unwrap());
    assert_eq!(page.shell.menu_in_use(), Some("viewer"));
    assert_eq!(player(&page.step(100), 1, "x"), 9.0);
}
