//! Two ends of a match in which every tick rolls back eight, as WebAssembly for `cargo xtask bench rollback` to time.

use std::collections::VecDeque;

use net::{Match, Route};
use oorandom::Rand32;
use sim::alien_fighter::{Alien, AlienFighter, TUNING};
use sim::main_event::{MainEvent, ROSTER};
use sim::{Buttons, EventKind, Fx, Game, Side, fx};
use wasm_bindgen::prelude::wasm_bindgen;

const TICKS_IN_FLIGHT: usize = 8;
/// Every button of a fight.
const FIGHTING: Buttons = Buttons(0x1ff);

#[wasm_bindgen]
pub struct Bout {
    ends: [Match; 2],
    /// For each tick, what each end sent.
    in_flight: VecDeque<[Vec<u8>; 2]>,
    random: Rand32,
    tick: u32,
    pub hits: u32,
}

#[wasm_bindgen]
impl Bout {
    /// `None` for a game that two cannot play.
    pub fn of(game: &str) -> Option<Bout> {
        sim::main_event::register();
        parts::Part::MainEvent.mark_arrived();
        let start = match Game::from_id(game)? {
            Game::AlienFighter => AlienFighter::round(TUNING, [Alien::Cyan, Alien::Magma], 1),
            Game::MainEvent => MainEvent::match_of([ROSTER[0], ROSTER[1]], 1),
            game => net::opening_state(game, 1)?,
        };
        let mut ends = Side::BOTH.map(|side| Match::new(start, side, 0));
        ends.iter_mut().for_each(|end| end.chosen_delay = Some(0));
        Some(Self { ends, in_flight: VecDeque::new(), random: Rand32::new(1), tick: 0, hits: 0 })
    }

    /// In each tick, each end reads a packet, finds its guess wrong, rolls back, runs on and writes a packet.
    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick += 1;
            let now = self.tick * 17;
            let arriving = (self.in_flight.len() == TICKS_IN_FLIGHT).then(|| self.in_flight.pop_front()).flatten();
            let sent = Side::BOTH.map(|side| {
                let end = &mut self.ends[side];
                if let Some(packets) = &arriving {
                    end.receive(&packets[side.other()], Route::Relay, now);
                }
                let gap = end.timeline().newest().arena.toward_opponent(side).x;
                let toward = if gap < Fx::ZERO { Buttons::LEFT } else { Buttons::RIGHT };
                let mashed = if gap.abs() < fx(3.0) { FIGHTING } else { Buttons::JUMP | Buttons::SHIELD };
                // Starts each next round, and spoils every guess.
                let rematch = Buttons::REMATCH.when(self.tick.is_multiple_of(2));
                let held = toward | rematch | (Buttons(self.random.rand_u32() as u16) & mashed);
                let events = end.advance(held.into(), now).events;
                self.hits += events.iter().filter(|event| matches!(event.kind, EventKind::Hit(_))).count() as u32;
                end.poll(now).map(|packet| packet.bytes).unwrap_or_default()
            });
            self.in_flight.push_back(sent);
        }
    }

    /// Of both ends together.
    pub fn rollbacks(&self) -> u32 {
        self.ends.iter().map(|end| end.readout(0).rollbacks).sum()
    }

    pub fn depth(&self) -> u32 {
        self.ends.iter().map(|end| end.readout(0).recent_rollback).min().unwrap_or(0)
    }
}
