//! Bytes that no honest player sends.

use net::{Route, Status, wire};
use oorandom::Rand32;
use sim::Game;
use sim::Side::{P1, P2};

use crate::players::brawlers;
use crate::table::{Network, Table};

/// A packet as `rollback/packet.rs` lays it out, holding one GGRS input message under the sender's own magic number.
fn inputs_packet(honest: &[u8], disconnect: bool, first: i32, acknowledged: i32, packed: &[u8]) -> Vec<u8> {
    type Header = (u32, u32, Option<u32>, i16, bool, bool, Option<u8>);
    let (header, _, magic): (Header, u8, u16) = wire::decode(honest).unwrap();
    wire::encode(&(header, 1u8, magic, 2u8, vec![(false, 0); 2], disconnect, first, acknowledged, packed))
}

/// That many inputs, each the same as the one before, in GGRS's run-length code.
fn repeats(count: usize) -> Vec<u8> {
    [1 << 1, 4, 5 << 2 | 1].repeat(count)
}

#[test]
fn packets_that_would_make_ggrs_panic_are_dropped_and_play_goes_on() {
    let (mut table, mut players) = (Table::new(Game::ModelDuel, Network::default(), 1), brawlers(1));
    table.run(1000, &mut players);
    let (honest, tick) = (table.ends[P2].last_sent.clone(), table.confirmed(P1).arena.tick as i32);
    let packets = [
        Vec::new(),
        vec![0xff; 100_000],
        honest[..honest.len() - 1].to_vec(),
        inputs_packet(&honest, false, tick, tick, &[0x80]),
        inputs_packet(&honest, false, tick, tick, &[40, 1]),
        inputs_packet(&honest, false, tick, tick, &[0xfd, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f]),
        inputs_packet(&honest, false, tick, tick + 128, &repeats(128)),
        inputs_packet(&honest, false, i32::MAX, tick, &repeats(2)),
        inputs_packet(&honest, true, tick, tick, &repeats(1)),
    ];
    for packet in packets {
        table.ends[P1].game.receive(&packet, Route::Relay, table.now);
        table.run(40, &mut players);
    }
    table.run(1000, &mut players);
    table.assert_agreed_for(130);
    assert_eq!(table.status(P1), Status::Running);
}

#[test]
fn a_peer_that_sends_inputs_but_acknowledges_none_only_stalls_the_match() {
    let mut table = Table::new(Game::ModelDuel, Network::default(), 1);
    table.run(1000, &mut brawlers(1));
    let (honest, start) = (table.ends[P2].last_sent.clone(), table.confirmed(P1).arena.tick as i32);
    for tick in start..start + 300 {
        let game = &mut table.ends[P1].game;
        game.receive(&inputs_packet(&honest, false, tick, start, &repeats(1)), Route::Relay, table.now);
        game.advance(Default::default(), table.now);
    }
    // The forged packets are well formed, so the first of them count.
    let gained = table.confirmed(P1).arena.tick as i32 - start;
    assert!((15..30).contains(&gained), "{gained}");
}

#[test]
fn no_mutation_of_a_real_packet_panics() {
    let mut ticks = 0;
    for seed in 0..200 {
        let (mut table, mut players) =
            (Table::new(Game::ModelDuel, Network::with_round_trip(80), seed), brawlers(seed));
        let mut random = Rand32::new(seed);
        while table.now < 2000 {
            table.step(&mut players);
            let mut packet = table.ends[P2].last_sent.clone();
            // The header is left alone, or the first mutation to say "finished" would end the trial.
            let at = random.rand_range(packet.len().min(12) as u32 - 1..packet.len() as u32) as usize;
            packet[at] =
                if seed % 2 == 0 { random.rand_u32() as u8 } else { packet[at] ^ 1 << random.rand_range(0..8) };
            table.ends[P1].game.receive(&packet, Route::Relay, table.now);
        }
        ticks += table.confirmed(P1).arena.tick;
    }
    assert!(ticks > 200 * 20, "the matches hardly began: {ticks} ticks");
}
