//! Seats, held keys and stray taps.

use controls::{Device, RawPad};
use serde_json::json;
use shell::{Focus, KeyPress, Pointer, Store, Target};
use sim::Buttons;
use stage::hud::Part;

use crate::page::{A_WHOLE_ROUND, Page, Storage, player, value_of};

const WEST: usize = 2;
const RIGHT: usize = 15;

fn pad(index: u32, id: &str, pressed: &[usize]) -> RawPad {
    let buttons = (0..17).map(|button| f64::from(pressed.contains(&button))).collect();
    RawPad { index, id: id.into(), is_standard: true, buttons, axes: vec![0.0; 4] }
}

fn holders(page: &mut Page) -> [String; 2] {
    ["[aria-label=P1] .holder", "[aria-label=P2] .holder"]
        .map(|holder| page.shown(holder, stage::hud::EVERY, Part::Text))
}

fn locks(page: &mut Page) -> [bool; 2] {
    let state = page.step(1);
    [0, 1].map(|side| state["players"][side]["locked"] == true)
}

#[test]
fn an_idle_pad_holds_no_seat() {
    let mut page = Page::open("game=alien-fighter");
    let pedals = RawPad { is_standard: false, axes: vec![1.0, -1.0, 1.0], ..pad(1, "Pedals", &[]) };
    for pressed in [&[][..], &[WEST]] {
        page.shell.read_pads(&[pad(0, "Idle", &[]), pedals.clone(), pad(2, "Used", pressed)]);
    }
    assert_eq!((locks(&mut page), holders(&mut page)), ([true, false], ["Pad 3".into(), "Keys".into()]));
}

#[test]
fn a_pad_makes_way_for_a_player_on_p1s_keys() {
    let mut page = Page::open("game=alien-fighter");
    page.shell.read_pads(&[pad(0, "Pad", &[RIGHT])]);
    page.press("KeyD");
    assert_eq!(holders(&mut page), ["Keys", "Pad 1"]);
    page.shell.read_pads(&[pad(0, "Pad", &[WEST])]);
    assert_eq!(locks(&mut page), [false, true]);
}

#[test]
fn a_lone_player_keeps_their_side_on_keys_or_pad() {
    let mut page = Page::open("game=alien-fighter&p1=3");
    page.shell.read_pads(&[pad(0, "Pad", &[RIGHT])]);
    assert_eq!(page.step(1)["players"][1]["fighter"], "TOXIC");
    assert_eq!(holders(&mut page), ["", ""]);
}

#[test]
fn a_pad_that_a_driver_lists_twice_holds_one_seat() {
    let mut page = Page::open("game=alien-fighter");
    for pressed in [&[WEST][..], &[], &[RIGHT]] {
        page.shell.read_pads(&[pad(0, "054c-05c4-Wireless Controller", pressed), pad(1, "xinput", pressed)]);
    }
    assert_eq!(holders(&mut page), ["Pad 1", "Keys"]);
}

#[test]
fn a_direction_counts_through_a_pause_and_an_attack_does_not() {
    let mut page = Page::open("game=model-duel");
    page.key_down("KeyW").press("Escape");
    page.key_down("KeyD").key_down("KeyJ");
    let state = page.press("Escape");
    assert!(player(&state, 0, "vx") > 0.0 && player(&state, 0, "vz") < 0.0);
    assert_eq!(state["players"][0]["cooldowns"]["attack"], 0);
}

#[test]
fn a_direction_that_is_let_go_in_a_pause_does_not_count() {
    let mut page = Page::open("game=model-duel");
    page.press("Escape");
    page.type_key("KeyD");
    assert_eq!(player(&page.press("Escape"), 0, "vx"), 0.0);
}

#[test]
fn ctrl_is_refused_as_a_binding_and_one_from_an_earlier_release_works() {
    let mut page = Page::open("");
    page.act("open controls");
    page.act("rebind 0");
    page.type_key("ControlLeft");
    assert!(page.text("#controls-help").starts_with("Ctrl, Alt and Cmd cannot be used"));
    assert_eq!(page.storage.record("settings"), json!({}));

    let storage = Storage::default();
    storage.write("settings", "bindings", &value_of(&json!({ "duel.light.0": "ControlLeft" })));
    let with_ctrl = KeyPress { code: "KeyD", is_repeat: false, has_modifier: true, focus: Focus::Other };
    let mut page = Page::open_with(&storage, "game=model-duel");
    assert!(!page.shell.key_down(&with_ctrl));
    assert!(page.key_down("ControlLeft").shell.key_down(&with_ctrl));
    assert!(player(&page.step(1), 0, "vx") > 0.0);
}

#[test]
fn an_unmapped_pad_that_an_earlier_release_rebound_keeps_its_numbers() {
    let stick = RawPad { is_standard: false, ..pad(0, "0f0d-008a-Stick", &[1]) };
    for (settings, has_numbers, jumps) in [
        (json!({}), false, true),
        (json!({ "duel.jump.1": "button:1" }), true, true),
        (json!({ "duel.jump.1": "button:3" }), true, false),
    ] {
        let storage = Storage::default();
        storage.write("settings", "padNumbers", &value_of(&json!(has_numbers)));
        storage.write("settings", "bindings", &value_of(&settings));
        let mut page = Page::open_with(&storage, "game=model-duel");
        page.shell.read_pads(std::slice::from_ref(&stick));
        assert_eq!(player(&page.step(2), 0, "y") > 0.0, jumps, "{settings}");
    }
}

#[test]
fn the_result_stays_for_as_long_as_a_thumb_keeps_tapping() {
    for id in ["model-duel", "trump-vs-biden"] {
        let mut page = Page::open(&format!("game={id}"));
        page.press("Enter");
        (0..A_WHOLE_ROUND).find(|_| page.step(1)["gameOver"] == true).unwrap();
        let mut tap_after = |ticks| {
            page.step(ticks);
            let pointer = Pointer { id: 1, stamp: 0.0, target: Target::Field(Buttons::LEFT) };
            page.shell.pointer_down(&pointer, Device::Touch);
            page.shell.pointer_up(&pointer, true);
            page.step(1)["phase"].clone()
        };
        assert!((0..20).all(|_| tap_after(15) == "over"), "{id}");
        assert_eq!(tap_after(60), "playing", "{id}");
    }
}
