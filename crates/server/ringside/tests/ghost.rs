//! `ringside ghost`, run as a user runs it.

use std::process::Command;

fn run(files: &[&str], side: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringside"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../rules/replay/tests/fixtures"));
    let output = command.arg("ghost").args(files).args(["--side", side]).output().unwrap();
    let [text, message] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(text) } else { Err(message) }
}

#[test]
fn it_prints_the_ghost_of_that_side() {
    let ghost = |side| ghosts::Ghost::from_text(&run(&["2-main-event-toxic-void.replay"; 2], side).unwrap()).unwrap();
    assert_eq!(["1", "2"].map(ghost).map(|it| (it.fighter.name(), it.style.matches)), [("TOXIC", 2), ("VOID", 2)]);
}

#[test]
fn another_game_and_mixed_fighters_each_get_a_message_that_says_so() {
    let other_game = run(&["2-main-event.replay", "1-model-duel.replay"], "1").unwrap_err();
    assert!(other_game.contains("1-model-duel.replay") && other_game.contains("another game"), "{other_game}");
    assert!(
        run(&["2-main-event-toxic-void.replay", "2-main-event-luna-piston.replay"], "2")
            .unwrap_err()
            .contains("different fighters")
    );
}
