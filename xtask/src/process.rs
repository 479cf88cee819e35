//! Runs other programs from the root of the checkout.

use std::{
    env,
    ffi::OsStr,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::paths;

pub fn announce(step: &str) {
    eprintln!("==> {step}");
}

pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root()).env("CARGO_TARGET_DIR", paths::cargo_target());
    command
}

pub fn cargo() -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub trait Run {
    /// Runs to the end, showing its output.
    fn run(&mut self) -> Result<()>;
    /// Runs to the end, and shows its errors only if it fails.
    fn run_quietly(&mut self) -> Result<()>;
    /// Runs to the end and returns its trimmed standard output.
    fn read(&mut self) -> Result<String>;
    /// Runs silently, to learn whether it works.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn run_quietly(&mut self) -> Result<()> {
        let output = self.output().with_context(|| format!("cannot start `{}`", describe(self)))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed ({}): {errors}", describe(self), output.status);
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output =
            self.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start `{}`", describe(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", describe(self), output.status);
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
