//! The renderer's shaders, for the page's script to compile before the module has arrived.

#[path = "../../../crates/view/render/build/shrink.rs"]
mod shrink;

use std::collections::BTreeSet;

use anyhow::Result;
use fs_err as fs;

use crate::paths;

/// A module in which `sky.vert` is `sky_vert`. The bundler keeps only those that a script uses.
pub fn as_javascript() -> Result<String> {
    let mut exports = BTreeSet::new();
    for entry in fs::read_dir(paths::root().join("crates/view/render/src/shaders"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().replace('.', "_");
        let source = serde_json::to_string(&shrink::shrink(&fs::read_to_string(entry.path())?))?;
        exports.insert(format!("export const {name} = {source};\n"));
    }
    Ok(exports.into_iter().collect())
}
