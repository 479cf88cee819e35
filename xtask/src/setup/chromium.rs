//! The browser that the tests drive.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, announce, command};

const INSTALL_CHROMIUM: &str = if cfg!(target_os = "macos") {
    "brew install --cask google-chrome"
} else if cfg!(windows) {
    "winget install Google.Chrome"
} else {
    "sudo apt-get install chromium"
};

/// Finds Chromium, installing it first where that is allowed.
pub fn chromium() -> Result<PathBuf> {
    if let Some(found) = find()? {
        return Ok(found);
    }
    ensure!(
        may_use_apt(),
        "the browser tests need Chromium or Chrome. Install it with `{INSTALL_CHROMIUM}`, or set CHROMIUM to its path"
    );
    announce("Installing Chromium");
    command("apt-get").arg("update").run()?;
    command("apt-get")
        .args(["install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation"])
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?;
    find()?.context("Chromium was installed but is not on the PATH. Set CHROMIUM to its path")
}

/// Asks the test harness, so that the places to look are listed once.
fn find() -> Result<Option<PathBuf>> {
    let path = command("node").arg("tests/browser/support/print-chromium.mjs").read()?;
    Ok((!path.is_empty()).then(|| path.into()))
}

fn may_use_apt() -> bool {
    which::which("apt-get").is_ok() && command("id").arg("-u").read().is_ok_and(|user| user == "0")
}
