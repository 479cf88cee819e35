//! Follows the manual's recipes in a copy of the source. It adds a fighter, a stage and a small game, and changes rules.
//!
//! The game and the tests that play it are in `xtask/tests/sumo/`, and those of the fighter in `xtask/tests/seventh/`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use walkdir::WalkDir;

use crate::root;

/// A file, a line in it, and what to put after that line.
type Insertion = (&'static str, &'static str, &'static str);

const NEW_FILES: [(&str, &str); 3] = [
    ("rules.rs", "crates/rules/sim/src/sumo.rs"),
    ("view.rs", "crates/view/stage/src/games/sumo.rs"),
    ("play.rs", "crates/page/shell/tests/shell/sumo.rs"),
];

const LIST_THE_GAME: [Insertion; 3] = [
    ("crates/rules/sim/src/lib.rs", "pub mod model_duel;", "pub mod sumo;"),
    ("crates/rules/sim/src/games.rs", "crate::main_event::MainEvent,", "Sumo: crate::sumo::Sumo,"),
    ("crates/page/shell/tests/shell/main.rs", "mod page;", "mod sumo;"),
];

/// Without any one of these arms, the compiler stops and names its place.
const WHAT_THE_COMPILER_LISTS: [Insertion; 6] = [
    ("crates/rules/inspect/src/games/mod.rs", "Rules::TrumpVsBiden(rules) => rules,", "Rules::Sumo(rules) => rules,"),
    ("crates/rules/inspect/src/games/mod.rs", "mod trump_vs_biden;", "impl GameFields for sim::sumo::Sumo {}"),
    ("crates/rules/bots/src/game.rs", "Rules::MainEvent(_) => None,", "Rules::Sumo(_) => None,"),
    ("crates/view/feedback/src/table.rs", "match game {", "Game::Sumo => &DUEL,"),
    ("crates/view/stage/src/games/mod.rs", "match game {", "Game::Sumo => Box::new(sumo::View),"),
    ("crates/view/stage/src/games/mod.rs", "mod model_duel;", "mod sumo;"),
];

/// Version 2 lets a push throw the opponent further. Each is a text in the game's rules, and what takes its place.
const CHANGE_A_RULE: [(&str, &str); 6] = [
    ("rules_version: 1", "rules_version: 2"),
    ("pub push: Fx,", "pub push: Fx, pub bonus: Fx,"),
    ("push: fx(2.0),", "push: fx(2.0), bonus: fx(1.0),"),
    ("* self.push", "* (self.push + self.bonus)"),
    (
        "set_up.values(&mut [&mut self.push]);",
        "set_up.values(&mut [&mut self.push]);
        if set_up.rules_version >= 2 { set_up.values(&mut [&mut self.bonus]) } else { self.bonus = Fx::ZERO }",
    ),
    (
        "hasher.add(self);",
        "hasher.add(&(self.push, self.resting)); if self.bonus != Fx::ZERO { hasher.add(&self.bonus) }",
    ),
];

struct Copy(PathBuf);

impl Copy {
    fn of_the_source() -> Self {
        let copy = Self(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("recipes"));
        for part in ["Cargo.toml", "Cargo.lock", "content", "crates", "xtask", "target/site"] {
            fs::remove_dir_all(copy.0.join(part)).ok();
            for entry in WalkDir::new(root().join(part)).into_iter().flatten().filter(|it| it.file_type().is_file()) {
                copy.write(
                    entry.path().strip_prefix(root()).unwrap().to_str().unwrap(),
                    fs::read(entry.path()).unwrap(),
                );
            }
        }
        // Optimising would take longer than these few ticks.
        copy.replace("Cargo.toml", "opt-level = 2", "opt-level = 0");
        copy
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn replace(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.0.join(file)).unwrap();
        assert!(text.contains(old), "the recipe is out of date: {file} no longer has `{old}`");
        self.write(file, text.replace(old, new));
    }

    fn cargo(&self, arguments: &str) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("--offline").args(arguments.split(' ')).current_dir(&self.0).env_remove("RUSTC_WORKSPACE_WRAPPER");
        let output = cargo.env("CARGO_TARGET_DIR", self.0.join("target")).output().unwrap();
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
    }

    /// Runs the shell's tests whose names hold `filter`, and expects `count` of them to pass.
    fn test(&self, filter: &str, count: usize) {
        let report = self.cargo(&format!("test --package=shell --test=shell {filter}"));
        assert!(report.contains(&format!("ok. {count} passed")), "{report}");
    }
}

/// The recipes take turns in one copy, so that its dependencies are built once.
#[test]
fn long_run_the_manual_s_recipes_work() {
    add_a_fighter_and_a_stage(&Copy::of_the_source());
    add_a_game_and_change_its_rules(&Copy::of_the_source());
}

fn add_a_fighter_and_a_stage(copy: &Copy) {
    let read = |file| fs::read_to_string(root().join(file)).unwrap();
    copy.write("content/stages/5-pit.ron", read("content/stages/2-forge.ron").replace("The Forge", "The Pit"));
    // Its name sorts first, so every other card moves.
    copy.write("content/fighters/0-nova.ron", read("content/fighters/1-cyan.ron"));
    for (old, new) in [("\"CYAN\"", "\"NOVA\""), ("The Summit", "The Pit"), ("health: 1000", "health: 1111")] {
        copy.replace("content/fighters/0-nova.ron", old, new);
    }
    // Each revision has its own CYAN, so its replays do not mind this.
    copy.replace("content/fighters/1-cyan.ron", "health: 1000", "health: 1001");

    copy.write("crates/page/shell/tests/shell/seventh.rs", read("xtask/tests/seventh/play.rs"));
    copy.replace("crates/page/shell/tests/shell/main.rs", "mod page;", "mod page;\nmod seventh;");
    copy.test("seventh::", 3);
    let moves = copy.cargo("run --quiet --package=ringside -- moves");
    assert!(moves.starts_with("## NOVA\n\nFundamentals, with 1111 health") && moves.contains("## QUARTZ"), "{moves}");
}

fn add_a_game_and_change_its_rules(copy: &Copy) {
    for (from, to) in NEW_FILES {
        copy.write(to, fs::read(root().join("xtask/tests/sumo").join(from)).unwrap());
    }
    for (file, line, added) in LIST_THE_GAME.into_iter().chain(WHAT_THE_COMPILER_LISTS) {
        copy.replace(file, line, &format!("{line}\n{added}"));
    }
    copy.test("sumo::in_any_version", 3);
    copy.test("sumo::in_version_1", 1);

    for (old, new) in CHANGE_A_RULE {
        copy.replace("crates/rules/sim/src/sumo.rs", old, new);
    }
    copy.test("sumo::in_any_version", 3);
    copy.test("sumo::in_version_2", 1);
}
