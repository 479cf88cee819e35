//! Health, metrics, expiry, shutdown and ICE servers.

use std::time::Duration;

use net::wire::End;
use net::wire::Purpose::Join;
use rooms::{Ice, Limits};
use sim::Side::P1;
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::support::{MAKE, Server, TEST_TIMEOUT, assert_relays, hello};

#[tokio::test]
async fn health_answers_and_the_metrics_count() {
    let server = Server::start().await;
    let health = server.get("/health").await;
    assert!(health.starts_with("HTTP/1.0 200") && health.ends_with("ok\n"), "{health}");

    let mut players = server.pair(1).await;
    assert_relays(&mut players).await;
    assert!(server.get("/metrics").await.contains("\nringside_connections 2\n"));
    server.refusal(2, 1, Join).await;
    let metrics = server.get("/metrics").await;
    for line in ["rooms 1", "messages_passed_total 2", r#"connections_closed_total{reason="unknown"} 1"#] {
        assert!(metrics.contains(&format!("\nringside_{line}\n")), "no {line} in {metrics}");
    }
}

#[tokio::test]
async fn an_idle_room_expires_frees_its_place_and_says_so_to_later_visitors() {
    let limits = Limits { rooms: 1, idle: Duration::from_millis(300), ..Limits::DEFAULT };
    let server = Server::with(limits, Ice::default()).await;
    assert_eq!(server.enter(1, 1, MAKE, Some(P1)).await.end().await, Some(End::Expired));
    assert_eq!(server.refusal(1, 2, Join).await, Some(End::Expired));
    server.enter(2, 1, MAKE, Some(P1)).await;
}

#[tokio::test]
async fn a_shutdown_tells_everyone_and_then_stops_listening() {
    let server = Server::start().await;
    let ([p1, p2], watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    server.stop.cancel();
    assert_eq!([p1.end().await, p2.end().await, watcher.end().await], [Some(End::ShuttingDown); 3]);
    timeout(TEST_TIMEOUT, server.running).await.unwrap().unwrap();
    assert!(TcpStream::connect(server.address).await.is_err());
}

#[tokio::test]
async fn there_are_no_ice_servers_by_default_and_watchers_never_get_any() {
    assert_eq!(Server::start().await.send_hello(1, &hello(1, MAKE)).await.welcome().await.1, []);

    let ice = Ice::new(vec!["turn:127.0.0.1:3478".into()], Some("secret")).unwrap();
    let (server, mut clients) = (Server::with(Limits::DEFAULT, ice).await, Vec::new());
    for (who, purpose, credentials) in [(1, MAKE, 1), (2, Join, 1), (3, Join, 0)] {
        let mut client = server.send_hello(1, &hello(who, purpose)).await;
        assert_eq!(client.welcome().await.1.iter().filter(|ice| !ice.credential.is_empty()).count(), credentials);
        clients.push(client);
    }
}
