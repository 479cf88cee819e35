//! The server as a process of its own, with its standard output and standard error misbehaving.
//!
//! The process is this test program, started again to run [`server_process`]. The real binary would refuse to serve in
//! a fresh clone, where it holds no site.

use std::{
    env, fs,
    io::{self, BufRead, BufReader, Write},
    net::TcpStream,
    os::{fd::OwnedFd, unix::net::UnixStream},
    process::{self, Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use clap::Parser;
use include_dir::{Dir, DirEntry, File};
use net::wire::{self, Hello, Purpose, SetUp, ToPage};
use tungstenite::Message;

use super::{Browser, Options, serve};
use crate::site::Site;

/// Only keeps a broken test from hanging.
const TEST_TIMEOUT: Duration = Duration::from_secs(60);
/// Holds the server's options, one a line.
const OPTIONS_VARIABLE: &str = "RINGSIDE_TEST_OPTIONS";

#[test]
#[ignore = "the other tests run this as their server"]
fn server_process() {
    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        options: Options,
    }
    static SITE: Dir = Dir::new("", &[DirEntry::File(File::new("index.html", b""))]);

    let Ok(options) = env::var(OPTIONS_VARIABLE) else { return };
    let arguments = Arguments::parse_from(["serve", "--addr", "127.0.0.1:0"].into_iter().chain(options.lines()));
    // The test harness has finished printing, so the parent may now break the streams. It closes stdin when it has.
    println!("ready");
    io::stdin().lines().count();
    serve(arguments.options, Site::new(&SITE), Browser::LeaveClosed).unwrap();
    process::exit(0);
}

/// One of the server's output streams. It is a socket, because a socket can be filled without blocking.
struct Output {
    reader: BufReader<UnixStream>,
    writer: UnixStream,
}

impl Output {
    fn new() -> Self {
        let (reader, writer) = UnixStream::pair().unwrap();
        reader.set_read_timeout(Some(TEST_TIMEOUT)).unwrap();
        Self { reader: BufReader::new(reader), writer }
    }

    fn for_child(&self) -> OwnedFd {
        self.writer.try_clone().unwrap().into()
    }

    /// The next write will block until the stream is read.
    fn fill(&mut self) {
        self.writer.set_nonblocking(true).unwrap();
        while self.writer.write(b"\n").is_ok() {}
        self.writer.set_nonblocking(false).unwrap();
    }

    /// The next write will fail.
    fn close(&mut self) {
        self.writer.shutdown(std::net::Shutdown::Write).unwrap();
    }

    fn line_with(&mut self, text: &str) -> String {
        (&mut self.reader).lines().map(Result::unwrap).find(|line| line.contains(text)).unwrap()
    }

    fn address(&mut self) -> String {
        self.line_with("http://").split('/').nth(2).unwrap().into()
    }
}

struct Server {
    process: Child,
    stdout: Output,
    stderr: Output,
    data: tempfile::TempDir,
}

impl Server {
    fn start(options: &[&str], break_streams: impl FnOnce(&mut Self)) -> Self {
        let (stdout, stderr, data) = (Output::new(), Output::new(), tempfile::tempdir().unwrap());
        let process = Command::new(env::current_exe().unwrap())
            .args(["--ignored", "--nocapture", "--exact", "commands::serve::tests::server_process"])
            .env(OPTIONS_VARIABLE, options.join("\n"))
            .env("RINGSIDE_DATA", data.path())
            .stdin(Stdio::piped())
            .stdout(stdout.for_child())
            .stderr(stderr.for_child())
            .spawn()
            .unwrap();
        let mut server = Self { process, stdout, stderr, data };
        server.stdout.line_with("ready");
        break_streams(&mut server);
        server.process.stdin.take();
        server
    }

    fn assert_stops_on_sigterm(&mut self) {
        Command::new("sh").arg("-c").arg(format!("kill -TERM {}", self.process.id())).status().unwrap();
        let deadline = Instant::now() + TEST_TIMEOUT;
        while self.process.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "the server did not stop");
            thread::sleep(Duration::from_millis(10));
        }
        assert!(self.process.wait().unwrap().success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Makes each room, and leaves it.
fn assert_makes_rooms(address: &str, count: u32) {
    let purpose = Purpose::Make(SetUp { game: sim::Game::AlienFighter, seed: 0 });
    let hello =
        Hello { protocol: net::PROTOCOL, rules: 0, token: [1; 16], browser: [1; 16], name: String::new(), purpose };
    for room in 0..count {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(TEST_TIMEOUT)).unwrap();
        let (mut socket, _) = tungstenite::client(format!("ws://{address}/rooms/{room:024x}"), stream).unwrap();
        socket.send(Message::binary(wire::encode(&hello))).unwrap();
        let answer = wire::decode(&socket.read().unwrap().into_data());
        assert!(matches!(answer, Some(ToPage::Welcome { .. })), "room {room}: {answer:?}");
    }
}

#[test]
fn a_closed_or_unread_standard_error_stops_nothing() {
    for fault in [Output::close, Output::fill] {
        let mut server = Server::start(&[], |server| fault(&mut server.stderr));
        assert_makes_rooms(&server.stdout.address(), 10);
        server.assert_stops_on_sigterm();
    }
}

#[test]
fn a_closed_or_unread_standard_output_stops_nothing() {
    for fault in [Output::close, Output::fill] {
        let mut server = Server::start(&[], |server| fault(&mut server.stdout));
        assert_makes_rooms(&server.stderr.address(), 10);
        server.assert_stops_on_sigterm();
        server.stderr.line_with("shutting down");
    }
}

#[test]
fn a_log_that_is_read_again_says_how_many_lines_it_lost() {
    let mut server = Server::start(&["--log", "json", "--max-rooms", "2000"], |server| server.stderr.fill());
    // Each room logs three lines, so these overflow the queue.
    assert_makes_rooms(&server.stdout.address(), 1500);
    let warning: serde_json::Value = serde_json::from_str(&server.stderr.line_with("were lost")).unwrap();
    assert!(warning["lines"].as_u64().unwrap() > 0, "{warning}");
}

#[test]
fn an_empty_character_file_gives_a_warning_at_start() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("biden.glb"), "").unwrap();
    let mut server = Server::start(&["--characters", folder.path().to_str().unwrap()], |_| ());
    assert!(server.stderr.line_with("biden.glb: it is empty").contains("WARN"));
    assert_makes_rooms(&server.stdout.address(), 1);
}

/// The whole answer to a request with no body.
fn ask(address: &str, line: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "{line} HTTP/1.1\r\nhost: {address}\r\nconnection: close\r\n{headers}\r\n").unwrap();
    io::read_to_string(stream).unwrap()
}

impl Server {
    /// Stops it, and gives the lines of its log that hold `text`.
    fn stop_and_find(&mut self, text: &str) -> Vec<String> {
        self.assert_stops_on_sigterm();
        let lines = (&mut self.stderr.reader).lines().map(Result::unwrap);
        lines.take_while(|line| !line.contains("shutting down")).filter(|line| line.contains(text)).collect()
    }
}

#[test]
fn after_a_clean_stop_the_database_is_all_in_its_own_file() {
    let mut server = Server::start(&[], |_| ());
    let answer = ask(&server.stdout.address(), "POST /api/players", "");
    let name = answer.split(r#""name":""#).nth(1).unwrap().split('"').next().unwrap();
    server.assert_stops_on_sigterm();
    let file = fs::read(server.data.path().join("ringside.sqlite")).unwrap();
    assert!(file.windows(name.len()).any(|bytes| bytes == name.as_bytes()));
    assert!(!server.data.path().join("ringside.sqlite-wal").exists());
}

#[test]
fn a_corrupt_file_is_logged_once_with_its_cause_which_a_visitor_is_not_told() {
    let corrupt = |server: &mut Server| fs::write(server.data.path().join("ringside.sqlite"), [b'x'; 9999]).unwrap();
    let mut server = Server::start(&[], corrupt);
    let address = server.stdout.address();
    for line in ["GET /health", "GET /api/boards/main-event", "POST /api/players"].repeat(5) {
        let answer = ask(&address, line, "");
        assert!(answer.starts_with("HTTP/1.1 503") && !answer.contains("not a database"), "{answer}");
    }
    let errors = server.stop_and_find("ERROR");
    assert!(errors.len() == 1 && errors[0].contains("file is not a database"), "{errors:?}");
}

#[test]
fn a_proxy_that_has_not_been_named_gets_no_metrics_and_is_reported_once() {
    for (options, warnings, status) in
        [(&[][..], 1, "404"), (&["--trust-proxy", "127.0.0.1", "--metrics-for", "127.0.0.9"], 0, "200")]
    {
        let mut server = Server::start(options, |_| ());
        let address = server.stdout.address();
        assert!(ask(&address, "GET /metrics", "").contains("ringside_rooms"));
        let stranger = ask(&address, "GET /metrics", "x-forwarded-for: 127.0.0.8\r\n");
        assert!(stranger.starts_with("HTTP/1.1 404") && !stranger.contains("ringside_"));
        assert_eq!(ask(&address, "GET /metrics", "x-forwarded-for: 127.0.0.9\r\n").split(' ').nth(1), Some(status));
        assert_eq!(server.stop_and_find("--trust-proxy").len(), warnings);
    }
}
