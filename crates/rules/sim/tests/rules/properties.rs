//! What holds whatever the players press.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};
use sim::Side::{P1, P2};
use sim::alien_fighter::Alien;
use sim::main_event::{MainEvent, Part};
use sim::{Body, Buttons, EventKind, Events, Game, Input, Outcome, Phase, Side, State, Vector};

use crate::bout::*;

type Script = Vec<[Input; 2]>;

/// In postcard: zero, `u16::MAX`, `i32::MAX`, and `i32::MIN` or `u32::MAX`.
const EXTREMES: [&[u8]; 4] = [&[0], &[0xff, 0xff, 3], &[0xfe, 0xff, 0xff, 0xff, 0xf], &[0xff, 0xff, 0xff, 0xff, 0xf]];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

/// Any buttons at all, each set held for a while as a person would.
fn script() -> impl Strategy<Value = Script> {
    let input = any::<[u16; 2]>().prop_map(|[held, again]| Input { held: Buttons(held), repressed: Buttons(again) });
    vec(([input.clone(), input], 1..25usize), 80)
        .prop_map(|holds| holds.into_iter().flat_map(|(inputs, ticks)| std::iter::repeat_n(inputs, ticks)).collect())
}

fn opening() -> impl Strategy<Value = State> {
    let game = (0..Game::ALL.len(), any::<u64>()).prop_map(|(game, seed)| State::new(Game::ALL[game], seed));
    prop_oneof![3 => game, 1 => Just(Bout::versus().state)]
}

fn play(mut state: State, script: &[[Input; 2]]) -> State {
    let mut events = Events::default();
    for &inputs in script {
        state.step(inputs, &mut events);
    }
    state
}

fn mirror_input(input: Input) -> Input {
    let flip = |buttons: Buttons| {
        buttons.without(LEFT | RIGHT) | LEFT.when(buttons.has(RIGHT)) | RIGHT.when(buttons.has(LEFT))
    };
    Input { held: flip(input.held), repressed: flip(input.repressed) }
}

fn mirror_body(body: Body) -> Body {
    let flip = |vector: Vector| Vector { x: -vector.x, ..vector };
    Body { position: flip(body.position), velocity: flip(body.velocity), knockback: flip(body.knockback), ..body }
}

/// Plays a script and its mirror image side by side, and gives the number of hits.
fn play_mirrored(mut state: State, mut mirrored: State, script: Script) -> Result<usize, TestCaseError> {
    let (mut events, mut hits) = (Events::default(), 0);
    for inputs in script {
        // The cards at player select do not swap sides.
        let [p1, p2] = inputs.map(|input| Input { held: input.held.without(Buttons::BACK), ..input });
        mirrored.step([mirror_input(p2), mirror_input(p1)], &mut events);
        state.step([p1, p2], &mut events);
        hits += events.kinds().filter(|kind| matches!(kind, EventKind::Hit(_))).count();
        let (arena, other) = (&state.arena, &mirrored.arena);
        prop_assert_eq!(arena.bodies, [other.bodies[P2], other.bodies[P1]].map(mirror_body));
        prop_assert_eq!(arena.score, [other.score[P2], other.score[P1]]);
        prop_assert_eq!(arena.projectiles.len(), other.projectiles.len());
        let swapped = match other.phase {
            Phase::Over(Outcome::Winner(side)) => Phase::Over(Outcome::Winner(side.other())),
            phase => phase,
        };
        prop_assert_eq!(arena.phase, swapped);
    }
    Ok(hits)
}

#[track_caller]
fn check_mirrored(state: State, mirrored: State, cases: u32) {
    let hits = Cell::new(0);
    let case = |script| play_mirrored(state, mirrored, script).map(|more| hits.set(hits.get() + more));
    TestRunner::new(seeded(cases)).run(&script(), case).unwrap();
    assert!(hits.get() > 2 * cases as usize, "only {} hits", hits.get());
}

#[test]
fn mirrored_alien_fighter_inputs_give_the_mirrored_result() {
    let round = |p1, p2| Bout::between(p1, p2).at_close_range().tick(1).state;
    for a in Alien::ALL {
        for b in Alien::ALL {
            check_mirrored(round(a, b), round(b, a), 10);
        }
    }
}

#[test]
fn mirrored_versus_inputs_give_the_mirrored_result() {
    let state = Bout::versus().at(0.0, 0.0).state;
    check_mirrored(state, state, 48);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn bounds_and_health_hold(mut state in opening(), script in script()) {
        let (max_x, max_z, max_health) = match state.game() {
            Game::AlienFighter => (11.0, 0.0, 100.0),
            Game::ModelDuel => (11.0, 11.0, 100.0),
            Game::TrumpVsBiden => (9.5, 5.0, 5.0),
            Game::MainEvent => (7.5, 0.0, 1200.0),
        };
        let mut events = Events::default();
        for inputs in script {
            state.step(inputs, &mut events);
            for Body { position, health, .. } in state.arena.bodies {
                prop_assert!(position.x.to_f64().abs() <= max_x && position.z.to_f64().abs() <= max_z);
                prop_assert!(position.y.to_f64() >= 0.0 && (0.0..=max_health).contains(&health.to_f64()));
            }
            let anyone_is_down = state.arena.bodies.iter().any(Body::is_down);
            prop_assert_eq!(state.arena.phase.outcome().is_some(), anyone_is_down);
        }
    }

    #[test]
    fn events_account_for_all_health_lost(mut state in opening(), script in script()) {
        let mut events = Events::default();
        for inputs in script {
            let mut health = state.arena.bodies.map(|body| body.health);
            // Between its rounds, Main Event's health follows the choice of fighter.
            let is_fighting = MainEvent::of(&state).is_none_or(|rules| rules.part == Part::Fighting);
            state.step(inputs, &mut events);
            if !is_fighting {
                continue;
            }
            for kind in events.kinds() {
                match kind {
                    EventKind::HealthChanged { side, by } => health[side] += by,
                    EventKind::Started { .. } | EventKind::Reset => health = Side::BOTH.map(|side| state.full_health(side)),
                    _ => {}
                }
            }
            prop_assert_eq!(health, Side::BOTH.map(|side| state.arena.bodies[side].health));
        }
    }

    #[test]
    fn the_same_seed_and_inputs_give_the_same_hash(state in opening(), script in script()) {
        let hash = play(state, &script).hash();
        prop_assert_eq!(hash, play(state, &script).hash());
        prop_assert_ne!(hash, play(state, &script[1..]).hash());
    }

    #[test]
    fn a_saved_state_plays_on_to_the_same_result(state in opening(), script in script(), pause: Index) {
        let (before, after) = script.split_at(pause.index(script.len()));
        let mut buffer = [0; 2048];
        let saved = postcard::to_slice(&play(state, before), &mut buffer).unwrap();
        prop_assert_eq!(play(postcard::from_bytes(saved).unwrap(), after), play(state, &script));
    }

    #[test]
    fn no_state_that_decodes_can_panic(
        state in opening(),
        script in script(),
        mutations in vec(vec((any::<Index>(), any::<u8>(), any::<bool>()), 1..5), 100),
    ) {
        let mut buffer = [0; 2048];
        let saved = postcard::to_slice(&play(state, &script[..300]), &mut buffer).unwrap();
        let mut decoded = 0;
        for edits in mutations {
            let mut bytes = saved.to_vec();
            for (place, byte, to_extreme) in edits {
                let start = place.index(bytes.len());
                if to_extreme {
                    // Swaps the rest of one variable-length number for one at the end of its range.
                    let length = bytes[start..].iter().take_while(|&&byte| byte >= 0x80).count();
                    let extreme = EXTREMES[usize::from(byte) % EXTREMES.len()];
                    bytes.splice(start..(start + length + 1).min(bytes.len()), extreme.iter().copied());
                } else {
                    bytes[start] = byte;
                }
            }
            if let Ok(mutant) = postcard::from_bytes::<State>(&bytes) {
                decoded += 1;
                prop_assert_eq!(play(mutant, &script[300..500]).arena.tick, mutant.arena.tick.wrapping_add(200));
            }
        }
        prop_assert!(decoded >= 5, "only {} of 100 decoded", decoded);
    }

    #[test]
    fn stepping_and_hashing_allocate_nothing(state in opening(), script in script()) {
        let allocations = allocation_counter::measure(|| {
            std::hint::black_box(play(state, &script).hash());
        });
        prop_assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn another_seed_plays_another_game() {
    let health = |seed| Bout::from(State::new(Game::ModelDuel, seed)).wait(6.0).health(P1);
    assert!((1..10).any(|seed| health(seed) != health(0)));
}
