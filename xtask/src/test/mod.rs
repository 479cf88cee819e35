//! `cargo xtask test`, in its three tiers. `docs/develop/testing.md` says what belongs in each.

mod browser;
mod native;

use std::thread;

use anyhow::{Result, ensure};

use crate::{
    paths,
    process::{Run, announce, cargo},
    setup::{self, Npm, WasmToolchain},
    site::{Profile, Site, budget},
};

pub use self::native::run_quick;

pub fn run_usual() -> Result<()> {
    setup::rust_linters()?;
    let toolchain = WasmToolchain::set_up()?;
    let npm = Npm::set_up()?;

    let files = browser::files(browser::USUAL)?;

    announce("Checking the format of the Rust");
    cargo().args(["fmt", "--all", "--check"]).run()?;

    // Downloading and linking each leave a core idle, which the native build takes.
    let (prepared, linted) = thread::scope(|scope| {
        let linting = scope.spawn(native::lint_and_build);
        let prepare =
            || anyhow::Ok((browser::set_up_programs(&files)?, Site::build(&toolchain, &npm, Profile::Release)?));
        (prepare(), linting.join().expect("linting does not panic"))
    });
    let (programs, site) = prepared?;
    linted?;
    site.write_to(&paths::built_site())?;

    announce("Linting the JavaScript");
    npm.tool("eslint")?.args(["--max-warnings", "0"]).run()?;

    // After the build, which generates the types of the wasm exports.
    announce("Checking the types of the site's JavaScript");
    for project in [".", "site/offline"] {
        npm.tool("tsc")?.args(["--project", project]).run()?;
    }

    native::run_usual()?;
    browser::run(&files, None, &programs)?;
    // Last, so that a missed budget hides no other failure.
    budget::check(&site)?;
    announce("All tests passed");
    Ok(())
}

pub fn run_long() -> Result<()> {
    setup::rust_linters()?;
    let files = browser::files(browser::LONG)?;
    let programs = browser::set_up_programs(&files)?;
    crate::site::refresh()?;
    native::run_long()?;
    native::build_what_browser_tests_run()?;
    browser::run(&files, None, &programs)?;
    announce("All long runs passed");
    Ok(())
}

/// The site is built only if a browser test matches.
pub fn run_matching(word: &str) -> Result<()> {
    let (has_native, selection) = (native::run_matching(word)?, browser::select(word)?);
    ensure!(has_native || !selection.is_empty(), "no test's crate, file or name holds \"{word}\"");
    if !selection.is_empty() {
        Site::build(&WasmToolchain::set_up()?, &Npm::set_up()?, Profile::Quick)?.write_to(&paths::built_site())?;
        native::build_what_browser_tests_run()?;
        for (files, name) in [(&selection.whole, None), (&selection.by_name, Some(word))] {
            if !files.is_empty() {
                browser::run(files, name, &browser::set_up_programs(files)?)?;
            }
        }
    }
    announce(&format!("The tests that match \"{word}\" passed"));
    Ok(())
}
