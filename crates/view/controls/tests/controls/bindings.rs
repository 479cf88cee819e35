use std::collections::BTreeSet;

use controls::{Bindings, Device, Source};
use sim::{Buttons, Game};

use crate::table::Table;

fn key(code: &str) -> Source {
    Source::Key(code.into())
}

/// The name of the control that the binding `id` conflicts with, once it is on `source`.
fn conflict(id: &str, source: Source) -> Option<&'static str> {
    let mut table = Table::open(Game::AlienFighter);
    assert!(table.rebind(id, source));
    let bindings = &table.controls.bindings;
    bindings
        .conflict_of(bindings.all.iter().find(|binding| binding.id() == id).unwrap())
        .map(|control| (control.name)())
}

#[test]
fn the_defaults_have_no_conflict_and_each_has_a_name_of_its_own() {
    let bindings = Bindings::default();
    assert!(bindings.all.iter().all(|binding| bindings.conflict_of(binding).is_none()));
    assert_eq!(bindings.all.iter().map(|binding| binding.id()).collect::<BTreeSet<_>>().len(), bindings.all.len());
}

#[test]
fn every_key_can_be_rebound() {
    for game in Game::ALL {
        for binding in Bindings::default().of(Some(game)) {
            let Source::Key(old) = &binding.source else { continue };
            let (control, mut table) = (binding.control, Table::open(game));
            let side = control.side.unwrap_or_default();
            assert!(table.rebind(&binding.id(), key("Numpad5")) && table.controls.key("Numpad5", true));
            assert_eq!(table.tick()[side], control.buttons, "{}", control.id);
            assert!(!table.key("Numpad5", false).key(old, true).tick()[side].has(control.buttons), "{}", control.id);
        }
    }
}

#[test]
fn a_key_slot_refuses_a_pad_button_and_a_pad_slot_a_key() {
    let mut table = Table::open(Game::AlienFighter);
    assert!(!table.rebind("p1.jump.0", Source::Button(3)) && !table.rebind("p1.jump.1", key("KeyZ")));
    assert_eq!(table.controls.bindings, Bindings::default());
}

#[test]
fn a_press_that_would_work_two_controls_is_a_conflict() {
    assert_eq!(conflict("p1.jump.0", key("KeyF")), Some("P1 strike, lock"));
    assert_eq!(conflict("p1.jump.0", key("KeyO")), Some("P2 shield"));
    assert_eq!(conflict("p2.jump.1", Source::Button(7)), Some("P2 blast"));
    assert_eq!(conflict("duel.jump.0", key("Escape")), Some("Pause"));
    assert_eq!(["Enter", "KeyR"].map(|code| conflict("pause.0", key(code))), [Some("Start"), Some("Rematch")]);
    assert_eq!(conflict("rematch.0", key("Enter")), Some("Player select"));
}

#[test]
fn other_games_other_pads_and_other_parts_of_a_round_do_not_conflict() {
    assert_eq!(conflict("p1.jump.0", key("KeyJ")), None);
    assert_eq!(conflict("p1.jump.1", Source::Button(0)), None);
    assert_eq!(conflict("start.0", key("KeyR")), None);
}

#[test]
fn a_shortcut_conflicts_only_in_the_part_of_a_round_in_which_it_is_read() {
    assert_eq!(conflict("training.save.0", key("KeyF")), Some("P1 strike, lock"));
    assert_eq!(conflict("training.save.0", key("Digit4")), Some("Training: restore"));
    assert_eq!(conflict("computer.0", key("Enter")), Some("Start"));
    assert_eq!(conflict("computer.0", key("Digit1")), None);
}

#[test]
fn hints_follow_the_bindings_and_the_device() {
    let mut table = Table::open(Game::AlienFighter);
    table.rebind("p2.blast.0", key("Slash"));
    let labels = |device| {
        table.controls.bindings.sources("p2.blast", device).map(|source| source.label(&[])).collect::<Vec<_>>()
    };
    assert_eq!([Device::Keyboard, Device::Pad].map(labels), [["/"], ["RT"]]);
    let sources =
        [key("KeyA"), key("Digit1"), key("ArrowLeft"), key("Space"), Source::Axis(1, false), Source::Button(23)];
    assert_eq!(sources.map(|source| source.label(&[])), ["A", "1", "Left", "Space", "Stick ↑", "button:23"]);
}

#[test]
fn on_another_layout_keys_keep_their_places_and_hints_show_its_letters() {
    let layout = [("KeyA", "Q"), ("Semicolon", "Ж")].map(|(code, printed)| (code.to_string(), printed.to_string()));
    assert_eq!(["KeyA", "Semicolon", "KeyD"].map(|code| key(code).label(&layout)), ["Q", "Ж", "D"]);
    let held = |code| Table::open(Game::ModelDuel).key(code, true).tick()[0];
    assert_eq!(["KeyA", "KeyQ"].map(held), [Buttons::LEFT, Buttons::NONE]);
}

#[test]
fn a_source_is_stored_as_text_and_nonsense_is_refused() {
    for source in Bindings::default().all.into_iter().map(|binding| binding.source) {
        assert_eq!(Source::parse(&source.to_string()), Some(source));
    }
    let long = "K".repeat(25);
    for text in
        ["", "a", "Key A", "<b>", "button:", "button:32", "button:-1", "axis:", "axis:0", "axis:16+", "axis:é", &long]
    {
        assert_eq!(Source::parse(text), None, "{text}");
    }
}
