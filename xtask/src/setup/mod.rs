//! Installs the tools that a fresh machine lacks, or names the command that does.

mod apt;
mod npm;
mod programs;
mod rust;

pub use npm::Npm;
pub use programs::{CHROMIUM, COTURN, FFPROBE, FIREFOX, NGINX, PEBBLE, POSTGRESQL, WEBKIT, XVFB};
pub use rust::{WASM_TARGET, WasmToolchain, rust_linters};
