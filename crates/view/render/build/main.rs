//! Copies the shaders, shrunk.

mod shrink;

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/shaders");
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    for entry in fs::read_dir("src/shaders")? {
        let entry = entry?;
        fs::write(Path::new(&out).join(entry.file_name()), shrink::shrink(&fs::read_to_string(entry.path())?))?;
    }
    Ok(())
}
