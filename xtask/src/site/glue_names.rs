//! Minifies the names by which the page's module and its glue call each other.
//!
//! Most end in a hash that does not compress, and each stands in two files: 10 KB of the first download in all. Binaryen
//! minifies only Emscripten's imports, so the names are chosen here, and esbuild gives the glue the same ones.

use std::path::PathBuf;

use anyhow::Result;
use fs_err as fs;
use regex_lite::Regex;
use wasm_bindgen_cli_support::Output;

use crate::paths;

const PATTERN: &str = "^(__wbg_.*_[0-9a-f]{16}|(__wbindgen|__externref|wasm_bindgen|shell)_.*)$";

fn list() -> PathBuf {
    paths::bindings().join("glue-names.json")
}

pub fn shorten(module: &mut Output) -> Result<()> {
    let (pattern, mut entries) = (Regex::new(PATTERN)?, Vec::new());
    let wasm = module.wasm_mut();
    let names = wasm.imports.iter_mut().map(|it| &mut it.name).chain(wasm.exports.iter_mut().map(|it| &mut it.name));
    for name in names.filter(|name| pattern.is_match(name)) {
        let short = format!("${}", entries.len());
        entries.push(format!("{name:?}:{short:?}"));
        *name = short;
    }
    Ok(fs::write(list(), format!("{{{}}}", entries.join(",")))?)
}

pub fn esbuild_options() -> [String; 2] {
    [format!("--mangle-props={PATTERN}"), format!("--mangle-cache={}", list().display())]
}
