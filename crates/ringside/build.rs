//! Chooses the folder to embed: the site that `cargo xtask` built, or an empty one on a fresh clone.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let built = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../target/site");
    println!("cargo::rerun-if-changed={}", built.display());

    let empty = PathBuf::from(env::var("OUT_DIR")?).join("no-site");
    fs::create_dir_all(&empty)?;
    let embedded = if built.is_dir() { built } else { empty };
    println!("cargo::rustc-env=EMBEDDED_SITE={}", embedded.display());
    Ok(())
}
