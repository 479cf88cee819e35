//! Plays 10,000 scripted ticks of a game, and prints the keys and the final hash as JSON for a browser to match.
//!
//! `cargo run -p sim --example scripted_run -- alien-fighter`

use std::process::ExitCode;

use sim::main_event::{Happening, commands};
use sim::{Buttons, EventKind, Events, Fx, Game, Input, Phase, Random, Side, State, fx};

const SEED: u64 = 7;
const TICKS: u32 = 10_000;
const LONGEST_HOLD: u32 = 24;

/// A `KeyboardEvent.code`, and what it gives by default.
type Key = (&'static str, Side, Buttons);

const MENU_KEYS: [Key; 2] =
    [("Enter", Side::P1, Buttons::START.with(Buttons::BACK)), ("KeyR", Side::P1, Buttons::REMATCH)];

fn keys_of(game: Game) -> &'static [Key] {
    use Side::{P1, P2};
    match game {
        Game::AlienFighter => &[
            ("KeyA", P1, Buttons::LEFT),
            ("KeyD", P1, Buttons::RIGHT),
            ("KeyW", P1, Buttons::JUMP),
            ("KeyF", P1, Buttons::ATTACK),
            ("KeyG", P1, Buttons::SPECIAL),
            ("KeyH", P1, Buttons::BLAST),
            ("KeyT", P1, Buttons::SHIELD),
            ("ArrowLeft", P2, Buttons::LEFT),
            ("ArrowRight", P2, Buttons::RIGHT),
            ("ArrowUp", P2, Buttons::JUMP),
            ("KeyK", P2, Buttons::ATTACK),
            ("KeyL", P2, Buttons::SPECIAL),
            ("Semicolon", P2, Buttons::BLAST),
            ("KeyO", P2, Buttons::SHIELD),
        ],
        Game::MainEvent => &[
            ("KeyA", P1, Buttons::LEFT),
            ("KeyD", P1, Buttons::RIGHT),
            ("KeyW", P1, Buttons::UP),
            ("KeyS", P1, Buttons::DOWN),
            ("KeyF", P1, commands::LIGHT),
            ("KeyG", P1, commands::HEAVY),
            ("KeyH", P1, commands::SPECIAL),
            ("KeyT", P1, commands::THROW),
            ("KeyY", P1, commands::SUPER),
            ("ArrowLeft", P2, Buttons::LEFT),
            ("ArrowRight", P2, Buttons::RIGHT),
            ("ArrowUp", P2, Buttons::UP),
            ("ArrowDown", P2, Buttons::DOWN),
            ("KeyK", P2, commands::LIGHT),
            ("KeyL", P2, commands::HEAVY),
            ("Semicolon", P2, commands::SPECIAL),
            ("KeyO", P2, commands::THROW),
            ("KeyI", P2, commands::DASH),
        ],
        Game::ModelDuel => &[
            ("KeyW", P1, Buttons::UP),
            ("KeyS", P1, Buttons::DOWN),
            ("KeyA", P1, Buttons::LEFT),
            ("KeyD", P1, Buttons::RIGHT),
            ("Space", P1, Buttons::JUMP),
            ("KeyJ", P1, Buttons::ATTACK),
            ("KeyK", P1, Buttons::SPECIAL),
        ],
        Game::TrumpVsBiden => {
            &[("KeyA", P1, Buttons::LEFT), ("KeyD", P1, Buttons::RIGHT), ("Space", P1, Buttons::ATTACK)]
        }
    }
}

/// How likely a key is to be held next. Players close in and attack, so that the run is full of hits.
fn chance_of(state: &State, (_, side, buttons): Key) -> Fx {
    let flight_time = fx(if state.game() == Game::TrumpVsBiden { 0.8 } else { 0.0 });
    let lead = state.arena.bodies[side.other()].velocity.x * flight_time;
    let leads_to_opponent = buttons.direction().x * (state.arena.toward_opponent(side).x + lead) > Fx::ZERO;
    fx(match (state.arena.phase, buttons) {
        (Phase::Select, Buttons::ATTACK) => 0.4,
        (Phase::Over(_), Buttons::REMATCH) => 0.5,
        (Phase::Playing, Buttons::ATTACK) => 0.5,
        (Phase::Playing, _) if leads_to_opponent => 0.7,
        (Phase::Select, _) if buttons.has(Buttons::START) => 0.5,
        _ => 0.15,
    })
}

fn scripted_run(game: Game) -> String {
    let (mut state, mut events) = (State::new(game, SEED), Events::default());
    let mut random = Random::new(SEED + 1);
    let (mut holds, mut hits) = (Vec::new(), 0);
    let mut rounds = 0;
    while state.arena.tick < TICKS {
        let (mut inputs, mut codes) = ([Input::default(); 2], Vec::new());
        for &key @ (code, side, buttons) in keys_of(game).iter().chain(&MENU_KEYS) {
            if random.chance(chance_of(&state, key)) {
                inputs[side].held |= buttons;
                codes.push(format!("\"{code}\""));
            }
        }
        let ticks = (1 + random.below(LONGEST_HOLD)).min(TICKS - state.arena.tick);
        for _ in 0..ticks {
            state.step(inputs, &mut events);
            // Main Event is over only after several rounds.
            let ends_round = |kind: &EventKind| match kind {
                EventKind::MainEvent(Happening::RoundDecided(_)) => true,
                EventKind::Over(_) => game != Game::MainEvent,
                _ => false,
            };
            rounds += events.kinds().filter(ends_round).count();
            hits += events.kinds().filter(|kind| matches!(kind, EventKind::Hit(_))).count();
        }
        holds.push(format!("[{ticks},[{}]]", codes.join(",")));
    }
    format!(r#"{{"keys":[{}],"hits":{hits},"rounds":{rounds},"hash":"{:016x}"}}"#, holds.join(","), state.hash())
}

fn main() -> ExitCode {
    let Some(game) = std::env::args().nth(1).and_then(|id| Game::from_id(&id)) else {
        eprintln!("usage: scripted_run {}", Game::ALL.map(Game::id).join(" | "));
        return ExitCode::FAILURE;
    };
    println!("{}", scripted_run(game));
    ExitCode::SUCCESS
}
