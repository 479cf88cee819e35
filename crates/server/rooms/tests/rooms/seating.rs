//! Coming, going, and who hears what.

use net::roster::{Command, News};
use net::wire::Purpose::{Join, Return};
use net::wire::{self, End, Finish, Hello, ToPage, ToServer};
use sim::Side::{P1, P2};

use crate::support::{MAKE, Server, assert_relays, hello, room_id, start_match};

#[tokio::test]
async fn players_hear_each_other_and_watchers_hear_only_the_feed() {
    let server = Server::start().await;
    let (mut players, mut watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    assert!(players[0].presence(|it| it.watchers == 1).await.started);
    assert_relays(&mut players).await;

    players[0].send(ToServer::Feed(vec![9])).await;
    assert_eq!(watcher.passed_on().await, ToPage::Feed(vec![9]));
    assert_relays(&mut players).await;
}

#[tokio::test]
async fn a_dropped_players_seat_is_kept_for_their_token_alone() {
    let server = Server::start().await;
    let [mut p1, p2] = server.pair(1).await;
    drop(p2);
    p1.presence(|it| it.started && !it.connected[1]).await;
    // A send after the peer has left is dropped.
    p1.send(ToServer::Relay(vec![7])).await;
    for purpose in [Join, Return, MAKE] {
        server.enter(1, 3, purpose, None).await;
    }
    assert_relays(&mut [p1, server.enter(1, 2, Return, Some(P2)).await]).await;
}

#[tokio::test]
async fn a_return_replaces_a_connection_that_the_server_thought_alive() {
    let server = Server::start().await;
    let [old, p2] = server.pair(1).await;
    let new = server.enter(1, 1, Return, Some(P1)).await;
    assert_eq!(old.end().await, Some(End::Replaced));
    assert_relays(&mut [new, p2]).await;
}

#[tokio::test]
async fn the_match_waits_for_a_maker_who_is_off_sending_the_link() {
    let server = Server::start().await;
    let mut maker = server.enter(1, 1, MAKE, Some(P1)).await;
    maker.0.close(None).await.unwrap();
    maker.end().await;

    let mut impatient = server.enter(1, 2, Join, Some(P2)).await;
    assert!(!impatient.presence(|_| true).await.started);
    impatient.0.close(None).await.unwrap();
    impatient.end().await;

    let guest = server.enter(1, 3, Join, Some(P2)).await;
    let maker = server.enter(1, 1, Join, Some(P1)).await;
    assert_relays(&mut start_match([maker, guest]).await).await;
}

#[tokio::test]
async fn a_reloaded_player_is_sent_the_match_by_the_other_in_a_new_session() {
    let server = Server::start().await;
    let [mut p1, p2] = server.pair(1).await;
    drop(p2);
    let before = p1.presence(|it| it.started && !it.connected[1]).await;
    let mut p2 = server.enter(1, 2, Join, Some(P2)).await;
    let after = p1.presence(|it| it.connected[1]).await;
    assert!(after.started && after.session != before.session && after.resumes_from == Some(P1), "{after:?}");
    p1.send(ToServer::Resume(vec![5])).await;
    assert_eq!(p2.passed_on().await, ToPage::Resume(vec![5]));
}

#[tokio::test]
async fn a_match_starts_again_if_both_players_reload_at_once() {
    let server = Server::start().await;
    let _before = server.pair(1).await;
    let _p2 = server.enter(1, 2, Join, Some(P2)).await;
    let roster = server.enter(1, 1, Join, Some(P1)).await.roster(|_| true).await;
    assert_eq!((roster.matches[0].number, roster.matches[0].started), (2, false));
}

#[tokio::test]
async fn the_room_outlives_its_maker_and_the_next_person_has_the_seat_and_the_room() {
    let server = Server::start().await;
    let ([mut maker, mut p2], mut watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    maker.send(ToServer::Leave).await;
    assert_eq!(maker.end().await, Some(End::Left));
    let roster = watcher.roster(|it| it.people.len() == 2).await;
    assert_eq!((roster.host, roster.news), (2, Some(News::Left("Guest 1".into()))));
    p2.presence(|it| !it.started).await;
    assert_relays(&mut start_match([watcher, p2]).await).await;
}

#[tokio::test]
async fn a_broken_match_is_won_only_against_someone_whom_the_server_has_lost_too() {
    let server = Server::start().await;
    let [mut p1, mut p2] = server.pair(1).await;
    p1.send(ToServer::Finish(1, Finish::Left(P2))).await;
    let roster = p1.roster(|it| it.news.is_some()).await;
    assert!(roster.people.iter().all(|person| person.wins == 0));
    p2.presence(|it| !it.started).await;

    let [mut p1, p2] = start_match([p1, p2]).await;
    drop(p2);
    p1.presence(|it| !it.connected[1]).await;
    p1.send(ToServer::Finish(2, Finish::Lost)).await;
    assert_eq!(p1.roster(|it| it.news == Some(News::Dropped("Guest 2".into()))).await.people[0].wins, 1);
    assert!(server.get("/metrics").await.contains(r#"ringside_matches_broken_total{reason="lost"} 1"#));
}

#[tokio::test]
async fn a_host_hands_the_room_on_and_someone_who_is_removed_stays_out() {
    let server = Server::start().await;
    let ([mut maker, _p2], mut watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    maker.command(Command::MakeHost(3)).await;
    watcher.roster(|it| it.host == 3).await;
    watcher.command(Command::Remove(1)).await;
    assert_eq!([maker.end().await, server.refusal(1, 1, Join).await], [Some(End::Removed); 2]);
}

#[tokio::test]
async fn a_room_that_was_never_made_is_unknown_and_a_guessable_id_cannot_be_made() {
    let server = Server::start().await;
    assert_eq!([server.refusal(1, 1, Join).await, server.refusal(1, 1, Return).await], [Some(End::Unknown); 2]);
    let mut client = server.connect("lobby").await;
    client.send_bytes(wire::encode(&hello(1, MAKE))).await;
    assert_eq!(client.end().await, Some(End::Unknown));
}

#[tokio::test]
async fn another_protocol_or_other_rules_are_a_different_version() {
    let server = Server::start().await;
    let _maker = server.enter(1, 1, MAKE, Some(P1)).await;
    let other_rules = server.send_hello(1, &Hello { rules: 2, ..hello(2, Join) }).await;
    let mut other_protocol = server.connect(&room_id(1)).await;
    other_protocol.send_bytes(wire::encode(&(net::PROTOCOL ^ 1, "any shape"))).await;
    assert_eq!([other_rules.end().await, other_protocol.end().await], [Some(End::DifferentVersion); 2]);
    server.enter(1, 3, Join, Some(P2)).await;
}

#[tokio::test]
async fn names_are_cut_to_sixteen_characters_without_controls() {
    let server = Server::start().await;
    let mut maker = server.send_hello(1, &Hello { name: "é".repeat(100), ..hello(1, MAKE) }).await;
    maker.welcome().await;
    let mut guest = server.enter(1, 2, Join, Some(P2)).await;
    guest.send(ToServer::Name(" <b>\n\u{202e}Bo</b> ".into())).await;
    assert_eq!(guest.presence(|it| it.names[1] != "Guest 2").await.names, ["é".repeat(16), "<b>Bo</b>".into()]);
}

#[tokio::test]
async fn a_new_tab_has_the_seat_of_a_closed_one_but_not_of_an_open_one() {
    let server = Server::start().await;
    let [mut p1, p2] = server.pair(1).await;
    let new_tab = |token| Hello { token: [token; 16], ..hello(2, Join) };
    let mut second = server.send_hello(1, &new_tab(8)).await;
    assert_eq!(second.welcome().await.0, None);
    drop(p2);
    p1.presence(|it| !it.connected[1]).await;
    let mut third = server.send_hello(1, &new_tab(9)).await;
    assert_eq!(third.welcome().await.0, Some(P2));
    assert_eq!(p1.presence(|it| it.connected[1]).await.resumes_from, Some(P1));
}

#[tokio::test]
async fn among_the_same_two_the_winner_has_the_star_and_leaving_after_the_round_gives_up_nothing() {
    let server = Server::start().await;
    let ([mut winner, mut loser], mut watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    for _ in 0..2 {
        loser.send(ToServer::Standing { match_number: 1, lost: 1, is_fighting: false }).await;
    }
    watcher.roster(|it| it.people[0].wins == 1).await;
    winner.send(ToServer::Leave).await;
    let roster = watcher.roster(|it| it.people.len() == 2).await;
    assert!(roster.people.iter().all(|person| person.wins == 0));
}
