//! The tests that need no browser.

use std::{process::Command, thread};

use anyhow::Result;
use fs_err as fs;
use walkdir::WalkDir;

use crate::{
    paths,
    process::{Run, announce, cargo},
    setup::POSTGRESQL,
};

/// A test with this in its name is left out of the quick tier.
const SLOW: &str = "slow_run_";
/// A test with this in its name runs only in the long tier.
const LONG: &str = "long_run_";
/// The test programs of the quick tier: the rules, their fighters and replays, and the page without a browser.
const QUICK: [&str; 6] = ["rules", "files", "replays", "training", "scripting", "shell"];

pub fn lint_and_build() -> Result<()> {
    announce("Linting and building the Rust");
    with_clippy(cargo().args(["test", "--workspace", "--no-run"])).run()
}

/// The whole workspace is named, so that the dependencies have the same features as in the other tiers.
pub fn run_quick() -> Result<()> {
    let mut test = cargo();
    test.args(["test", "--workspace", "--quiet", "--no-fail-fast"]).args(QUICK.map(|name| format!("--test={name}")));
    with_clippy(test.args(["--", "--skip", SLOW, "--skip", LONG])).run()
}

/// Cargo runs one test program at a time, and a slow test would hold its program up on one core. So those run beside the rest.
pub fn run_usual() -> Result<()> {
    announce("Running the native tests");
    let [slow, rest] = [(); 2].map(|()| cargo_test(&["--workspace".into()]));
    let (mut slow, mut rest) = (slow?, rest?);
    slow.args([SLOW, "--test-threads=1", "--quiet"]);
    rest.args(["--skip", SLOW, "--skip", LONG]);
    thread::scope(|scope| {
        let running = scope.spawn(|| with_clippy(&mut slow).run());
        with_clippy(&mut rest).run().and(running.join().expect("running tests does not panic"))
    })
}

pub fn run_long() -> Result<()> {
    announce("Running the long native tests");
    with_clippy(cargo_test(&["--workspace".into()])?.args([LONG, "--quiet"])).run()
}

/// Compiles with Clippy, set up as `cargo clippy -- -D warnings` sets it up. That command would go through every
/// dependency once more, which takes minutes.
fn with_clippy(cargo: &mut Command) -> &mut Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings")
}

/// Runs every test of the crates whose name holds `word`, and in the others those whose own name does.
/// It tells whether there were any.
pub fn run_matching(word: &str) -> Result<bool> {
    let (mut whole, mut by_name, name) = (Vec::new(), Vec::new(), word.replace([' ', '-'], "_"));
    let crates = WalkDir::new(paths::root().join("crates")).min_depth(2).max_depth(2);
    let crates = crates.into_iter().map(|entry| Ok(entry?.into_path()));
    for folder in crates.chain([anyhow::Ok(paths::root().join("xtask"))]) {
        let folder = folder?;
        let package = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Reading the source spares compiling the crates in which nothing can match.
        let mut sources = WalkDir::new(&folder).into_iter().flatten().map(walkdir::DirEntry::into_path);
        let has_match = sources.any(|path| {
            let text = fs::read_to_string(&path).unwrap_or_default();
            let is_in_path = path.strip_prefix(&folder).is_ok_and(|it| it.to_string_lossy().contains(&name));
            test_names(&text).any(|test| is_in_path || test.contains(&name))
        });
        if package.contains(word) {
            whole.push(format!("--package={package}"));
        } else if has_match {
            by_name.push(format!("--package={package}"));
        }
    }
    if !whole.is_empty() {
        cargo_test(&whole)?.run()?;
    }
    if !by_name.is_empty() {
        cargo_test(&by_name)?.arg(&name).run()?;
    }
    Ok(!whole.is_empty() || !by_name.is_empty())
}

pub fn build_what_browser_tests_run() -> Result<()> {
    cargo().args(["build", "--package=ringside"]).run()?;
    cargo().args(["build", "--package=sim", "--example=scripted_run"]).run()
}

/// Tests that read `../shared` are marked as ignored, so they show as skipped where it is absent.
fn cargo_test(packages: &[String]) -> Result<Command> {
    let mut test = cargo();
    test.args(["test", "--no-fail-fast"]).args(packages).arg("--");
    if paths::root().join("../shared/models").is_dir() {
        test.arg("--include-ignored");
    }
    if packages.iter().any(|package| ["--workspace", "--package=ladder"].contains(&package.as_str())) {
        test.env(POSTGRESQL.variable, POSTGRESQL.set_up()?);
    }
    Ok(test)
}

fn test_names(source: &str) -> impl Iterator<Item = &str> {
    let after_attributes = source.split("#[test]").skip(1).chain(source.split("#[tokio::test").skip(1));
    after_attributes.filter_map(|rest| Some(rest.split_once("fn ")?.1.split_once('(')?.0))
}

#[cfg(test)]
mod tests {
    use super::test_names;

    #[test]
    fn only_the_names_of_tests_are_found() {
        let source =
            "fn helper() {}\n#[test]\n#[ignore]\nfn slow() {}\n#[tokio::test(start_paused)]\nasync fn waits() {}";
        assert_eq!(test_names(source).collect::<Vec<_>>(), ["slow", "waits"]);
    }
}
