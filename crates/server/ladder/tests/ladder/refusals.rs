//! The limits on requests, and the sentences that refuse them.

use std::io::{Read, Write};
use std::net::TcpStream;

use ladder::Rates;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use crate::server::{Server, TEST_TIMEOUT};
use crate::storage::Storage;

/// Sends a request as it is written, and gives the whole answer.
fn answer(server: &Server, line: &str, headers: &str, body: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(server.address).unwrap(), String::new());
    stream.set_read_timeout(Some(TEST_TIMEOUT)).unwrap();
    write!(stream, "{line} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n{headers}\r\n{body}").unwrap();
    block_in_place(|| stream.read_to_string(&mut answer)).unwrap();
    answer
}

#[tokio::test(flavor = "multi_thread")]
async fn a_body_that_is_too_large_is_refused_on_any_route_and_before_it_is_sent() {
    let storage = Storage::sqlite();
    let server = Server::on(&storage).await;
    let user = server.new_user();
    assert_eq!(user.call("PATCH", "api/me", json!({ "name": "a".repeat(2000) })).unwrap_err().0, 413);
    assert_eq!(user.call("POST", "api/players", json!("a".repeat(5000))).unwrap_err().0, 413);
    assert_eq!(
        user.call("POST", "api/boards/daily", json!({ "date": "2020-01-01", "replay": "a".repeat(2000) }))
            .unwrap_err()
            .0,
        400
    );
    for (line, length) in [("PATCH /api/me", 1_000_000_000), ("POST /api/boards/daily", 270_000)] {
        assert!(answer(&server, line, &format!("content-length: {length}\r\n"), "").starts_with("HTTP/1.1 413"));
    }
    let chunks = format!("800\r\n{}\r\n0\r\n\r\n", "a".repeat(0x800));
    assert!(
        answer(&server, "POST /api/players", "transfer-encoding: chunked\r\n", &chunks).starts_with("HTTP/1.1 413")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_school_behind_one_address_all_search_at_once() {
    let storage = Storage::sqlite();
    let server = Server::on(&storage).await;
    let pupils: Vec<_> = (0..150).map(|_| server.new_user()).collect();
    for method in ["PUT", "GET", "GET", "DELETE", "PUT"] {
        pupils.iter().for_each(|pupil| drop(pupil.ok(method, "api/queue", Value::Null)));
    }
    assert!(Rates::DEFAULT.reads_a_second.get() >= 2 * 150);
}

#[tokio::test(flavor = "multi_thread")]
async fn past_the_hosts_limit_a_refusal_says_how_long_to_wait() {
    let (storage, rates) = (Storage::sqlite(), Rates { new_players_an_hour: 1.try_into().unwrap(), ..Rates::DEFAULT });
    let server = Server::with(storage.database(), storage.journal(), rates).await;
    let user = server.new_user();
    let refusal = answer(&server, "POST /api/players", "", "");
    let seconds: u32 = refusal.split("retry-after: ").nth(1).unwrap().lines().next().unwrap().parse().unwrap();
    assert!(refusal.starts_with("HTTP/1.1 429") && (3000..=3600).contains(&seconds), "{refusal}");
    assert!(refusal.ends_with(&format!("Too many requests. Try again in {seconds} s.")), "{refusal}");
    user.me();
}

#[tokio::test(flavor = "multi_thread")]
async fn every_refusal_is_a_sentence_of_ours() {
    let storage = Storage::sqlite();
    let user = Server::on(&storage).await.new_user();
    for (method, path, body, status, sentence) in [
        ("GET", "api/players/me", Value::Null, 400, "An id is a whole number."),
        ("GET", "api/replays/1?player=x", Value::Null, 400, "`player` must be a player's id."),
        ("GET", "api/boards/daily?date=1&date=2", Value::Null, 400, "Give `after` and `date` once each at most."),
        ("GET", "api/nothing/here", Value::Null, 404, "The API has no such route."),
        ("PUT", "api/me", Value::Null, 405, "That route does not take this method."),
        ("PATCH", "api/me", Value::Null, 400, "The body must be JSON with a `name`."),
        ("PATCH", "api/me", json!({ "name": 1 }), 422, "The body must be JSON with a `name`."),
        ("POST", "api/boards/daily", json!({}), 422, "The body must be JSON with a `date` and a `replay`."),
    ] {
        assert_eq!(user.call(method, path, body), Err((status, sentence.into())), "{method} {path}");
    }
    let untyped = answer(&user.server, "PATCH /api/me", &format!("authorization: Bearer {}\r\n", user.secret), "");
    assert!(untyped.starts_with("HTTP/1.1 415") && untyped.ends_with("Send the body as `application/json`."));
}

#[test]
fn every_refusal_keeps_the_code_that_the_manual_gives_it() {
    let (catalogue, manual) =
        (include_str!("../../../../../content/text/en.ftl"), include_str!("../../../../../docs/host/api.md"));
    let mut listed: Vec<_> = manual.split("| About | Codes |").nth(1).unwrap().split('`').skip(1).step_by(2).collect();
    let in_catalogue = catalogue.lines().filter_map(|line| line.strip_prefix("server_")?.split(' ').next());
    let mut codes: Vec<_> = in_catalogue.chain(["bad_request", "not_found", "bad_fighter"]).collect();
    listed.sort_unstable();
    codes.sort_unstable();
    assert_eq!(codes, listed);
    assert_eq!(ladder::no_such_player().code(), "no_such_player");
}
