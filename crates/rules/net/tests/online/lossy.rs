//! Whole matches over bad networks.

use net::wire::{Finish, Pace};
use net::{Match, Millis, Status, opening_state};
use oorandom::Rand32;
use sim::{EventKind, Game, Rules, Side, fx};

use crate::players::brawlers;
use crate::table::{Network, Table, play_offline};

fn any_network(seed: u64) -> Network {
    let mut random = Rand32::new(!seed);
    let mut up_to = |most: u32| random.rand_range(0..most + 1);
    Network { round_trip: up_to(250), jitter: up_to(40), loss_percent: up_to(10), repeat_percent: up_to(10) }
}

/// `MATCHES=49500 cargo test -p net equal_hashes -- --skip main_event` plays more. `MATCHES` sets the count for each duel.
fn matches_agree(game: Game, usual: u64) {
    let matches = std::env::var("MATCHES").map_or(usual, |count| count.parse().unwrap());
    let mut with_rollbacks_on_both_sides = 0;
    for seed in 0..matches {
        let (mut table, mut players) = (Table::new(game, any_network(seed), seed), brawlers(seed));
        let context = format!("seed {seed}, {:?}", table.network);
        while Side::BOTH.iter().any(|&side| table.confirmed(side).arena.phase.outcome().is_none()) {
            table.step(&mut players);
            assert!(table.now < if game == Game::MainEvent { 600_000 } else { 180_000 }, "no end: {context}");
        }
        // The side that learned of the end first has gone on a little.
        let ticks = table.ends.iter().map(|end| end.confirmed.len()).min().unwrap();
        let start = opening_state(game, seed).unwrap();
        let hashes = table.ends.each_ref().map(|end| play_offline(start, &end.confirmed[..ticks]).0.hash());
        assert_eq!(hashes[0], hashes[1], "{context}");
        for side in Side::BOTH {
            let end = &table.ends[side];
            let (offline, events) = play_offline(start, &end.confirmed);
            assert_eq!(table.confirmed(side).hash(), offline.hash(), "{context}");
            assert_eq!(table.status(side), Status::Running, "{context}");
            assert!(events.iter().any(|event| matches!(event, EventKind::Hit(_))), "no hit: {context}");
            let endings = end.shown.iter().filter(|event| matches!(event, EventKind::Over(_)));
            assert!(endings.eq([&EventKind::Over(offline.arena.phase.outcome().unwrap())]), "{context}");
        }
        let rolled_back = table.ends.iter().all(|end| end.game.readout(table.now).rollbacks > 0);
        // Two ticks of delay hide a trip of up to 33 ms.
        assert!(rolled_back || table.network.round_trip < 100, "no rollback: {context}");
        with_rollbacks_on_both_sides += u64::from(rolled_back);
    }
    assert!(with_rollbacks_on_both_sides > matches * 3 / 4, "{with_rollbacks_on_both_sides}");
}

#[test]
fn alien_fighter_matches_end_with_equal_hashes() {
    matches_agree(Game::AlienFighter, 500);
}

#[test]
fn model_duels_end_with_equal_hashes() {
    matches_agree(Game::ModelDuel, 500);
}

/// A match is twenty times as long as a round of the other duels.
#[test]
fn main_event_matches_end_with_equal_hashes() {
    matches_agree(Game::MainEvent, 40);
}

#[test]
fn a_corrupted_peer_is_reported_as_a_desync_on_both_sides() {
    for seed in 0..20 {
        let honest = opening_state(Game::ModelDuel, seed).unwrap();
        let mut corrupted = honest;
        let Rules::ModelDuel(rules) = &mut corrupted.rules else { unreachable!() };
        rules.tuning.light.damage = fx(99.0);
        let mut table = Table::starting_from([honest, corrupted], any_network(seed), seed);
        table.run(6000, &mut brawlers(seed));
        assert_eq!(Side::BOTH.map(|side| table.status(side)), [Status::Finished(Finish::Desync); 2], "seed {seed}");
    }
}

/// `change` is made to either end again and again, less than `longest_gap` apart.
fn stays_together_through(longest_gap: Millis, change: impl Fn(&mut Match, &mut Rand32)) {
    for seed in 0..20 {
        let (mut table, mut players) = (Table::new(Game::AlienFighter, any_network(seed), seed), brawlers(seed));
        let mut random = Rand32::new(seed);
        while table.now < 10_000 {
            change(&mut table.ends[random.rand_range(0..2) as usize].game, &mut random);
            table.run(random.rand_range(4..longest_gap), &mut players);
        }
        table.assert_agreed_for(400);
        assert_eq!(Side::BOTH.map(|side| table.status(side)), [Status::Running; 2], "seed {seed}");
    }
}

#[test]
fn changing_the_delay_at_any_moment_keeps_the_match_together() {
    stays_together_through(200, |game, random| game.chosen_delay = Some(random.rand_range(0..12) as u8));
}

#[test]
fn changing_the_pace_at_any_moment_keeps_the_match_together() {
    stays_together_through(2000, |game, random| game.pace.ticks_held = random.rand_range(0..9) as u8);
}

#[test]
fn the_slowest_pace_costs_a_match_no_speed_up_to_a_round_trip_of_200_ms() {
    for round_trip in [0, 100, 200] {
        let [usual, slowest] = [Pace::default(), Pace::SLOWEST].map(|pace| {
            let mut table = Table::new(Game::AlienFighter, Network::with_round_trip(round_trip), 1);
            table.run(2000, &mut brawlers(1));
            table.ends.iter_mut().for_each(|end| end.game.pace = pace);
            table.run(20_000, &mut brawlers(1));
            table.ends[0].game.timeline().newest().arena.tick
        });
        assert!(slowest + 6 >= usual, "{slowest} ticks for {usual} at {round_trip} ms");
    }
}
