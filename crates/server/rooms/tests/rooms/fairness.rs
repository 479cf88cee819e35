//! A full server, and who gives way to whom.

use net::wire::Purpose::Join;
use net::wire::{self, End, ToPage};
use rooms::{HTTP_CONNECTIONS, Ice, Limits, Settings};
use sim::Side::P1;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Client, MAKE, Server, TEST_TIMEOUT, assert_relays, hello, room_id};

const SCHOOL: &str = "2001:db8:0:1::1";
const SAME_SCHOOL: &str = "2001:db8:0:1::2";
const HOME: &str = "192.0.2.1";

const FEW_ROOMS: Limits = Limits { rooms: 3, rooms_per_address: 1, ..Limits::DEFAULT };
const FEW_CONNECTIONS: Limits = Limits { connections: 3, connections_per_address: 1, ..Limits::DEFAULT };

async fn behind_proxy(limits: Limits, proxy: &str) -> Server {
    Server::with_settings(Settings { limits, trusted_proxies: vec![proxy.parse().unwrap()], ..Settings::default() })
        .await
}

async fn make_room(server: &Server, room: u32, address: &str) -> Result<Client, Option<End>> {
    let mut client = server.connect_for(&room_id(room), Some(address)).await;
    client.send_bytes(wire::encode(&hello(1, MAKE))).await;
    assert!(matches!(client.next().await?, ToPage::Welcome { .. }));
    Ok(client)
}

async fn fill_from_school(server: &Server) -> Vec<Client> {
    let mut clients = Vec::new();
    for room in 0..3 {
        clients.push(make_room(server, room, SCHOOL).await.unwrap());
    }
    clients
}

#[tokio::test]
async fn one_address_may_fill_the_server_and_then_gives_way_to_another() {
    for limits in [FEW_ROOMS, FEW_CONNECTIONS] {
        let server = behind_proxy(limits, "127.0.0.1").await;
        let mut school = fill_from_school(&server).await;
        assert_eq!(make_room(&server, 3, SAME_SCHOOL).await.err(), Some(Some(End::Busy)));
        assert!(make_room(&server, 4, HOME).await.is_ok());
        assert_eq!(school.remove(0).end().await, Some(End::Busy));
    }
}

#[tokio::test]
async fn a_client_cannot_claim_another_address() {
    for limits in [FEW_ROOMS, FEW_CONNECTIONS] {
        let server = behind_proxy(limits, "192.0.2.200").await;
        let _school = fill_from_school(&server).await;
        assert_eq!(make_room(&server, 3, HOME).await.err(), Some(Some(End::Busy)));
    }
}

#[tokio::test]
async fn an_empty_room_gives_way_and_a_match_does_not() {
    let server = Server::with(Limits { rooms: 2, ..Limits::DEFAULT }, Ice::default()).await;
    let mut players = server.pair(0).await;
    for room in 1..=5 {
        let mut maker = server.enter(room, 1, MAKE, Some(P1)).await;
        maker.0.close(None).await.unwrap();
        maker.end().await;
    }
    assert_eq!(server.refusal(4, 2, Join).await, Some(End::Expired));
    assert_relays(&mut players).await;
}

/// Asks for `/health` and keeps the connection open. Tells whether the server answered.
async fn is_answered(stream: &mut TcpStream) -> bool {
    stream.write_all(b"GET /health HTTP/1.1\r\nHost: ringside\r\n\r\n").await.ok();
    let mut response = Vec::new();
    while !response.ends_with(b"ok\n") {
        if !matches!(stream.read_buf(&mut response).await, Ok(1..)) {
            return false;
        }
    }
    true
}

#[tokio::test]
async fn idle_http_connections_give_way_to_newcomers() {
    rooms::allow_sockets(3 * HTTP_CONNECTIONS);
    let server = Server::start().await;
    // Tokio's clock stands still while a blocking task runs, so no connection is closed by a time-out instead.
    tokio::time::pause();
    let (release, held) = std::sync::mpsc::channel::<()>();
    tokio::task::spawn_blocking(move || held.recv_timeout(TEST_TIMEOUT));

    let mut streams = Vec::new();
    for _ in 0..HTTP_CONNECTIONS {
        let mut stream = TcpStream::connect(server.address).await.unwrap();
        assert!(is_answered(&mut stream).await);
        streams.push(stream);
        tokio::time::advance(std::time::Duration::from_micros(1)).await;
    }
    assert!(is_answered(&mut streams[0]).await);

    assert!(server.get("/health").await.ends_with("ok\n"));
    assert_relays(&mut server.pair(1).await).await;
    assert!(!is_answered(&mut streams[1]).await, "the idlest connection was kept");
    assert!(is_answered(&mut streams[0]).await, "a connection in use was closed");
    drop(release);
}
