use std::time::Duration;

use net::roster::Command;
use net::wire::{Purpose, ToServer};
use sim::Game;

use super::*;
use crate::address::tests::address;
use crate::member::Inbox;
use crate::metrics::Metrics;

fn hello(token: u8, purpose: Purpose) -> Hello {
    Hello { protocol: 0, rules: 0, token: [token; 16], browser: [token; 16], name: String::new(), purpose }
}

/// P1, P2 and a watcher, before the players have answered the ready check.
fn room_of_three(now: Instant) -> (Room, [Inbox; 3]) {
    let set_up = SetUp { game: Game::AlienFighter, seed: 0 };
    let mut room = Room::new(set_up, &hello(1, Purpose::Join), Limits::DEFAULT, now);
    let inboxes = [1, 2, 3].map(|token| room.admit(&hello(token, Purpose::Join), address("127.0.0.1"), now).unwrap());
    (room, inboxes)
}

fn answer_ready_check(room: &mut Room, player: &Inbox, now: Instant) {
    let number = player.view.borrow().ready_check.unwrap();
    room.mark_ready(player.id, number, now);
}

fn match_with_a_watcher(now: Instant) -> (Room, [Inbox; 3]) {
    let (mut room, inboxes) = room_of_three(now);
    inboxes[..2].iter().for_each(|player| answer_ready_check(&mut room, player, now));
    (room, inboxes)
}

#[test]
fn a_client_that_never_reads_is_owed_at_most_one_queue() {
    let (now, metrics) = (Instant::now(), Metrics::default());
    let (mut room, [p1, mut p2, mut watcher]) = match_with_a_watcher(now);
    for _ in 0..1000 {
        for message in [ToServer::Relay(vec![0; 4000]), ToServer::Feed(vec![0; 4000]), ToServer::Name("A".into())] {
            room.receive(p1.id, message, now, &metrics).unwrap();
        }
    }
    assert_eq!([p2.queue.drain().count(), watcher.queue.drain().count()], [64, 64]);
    assert_eq!(watcher.end.try_recv(), Ok(End::TooSlow));
    assert_eq!(metrics.dropped.get(), 1000 - 64 + 1);
}

#[test]
fn a_players_activity_puts_off_expiry_and_a_watchers_does_not() {
    let (start, metrics) = (Instant::now(), Metrics::default());
    let minute = |minutes: u64| start + Duration::from_secs(60 * minutes);
    let (mut room, [p1, p2, watcher]) = match_with_a_watcher(start);
    room.receive(p2.id, ToServer::Beat { active: true }, minute(10), &metrics).unwrap();
    room.receive(p1.id, ToServer::Beat { active: false }, minute(20), &metrics).unwrap();
    room.receive(watcher.id, ToServer::Beat { active: true }, minute(20), &metrics).unwrap();
    assert_eq!([room.expire(minute(24)), room.expire(minute(25))], [None, Some(End::Expired)]);
}

#[test]
fn a_match_that_both_players_drop_out_of_is_kept_thirty_seconds_longer_than_they_try() {
    let start = Instant::now();
    let second = |seconds| start + Duration::from_secs(seconds);
    let (mut room, [p1, p2, _]) = match_with_a_watcher(start);
    room.disconnect(p1.id, start);
    assert_eq!(room.expire(second(600)), None);
    room.disconnect(p2.id, second(600));
    let given_up = 600 + u64::from(net::GIVE_UP_AFTER) / 1000;
    let kept = [29, 30].map(|more| (room.expire(second(given_up + more)), room.is_playing(1)));
    assert_eq!(kept, [(None, true), (None, false)]);
}

#[test]
fn both_seats_outlast_a_twelve_second_outage_and_a_browser_that_waits_as_long_again() {
    let start = Instant::now();
    let (mut room, [p1, p2, _]) = match_with_a_watcher(start);
    [p1, p2].iter().for_each(|player| room.disconnect(player.id, start));
    let back_at = start + Duration::from_secs(24);
    assert_eq!(room.expire(back_at), None);
    let seats = [2, 1].map(|token| {
        room.admit(&hello(token, Purpose::Return), address("127.0.0.1"), back_at).unwrap().view.borrow().seat
    });
    assert_eq!(seats, [Some(Side::P2), Some(Side::P1)]);
}

#[test]
fn after_a_late_answer_both_players_are_asked_again() {
    let start = Instant::now();
    let (mut room, [p1, p2, _]) = room_of_three(start);
    answer_ready_check(&mut room, &p2, start);
    let late = start + Duration::from_secs(6);
    answer_ready_check(&mut room, &p1, late);
    answer_ready_check(&mut room, &p1, late);
    assert!(!room.matches[0].started);
    answer_ready_check(&mut room, &p2, late);
    assert!(room.matches[0].started);
}

#[test]
fn an_answer_from_before_the_other_player_sat_down_does_not_count() {
    let now = Instant::now();
    let (mut room, [p1, p2, watcher]) = room_of_three(now);
    let earlier_check = p1.view.borrow().ready_check.unwrap();
    room.disconnect(p2.id, now);
    room.mark_ready(p1.id, earlier_check, now);
    answer_ready_check(&mut room, &watcher, now);
    assert!(!room.matches[0].started);
}

#[test]
fn a_host_who_is_away_lends_the_room_after_15_seconds_and_is_forgotten_after_two_minutes() {
    let start = Instant::now();
    let (mut room, [maker, ..]) = room_of_three(start);
    room.disconnect(maker.id, start);
    let standing = [14, 15, 119, 120].map(|seconds| {
        room.expire(start + Duration::from_secs(seconds));
        (room.host, room.people.len())
    });
    assert_eq!(standing, [(1, 3), (2, 3), (2, 3), (2, 2)]);
}

#[test]
fn a_tournament_goes_on_without_someone_who_never_comes_back() {
    let start = Instant::now();
    let (mut room, [host, second, third]) = room_of_three(start);
    room.command(host.id, Command::Format(Format::DoubleElimination), start).unwrap();
    [host, second].iter().for_each(|gone| room.disconnect(gone.id, start));
    assert_eq!(third.view.borrow().roster.champion, None);
    (120..122).for_each(|seconds| _ = room.expire(start + Duration::from_secs(seconds)));
    assert_eq!(third.view.borrow().roster.champion.as_ref().unwrap().id, 3);
}

#[test]
fn one_emote_a_second_is_passed_on() {
    let start = Instant::now();
    let (mut room, [p1, _, mut watcher]) = room_of_three(start);
    for tenths in 0..25 {
        room.command(p1.id, Command::Emote(0), start + Duration::from_millis(100 * tenths)).unwrap();
    }
    assert_eq!(watcher.queue.drain().count(), 3);
    assert_eq!(room.command(p1.id, Command::Emote(net::roster::EMOTES), start), Err(End::BadMessage));
}

#[test]
fn a_result_stays_up_for_four_seconds_and_stands_even_if_both_players_reload() {
    let (start, metrics) = (Instant::now(), Metrics::default());
    for reloads in [false, true] {
        let (mut room, [p1, _, watcher]) = match_with_a_watcher(start);
        room.command(p1.id, Command::Format(Format::WinnerStays), start).unwrap();
        room.receive(p1.id, ToServer::Concede(1), start, &metrics).unwrap();
        room.expire(start + Duration::from_secs(3));
        assert_eq!(watcher.view.borrow().seat, None);
        if reloads {
            [1, 2]
                .into_iter()
                .for_each(|token| drop(room.admit(&hello(token, Purpose::Join), address("127.0.0.1"), start)));
        } else {
            room.expire(start + Duration::from_secs(4));
        }
        assert_eq!((watcher.view.borrow().seat, room.person(2).unwrap().wins), (Some(Side::P1), 1));
    }
}
