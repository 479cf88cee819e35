//! `cargo xtask dist`.

use anyhow::Result;
use fs_err as fs;

use crate::{
    paths,
    process::{Run, announce, cargo},
    setup::{Npm, WasmToolchain},
    site::{Profile, Site, budget},
};

pub fn run() -> Result<()> {
    let site = Site::build(&WasmToolchain::set_up()?, &Npm::set_up()?, Profile::Release)?;
    budget::check(&site)?;
    site.write_to(&paths::built_site())?;

    announce("Building the server with the site inside");
    cargo().args(["build", "--release", "--package", "ringside"]).env("CARGO_PROFILE_RELEASE_STRIP", "true").run()?;

    let dist = paths::root().join("dist");
    site.write_to(&dist.join("site"))?;
    let binary = dist.join(paths::server_file_name());
    // A running binary can be removed but not overwritten.
    if binary.exists() {
        fs::remove_file(&binary)?;
    }
    fs::copy(paths::server_binary("release"), &binary)?;
    announce(&format!("Wrote {}", binary.display()));
    Ok(())
}
