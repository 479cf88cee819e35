//! Lists the parts of `content/bodies/` with their slots. The `bodies` crate checks the rest of those files.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let folder = "../../../content/bodies";
    println!("cargo::rerun-if-changed={folder}");
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let mut parts = String::new();
    for path in paths {
        for part in fs::read_to_string(path)?.split("name: \"").skip(1) {
            let name = part.split('"').next().unwrap_or_default();
            let slot = part.split("slot:").nth(1).and_then(|rest| rest.split(',').next()).unwrap_or_default();
            let (has_feet, has_hips) =
                (part.contains("on: Foot"), part.contains("on: Hips") || part.contains("on: Skirt"));
            parts +=
                &format!("Part {{ name: {name:?}, slot: Slot::{slot}, has_feet: {has_feet}, has_hips: {has_hips} }},");
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("parts.rs"), format!("&[{parts}]"))
}
