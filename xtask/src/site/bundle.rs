//! Bundles and minifies a script or a style sheet.

use anyhow::Result;

use crate::{paths, process::Run, setup::Npm};

/// Addresses of these stay as written: they are files of `site/public/`, relative to the page.
const PUBLIC_EXTENSIONS: [&str; 5] = ["jpg", "png", "svg", "webp", "woff2"];

pub fn build(npm: &Npm, entry: &str) -> Result<String> {
    npm.tool("esbuild")?
        .arg(paths::site_sources().join(entry))
        .args(["--bundle", "--minify", "--format=esm", "--target=es2022", "--charset=utf8", "--log-level=warning"])
        // wasm-bindgen repeats a module for each function that is imported from it.
        .arg("--log-override:duplicate-object-key=silent")
        .args(super::glue_names::esbuild_options().into_iter().filter(|_| entry == "main.js"))
        .args(PUBLIC_EXTENSIONS.map(|extension| format!("--external:*.{extension}")))
        .read()
}
