//! `ringside fighter` and `ringside moves FILE`, run as a user runs them.

use std::process::Command;

use serde_json::{Value, json};

/// What it prints, or else its complaint. `FILE` stands for a file with these bytes.
fn run(arguments: &str, bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("FILE"), bytes).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringside"));
    let output = command.args(arguments.split(' ')).current_dir(folder.path()).output().unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(printed) } else { Err(complaint) }
}

fn cyan() -> String {
    run("fighter export cyan", "").unwrap()
}

#[test]
fn an_exported_fighter_is_its_file_and_has_the_same_moves() {
    assert_eq!(cyan(), include_str!("../../../../content/fighters/1-cyan.ron").replace('\r', ""));
    assert_eq!(run("moves FILE --json", cyan()), run("moves CYAN --json", ""));
    assert!(run("fighter export RYE", "").unwrap_err().contains("PISTON, ZENITH"));
}

#[test]
fn a_file_gives_the_same_link_however_notepad_has_saved_it() {
    let text = cyan().replace("name: \"CYAN\"", "name: \"Zoë 青\"");
    let (link, saved) = (run("fighter link FILE", &text).unwrap(), format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(fighters::file::read_link(link.trim()).unwrap().name, "Zoë 青");
    let in_utf16 = |order: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(order).collect();
    for bytes in [saved.clone().into_bytes(), in_utf16(u16::to_le_bytes), in_utf16(u16::to_be_bytes)] {
        assert_eq!(run("fighter link FILE", bytes).unwrap(), link);
    }
}

#[test]
fn a_wrong_file_gets_its_line_and_cause_from_each_command() {
    let ansi: Vec<u8> = cyan().replace("\"CYAN\"", "\"Zoë\"").chars().map(|letter| letter as u8).collect();
    for (bytes, expected) in [
        (cyan().replace("health: 1000", "health: 0").into(), "FILE: line 8: health must be from 1 to 5000, and is 0"),
        (ansi, "FILE: line 4: it is not UTF-8"),
        (Vec::new(), "FILE: line 1: "),
        (vec![b' '; 5_000_000], "64 KB"),
    ] {
        for command in ["fighter check FILE --json", "fighter link FILE", "moves FILE"] {
            let complaint = run(command, &bytes).unwrap_err();
            assert!(complaint.contains(expected), "{command}: {complaint}");
        }
    }
}

#[test]
fn slow_run_an_unfair_fighter_is_a_verdict_and_no_failure() {
    let text = cyan().replace("health: 1000", "health: 1").replace("ticks: (22, 3, 16)", "ticks: (9, 3, 16)");
    let report: Value = serde_json::from_str(&run("fighter check FILE --json", text).unwrap()).unwrap();
    assert_eq!(
        [&report["name"], &report["fair"], &report["problems"][0]["move"]],
        [&json!("CYAN"), &json!(false), &json!("6H")]
    );
    assert!(report["winRate"].as_f64().unwrap() < 0.1);
    assert!(report["problems"][0]["problem"].as_str().unwrap().contains("too quick to see"));
}
