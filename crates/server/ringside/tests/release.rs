//! The commands, flags and replays of each release. Later releases may add to them, and nothing else.

use std::process::Command;

use serde_json::{Value, json};

const SERVE_FLAGS: &str = "--addr 127.0.0.1:0 --characters . --ice stun:127.0.0.1:3478 --ice turn:127.0.0.1:3478 \
    --turn-secret-file secret --max-rooms 1 --max-connections 2 --max-watchers 3 --room-idle 4";

fn output_of(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringside"));
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_has_fields(actual: &Value, released: Value) {
    for (name, value) in released.as_object().unwrap() {
        assert_eq!(&actual[name], value, "{name}");
    }
}

#[test]
fn the_server_takes_every_released_flag_with_or_without_its_command() {
    // Flags are read in order, so an unknown one fails before `--help` is reached.
    for (command, log) in [("serve ", "json"), ("serve ", "off"), ("", "text")] {
        assert!(output_of(&format!("{command}{SERVE_FLAGS} --log {log} --help")).contains("127.0.0.1:8420"));
    }
    assert!(output_of("--version").starts_with("ringside "));
}

#[test]
fn replay_prints_the_released_fields() {
    let report = output_of("replay ../../rules/replay/tests/fixtures/1-trump-vs-biden.replay --json");
    let released =
        json!({ "game": "trump-vs-biden", "hash": "f2260c83725a3055", "score": [178, 0], "ticks": 2273, "winner": 1 });
    assert_has_fields(&serde_json::from_str(&report).unwrap(), released);
}

#[test]
fn every_replay_that_release_eaaa006_stored_plays_to_the_same_end() {
    let read = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let stored = read(include_str!("../../../../tests/releases/eaaa006/local-storage.json"));
    let results = read(include_str!("../../../../tests/releases/eaaa006/replay-results.json"));
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(results.as_object().unwrap().len(), 10);
    for (name, result) in results.as_object().unwrap() {
        let replay = replay::Replay::from_text(stored[name]["round"]["replay"].as_str().unwrap()).unwrap();
        std::fs::write(&file, replay.to_bytes()).unwrap();
        assert_eq!(&read(&output_of(&format!("replay {} --json", file.path().display()))), result);
    }
}

#[test]
fn model_prints_the_released_fields() {
    let report = output_of("model ../../figures/models/tests/importing/packed/quantised.glb --json");
    assert_has_fields(
        &serde_json::from_str(&report).unwrap(),
        json!({ "clips": ["Bend"], "textured": false, "triangles": 1, "warnings": [] }),
    );
}

#[test]
fn balance_prints_the_released_fields() {
    let rows: Value = serde_json::from_str(&output_of("balance --all --rounds 2 --seed 5 --json")).unwrap();
    assert_has_fields(&rows[1], json!({ "p1": "CYAN", "p1Level": 5, "p2": "MAGMA", "p2Level": 5, "rounds": 2 }));
    assert!(rows[1]["p1Wins"].is_u64() && rows[1]["p2Wins"].is_u64());
}
