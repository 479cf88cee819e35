//! Stands in for `ringside` while that is being built. A request for what is not built yet waits, and is then sent round again.
//!
//! It closes each connection, so that none leads here once the real server has the port.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    process::{Child, Command},
    sync::{Arc, OnceLock},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::site::{PAGE, Site};

/// Firefox gives up on a request after five minutes, and browsers follow twenty redirects.
const LONGEST_WAIT: Duration = Duration::from_secs(240);
const PAUSE: Duration = Duration::from_millis(20);
/// The real server answers these itself.
const NOT_FILES: [&str; 1] = ["rooms.json"];
/// Browsers refuse these files without their types.
const TYPES: [(&str, &str); 5] = [
    (".css", "text/css"),
    (".html", "text/html"),
    (".js", "text/javascript"),
    (".svg", "image/svg+xml"),
    (".wasm", "application/wasm"),
];

pub struct EarlyServer {
    address: SocketAddr,
    shared: Arc<Shared>,
    accepting: JoinHandle<()>,
}

struct Shared {
    site: Site,
    stopped: OnceLock<()>,
    replaced: OnceLock<()>,
}

impl EarlyServer {
    pub fn start(listener: TcpListener, site: Site) -> Result<Self> {
        let shared = Arc::new(Shared { site, stopped: OnceLock::new(), replaced: OnceLock::new() });
        let (address, own) = (listener.local_addr()?, shared.clone());
        let accepting = thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| own.stopped.get().is_none()) {
                let shared = own.clone();
                thread::spawn(move || shared.answer(stream));
            }
        });
        Ok(Self { address, shared, accepting })
    }

    /// Frees the port, and starts the server that takes it.
    pub fn hand_over(self, server: &mut Command) -> Result<Child> {
        self.shared.stopped.set(()).ok();
        // This wakes the thread, which closes the listener as it ends.
        TcpStream::connect(self.address)?;
        self.accepting.join().ok();
        let mut server = server.spawn()?;
        while TcpStream::connect(self.address).is_err() && server.try_wait()?.is_none() {
            thread::sleep(PAUSE);
        }
        self.shared.replaced.set(()).ok();
        Ok(server)
    }
}

impl Shared {
    fn answer(&self, mut stream: TcpStream) -> io::Result<()> {
        let head: Vec<_> =
            BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
        let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)?.strip_prefix('/')) else { return Ok(()) };
        let name = path.split('?').next().filter(|name| !name.is_empty()).unwrap_or(PAGE);
        let (status, header, body) = match self.site.file(name).filter(|_| !NOT_FILES.contains(&name)) {
            Some(body) => {
                let kind = TYPES.iter().find(|(ending, _)| name.ends_with(ending));
                ("200 OK", format!("content-type: {}", kind.map_or("application/octet-stream", |it| it.1)), body)
            }
            None => {
                let began = Instant::now();
                while self.replaced.get().is_none() && began.elapsed() < LONGEST_WAIT {
                    thread::sleep(PAUSE);
                }
                ("307 Temporary Redirect", format!("location: /{}", path.trim_start_matches('/')), &[][..])
            }
        };
        let rest = format!("content-length: {}\r\ncache-control: no-store\r\nconnection: close", body.len());
        stream.write_all(&[format!("HTTP/1.1 {status}\r\n{header}\r\n{rest}\r\n\r\n").as_bytes(), body].concat())
    }
}
