//! What happens in a room before its match starts.

use net::wire::Purpose::{Join, Return};
use net::wire::{End, SetUp, ToPage, ToServer};
use sim::Game;
use sim::Side::{P1, P2};

use crate::support::{Client, MAKE, SET_UP, Server, assert_relays, hello, start_match};

const ANSWER: ToServer = ToServer::Beat { active: false };

async fn close_tab(mut client: Client) {
    client.0.close(None).await.unwrap();
    client.end().await;
}

/// Tells whether the match has started, once the server has read all that `sender` has sent.
async fn has_started(sender: &mut Client, observer: &mut Client, marker: &str) -> bool {
    sender.send(ToServer::Name(marker.into())).await;
    observer.presence(|it| it.names.iter().any(|name| name == marker)).await.started
}

#[tokio::test]
async fn a_maker_who_closes_the_tab_and_opens_their_own_link_plays_their_friend() {
    let server = Server::start().await;
    close_tab(server.enter(1, 1, MAKE, Some(P1)).await).await;
    let maker_again = server.enter(1, 2, Join, Some(P2)).await;
    let friend = server.enter(1, 3, Join, Some(P1)).await;
    assert_relays(&mut start_match([friend, maker_again]).await).await;
    // The first tab's token no longer has a seat.
    server.enter(1, 1, Return, None).await;
}

#[tokio::test]
async fn the_room_waits_for_a_maker_whose_phone_has_gone_to_sleep() {
    let server = Server::start().await;
    let asleep = server.enter(1, 1, MAKE, Some(P1)).await;
    let mut guest = server.enter(1, 2, Join, Some(P2)).await;
    guest.beat().await;
    guest.send(ANSWER).await;
    guest.send(ToServer::Name("Bo".into())).await;
    assert!(!guest.presence(|it| it.names[1] == "Bo").await.started);

    drop(asleep);
    assert!(!guest.presence(|it| !it.connected[0]).await.started);
    let awake = server.enter(1, 1, Return, Some(P1)).await;
    assert_relays(&mut start_match([awake, guest]).await).await;
}

#[tokio::test]
async fn an_answer_to_a_beat_from_before_the_guest_came_does_not_start_the_match() {
    let server = Server::start().await;
    let mut maker = server.enter(1, 1, MAKE, Some(P1)).await;
    let first_guest = server.enter(1, 2, Join, Some(P2)).await;
    maker.beat().await;
    close_tab(first_guest).await;

    let mut guest = server.enter(1, 3, Join, Some(P2)).await;
    guest.beat().await;
    guest.send(ANSWER).await;
    assert!(!has_started(&mut guest, &mut maker, "guest answered").await);
    maker.send(ANSWER).await;
    assert!(!has_started(&mut maker, &mut guest, "maker answered").await);
}

#[tokio::test]
async fn a_watcher_gets_a_seat_that_is_left_before_the_start() {
    let server = Server::start().await;
    let asleep = server.enter(1, 1, MAKE, Some(P1)).await;
    let (guest, mut watcher) = (server.enter(1, 2, Join, Some(P2)).await, server.watcher(1, 3).await);
    drop(asleep);
    assert_eq!(
        watcher.passed_on().await,
        ToPage::Welcome { match_number: 1, set_up: SET_UP, seat: Some(P1), ice_servers: vec![] }
    );
    assert_relays(&mut start_match([watcher, guest]).await).await;
}

#[tokio::test]
async fn choosing_another_game_keeps_the_link_and_every_seat() {
    let server = Server::start().await;
    let welcome = |game, seat| {
        let match_number = if game == Game::AlienFighter { 2 } else { 3 };
        let set_up = SetUp { game, seed: SET_UP.seed + u64::from(match_number) - 1 };
        ToPage::Welcome { match_number, set_up, seat, ice_servers: vec![] }
    };
    let mut maker = server.enter(1, 1, MAKE, Some(P1)).await;
    maker.send(ToServer::ChooseGame(Game::AlienFighter)).await;
    assert_eq!(maker.passed_on().await, welcome(Game::AlienFighter, Some(P1)));

    let mut guest = server.send_hello(1, &hello(2, Join)).await;
    assert_eq!(guest.passed_on().await, welcome(Game::AlienFighter, Some(P2)));
    let mut watcher = server.send_hello(1, &hello(3, Join)).await;
    assert_eq!(watcher.passed_on().await, welcome(Game::AlienFighter, None));

    maker.send(ToServer::ChooseGame(Game::ModelDuel)).await;
    for (client, seat) in [(&mut maker, Some(P1)), (&mut guest, Some(P2)), (&mut watcher, None)] {
        assert_eq!(client.passed_on().await, welcome(Game::ModelDuel, seat));
    }
}

#[tokio::test]
async fn the_match_starts_in_the_chosen_game() {
    let server = Server::start().await;
    let mut maker = server.enter(1, 1, MAKE, Some(P1)).await;
    maker.send(ToServer::ChooseGame(Game::AlienFighter)).await;
    maker.passed_on().await;
    let mut players = start_match([maker, server.send_hello(1, &hello(2, Join)).await]).await;

    // Only the host chooses.
    players[1].send(ToServer::ChooseGame(Game::ModelDuel)).await;
    assert_relays(&mut players).await;
    let welcome = server.send_hello(1, &hello(3, Join)).await.passed_on().await;
    assert!(matches!(welcome, ToPage::Welcome { set_up: SetUp { game: Game::AlienFighter, .. }, .. }), "{welcome:?}");
}

#[tokio::test]
async fn a_game_for_one_cannot_be_chosen() {
    let server = Server::start().await;
    let mut maker = server.enter(1, 1, MAKE, Some(P1)).await;
    maker.send(ToServer::ChooseGame(Game::TrumpVsBiden)).await;
    assert_eq!(maker.end().await, Some(End::BadMessage));
    server.enter(1, 2, Join, Some(P2)).await;
}
