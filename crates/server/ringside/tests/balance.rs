//! `ringside balance`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::Value;

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ringside")).arg("balance").args(arguments).output().unwrap()
}

fn rows(seed: &str) -> Vec<Value> {
    serde_json::from_slice(&run(&["--json", "--rounds", "20", "--seed", seed]).stdout).unwrap()
}

#[test]
fn there_is_a_row_for_each_pair_of_fighters_and_each_step_between_levels() {
    let rows = rows("0");
    let count = |p1: &str, p1_level: u8, p2: &str, p2_level: u8| {
        let fighters = rows.iter().filter(|row| row["p1"] == p1 && row["p2"] == p2);
        fighters.filter(|row| row["p1Level"] == p1_level && row["p2Level"] == p2_level).count()
    };
    let names = ["CYAN", "MAGMA", "TOXIC"];
    for name in names {
        assert_eq!(names.map(|other| count(name, 5, other, 5)), [1; 3]);
        assert_eq!([2, 3, 4, 5].map(|level| count(name, level, name, level - 1)), [1; 4]);
    }
    for row in &rows {
        let decided = row["p1Wins"].as_u64().unwrap() + row["p2Wins"].as_u64().unwrap();
        assert!(row["rounds"] == 20 && (1..=20).contains(&decided), "{row}");
    }
}

#[test]
fn all_adds_levels_5_and_3_against_the_rusher_in_both_duels() {
    let rows: Vec<Value> = serde_json::from_slice(&run(&["--all", "--json", "--rounds", "1"]).stdout).unwrap();
    let rushed = rows.iter().filter(|row| row["p2Player"] == "rusher");
    let found: Vec<_> = rushed.map(|row| (row["game"].as_str().unwrap(), row["p1Level"].as_u64().unwrap())).collect();
    assert_eq!(found, [("alien-fighter", 5), ("alien-fighter", 3), ("model-duel", 5), ("model-duel", 3)]);
}

#[test]
fn the_seed_decides_the_result() {
    assert_eq!(rows("0"), rows("0"));
    assert_ne!(rows("0"), rows("100"));
}

#[test]
fn long_run_the_manual_holds_the_table_that_its_command_prints() {
    let output = run(&["--all"]);
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && table.contains("model-duel"));
    let manual = include_str!("../../../../docs/develop/balance.md").replace('\r', "");
    assert!(manual.contains(&table), "docs/develop/balance.md should hold:\n{table}");
}

#[test]
fn no_rounds_at_all_is_refused() {
    let output = run(&["--rounds", "0"]);
    assert!(!output.status.success() && String::from_utf8(output.stderr).unwrap().contains("--rounds"));
}
