//! Connections over in-memory pipes, where a paused clock lets hours pass at once.

use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use net::wire::{Pace, Purpose, SetUp};
use sim::Game;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::Role;

use super::*;
use crate::address::tests::address;
use crate::{Ice, Settings};

type Page = WebSocketStream<tokio::io::DuplexStream>;

async fn join_room(server: &Arc<Server>, token: u8) -> Page {
    let ((near, far), server) = (tokio::io::duplex(4096), server.clone());
    tokio::spawn(async move {
        let address = address("192.0.2.1");
        run(
            Socket::new(far, server.metrics.pace.clone()).await,
            &"0".repeat(24),
            Carries::Play,
            address,
            server.slots.take(address).unwrap(),
            &server,
        )
        .await;
    });
    let mut page = WebSocketStream::from_raw_socket(near, Role::Client, None).await;
    let purpose = Purpose::Make(SetUp { game: Game::AlienFighter, seed: 0 });
    let hello = Hello {
        protocol: net::PROTOCOL,
        rules: 0,
        token: [token; 16],
        browser: [token; 16],
        name: String::new(),
        purpose,
    };
    page.send(Message::binary(wire::encode(&hello))).await.unwrap();
    page
}

/// Answers any beat.
async fn next_message(page: &mut Page) -> ToPage {
    loop {
        let Message::Binary(bytes) = page.next().await.unwrap().unwrap() else { continue };
        let message = wire::decode(&bytes).unwrap();
        if message == ToPage::Beat {
            page.send(Message::binary(wire::encode(&ToServer::Beat { active: true }))).await.unwrap();
        }
        return message;
    }
}

/// Stays in a room for 100 minutes, and gives each welcome's minute, seat and number of credentials.
async fn welcomes(server: &Arc<Server>, token: u8) -> Vec<(u64, Option<Side>, usize)> {
    let (start, mut page) = (Instant::now(), join_room(server, token).await);
    let (mut welcomes, minute) = (Vec::new(), || start.elapsed().as_secs() / 60);
    while minute() < 100 {
        if let ToPage::Welcome { seat, ice_servers, .. } = next_message(&mut page).await {
            welcomes.push((minute(), seat, ice_servers.iter().filter(|ice| !ice.credential.is_empty()).count()));
        }
    }
    welcomes
}

#[tokio::test(start_paused = true)]
async fn players_get_new_turn_credentials_every_half_hour_and_watchers_never() {
    let ice = Ice::new(vec!["turn:127.0.0.1:3478".into()], Some("secret")).unwrap();
    let server = Arc::new(Server::new(Settings { ice, ..Settings::default() }));
    let pages = tokio::join!(welcomes(&server, 1), welcomes(&server, 2), welcomes(&server, 3));
    let mut pages = <[_; 3]>::from(pages);
    pages.sort_by_key(|welcomes| welcomes[0].1.map(|side| side == Side::P2));
    let half_hourly = |side| [0, 30, 60, 90].map(|minute| (minute, Some(side), 1)).to_vec();
    assert_eq!(pages, [vec![(0, None, 0)], half_hourly(Side::P1), half_hourly(Side::P2)]);
}

#[tokio::test(start_paused = true)]
async fn without_turn_there_is_one_welcome() {
    assert_eq!(welcomes(&Arc::new(Server::new(Settings::default())), 1).await, [(0, Some(Side::P1), 0)]);
}

#[tokio::test(start_paused = true)]
async fn a_page_is_told_each_new_pace_once_with_its_next_beat() {
    let server = Arc::new(Server::new(Settings::default()));
    let mut page = join_room(&server, 1).await;
    while next_message(&mut page).await != ToPage::Beat {}
    for pace in [Pace::SLOWEST, Pace::default()] {
        server.metrics.pace.set(pace);
        for expected in [ToPage::Pace(pace), ToPage::Beat, ToPage::Beat] {
            assert_eq!(next_message(&mut page).await, expected);
        }
    }
}
