//! `ringside replay`, run as a user runs it.

use std::{
    fs,
    process::{Command, Output},
};

use serde_json::{Value, json};

const RUN: &[u8] = include_bytes!("../../../rules/replay/tests/fixtures/1-trump-vs-biden.replay");

fn run(contents: &[u8], arguments: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("run.replay"), contents).unwrap();
    Command::new(env!("CARGO_BIN_EXE_ringside")).current_dir(&folder).arg("replay").args(arguments).output().unwrap()
}

#[track_caller]
fn check_refusal(contents: &[u8], name: &str, cause: &str) {
    let output = run(contents, &[name, "--json"]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(message.lines().count() == 1 && message.contains(name) && message.contains(cause), "{message}");
}

#[test]
fn the_result_is_reported_as_json() {
    let report: Value = serde_json::from_slice(&run(RUN, &["run.replay", "--json"]).stdout).unwrap();
    let expected =
        json!({ "game": "trump-vs-biden", "ticks": 2273, "winner": 1, "score": [178, 0], "hash": "f2260c83725a3055" });
    assert_eq!(report, expected);
}

#[test]
fn the_result_is_reported_as_text() {
    let text = String::from_utf8(run(RUN, &["run.replay"]).stdout).unwrap();
    for line in ["Game: trump-vs-biden", "Ticks: 2273 (37.9 s)", "Winner: P2", "Score: 178 - 0"] {
        assert!(text.lines().any(|printed| printed == line), "{text}");
    }
}

#[test]
fn a_failure_is_one_line_with_the_file_and_the_cause() {
    let with_byte = |index: usize, byte: u8| [&RUN[..index], &[byte], &RUN[index + 1..]].concat();
    check_refusal(RUN, "absent.replay", "cannot read");
    check_refusal(b"hello, world", "run.replay", "not a Ringside replay");
    check_refusal(&RUN[..RUN.len() / 2], "run.replay", "truncated");
    check_refusal(&with_byte(40, !RUN[40]), "run.replay", "altered");
    check_refusal(&with_byte(6, u8::MAX), "run.replay", "newer format");
    check_refusal(&with_byte(7, u8::MAX), "run.replay", "newer rules");
    check_refusal(&[RUN, &vec![0; replay::MAX_BYTES]].concat(), "run.replay", "oversized");
}
