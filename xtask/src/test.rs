//! `cargo xtask test`.

use std::{path::PathBuf, thread};

use anyhow::{Result, ensure};
use fs_err as fs;

use crate::{
    paths,
    process::{Run, announce, cargo, command},
    setup::{self, CHROMIUM, FIREFOX, NGINX, Npm, WASM_TARGET, WasmToolchain, XVFB},
    site::{MODULES, Profile, Site, budget},
};

const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

pub fn run() -> Result<()> {
    setup::rust_linters()?;
    let toolchain = WasmToolchain::set_up()?;
    let npm = Npm::set_up()?;

    // Downloading and linking each leave a core idle, which the linters take.
    let (prepared, linted) = thread::scope(|scope| {
        let linting = scope.spawn(|| lint_rust(&toolchain));
        let prepare = || anyhow::Ok((set_up_programs()?, Site::build(&toolchain, &npm, Profile::Release)?));
        (prepare(), linting.join().expect("linting does not panic"))
    });
    let (programs, site) = prepared?;
    linted?;
    site.write_to(&paths::built_site())?;
    budget::check(&site)?;

    announce("Linting the JavaScript");
    npm.tool("eslint")?.args(["--max-warnings", "0"]).run()?;

    // After the build, which generates the types of the wasm exports.
    announce("Checking the types of the site's JavaScript");
    for project in [".", "site/offline"] {
        npm.tool("tsc")?.args(["--project", project]).run()?;
    }

    announce("Running the native tests");
    cargo().args(["test", "--workspace"]).run()?;

    test_in_browser(programs)?;
    announce("All tests passed");
    Ok(())
}

/// Gives each program's path, with the variable that hands it to the tests.
fn set_up_programs() -> Result<Vec<(&'static str, PathBuf)>> {
    let programs = [CHROMIUM, FIREFOX, NGINX].into_iter().chain(cfg!(target_os = "linux").then_some(XVFB));
    programs.map(|program| Ok((program.variable, program.set_up()?))).collect()
}

fn lint_rust(toolchain: &WasmToolchain) -> Result<()> {
    announce("Checking the format of the Rust");
    cargo().args(["fmt", "--all", "--check"]).run()?;

    announce("Linting the Rust");
    cargo().args(["clippy", "--workspace", "--all-targets"]).args(DENY_WARNINGS).run()?;
    for module in MODULES {
        let mut clippy = toolchain.cargo();
        clippy.args(["clippy", "--target", WASM_TARGET]).args(module.cargo_selection()).args(DENY_WARNINGS).run()?;
    }
    Ok(())
}

fn test_in_browser(programs: Vec<(&str, PathBuf)>) -> Result<()> {
    announce("Running the browser tests");
    command("node")
        // One file draws while another waits. More would starve the tests that run on the real clock.
        .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
        .args(browser_test_files()?)
        .envs(programs)
        // The native tests have built it.
        .env("RINGSIDE_BIN", paths::server_binary("debug"))
        .env_remove("RINGSIDE_SITE")
        .run()
}

/// Node 20 does not expand patterns itself.
fn browser_test_files() -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(paths::root().join("tests/browser"))? {
        files.push(entry?.path());
    }
    files.retain(|file| file.to_string_lossy().ends_with(".test.mjs"));
    files.sort();
    ensure!(!files.is_empty(), "no file matches tests/browser/*.test.mjs");
    Ok(files)
}
