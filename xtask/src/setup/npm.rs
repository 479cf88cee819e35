//! The tools that come from npm.

use std::{path::PathBuf, process::Command};

use anyhow::{Context, Result};
use fs_err as fs;

use crate::{
    paths,
    process::{Run, announce, command},
};

/// The packages of `package-lock.json`, installed.
pub struct Npm {
    tools: PathBuf,
}

impl Npm {
    pub fn set_up() -> Result<Self> {
        let modules = paths::root().join("node_modules");
        let wanted = fs::read(paths::root().join("package-lock.json"))?;
        let receipt = modules.join(".installed-lock.json");
        if !fs::read(&receipt).is_ok_and(|installed| installed == wanted) {
            let npm = which::which("npm")
                .ok()
                .with_context(|| format!("Node.js 20.19 or later is needed. Install it with `{INSTALL_NODE}`"))?;
            announce("Installing the npm packages");
            command(npm).args(["ci", "--include=dev", "--no-audit", "--no-fund"]).run()?;
            fs::write(receipt, wanted)?;
        }
        Ok(Self { tools: modules.join(".bin") })
    }

    pub fn tool(&self, name: &str) -> Result<Command> {
        let program = which::which_in(name, Some(&self.tools), paths::root())
            .with_context(|| format!("{name} is missing from node_modules. Run `npm ci`"))?;
        Ok(command(program))
    }
}

const INSTALL_NODE: &str = if cfg!(target_os = "macos") {
    "brew install node"
} else if cfg!(windows) {
    "winget install OpenJS.NodeJS.LTS"
} else {
    "sudo apt-get install nodejs npm"
};
