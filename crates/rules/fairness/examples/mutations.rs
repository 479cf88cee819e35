//! Prints a line of JSON for each of COUNT random or damaged fighters' files: why it is refused, or the replay of a match.
//!
//! `tests/browser/mutated-fighters.long.mjs` holds the page to the same results.

use bots::main_event::simple::SimplePlan;
use bots::pairing::Player;
use fighters::file;
use replay::Recorder;
use serde_json::{Value, json};
use sim::main_event::{FighterId, MainEvent, ROSTER};
use sim::{Buttons, Events, Phase, Random, Side};

const NUMBERS: [&str; 16] =
    ["0", "1", "2", "7", "16", "30", "60", "120", "240", "255", "600", "1000", "65535", "-1", "-300", "1e30"];
const LETTERS: [char; 14] = ['(', ')', '"', ',', '[', ']', '>', '-', ':', '\n', '\0', 'é', '\\', '9'];

fn main() {
    let count = std::env::args().nth(1).and_then(|it| it.parse().ok()).unwrap_or(100);
    for seed in 0..count {
        let text = mutated(&mut Random::new(seed));
        let mut outcome = match file::read(&text) {
            Ok(table) => play(table.into(), seed),
            Err(mistake) => json!({ "text": text, "cause": mistake.cause }),
        };
        outcome["seed"] = seed.into();
        println!("{outcome}");
    }
}

fn mutated(random: &mut Random) -> String {
    let mut below = |count: usize| random.below(count as u32) as usize;
    let [own, other] = [(); 2].map(|()| ROSTER[below(ROSTER.len())].file().unwrap_or_default());
    let (mut text, kind) = (own.to_owned(), below(20));
    for _ in 0..=below(3) {
        let at = text.floor_char_boundary(below(text.len()));
        let until = |text: &str, from: usize, is_end: fn(char) -> bool| {
            text[from..].find(is_end).map_or(text.len(), |it| from + it)
        };
        match kind {
            0 => text = (0..=below(400)).map(|_| LETTERS[below(LETTERS.len())]).collect(),
            1..=4 => text.replace_range(
                at..text.floor_char_boundary(at + below(20)),
                &LETTERS[below(LETTERS.len())].to_string(),
            ),
            5..=7 => {
                let start = until(&text, at, |it| it == '\n');
                let end = until(&text, text.len().min(start + 1), |it| it == '\n');
                text.replace_range(start..end, other.lines().nth(below(80)).unwrap_or_default());
            }
            _ => {
                let start = until(&text, at, |it| it.is_ascii_digit());
                let end = until(&text, start, |it| !it.is_ascii_digit() && it != '.');
                text.replace_range(start..end, NUMBERS[below(NUMBERS.len())]);
            }
        }
    }
    text
}

/// Both sides press at random.
fn play(id: FighterId, seed: u64) -> Value {
    let (mut state, mut events) =
        (MainEvent::match_of([id, ROSTER[seed as usize % ROSTER.len()]], seed), Events::default());
    let mut players = Side::BOTH.map(|side| Player::Simple(SimplePlan::Mash).seated(side, seed));
    let (mut recorder, mut ticks) = (Recorder::new([replay::Player::Person; 2]), 0);
    state.arena.phase = Phase::Select;
    state.step([Buttons::START.into(); 2], &mut events);
    loop {
        let (before, inputs) = (state, players.each_mut().map(|play| play(&state)));
        state.step(inputs, &mut events);
        ticks += 1;
        if let Some(replay) = recorder.record(&before, inputs, &state) {
            let replay = replay.expect("a match ends long before a replay is full").to_text();
            return json!({ "replay": replay, "ticks": ticks, "hash": format!("{:016x}", state.hash()) });
        }
    }
}
