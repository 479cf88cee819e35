//! The limits, and clients that misbehave.

use futures_util::SinkExt;
use net::roster::{Command, Format};
use net::wire::Purpose::{Join, Make};
use net::wire::{self, End, Finish, MAX_MESSAGE_BYTES, SetUp, Signal, ToPage, ToServer};
use rooms::{Ice, Limits, MESSAGE_BURST};
use sim::Game;
use sim::Side::P1;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::support::{MAKE, Server, TEST_TIMEOUT, assert_relays, room_id};

#[tokio::test]
async fn rooms_watchers_and_connections_stop_at_their_limits() {
    let limits = Limits { rooms: 1, watchers: 1, ..Limits::DEFAULT };
    let server = Server::with(limits, Ice::default()).await;
    let (mut players, watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    assert_eq!(server.refusal(2, 1, MAKE).await, Some(End::Busy));
    assert_eq!(server.refusal(1, 4, Join).await, Some(End::Full));
    players[0].presence(|it| it.watchers == 1).await;
    drop(watcher);
    players[0].presence(|it| it.watchers == 0).await;
    server.watcher(1, 4).await;

    let server = Server::with(Limits { connections: 2, ..Limits::DEFAULT }, Ice::default()).await;
    let mut players = server.pair(1).await;
    // It is refused before it has said a word.
    assert_eq!(server.connect(&room_id(1)).await.end().await, Some(End::Busy));
    assert_relays(&mut players).await;
}

#[tokio::test]
async fn what_a_watcher_says_of_the_match_or_as_a_host_changes_nothing() {
    let server = Server::start().await;
    let (mut players, mut watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    for message in [
        ToServer::Relay(vec![9]),
        ToServer::Signal(Signal::Offer(String::new())),
        ToServer::Feed(vec![9]),
        ToServer::Resume(vec![9]),
        ToServer::Finish(1, Finish::Lost),
        ToServer::Concede(1),
        ToServer::ChooseGame(Game::AlienFighter),
    ] {
        watcher.send(message).await;
    }
    let settle = Command::Settle { match_number: 1, winner: 1 };
    for command in [Command::MakeHost(3), Command::Remove(1), Command::Format(Format::SingleElimination), settle] {
        watcher.command(command).await;
    }
    watcher.send(ToServer::Name("done".into())).await;
    let roster = watcher.roster(|it| it.people.iter().any(|person| person.name == "done")).await;
    assert_eq!((roster.host, roster.format, roster.people.len(), roster.matches[0].number), (1, Format::SameTwo, 3, 1));
    assert_relays(&mut players).await;
}

#[tokio::test]
async fn a_bad_message_ends_only_its_senders_connection() {
    let server = Server::start().await;
    let mut bystanders = server.pair(0).await;
    let oversized = wire::encode(&ToServer::Relay(vec![0; MAX_MESSAGE_BYTES]));
    let feed_from_p2 = wire::encode(&ToServer::Feed(vec![0]));
    let bad = [vec![], vec![0xff; 9], oversized, feed_from_p2].map(Message::binary);
    for (room, message) in (1..).zip(bad.into_iter().chain([Message::text("hello")])) {
        let [mut p1, mut p2] = server.pair(room).await;
        p2.0.send(message).await.unwrap();
        assert_eq!(p2.end().await, Some(End::BadMessage), "room {room}");
        p1.presence(|it| it.started && it.connected == [true, false]).await;
    }
    let for_one = Make(SetUp { game: Game::TrumpVsBiden, seed: 0 });
    assert_eq!(server.refusal(9, 1, for_one).await, Some(End::BadMessage));
    assert_relays(&mut bystanders).await;
}

#[tokio::test]
async fn the_largest_message_passes() {
    let server = Server::start().await;
    let ([mut p1, mut p2], packet) = (server.pair(1).await, vec![7; MAX_MESSAGE_BYTES - 3]);
    assert_eq!(wire::encode(&ToServer::Relay(packet.clone())).len(), MAX_MESSAGE_BYTES);
    p1.send(ToServer::Relay(packet.clone())).await;
    assert_eq!(p2.passed_on().await, ToPage::Relay(packet));
}

#[tokio::test]
async fn a_flood_is_cut_off_and_does_not_drive_the_other_player_out() {
    let server = Server::start().await;
    let (mut bystanders, [mut flooder, mut other]) = (server.pair(0).await, server.pair(1).await);
    for _ in 0..MESSAGE_BURST * 10 {
        flooder.0.feed(Message::binary(wire::encode(&ToServer::Relay(vec![0])))).await.ok();
    }
    flooder.0.flush().await.ok();
    assert_relays(&mut bystanders).await;
    assert_eq!(flooder.end().await, Some(End::TooFast));
    other.presence(|it| it.started && it.connected == [false, true]).await;
}

#[tokio::test]
async fn empty_fragments_pings_and_pongs_count_against_the_rate() {
    let server = Server::start().await;
    let fragment = |kind| Message::Frame(Frame::message(Vec::new(), OpCode::Data(kind), false));
    let flood = async |room, frame: Message| {
        let mut flooder = server.enter(room, 1, MAKE, Some(P1)).await;
        flooder.0.feed(fragment(Data::Binary)).await.unwrap();
        for _ in 0..MESSAGE_BURST * 10 {
            flooder.0.feed(frame.clone()).await.ok();
        }
        flooder.0.flush().await.ok();
        flooder.end().await
    };
    let (ping, pong) = (Message::Ping(Vec::new().into()), Message::Pong(Vec::new().into()));
    let ends = tokio::join!(flood(1, fragment(Data::Continue)), flood(2, ping), flood(3, pong));
    assert_eq!(<[_; 3]>::from(ends), [Some(End::TooFast); 3]);
}

#[tokio::test]
async fn a_burst_within_the_rate_reaches_a_watcher_and_the_other_player_whole() {
    let server = Server::start().await;
    let ([mut p1, mut p2], mut watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    for number in 0..250 {
        for message in [ToServer::Feed(vec![number; 40]), ToServer::Relay(vec![number; 40])] {
            p1.0.feed(Message::binary(wire::encode(&message))).await.unwrap();
        }
    }
    p1.0.flush().await.unwrap();
    for number in 0..250 {
        assert_eq!(watcher.passed_on().await, ToPage::Feed(vec![number; 40]));
        assert_eq!(p2.passed_on().await, ToPage::Relay(vec![number; 40]));
    }
}

#[tokio::test]
async fn a_plain_request_for_a_room_is_a_bad_request() {
    let response = Server::start().await.get(&format!("/rooms/{}", room_id(1))).await;
    assert!(response.starts_with("HTTP/1.0 400"), "{response}");
}

/// These wait out the real time-outs, so they run side by side.
#[tokio::test]
async fn silent_clients_are_let_go_while_other_rooms_play_on() {
    let server = Server::start().await;
    let mut bystanders = server.pair(0).await;
    let (no_hello, no_beats) = (server.connect(&room_id(1)).await, server.enter(2, 1, MAKE, Some(P1)).await);
    let mut half_a_request = TcpStream::connect(server.address).await.unwrap();
    half_a_request.write_all(b"GET /health HTTP/1.1\r\n").await.unwrap();

    let let_go = async {
        half_a_request.read_to_end(&mut Vec::new()).await.unwrap();
        assert_eq!([no_hello.end().await, no_beats.end().await], [Some(End::TooSlow); 2]);
    };
    let playing = async {
        loop {
            assert_relays(&mut bystanders).await;
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    tokio::select! {
        done = timeout(TEST_TIMEOUT, let_go) => done.unwrap(),
        () = playing => {}
    }
}
