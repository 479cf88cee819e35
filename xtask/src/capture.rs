//! `cargo xtask capture` and `cargo xtask look`, which take pictures of the real page.

use anyhow::Result;

use crate::{
    paths,
    process::{Run, announce, command},
    setup::{self, Npm},
    site,
};

const ANIMATION: &str = "docs/ringside.webp";

const PREVIEW: &str = "site/public/preview.jpg";
const SHEETS: &str = "target/look";

pub fn run() -> Result<()> {
    run_script("readme.mjs", &[ANIMATION.into(), PREVIEW.into()])
}

pub fn draw_look(sheets: &[String]) -> Result<()> {
    run_script("look.mjs", &[&[SHEETS.into()], sheets].concat())
}

fn run_script(name: &str, arguments: &[String]) -> Result<()> {
    site::refresh()?;
    Npm::set_up()?;
    let chromium = setup::CHROMIUM.set_up()?;
    announce(&format!("Writing {}", arguments[0]));
    command("node")
        .arg(format!("tests/capture/{name}"))
        .arg(paths::built_site())
        .args(arguments)
        .env("CHROMIUM", chromium)
        .run()
}
