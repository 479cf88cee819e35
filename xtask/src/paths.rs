//! Where things are in the checkout.

use std::{env, path::PathBuf};

pub fn root() -> PathBuf {
    // Cargo's value at run time stays right after the checkout is moved.
    let mut xtask = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
    xtask.pop();
    xtask
}

pub fn cargo_target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

pub fn site_sources() -> PathBuf {
    root().join("site")
}

/// The folder that the `ringside` binary embeds.
pub fn built_site() -> PathBuf {
    root().join("target/site")
}

/// The generated glue, which `package.json` maps to `#bindings/*`.
pub fn bindings() -> PathBuf {
    root().join("target/bindings")
}

pub fn server_binary(profile_folder: &str) -> PathBuf {
    cargo_target().join(profile_folder).join(server_file_name())
}

pub fn server_file_name() -> String {
    format!("ringside{}", env::consts::EXE_SUFFIX)
}

/// The catalogue of messages, in each language.
pub fn texts() -> PathBuf {
    root().join("content/text")
}
