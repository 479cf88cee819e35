//! Minifies the names by which the page's module imports its glue.
//!
//! Each ends in a hash that does not compress, and stands in two files: 10 KB of the first download in all. Binaryen
//! minifies only Emscripten's imports, so the names are chosen here, and esbuild gives the glue the same ones.

use std::path::PathBuf;

use anyhow::Result;
use fs_err as fs;
use regex_lite::Regex;
use wasm_bindgen_cli_support::Output;

use crate::paths;

const PATTERN: &str = "^__wbg_.*_[0-9a-f]{16}$";

fn list() -> PathBuf {
    paths::bindings().join("import-names.json")
}

pub fn shorten(module: &mut Output) -> Result<()> {
    let (pattern, mut entries) = (Regex::new(PATTERN)?, Vec::new());
    for import in module.wasm_mut().imports.iter_mut().filter(|import| pattern.is_match(&import.name)) {
        let short = format!("${}", entries.len());
        entries.push(format!("{:?}:{short:?}", import.name));
        import.name = short;
    }
    Ok(fs::write(list(), format!("{{{}}}", entries.join(",")))?)
}

pub fn esbuild_options() -> [String; 2] {
    [format!("--mangle-props={PATTERN}"), format!("--mangle-cache={}", list().display())]
}
