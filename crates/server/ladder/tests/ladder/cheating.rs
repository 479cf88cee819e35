//! A changed page gains nothing, and costs an honest player nothing.

use std::time::Duration;

use ladder::referee::{Decision, Referee, Verdict};
use net::wire::{End, Finish, Inputs, Signal, ToServer};
use sim::Side::{P1, P2};
use sim::{Buttons, Input, Outcome, Side};

use crate::boards::store_win;
use crate::page::{Page, Ticket, begin, meet, tickets};
use crate::server::Server;
use crate::storage::Storage;

const WON: [i64; 3] = [1662, 1, 0];
const LOST: [i64; 3] = [1338, 0, 1];

on_both!(
    each_trick_loses_the_match_once,
    a_seat_needs_its_own_token_and_a_match_that_never_began_rates_nobody,
    walking_out_before_a_blow_rates_nobody_and_the_leaver_waits,
    one_opponent_cannot_be_farmed,
);

async fn walking_out_before_a_blow_rates_nobody_and_the_leaver_waits(storage: Storage) {
    let server = Server::on(&storage).await;
    for is_due in [|state: &sim::State| state.arena.tick > 0, |state: &sim::State| state.arena.tick > 300] {
        let [stayer, leaver] = [server.new_user(), server.new_user()];
        let (_, [mut one, mut other]) = begin(&server, [&stayer, &leaver], None, is_due).await;
        other.send(&ToServer::Leave).await;
        assert_eq!(one.wait_for_end().await, Some(End::CalledOff));
        assert_eq!([stayer.record(), leaver.record()], [[1500, 0, 0]; 2]);
        let (status, sentence) = leaver.call("PUT", "api/queue", serde_json::Value::Null).unwrap_err();
        assert!(status == 429 && sentence.starts_with("You walked out of your last match."), "{sentence}");
        for method in ["PUT", "DELETE"] {
            stayer.ok(method, "api/queue", serde_json::Value::Null);
        }
    }
}

async fn one_opponent_cannot_be_farmed(storage: Storage) {
    let server = Server::on(&storage).await;
    let [farmer, second_self, stranger] = [(); 3].map(|()| server.new_user());
    let mut ratings = Vec::new();
    for (id, opponent) in (1..).zip([&second_self; 5].into_iter().chain([&stranger])) {
        store_win(&server.database, id, [farmer.id, opponent.id], ladder::now()).await;
        ratings.push(farmer.record()[0]);
    }
    let gains: Vec<_> = ratings.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        ratings[0] == 1662 && ratings[4] <= 1700 && gains[..4].is_sorted_by(|one, next| one >= next),
        "{ratings:?}"
    );
    assert!(gains[4] > gains[0], "{ratings:?}");

    store_win(&server.database, 7, [second_self.id, farmer.id], ladder::now()).await;
    assert!(farmer.record()[0] < ratings[0]);
    for id in 8..40 {
        store_win(&server.database, id, [farmer.id, second_self.id], ladder::now()).await;
    }
    let most = 1700 + gains[4];
    assert!((ratings[0]..=most).contains(&farmer.record()[0]), "what was lost can be won back, and no more");
}

async fn each_trick_loses_the_match_once(storage: Storage) {
    let server = Server::on(&storage).await;
    let inputs = |first, count| ToServer::Inputs(Inputs { first, inputs: vec![Input::default(); count], lead: 0 });
    let tricks: [&dyn Fn(Side) -> Vec<ToServer>; 6] = [
        // Reporting that the other player left, twice.
        &|own| vec![ToServer::Finish(0, Finish::Left(own.other())); 2],
        &|_| vec![ToServer::Finish(0, Finish::Desync)],
        // Speaking to the other player behind the referee's back.
        &|_| vec![ToServer::Relay(vec![1, 2, 3])],
        &|_| vec![ToServer::Signal(Signal::Candidate("127.0.0.1".into()))],
        // Running far ahead, so that the other player seems to stall.
        &|_| vec![inputs(0, 1300)],
        // Stalling.
        &|_| Vec::new(),
    ];
    let mut matches = Vec::new();
    for trick in tricks {
        let (users, tickets, [mut honest, mut cheat]) = meet(&server).await;
        for message in trick(cheat.side) {
            cheat.send(&message).await;
        }
        let ending =
            tokio::spawn(
                async move { (tokio::join!(honest.play_out(None), cheat.wait_for_end()).0, honest.heard.len()) },
            );
        matches.push((users, tickets, ending));
    }
    for (users, tickets, ending) in matches {
        assert_eq!(ending.await.unwrap(), (Some(End::Decided), 3));
        assert_eq!(Page::open(&server, tickets[1]).await.err(), Some(Some(End::Unknown)));
        assert_eq!(users.map(|user| user.record()), [WON, LOST]);
    }
}

async fn a_seat_needs_its_own_token_and_a_match_that_never_began_rates_nobody(storage: Storage) {
    let server = Server::on(&storage).await;
    let users = [server.new_user(), server.new_user()];
    let [ticket, _] = tickets(users.each_ref()).await;
    let forged = Ticket { token: [0; 16], ..ticket };
    assert_eq!(Page::open(&server, forged).await.err(), Some(Some(End::Unknown)));
    let mut alone = Page::open(&server, ticket).await.unwrap();
    assert_eq!(Page::open(&server, forged).await.err(), Some(Some(End::Unknown)));
    assert_eq!(alone.play_out(None).await, Some(End::CalledOff));
    users.iter().for_each(|user| drop(user.ok("PUT", "api/queue", serde_json::Value::Null)));
    assert_eq!(users.map(|user| user.record()), [[1500, 0, 0]; 2]);
}

/// A referee on a clock that the test moves.
struct Table {
    referee: Referee,
    sent: [u32; 2],
}

impl Table {
    fn new() -> Self {
        Self { referee: Referee::new(1, Duration::from_secs(15)), sent: [0; 2] }
    }

    /// With P2 already hurt.
    fn after_a_blow() -> Self {
        let mut table = Self::new();
        (0..40).for_each(|_| assert!(table.quarter_second([15; 2], [true; 2]).is_none()));
        table
    }

    /// Each side sends this many inputs, as far as an honest page would before it stalls. P1 walks in and kicks.
    fn quarter_second(&mut self, counts: [u32; 2], is_connected: [bool; 2]) -> Option<Decision> {
        for (turn, side) in (0..15).flat_map(|turn| Side::BOTH.map(|side| (turn, side))) {
            let first = self.sent[side];
            if turn < counts[side] && first < self.sent[side.other()] + 15 {
                let held = match side {
                    _ if first == 0 => Buttons::ATTACK,
                    P1 if first.is_multiple_of(50) => sim::main_event::commands::HEAVY,
                    P1 if first % 50 < 45 => Buttons::RIGHT,
                    _ => Buttons::NONE,
                };
                self.referee.take(side, Inputs { first, inputs: vec![held.into()], lead: 0 }).unwrap();
                self.sent[side] += 1;
            }
        }
        self.referee.check(Duration::from_millis(250), is_connected)
    }

    /// Gives the decision, and after how many quarter seconds it came.
    fn run(&mut self, counts: impl Fn(u32) -> [u32; 2]) -> (Option<(Outcome, bool)>, u32) {
        let (decision, turns) =
            (1..).find_map(|turn| self.quarter_second(counts(turn), [true; 2]).zip(Some(turn))).unwrap();
        let Decision::Rated(Verdict { outcome, is_forfeit, .. }) = decision else { return (None, turns) };
        (Some((outcome, is_forfeit)), turns)
    }
}

#[test]
fn a_stall_loses_after_15_seconds_and_so_do_a_trickle_and_stall_after_stall() {
    let forfeit = Some((Outcome::Winner(P2), true));
    assert_eq!(Table::after_a_blow().run(|turn| [if turn <= 8 { 15 } else { 0 }, 15]), (forfeit, 8 + 60));
    assert_eq!(Table::after_a_blow().run(|turn| [if turn <= 8 { 15 } else { 1 }, 15]), (forfeit, 8 + 60));
    assert_eq!(Table::after_a_blow().run(|turn| [if turn % 50 == 1 { 15 } else { 0 }, 15]), (forfeit, 184));
}

#[test]
fn inputs_that_come_six_at_a_time_are_no_stall_while_the_match_keeps_over_half_speed() {
    let in_batches = |turn| [if turn % 2 == 0 { 6 } else { 12 }, 15];
    assert_eq!(Table::after_a_blow().run(in_batches).0, Some((Outcome::Winner(P1), false)));
    assert_eq!(Table::after_a_blow().run(|_| [6, 15]).0, Some((Outcome::Winner(P2), true)));
}

#[test]
fn leaving_before_the_last_hit_loses_and_leaving_after_it_does_not() {
    let (played, turns) = Table::new().run(|_| [15; 2]);
    assert_eq!(played, Some((Outcome::Winner(P1), false)));
    // The referee decides at the last hit.
    assert_eq!(
        Table::new().run(|turn| [15, if turn < turns - 4 { 15 } else { 0 }]).0,
        Some((Outcome::Winner(P1), true))
    );
    assert_eq!(Table::new().run(|turn| [if turn <= turns { 15 } else { 0 }, 15]).0, played);
}

#[test]
fn no_page_is_given_the_inputs_to_reach_the_end_until_the_result_is_safe() {
    let mut table = Table::new();
    let last_hit_by = 15 * table.run(|_| [15; 2]).1;
    (0..20).for_each(|_| drop(table.quarter_second([15; 2], [true; 2])));
    let given = |table: &Table| (0..).take_while(|&tick| table.referee.inputs_of(P1, tick).is_some()).count() as u32;
    assert!(given(&table) <= last_hit_by + 64);
    table.referee.note_result_safe();
    assert!(table.referee.have_both_seen_the_end() && given(&table) > last_hit_by + 150);
}

#[test]
fn when_both_players_are_cut_off_nobody_is_rated() {
    let mut table = Table::after_a_blow();
    table.quarter_second([15, 9], [true; 2]);
    assert!(matches!((0..).find_map(|_| table.quarter_second([0; 2], [false; 2])), Some(Decision::Unrated)));
}

#[test]
fn an_input_once_taken_is_never_changed_and_is_only_ever_the_senders_own() {
    let mut referee = Referee::new(1, Duration::from_secs(15));
    let inputs = |held: Buttons| Inputs { first: 0, inputs: vec![held.into(); 3], lead: 0 };
    referee.take(P1, inputs(Buttons::LEFT)).unwrap();
    referee.take(P1, inputs(Buttons::RIGHT)).unwrap();
    assert_eq!([referee.inputs_of(P1, 0), referee.inputs_of(P2, 0)], [Some(inputs(Buttons::LEFT)), None]);
    assert!(referee.take(P1, Inputs { first: 4, ..inputs(Buttons::LEFT) }).is_err());
}
