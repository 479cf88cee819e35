//! `cargo xtask capture`.

use anyhow::Result;

use crate::{
    paths,
    process::{Run, announce, command},
    setup::{self, Npm, WasmToolchain},
    site::{Profile, Site},
};

const ANIMATION: &str = "docs/ringside.webp";

pub fn run() -> Result<()> {
    let npm = Npm::set_up()?;
    let chromium = setup::CHROMIUM.set_up()?;
    Site::build(&WasmToolchain::set_up()?, &npm, Profile::Release)?.write_to(&paths::built_site())?;
    announce(&format!("Recording {ANIMATION}"));
    command("node")
        .arg("tests/capture/readme.mjs")
        .arg(paths::built_site())
        .arg(ANIMATION)
        .env("CHROMIUM", chromium)
        .run()
}
