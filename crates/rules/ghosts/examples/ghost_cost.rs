//! Learning a ghost and playing it, as WebAssembly for `cargo xtask bench ghosts` to time.

use bots::{Bot, Level};
use ghosts::bout::Bout;
use ghosts::{GhostPlayer, MOST_MATCHES, Observation, built_in, learn};
use replay::{Playback, Replay};
use sim::main_event::ROSTER;
use sim::{Events, Side, State};
use wasm_bindgen::prelude::wasm_bindgen;

/// The computer's matches with one fighter. Its play is more varied than a person's, and so takes longer to learn.
#[wasm_bindgen]
pub struct Matches {
    replays: Vec<Replay>,
    states: Vec<State>,
}

#[wasm_bindgen]
impl Matches {
    pub fn with(card: usize) -> Matches {
        sim::main_event::register();
        bots::main_event::register();
        parts::Part::MainEvent.mark_arrived();
        parts::Part::MainEventSolo.mark_arrived();
        let play = |seed: usize| {
            let mut bot = Bot::new(Side::P1, Level::ALL[2], seed as u64);
            Bout::against(built_in::all()[14 + seed].ghost(), seed as u64).play(ROSTER[card], |state| bot.input(state))
        };
        let replays: Vec<_> = (0..MOST_MATCHES).map(play).collect();
        let (mut playback, mut events) =
            (Playback::open(replays[0].clone()).expect("it has just been played"), Events::default());
        let states = std::iter::from_fn(|| playback.step(&mut events).then(|| *playback.state())).collect();
        Self { replays, states }
    }

    /// From the replays with these indices. It gives the ghost's text.
    pub fn learn(&self, from: usize, to: usize) -> String {
        let observe = |replay: &Replay| Observation::of(replay.clone(), Side::P1).expect("it is of Main Event");
        learn(&self.replays[from..to].iter().map(observe).collect::<Vec<_>>()).expect("it has attacked").ghost.to_text()
    }

    /// Has a ghost decide on each tick of a match, and gives how many there were.
    pub fn think(&self, text: &str) -> usize {
        let mut player =
            GhostPlayer::new(&ghosts::Ghost::from_text(text).expect("it has just been learnt"), Side::P1, 1);
        self.states.iter().map(|state| std::hint::black_box(player.input(state))).collect::<Vec<_>>().len()
    }
}
