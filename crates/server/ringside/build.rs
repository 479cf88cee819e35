//! Chooses the folder to embed: the site that `cargo xtask` built, or else, as under `cargo install`, one built here.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use walkdir::WalkDir;

const NOT_SOURCE: [&str; 4] = [".git", "dist", "node_modules", "target"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../..");
    let (mut site, out) = (root.join("target/site"), PathBuf::from(env::var("OUT_DIR")?));
    println!("cargo::rerun-if-changed={}", site.display());
    if !site.is_dir() {
        site = out.join("site");
        fs::create_dir_all(&site)?;
        // A debug build goes without, so that checking and testing a fresh clone stay quick.
        if env::var("PROFILE")? == "release" {
            build_site(&root, &out.join("source"), &site)?;
        }
    }
    println!("cargo::rustc-env=EMBEDDED_SITE={}", site.display());
    Ok(())
}

/// Works in a copy, since a build script must leave the source as it is.
fn build_site(root: &Path, copy: &Path, site: &Path) -> Result<(), Box<dyn Error>> {
    let is_source = |entry: &walkdir::DirEntry| !NOT_SOURCE.iter().any(|name| entry.file_name() == *name);
    for entry in WalkDir::new(root).into_iter().filter_entry(is_source) {
        let entry = entry?;
        let to = copy.join(entry.path().strip_prefix(root)?);
        if entry.file_type().is_dir() { fs::create_dir_all(to)? } else { fs::copy(entry.path(), to).map(drop)? }
    }
    let mut xtask = Command::new(env::var("CARGO")?);
    // The outer build holds the lock on its own folder.
    xtask.args(["xtask", "site", "--out"]).arg(site).current_dir(copy).env("CARGO_TARGET_DIR", copy.join("target"));
    if xtask.status()?.success() { Ok(()) } else { Err("the site could not be built; the cause is above".into()) }
}
