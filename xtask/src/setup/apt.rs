//! Programs that come from the system's packages.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, announce, command};

pub struct Program {
    pub title: &'static str,
    /// The environment variable that may name it, and that hands it to the tests.
    pub variable: &'static str,
    pub debian_packages: &'static [&'static str],
    /// The commands that install it on macOS and on Windows.
    pub elsewhere: [&'static str; 2],
    pub find: fn() -> Result<Option<PathBuf>>,
}

impl Program {
    /// Finds it, installing it first where that is allowed.
    pub fn set_up(&self) -> Result<PathBuf> {
        if let Some(found) = (self.find)()? {
            return Ok(found);
        }
        let Self { title, variable, .. } = self;
        let by_hand = self.install_command();
        ensure!(may_use_apt(), "{title} is needed. Install it with `{by_hand}`, or set {variable} to its path");
        announce(&format!("Installing {title}"));
        apt_get(&["update"])?;
        apt_get(&[&["install", "--yes", "--no-install-recommends"], self.debian_packages].concat())?;
        (self.find)()?.with_context(|| format!("{title} was installed but is not found. Set {variable} to its path"))
    }

    fn install_command(&self) -> String {
        match std::env::consts::OS {
            "macos" => self.elsewhere[0].into(),
            "windows" => self.elsewhere[1].into(),
            _ => format!("sudo apt-get install {}", self.debian_packages.join(" ")),
        }
    }
}

/// The program that `variable` names, or else the first of `usual` that exists.
pub fn find(variable: &str, usual: &[&str]) -> Result<Option<PathBuf>> {
    match std::env::var_os(variable) {
        Some(chosen) => which::which(&chosen)
            .map(Some)
            .with_context(|| format!("{variable} is set to {}, which is not a program", chosen.display())),
        None => Ok(usual.iter().find_map(|name| which::which(name).ok())),
    }
}

/// Shows only its errors.
fn apt_get(arguments: &[&str]) -> Result<()> {
    command("apt-get").args(arguments).env("DEBIAN_FRONTEND", "noninteractive").read().map(drop)
}

fn may_use_apt() -> bool {
    which::which("apt-get").is_ok() && command("id").arg("-u").read().is_ok_and(|user| user == "0")
}
