//! `ringside moves`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ringside")).arg("moves").args(arguments).output().unwrap()
}

#[test]
fn json_has_each_fighter_or_the_one_that_is_named_in_any_case() {
    let all: Vec<Value> = serde_json::from_slice(&run(&["--json"]).stdout).unwrap();
    let names: Vec<_> = all.iter().map(|it| it["fighter"].as_str().unwrap()).collect();
    assert_eq!(names, ["CYAN", "MAGMA", "TOXIC", "VOID", "VOLT", "QUARTZ", "LUNA", "PISTON"]);
    let jab = json!({
        "input": "5L", "name": "Jab", "guard": "mid", "damage": 40,
        "startup": 5, "active": 2, "recovery": 8, "onHit": 4, "onBlock": 1, "cost": 0,
    });
    assert_eq!((&all[0]["health"], &all[0]["moves"][0]), (&json!(1000), &jab));
    assert_eq!(serde_json::from_slice::<Vec<Value>>(&run(&["volt", "--json"]).stdout).unwrap(), all[4..5]);
}

#[test]
fn an_unknown_fighter_is_refused_with_the_names_that_there_are() {
    let output = run(&["RYE"]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && message.contains("\"RYE\"") && message.contains("QUARTZ"), "{message}");
}

#[test]
fn the_manual_holds_what_it_prints() {
    let printed = String::from_utf8(run(&[]).stdout).unwrap();
    let manual = include_str!("../../../../docs/play/moves.md").replace('\r', "");
    assert!(printed.len() > 5000 && manual.ends_with(&printed), "docs/play/moves.md should end with `ringside moves`");
}
