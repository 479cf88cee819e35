//! How `ringside serve` refuses. The browser tests run it with a site inside.

use std::{net::TcpListener, process::Command};

/// Runs `ringside serve`, which must fail with one line on standard error, and returns that line.
fn refusal(options: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_ringside")).arg("serve").args(options).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(output.stdout.is_empty());
    assert_eq!(message.lines().count(), 1, "{message}");
    message
}

#[test]
fn a_busy_port_is_named() {
    let occupant = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = occupant.local_addr().unwrap().to_string();
    let message = refusal(&["--addr", &address]);
    assert!(message.contains(&address) && message.contains("already in use"), "{message}");
}

#[test]
fn a_bad_address_is_named_with_the_right_form() {
    for address in ["8080", "127.0.0.1", "127.0.0.1:99999"] {
        let message = refusal(&["--addr", address]);
        assert!(message.contains(address) && message.contains("expected HOST:PORT"), "{message}");
    }
}

#[test]
fn a_missing_characters_folder_is_named() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("missing").display().to_string();
    let message = refusal(&["--addr", "127.0.0.1:0", "--characters", &folder]);
    assert!(message.contains(&format!("characters folder {folder}")), "{message}");
}

#[test]
fn an_ice_server_that_cannot_work_is_named() {
    assert!(refusal(&["--ice", "127.0.0.1:3478"]).contains("127.0.0.1:3478 is not an ICE server"));
    assert!(refusal(&["--ice", "turn:127.0.0.1:3478"]).contains("--turn-secret-file"));
    assert!(refusal(&["--turn-secret-file", "missing.txt"]).contains("TURN secret in missing.txt"));
}

#[test]
fn a_proxy_that_is_not_an_address_is_named_with_the_right_form() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_ringside")).args(["serve", "--trust-proxy", "nginx"]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(message.contains("'nginx'") && message.contains("expected an address such as 127.0.0.1"), "{message}");
}
