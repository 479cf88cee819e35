//! Main Event's top computer against itself, as WebAssembly for `cargo xtask bench thinking` to time.

use bots::{Bot, Level};
use sim::main_event::{MainEvent, ROSTER};
use sim::{Events, Input, Phase, Side, State};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Bout {
    state: State,
    bots: [Bot; 2],
    input: Input,
}

#[wasm_bindgen]
impl Bout {
    pub fn between(p1: u8, p2: u8) -> Bout {
        sim::main_event::register();
        bots::main_event::register();
        parts::Part::MainEvent.mark_arrived();
        parts::Part::MainEventSolo.mark_arrived();
        let seed = u64::from(p1) * 10 + u64::from(p2);
        Self {
            state: MainEvent::match_of([p1, p2].map(|card| ROSTER[usize::from(card)]), seed),
            bots: Side::BOTH.map(|side| Bot::new(side, Level::TOP, seed)),
            input: Input::default(),
        }
    }

    /// P1 decides.
    pub fn think(&mut self) {
        self.input = self.bots[Side::P1].input(&self.state);
    }

    /// Plays the rest of the tick, and tells whether the match goes on.
    pub fn step(&mut self) -> bool {
        self.state.step([self.input, self.bots[Side::P2].input(&self.state)], &mut Events::default());
        self.state.arena.phase == Phase::Playing
    }
}
