//! The tests in `tests/browser/`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fs_err as fs;

use crate::{
    paths,
    process::{Run, announce, command},
    setup::{CHROMIUM, COTURN, FFPROBE, FIREFOX, NGINX, PEBBLE, POSTGRESQL, WEBKIT, XVFB},
};

/// Each program's path, with the environment variable that hands it to the tests.
pub type Programs = Vec<(&'static str, PathBuf)>;

#[derive(Default)]
pub struct Selection {
    /// Files whose own name matches.
    pub whole: Vec<PathBuf>,
    /// Files with a test whose title matches.
    pub by_name: Vec<PathBuf>,
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.whole.is_empty() && self.by_name.is_empty()
    }
}

/// How the names of each tier's files end.
pub const USUAL: &str = ".test.mjs";
pub const LONG: &str = ".long.mjs";

/// Node 20 does not expand patterns itself.
pub fn files(ending: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(paths::root().join("tests/browser"))? {
        files.push(entry?.path());
    }
    files.retain(|file| file.to_string_lossy().ends_with(ending));
    files.sort();
    ensure!(!files.is_empty(), "no file matches tests/browser/*{ending}");
    Ok(files)
}

pub fn select(word: &str) -> Result<Selection> {
    let mut selection = Selection::default();
    for file in [files(USUAL)?, files(LONG)?].concat() {
        let name = file.file_name().unwrap_or_default().to_string_lossy().replace(USUAL, "").replace(LONG, "");
        let is_matching_test = |line: &str| line.trim_start().starts_with("test(") && line.contains(word);
        if name.contains(word) {
            selection.whole.push(file);
        } else if fs::read_to_string(&file)?.lines().any(is_matching_test) {
            selection.by_name.push(file);
        }
    }
    Ok(selection)
}

/// Finds or installs Chromium, and each other program whose support module one of these files imports.
pub fn set_up_programs(files: &[PathBuf]) -> Result<Programs> {
    let sources = files.iter().map(fs::read_to_string).collect::<Result<String, _>>()?;
    let on_linux = cfg!(target_os = "linux");
    let uses = |module: &str| sources.contains(&format!("support/{module}.mjs"));
    let wanted = [
        (CHROMIUM, true),
        (COTURN, uses("coturn")),
        (FFPROBE, uses("ffprobe")),
        (FIREFOX, uses("firefox")),
        (NGINX, uses("nginx")),
        (PEBBLE, uses("pebble")),
        (POSTGRESQL, uses("postgresql")),
        (WEBKIT, on_linux && uses("webkit")),
        (XVFB, on_linux && (uses("firefox") || uses("webkit"))),
    ];
    let needed = wanted.into_iter().filter(|&(_, is_needed)| is_needed);
    needed.map(|(program, _)| Ok((program.variable, program.set_up()?))).collect()
}

/// For each file, since a page that has crashed never answers. A soak that was given a length has no limit.
fn seconds_allowed(files: &[PathBuf]) -> Option<u32> {
    let is_long = files.iter().any(|file| file.to_string_lossy().ends_with(LONG));
    ["HOURS", "LAPS"].iter().all(|name| std::env::var_os(name).is_none()).then_some(if is_long { 1800 } else { 400 })
}

/// With a `word`, only the tests whose title holds it run, each with all its subtests.
pub fn run(files: &[PathBuf], word: Option<&str>, programs: &Programs) -> Result<()> {
    announce("Running the browser tests");
    command("node")
        // One file draws while another waits. More would starve the tests that run on the real clock.
        .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
        .args(seconds_allowed(files).map(|seconds| format!("--test-timeout={}", seconds * 1000)))
        .args(word.map(|word| format!("--test-name-pattern={}", regex_lite::escape(word))))
        .args(files)
        .envs(programs.iter().cloned())
        .env("RINGSIDE_BIN", paths::server_binary("debug"))
        .env_remove("RINGSIDE_SITE")
        .run()
}
