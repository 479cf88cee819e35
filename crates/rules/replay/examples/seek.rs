//! Times opening a replay and seeking in it, as shares of a 60 Hz frame.
//!
//! `cargo run --release -p replay --example seek`

use std::hint::black_box;
use std::time::{Duration, Instant};

use bots::{Bot, Level};
use replay::{Error, Playback, Player, Recorder, Replay};
use sim::alien_fighter::{Alien, AlienFighter, TUNING, Tuning};
use sim::{Events, Fx, Random, Side};

/// A round between two computers at level 5, tuned so that neither is hurt.
fn fight(minutes: u32) -> Result<Vec<u8>, Error> {
    let mut tuning = Tuning { contact_damage_per_second: Fx::ZERO, ..TUNING };
    for stats in &mut tuning.aliens {
        (stats.strike_damage, stats.blast_damage) = (Fx::ZERO, Fx::ZERO);
    }
    let (mut state, mut events) = (AlienFighter::round(tuning, [Alien::Cyan, Alien::Toxic], 7), Events::default());
    let mut bots = Side::BOTH.map(|side| Bot::new(side, Level::TOP, 7));
    let mut recorder = Recorder::new([Player::Computer(5); 2]);
    for _ in 0..minutes * 60 * 60 {
        let (before, inputs) = (state, bots.each_mut().map(|bot| bot.input(&state)));
        state.step(inputs, &mut events);
        recorder.record(&before, inputs, &state);
    }
    Ok(recorder.so_far(&state)?.to_bytes())
}

fn frames(time: Duration) -> f64 {
    time.as_secs_f64() * 60.0
}

fn main() -> Result<(), Error> {
    println!("minutes    bytes  open (frames)  median seek  99th percentile");
    for minutes in [1, 10, 240] {
        let bytes = fight(minutes)?;
        let began = Instant::now();
        let mut playback = Playback::open(Replay::from_bytes(&bytes)?)?;
        let open = frames(began.elapsed());

        let mut random = Random::new(7);
        let mut seeks = [(); 2000].map(|()| {
            let began = Instant::now();
            playback.seek(random.below(playback.replay().ticks() + 1));
            black_box(playback.state());
            began.elapsed()
        });
        seeks.sort();
        let [median, high] = [50, 99].map(|percent| frames(seeks[seeks.len() * percent / 100]));
        println!("{minutes:7} {:8} {open:14.2} {median:12.4} {high:16.4}", bytes.len());
    }
    Ok(())
}
