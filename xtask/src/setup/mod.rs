//! Installs the tools that a fresh machine lacks, or names the command that does.

mod chromium;
mod npm;
mod rust;

pub use chromium::chromium;
pub use npm::Npm;
pub use rust::{WASM_TARGET, WasmToolchain, rust_linters};
