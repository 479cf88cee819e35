//! Runs in a copy of the source whose only addition is the file of a fighter, NOVA, and that of its stage.

use replay::{Playback, Replay};
use serde_json::json;
use stage::hud::Part;

use crate::page::Page;

#[test]
fn it_is_at_select_in_training_and_on_either_side_of_the_arcade() {
    for mode in ["", "&mode=training", "&mode=arcade"] {
        let mut page = Page::open(&format!("game=main-event{mode}"));
        assert_eq!(page.shown("#faces-p1", 0, Part::ItemCount), "9");
        assert_eq!(page.press("KeyA")["players"][0]["fighter"], "PISTON");
        let state = page.press("KeyD KeyF KeyK Enter");
        assert_eq!([&state["phase"], &state["players"][0]["fighter"], &state["players"][0]["health"]], [&json!("playing"), &json!("NOVA"), &json!(1111)], "{mode}");
    }
    let first_opponent = |seed| {
        let mut page = Page::open_exactly(&Default::default(), &format!("game=main-event&mode=arcade&clock=manual&seed={seed}"));
        page.press("KeyD KeyQ")["players"][1]["fighter"].clone()
    };
    assert!((0..9).map(first_opponent).any(|name| name == "NOVA"));
}

#[test]
fn its_replay_holds_it_and_is_played_on_its_stage() {
    let mut page = Page::open("game=main-event&p1=2&p2=2");
    page.patch(json!({ "players": [{ "fighter": "CYAN" }, { "fighter": "NOVA" }] })).act("computer");
    let end = (0..20_000).map(|_| page.step(1)).find(|state| state["gameOver"] == true).unwrap();
    assert_eq!(page.text("#versus small"), "The Pit");
    let replay = Playback::open(Replay::from_text(&page.shell.replay_text().unwrap()).unwrap()).unwrap().replay().clone();
    assert_eq!(format!("{:016x}", replay.hash()), end["hash"]);
    assert!(replay.to_bytes().len() > 4000, "it holds both files, for a release that has neither");
}

#[test]
fn every_released_replay_ends_on_its_hash() {
    let folder = std::fs::read_dir("../../rules/replay/tests/fixtures").unwrap();
    let unpack = |packed: &[u8]| Ok(fighters::file::unpack(packed).unwrap().into());
    let open = |file: std::io::Result<std::fs::DirEntry>| Playback::open(Replay::from_bytes_with(&std::fs::read(file.unwrap().path()).unwrap(), &unpack).unwrap()).unwrap();
    assert!(folder.map(open).count() >= 9);
}
