//! The process under load. It holds the real server, and a bare TCP relay on another port.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use cpu_time::ProcessTime;
use ladder::{Database, Ladder};
use rooms::{Limits, Settings};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy};
use tokio::net::{TcpListener, TcpStream};

use crate::Outcome;

pub struct Process {
    pub address: String,
    pub bare_address: String,
    pub database: Database,
    child: Child,
    _folder: TempDir,
}

pub struct Usage {
    pub cpu: Duration,
    pub bytes: u64,
}

impl Process {
    pub fn start() -> Outcome<Self> {
        let folder = TempDir::new()?;
        let (file, mut command) = (folder.path().join("load.sqlite"), Command::new(std::env::current_exe()?));
        let mut child = command.arg("--server").arg(&file).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(child.stdout.take().ok_or("no pipe from the server")?).lines();
        let [address, bare_address] = [(); 2].map(|()| lines.next().ok_or("the server did not start"));
        Ok(Self {
            address: address??,
            bare_address: bare_address??,
            database: Database::in_file(&file)?,
            child,
            _folder: folder,
        })
    }

    /// The real `ringside serve`, which has no bare relay.
    pub fn of_command(ringside: &str) -> Outcome<Self> {
        let (folder, mut command) = (TempDir::new()?, Command::new(ringside));
        command.args(["serve", "--addr", "127.0.0.1:0", "--log", "off", "--changes-per-minute", "1000000", "--data"]);
        let mut child = command.arg(folder.path()).stdout(Stdio::piped()).spawn()?;
        let url = BufReader::new(child.stdout.as_mut().ok_or("no pipe from the server")?).lines().next();
        let address = url.ok_or("the server did not start")??.replace("http:", "").replace('/', "");
        let database = Database::in_file(&folder.path().join("ringside.sqlite"))?;
        Ok(Self { address, bare_address: String::new(), database, child, _folder: folder })
    }

    /// The last line of the answer.
    pub async fn get(&self, path: &str) -> Outcome<String> {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).await?, String::new());
        stream.write_all(format!("GET /{path} HTTP/1.0\r\n\r\n").as_bytes()).await?;
        stream.read_to_string(&mut response).await?;
        let last = response.lines().last().filter(|_| response.starts_with("HTTP/1.0 200"));
        Ok(last.ok_or_else(|| format!("{path}: {response}"))?.into())
    }

    pub async fn usage(&self) -> Outcome<Usage> {
        Ok(Usage {
            cpu: Duration::from_micros(self.get("cpu").await?.parse()?),
            bytes: self.get("memory").await?.parse()?,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[tokio::main]
pub async fn serve(database: &Path) -> Outcome<()> {
    let (listener, bare) = (TcpListener::bind("127.0.0.1:0").await?, TcpListener::bind("127.0.0.1:0").await?);
    let (journal, database) = (database.with_extension("results"), Database::in_file(database)?);
    database.pool().await?;
    println!("{}\n{}", listener.local_addr()?, bare.local_addr()?);
    // Gathering thousands of players takes a while, and none of them may forfeit meanwhile.
    let ladder = Ladder::open(database, journal, Duration::from_secs(60), Arc::new(|_| Box::pin(async { None }))).await;
    let memory = async || memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem).to_string();
    let cpu = async || ProcessTime::now().as_duration().as_micros().to_string();
    let site = ladder.routes(ladder::Rates::DEFAULT).route("/memory", get(memory)).route("/cpu", get(cpu));
    let limits = Limits { rooms: 4000, connections: 8000, idle: Duration::from_secs(120), ..Limits::DEFAULT };
    let settings = Settings { limits, ladder: Some(Arc::new(ladder.clone())), ..Settings::default() };
    tokio::spawn(ladder.run());
    tokio::spawn(relay(bare));
    let parent_gone = tokio::task::spawn_blocking(|| std::io::stdin().lines().count());
    rooms::serve(listener, site, settings, async { drop(parent_gone.await) }).await;
    Ok(())
}

/// Joins each two connections in a row, and copies their bytes unread.
async fn relay(listener: TcpListener) -> Outcome<()> {
    loop {
        let (one, other) = (listener.accept().await?.0, listener.accept().await?.0);
        [&one, &other].into_iter().try_for_each(|stream| stream.set_nodelay(true))?;
        let ((from_one, to_one), (from_other, to_other)) = (one.into_split(), other.into_split());
        for (mut from, mut to) in [(from_one, to_other), (from_other, to_one)] {
            tokio::spawn(async move { copy(&mut from, &mut to).await });
        }
    }
}
