//! A database for one test.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ladder::Database;
use tempfile::TempDir;

pub struct Storage {
    folder: TempDir,
    /// PostgreSQL's.
    port: Option<u16>,
}

impl Storage {
    pub fn sqlite() -> Self {
        Self { folder: TempDir::new().unwrap(), port: None }
    }

    /// A server of its own, so that a test can stop it.
    pub fn postgres() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let storage = Self { folder: TempDir::new().unwrap(), port: Some(port) };
        if is_root() {
            assert!(Command::new("chown").arg("postgres").arg(storage.folder.path()).status().unwrap().success());
        }
        storage.run("initdb", &["--auth=trust", "--username=ringside", "--no-sync", "--encoding=UTF8", "--locale=C"]);
        storage.start();
        storage
    }

    pub fn database(&self) -> Database {
        open(&self.address())
    }

    /// PostgreSQL's address, or SQLite's file.
    pub fn address(&self) -> String {
        match self.port {
            Some(port) => format!("postgres://ringside@127.0.0.1:{port}/postgres"),
            None => self.folder.path().join("a name? with #signs%20.sqlite").display().to_string(),
        }
    }

    /// PostgreSQL's data folder, for a test that changes how it is set up.
    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn journal(&self) -> PathBuf {
        self.folder.path().join("results")
    }

    pub fn is_postgres(&self) -> bool {
        self.port.is_some()
    }

    pub fn start(&self) {
        let options = format!("-p {} -h 127.0.0.1,127.0.0.2 -k '' -c shared_buffers=8MB", self.port.unwrap());
        self.run("pg_ctl", &["start", "--wait", "--log=log", "--options", &options]);
    }

    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let program = programs().join(program);
        // PostgreSQL refuses to run as root.
        let mut command = Command::new(if is_root() { Path::new("runuser") } else { &program });
        if is_root() {
            command.args(["-u", "postgres", "--"]).arg(&program);
        }
        command.args(arguments).arg("--pgdata=data").current_dir(self.folder.path()).stdout(Stdio::null());
        command
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let status = self.command(program, arguments).status();
        assert!(
            status.is_ok_and(|status| status.success()),
            "{program} failed; `cargo xtask test` installs PostgreSQL"
        );
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if self.port.is_some() {
            self.command("pg_ctl", &["stop", "--mode=immediate"]).status().ok();
        }
    }
}

pub fn open(address: &str) -> Database {
    if address.starts_with("postgres:") { Database::at(address) } else { Database::in_file(Path::new(address)) }
        .unwrap()
}

/// Debian keeps them off the `PATH`.
fn programs() -> PathBuf {
    if let Some(folder) = std::env::var_os("PG_CTL").and_then(|path| Some(Path::new(&path).parent()?.into())) {
        return folder;
    }
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    versions.map(|version| version.path().join("bin")).max().unwrap_or_default()
}

pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
