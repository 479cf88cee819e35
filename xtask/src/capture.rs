//! `cargo xtask capture`.

use anyhow::Result;

use crate::{
    paths,
    process::{Run, announce, command},
    setup::{self, Npm},
    site,
};

const ANIMATION: &str = "docs/ringside.webp";

pub fn run() -> Result<()> {
    site::refresh()?;
    Npm::set_up()?;
    let chromium = setup::CHROMIUM.set_up()?;
    announce(&format!("Recording {ANIMATION}"));
    command("node")
        .arg("tests/capture/readme.mjs")
        .arg(paths::built_site())
        .arg(ANIMATION)
        .env("CHROMIUM", chromium)
        .run()
}
