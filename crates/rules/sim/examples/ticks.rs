//! Times a tick of each game's rules, and counts what it allocates.
//!
//! `cargo xtask bench rules`

use std::hint::black_box;
use std::time::Instant;

use sim::{Buttons, EventKind, Events, Game, Input, Phase, Random, State, fx};

const TICKS: usize = 1_000_000;
const HELD_FOR: usize = 8;
const KEYS: [Buttons; 9] = {
    use Buttons as B;
    [B::LEFT, B::RIGHT, B::UP, B::DOWN, B::JUMP, B::ATTACK, B::SPECIAL, B::BLAST, B::SHIELD]
};

/// Two players who mash, and start the next round at once. Gives their inputs, and the hits and ticks of play in them.
fn script(game: Game) -> (Vec<[Input; 2]>, usize, usize) {
    let (mut state, mut events, mut random) = (State::new(game, 7), Events::default(), Random::new(7));
    let (mut inputs, mut held, mut hits, mut in_play) = (Vec::new(), [Buttons::NONE; 2], 0, 0);
    for tick in 0..TICKS {
        if tick % HELD_FOR == 0 {
            held = held.map(|_| KEYS.into_iter().filter(|_| random.chance(fx(0.3))).fold(Buttons::NONE, Buttons::with));
        }
        let onward = match state.arena.phase {
            Phase::Playing => None,
            _ if tick % 2 == 0 => Some(Buttons::NONE),
            Phase::Over(_) => Some(Buttons::REMATCH),
            _ => Some(Buttons::ATTACK.with(Buttons::START)),
        };
        inputs.push(held.map(|buttons| Input::from(onward.unwrap_or(buttons))));
        state.step(inputs[tick], &mut events);
        hits += events.kinds().filter(|kind| matches!(kind, EventKind::Hit(_))).count();
        in_play += usize::from(onward.is_none());
    }
    (inputs, hits, in_play)
}

fn main() {
    println!("game             ticks a second  µs a tick  allocations   hits  in play");
    for game in Game::ALL {
        let (inputs, hits, in_play) = script(game);
        let (mut state, mut events) = (State::new(game, 7), Events::default());
        let began = Instant::now();
        let allocations = allocation_counter::measure(|| {
            inputs.iter().for_each(|&inputs| black_box(&mut state).step(inputs, &mut events));
        });
        let tick = began.elapsed().as_secs_f64() / TICKS as f64;
        let (name, allocations, percent) = (game.id(), allocations.count_total, in_play * 100 / TICKS);
        println!("{name:16} {:14.0} {:10.3} {allocations:12} {hits:6} {percent:7}%", 1.0 / tick, tick * 1e6);
    }
}
