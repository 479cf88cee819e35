//! Who may learn an address, who stays out, and whose name is whose.

use net::roster::Command;
use net::wire::Purpose::Join;
use net::wire::{self, End, Hello, Signal, ToPage, ToServer};
use rooms::{Ice, Limits, Settings};

use crate::support::{Client, MAKE, Server, assert_relays, hello, room_id};

async fn friendship(client: &mut Client) -> Option<String> {
    client.command(Command::SitOut(false)).await;
    client.own(|own| own.friendship.is_some()).await.friendship
}

#[tokio::test]
async fn an_address_is_passed_on_only_once_both_have_agreed() {
    let server = Server::start().await;
    let (mut players, signal) = (server.pair(1).await, Signal::Candidate("127.0.0.1".into()));
    let mark = friendship(&mut players[0]).await;
    for side in [0, 1] {
        players[0].send(ToServer::Signal(signal.clone())).await;
        assert_relays(&mut players).await;
        players[side].command(Command::Trust(mark.clone())).await;
    }
    players[0].presence(|it| it.may_go_direct).await;
    players[0].send(ToServer::Signal(signal.clone())).await;
    assert_eq!(players[1].passed_on().await, ToPage::Signal(signal));
}

#[tokio::test]
async fn a_friendship_is_the_same_in_any_room_and_is_never_anyone_elses() {
    let server = Server::start().await;
    let ([mut maker, _guest], [_, mut guest]) = (server.pair(1).await, server.pair(2).await);
    let mark = friendship(&mut maker).await;
    assert_eq!(friendship(&mut guest).await, mark);

    let mut maker = server.send_hello(3, &hello(1, MAKE)).await;
    maker.welcome().await;
    let _stranger = server.send_hello(3, &hello(9, Join)).await;
    assert_ne!(friendship(&mut maker).await, mark);
}

#[tokio::test]
async fn someone_who_is_removed_stays_out_in_a_new_tab_and_in_a_new_browser() {
    let settings = Settings { trusted_proxies: vec!["127.0.0.1".parse().unwrap()], ..Settings::default() };
    let server = Server::with_settings(settings).await;
    let come = async |hello: Hello, from: &str| {
        let mut client = server.connect_for(&room_id(1), Some(from)).await;
        client.send_bytes(wire::encode(&hello)).await;
        client.next().await.map(|_| client)
    };
    let mut host = come(hello(1, MAKE), "127.0.1.1").await.unwrap();
    let (housemate, pest) =
        (come(hello(2, Join), "127.0.1.1").await.unwrap(), come(hello(3, Join), "127.0.1.3").await.unwrap());
    for (id, removed) in [(2, housemate), (3, pest)] {
        host.command(Command::Remove(id)).await;
        assert_eq!(removed.end().await, Some(End::Removed));
    }
    assert_eq!(come(Hello { token: [8; 16], ..hello(2, Join) }, "127.0.1.2").await.err(), Some(Some(End::Removed)));
    assert_eq!(come(hello(7, Join), "127.0.1.3").await.err(), Some(Some(End::Removed)));
    assert!(come(hello(6, Join), "127.0.1.1").await.is_ok());
}

#[tokio::test]
async fn a_name_that_shows_nothing_or_passes_for_anothers_leaves_a_guest() {
    let server = Server::start().await;
    let [mut maker, mut guest] = server.pair(1).await;
    maker.send(ToServer::Name("Alice".into())).await;
    assert_eq!(guest.presence(|it| it.names[0] == "Alice").await.names[1], "Guest 2");
    for name in ["Аlice\u{200b}", "\u{3164}", "Guest 1"] {
        guest.send(ToServer::Name("Bo".into())).await;
        guest.own(|own| !own.is_name_refused).await;
        maker.presence(|it| it.names[1] == "Bo").await;
        guest.send(ToServer::Name(name.into())).await;
        guest.own(|own| own.is_name_refused).await;
        assert_eq!(maker.presence(|it| it.names[1] != "Bo").await.names[1], "Guest 2");
    }
}

#[tokio::test]
async fn each_player_is_a_turn_user_of_their_own() {
    let server =
        Server::with(Limits::DEFAULT, Ice::new(vec!["turn:127.0.0.1:3478".into()], Some("secret")).unwrap()).await;
    let mut users = std::collections::HashSet::new();
    for who in 0..20 {
        let (_, servers) = server.send_hello(who.into(), &hello(who, MAKE)).await.welcome().await;
        users.insert(servers[0].username.split_once(':').unwrap().1.to_owned());
    }
    assert_eq!(users.len(), 20);
}

#[tokio::test]
async fn a_room_that_its_host_lists_is_shown_and_never_goes_direct_again() {
    let server = Server::start().await;
    let (mut players, is_shown) =
        (server.pair(1).await, async || server.get("/open-rooms").await.contains(&room_id(1)));
    let mark = friendship(&mut players[0]).await;
    players[1].command(Command::List(true)).await;
    for player in &mut players {
        player.command(Command::Trust(mark.clone())).await;
    }
    players[0].presence(|it| it.may_go_direct).await;
    assert!(!is_shown().await, "only the host lists a room");

    for is_listed in [true, false] {
        players[0].command(Command::List(is_listed)).await;
        players[0].roster(|roster| roster.listed == is_listed && roster.relayed).await;
        assert_eq!(is_shown().await, is_listed);
        players[0].send(ToServer::Signal(Signal::Candidate("127.0.0.1".into()))).await;
        assert_relays(&mut players).await;
    }
}
