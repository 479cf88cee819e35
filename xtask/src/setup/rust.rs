//! The parts of Rust that a default installation may lack.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::{
    paths,
    process::{Run, announce, cargo, command},
};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION: &str = "1.96.0";

pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo().args([subcommand, "--version"]).succeeds() {
            announce(&format!("Installing {component}"));
            command("rustup").args(["component", "add", component]).run()?;
        }
    }
    Ok(())
}

/// A Rust toolchain that can build for the browser.
pub enum WasmToolchain {
    /// The one that runs this program.
    Own,
    /// conda-forge's, for machines that cannot reach rustup's downloads.
    Conda { prefix: PathBuf, search_path: OsString },
}

impl WasmToolchain {
    pub fn set_up() -> Result<Self> {
        if Self::Own.has_wasm_target() {
            return Ok(Self::Own);
        }
        let prefix = paths::root().join("target/conda-rust");
        let conda = Self::conda(&prefix)?;
        if conda.has_wasm_target() {
            return Ok(conda);
        }

        announce("Installing Rust's WebAssembly target");
        if command("rustup").args(["target", "add", WASM_TARGET]).run().is_ok() && Self::Own.has_wasm_target() {
            return Ok(Self::Own);
        }
        let micromamba = which::which("micromamba").ok().with_context(|| {
            format!("Rust's WebAssembly target is missing. Install it with `rustup target add {WASM_TARGET}`")
        })?;

        announce("rustup could not add it; installing Rust from conda-forge into target/conda-rust");
        command(micromamba)
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&prefix)
            .args([format!("rust={CONDA_RUST_VERSION}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST_VERSION}")])
            .run()?;
        ensure!(conda.has_wasm_target(), "the Rust in {} has no {WASM_TARGET} target", prefix.display());
        Ok(conda)
    }

    pub fn cargo(&self) -> Command {
        match self {
            Self::Own => cargo(),
            Self::Conda { .. } => self.tool("cargo"),
        }
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        self.tool("rustc").args(["--print", "sysroot"]).read().map(PathBuf::from)
    }

    fn conda(prefix: &Path) -> Result<Self> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let search_path = env::join_paths([prefix.join("bin")].into_iter().chain(env::split_paths(&inherited)))?;
        Ok(Self::Conda { prefix: prefix.to_owned(), search_path })
    }

    fn has_wasm_target(&self) -> bool {
        self.sysroot().is_ok_and(|sysroot| sysroot.join("lib/rustlib").join(WASM_TARGET).is_dir())
    }

    fn tool(&self, name: &str) -> Command {
        let Self::Conda { prefix, search_path } = self else { return command(name) };
        let mut tool = command(prefix.join("bin").join(name));
        // These lead back to the toolchain that runs this program.
        tool.env("PATH", search_path).env_remove("CARGO").env_remove("RUSTC").env_remove("RUSTUP_TOOLCHAIN");
        tool
    }
}
