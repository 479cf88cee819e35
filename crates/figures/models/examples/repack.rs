//! Writes the files in `tests/importing/packed/` again, with gltfpack and glTF Transform from npm.
#![allow(dead_code, unused_imports, reason = "it borrows the tests' modules, and needs only some of each")]

#[path = "../tests/importing/document.rs"]
mod document;
#[path = "../tests/importing/draco.rs"]
mod draco;
#[path = "../tests/importing/packed.rs"]
mod packed;
#[path = "../tests/importing/support.rs"]
mod support;

use std::{fs, process::Command};

fn main() {
    let source = packed::path("source.glb");
    fs::write(&source, document::Document::bender().glb()).unwrap();
    for (name, options) in packed::PACKED {
        let arguments = ["--yes", "gltfpack@1.3", "-i", &source, "-o", &packed::path(name)];
        assert!(Command::new("npx").args(arguments).args(options.split_whitespace()).status().unwrap().success());
    }
    fs::write(&source, draco::sheet().glb()).unwrap();
    for (name, method) in draco::PACKED {
        let arguments = ["--yes", "@gltf-transform/cli@4", "draco", &source, &packed::path(name), "--method", method];
        assert!(Command::new("npx").args(arguments).status().unwrap().success());
    }
    fs::remove_file(source).unwrap();
}
