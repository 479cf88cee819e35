//! Winner stays and tournaments, with clients that play by tossing a coin.

use std::collections::HashSet;

use futures_util::StreamExt;
use futures_util::future::join_all;
use net::roster::{Command, Format, Roster, ToScreen};
use net::wire::Purpose::Join;
use net::wire::{self, ToPage, ToServer};
use oorandom::Rand32;
use rooms::{Ice, Limits};
use sim::Side;
use tokio::time::{Duration, timeout};
use tungstenite::Message;

use crate::support::{Client, MAKE, Server, TEST_TIMEOUT, hello};

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Plays,
    /// Leaves the room in their first match.
    Leaves,
    /// Answers nothing, so their match never starts until the host settles it.
    NeverShows,
}

async fn gather(server: &Server, room: u32, count: u8) -> Vec<Client> {
    let mut clients = Vec::new();
    for who in 1..=count {
        clients.push(server.send_hello(room, &hello(who, if who == 1 { MAKE } else { Join })).await);
        clients.last_mut().unwrap().welcome().await;
    }
    clients
}

/// Takes part until there is a champion, and gives that roster. `no_shows` are known to whoever is the host.
async fn take_part(client: &mut Client, habit: Habit, no_shows: &[u32]) -> Option<Roster> {
    let (mut place, mut settled) = (None, HashSet::new());
    loop {
        let message = client.0.next().await.unwrap().unwrap();
        if let Message::Text(json) = &message {
            let ToScreen::<Roster>::Roster { you, room, .. } = serde_json::from_str(json).unwrap() else { continue };
            if room.champion.is_some() {
                return Some(room);
            }
            for open in room.matches.iter().filter(|_| room.host == you && !room.bracket.is_empty()) {
                let [one, other] = open.players.map(Option::unwrap);
                let winner = if no_shows.contains(&one) { other } else { one };
                if [one, other].iter().any(|id| no_shows.contains(id)) && settled.insert(open.number) {
                    client.command(Command::Settle { match_number: open.number, winner }).await;
                }
            }
            continue;
        }
        match wire::decode(&message.into_data()).unwrap() {
            ToPage::Beat if habit != Habit::NeverShows => client.send(ToServer::Beat { active: true }).await,
            ToPage::Welcome { match_number, set_up, seat, .. } => {
                place = seat.map(|it| (match_number, set_up.seed, it))
            }
            ToPage::Presence(presence) if presence.started && presence.has_one_result => match place.take() {
                Some(_) if habit == Habit::Leaves => {
                    client.send(ToServer::Leave).await;
                    return None;
                }
                Some((number, seed, side)) if Rand32::new(seed).rand_range(0..2) == side as u32 => {
                    client.send(ToServer::Concede(number)).await;
                }
                _ => {}
            },
            _ => {}
        }
    }
}

#[tokio::test]
async fn tournaments_of_2_to_16_with_byes_leavers_no_shows_and_a_host_who_goes_end_with_one_champion() {
    let server = Server::with(Limits { result_shown_for: Duration::ZERO, ..Limits::DEFAULT }, Ice::default()).await;
    let formats = [Format::SingleElimination, Format::DoubleElimination].repeat(4);
    for (room, (count, format)) in (0..).zip((2..=16).flat_map(|count| formats.iter().map(move |&it| (count, it)))) {
        let mut random = Rand32::new(room.into());
        let mut habits: Vec<_> = (0..count)
            .map(|_| *[Habit::Leaves, Habit::NeverShows].get(random.rand_range(0..8) as usize).unwrap_or(&Habit::Plays))
            .collect();
        // In half of them the host goes. Someone always stays to see the end.
        (habits[0], habits[1]) = (if room % 4 < 2 { Habit::Leaves } else { Habit::Plays }, Habit::Plays);
        let no_shows: Vec<_> =
            (1..).zip(&habits).filter(|(_, it)| **it == Habit::NeverShows).map(|(id, _)| id).collect();

        let mut clients = gather(&server, room, count).await;
        clients[0].command(Command::Format(format)).await;
        let playing =
            join_all(clients.iter_mut().zip(&habits).map(|(client, &habit)| take_part(client, habit, &no_shows)));
        let ends = timeout(TEST_TIMEOUT, playing)
            .await
            .unwrap_or_else(|_| panic!("{count} people in {format:?} never finished"));
        let champions: HashSet<_> = ends.iter().flatten().map(|it| it.champion.as_ref().unwrap().id).collect();
        let roster = ends[1].as_ref().unwrap();
        assert!(champions.len() == 1 && roster.matches.is_empty(), "room {room}: {champions:?}");
        // Someone can leave just as their opponent concedes, and so put them out.
        let champions_habit = habits[roster.champion.as_ref().unwrap().id as usize - 1];
        assert!(champions_habit == Habit::Plays || habits.contains(&Habit::Leaves), "room {room}");
    }
}

#[tokio::test]
async fn a_tournaments_matches_run_side_by_side_and_each_has_its_own_watchers() {
    let server = Server::start().await;
    let mut clients = gather(&server, 1, 5).await;
    clients[4].command(Command::SitOut(true)).await;
    clients[0].roster(|it| it.people.iter().any(|person| person.sits_out)).await;
    clients[0].command(Command::Format(Format::SingleElimination)).await;
    let matches = clients[4].roster(|it| it.matches.len() == 2).await.matches;
    clients[4].command(Command::Watch(matches[1].number)).await;
    assert!(
        matches!(clients[4].passed_on().await, ToPage::Welcome { match_number, seat: None, .. } if match_number == matches[1].number)
    );

    let (players, [watcher]) = clients.split_at_mut(4) else { unreachable!() };
    for player in players.iter_mut() {
        while !matches!(player.next().await.unwrap(), ToPage::Welcome { match_number: 2.., .. }) {}
    }
    // The beats that were passed over are answered too, since the server counts them.
    for player in players.iter_mut() {
        for _ in 0..8 {
            player.send(ToServer::Beat { active: true }).await;
        }
    }
    watcher.roster(|it| it.matches.iter().all(|open| open.started)).await;
    for open in &matches {
        players[open.players[Side::P1].unwrap() as usize - 1].send(ToServer::Feed(vec![open.number as u8])).await;
    }
    assert_eq!(watcher.passed_on().await, ToPage::Feed(vec![matches[1].number as u8]));
}

#[tokio::test]
async fn the_winner_stays_and_the_loser_goes_to_the_back_of_the_queue_past_whoever_sits_out() {
    let server = Server::start().await;
    let mut clients = gather(&server, 1, 5).await;
    clients[3].command(Command::SitOut(true)).await;
    let host = &mut clients[0];
    host.roster(|it| it.people.iter().any(|person| person.sits_out)).await;
    host.command(Command::Format(Format::WinnerStays)).await;
    let mut pairs = Vec::new();
    for (match_number, winner) in (1..).zip([1, 3, 3, 2]) {
        host.command(Command::Settle { match_number, winner }).await;
        pairs.push(host.roster(|it| it.matches[0].number > match_number).await.matches[0].players.map(Option::unwrap));
    }
    assert_eq!(pairs, [[1, 3], [5, 3], [2, 3], [2, 1]]);
}
