//! Stalls, hidden tabs, leaving, and the choice of route.

use net::wire::{End, Finish};
use net::{Route, Status};
use sim::Side::{P1, P2};
use sim::{Game, Side};

use crate::players::{brawlers, idle};
use crate::table::{Network, Table};

fn under_way() -> Table {
    let mut table = Table::new(Game::AlienFighter, Network::with_round_trip(60), 1);
    assert_eq!(table.status(P1), Status::Connecting);
    table.run(2000, &mut brawlers(1));
    assert_eq!(table.status(P1), Status::Running);
    table
}

fn set_relay(table: &mut Table, works: bool) {
    table.ends.iter_mut().for_each(|end| end.relay_works = works);
}

#[track_caller]
fn assert_play_goes_on(table: &mut Table) {
    let before = table.ends[P1].confirmed.len();
    table.run(2000, &mut brawlers(2));
    table.assert_agreed_for(before + 90);
    assert_eq!(Side::BOTH.map(|side| table.status(side)), [Status::Running; 2]);
}

#[test]
fn a_dropped_connection_is_noticed_within_a_second_and_resumes_within_fifteen() {
    let mut table = under_way();
    set_relay(&mut table, false);
    table.run(1000, &mut brawlers(3));
    assert_eq!(table.status(P1), Status::Interrupted { seconds_left: 15 });
    table.run(13_800, &mut brawlers(4));
    assert_eq!(table.status(P2), Status::Interrupted { seconds_left: 1 });
    set_relay(&mut table, true);
    assert_play_goes_on(&mut table);
}

#[test]
fn after_fifteen_seconds_the_match_is_lost_for_good() {
    let mut table = under_way();
    set_relay(&mut table, false);
    table.run(15_100, &mut idle);
    set_relay(&mut table, true);
    table.run(1000, &mut idle);
    assert_eq!(Side::BOTH.map(|side| table.status(side)), [Status::Finished(Finish::Lost); 2]);
}

#[test]
fn a_hidden_tab_is_shown_as_away_for_as_long_as_it_answers() {
    let mut table = under_way();
    (table.ends[P2].ticking, table.ends[P2].game.away) = (false, true);
    table.run(200, &mut idle);
    assert_eq!(table.status(P1), Status::Away);
    table.run(60_000, &mut idle);
    assert_eq!(table.status(P1), Status::Away);
    (table.ends[P2].ticking, table.ends[P2].game.away) = (true, false);
    assert_play_goes_on(&mut table);
}

#[test]
fn a_player_who_answers_but_does_not_tick_is_waited_for_within_a_second() {
    let mut table = under_way();
    table.ends[P2].ticking = false;
    table.run(1000, &mut idle);
    assert_eq!(table.status(P1), Status::Waiting);
}

#[test]
fn a_peer_that_leaves_while_fully_caught_up_ends_the_match_cleanly() {
    let mut table = Table::new(Game::AlienFighter, Network::default(), 1);
    table.run(1000, &mut idle);
    let timeline = table.ends[P1].game.timeline();
    assert_eq!(timeline.confirmed(), timeline.newest());
    table.ends[P2].game.finish(Finish::Left(P2));
    table.run(20, &mut idle);
    let last = *table.confirmed(P1);
    // P1 goes on ticking, and sending to nobody.
    table.ends[P2].relay_works = false;
    table.run(20_000, &mut brawlers(1));
    assert_eq!(table.status(P1), Status::Finished(Finish::Left(P2)));
    assert_eq!(*table.confirmed(P1), last);
}

#[test]
fn play_moves_to_a_direct_channel_and_back_when_it_fails_even_one_way() {
    let mut table = under_way();
    let routes = |table: &Table| table.ends.each_ref().map(|end| end.game.readout(table.now).route);
    assert_eq!(routes(&table), [Route::Relay; 2]);
    table.ends.iter_mut().for_each(|end| end.direct_works = true);
    table.run(300, &mut idle);
    set_relay(&mut table, false);
    assert_play_goes_on(&mut table);
    assert_eq!(routes(&table), [Route::Direct; 2]);

    set_relay(&mut table, true);
    table.ends[P1].direct_works = false;
    table.run(700, &mut idle);
    assert_eq!(routes(&table), [Route::Relay; 2]);
    assert_play_goes_on(&mut table);
}

#[test]
fn every_ending_has_a_close_code_of_its_own() {
    assert_eq!(End::DifferentVersion.code(), 4000);
    assert_eq!(End::ALL.map(|end| End::from_code(end.code())), End::ALL.map(Some));
    assert_eq!([1000, 1006, 4999].map(End::from_code), [None; 3]);
}
