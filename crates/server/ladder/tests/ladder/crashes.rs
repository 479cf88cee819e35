//! The server as a process of its own, which is killed, or runs out of disk.
#![cfg(unix)]

use std::collections::HashSet;
use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use net::wire::{self, End, Hello, Purpose, SetUp, ToPage, ToServer};
use oorandom::Rand32;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tungstenite::Message;

use crate::page::{Page, meet};
use crate::server::{Server, until};
use crate::storage::{self, Storage};

const DATABASE_VARIABLE: &str = "LADDER_TEST_DATABASE";
const JOURNAL_VARIABLE: &str = "LADDER_TEST_JOURNAL";

on_both!(killing_the_server_loses_no_result_that_was_told_and_counts_none_twice);

#[tokio::test(flavor = "multi_thread")]
#[ignore = "the other tests run this as their server"]
async fn server_process() {
    let Ok(address) = env::var(DATABASE_VARIABLE) else { return };
    let journal = env::var(JOURNAL_VARIABLE).unwrap().into();
    println!("listening at {}", Server::with(storage::open(&address), journal, ladder::Rates::DEFAULT).await.address);
    // Its input closes if the test that started it dies.
    tokio::task::block_in_place(|| std::io::stdin().lines().count());
}

pub struct Process(pub Child);

impl Process {
    /// `limits` is a line for the shell that starts it.
    pub fn start(storage: &Storage, limits: &str) -> (Self, Server) {
        let mut child = Command::new("sh")
            .args(["-c", &format!(r#"{limits} exec "$0" --ignored --nocapture --exact crashes::server_process"#)])
            .arg(env::current_exe().unwrap())
            .env(DATABASE_VARIABLE, storage.address())
            .env(JOURNAL_VARIABLE, storage.journal())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let address = lines.find_map(|line| line.unwrap().split_once("listening at ")?.1.parse().ok()).unwrap();
        (Self(child), Server { address, database: storage.database() })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

async fn killing_the_server_loses_no_result_that_was_told_and_counts_none_twice(storage: Storage) {
    let (mut random, mut played) = (Rand32::new(15), Vec::new());
    for life in 0..8 {
        let (process, server) = Process::start(&storage, "");
        let (users, [ticket, _], [mut winner, mut quitter]) = meet(&server).await;
        // The first is killed before it can store, the second once it has told, and the rest round about the write.
        if life > 0 {
            quitter.send(&ToServer::Leave).await;
        }
        let mut end = if life == 1 { Some(winner.wait_for_end().await) } else { None };
        sleep(Duration::from_millis(random.rand_range(0..300).into())).await;
        drop(process);
        if end.is_none() {
            end = Some(winner.wait_for_end().await);
        }
        played.push((users, ticket, end == Some(Some(End::Decided))));
    }

    let (_process, server) = Process::start(&storage, "");
    let reopened = join_all(played.iter().map(|(_, ticket, _)| Page::open(&server, *ticket))).await;
    assert!(reopened.iter().all(|page| matches!(page, Err(Some(End::Unknown)))));
    let mut rated = 0;
    for (users, _, was_told) in &mut played {
        users.iter_mut().for_each(|user| user.server = server.clone());
        let records = users.each_ref().map(|user| (user.record(), user.me()["matches"].as_array().unwrap().len()));
        let is_rated = records == [([1662, 1, 0], 1), ([1338, 0, 1], 1)];
        assert!(is_rated || (!*was_told && records == [([1500, 0, 0], 0); 2]), "{records:?}");
        rated += usize::from(is_rated);
    }
    assert_eq!(server.get("api/boards/main-event")["entries"].as_array().unwrap().len(), 2 * rated);
    assert_eq!(played.iter().map(|(.., was_told)| was_told).collect::<HashSet<_>>().len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_disk_is_reported_keeps_what_was_stored_and_leaves_rooms_working() {
    let storage = Storage::sqlite();
    // Past this size of file, every write fails as it would on a full disk.
    let (process, server) = Process::start(&storage, "trap '' XFSZ; ulimit -f 1024;");
    let mut made = Vec::new();
    let refusal = loop {
        match server.stranger().call("POST", "api/players", json!({})) {
            Ok(player) => made.push(player["id"].clone()),
            Err(refusal) => break refusal,
        }
    };
    assert_eq!(refusal, (503, "The server cannot store anything just now. Rooms still work.".into()));
    until(|| (server.text("health").0 == 503).then_some(())).await;

    let (url, stream) = (format!("ws://{}/rooms/{:024}", server.address, 0), TcpStream::connect(server.address).await);
    let mut socket = tokio_tungstenite::client_async(url, stream.unwrap()).await.unwrap().0;
    let purpose = Purpose::Make(SetUp { game: sim::Game::ModelDuel, seed: 0 });
    let hello =
        Hello { protocol: net::PROTOCOL, rules: 0, token: [1; 16], browser: [1; 16], name: String::new(), purpose };
    socket.send(Message::binary(wire::encode(&hello))).await.unwrap();
    assert!(matches!(wire::decode(&socket.next().await.unwrap().unwrap().into_data()), Some(ToPage::Welcome { .. })));

    drop(process);
    let (_process, server) = Process::start(&storage, "");
    let kept: Vec<Value> = made.iter().map(|id| server.get(&format!("api/players/{id}"))["id"].clone()).collect();
    assert!(!made.is_empty() && kept == made);
}
