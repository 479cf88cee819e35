//! Player select, rounds, and the fairness of the two sides.

use sim::Side::{P1, P2};
use sim::main_event::commands::{LIGHT, THROW};
use sim::main_event::{MainEvent, Part, Pick, ROSTER, Setting};
use sim::{Buttons, EventKind, Events, Game, Input, Outcome, Phase, Random, Side, State, fx};

use super::sparring::NONE;

fn rules(state: &State) -> &MainEvent {
    MainEvent::of(state).unwrap()
}

fn tap(state: &mut State, p1: Buttons, p2: Buttons) {
    state.step([p1.into(), p2.into()], &mut Events::default());
    state.step(Default::default(), &mut Events::default());
}

fn wait_until(state: &mut State, is_done: impl Fn(&State) -> bool) -> u32 {
    (0..7000)
        .find(|_| {
            is_done(state) || {
                state.step(Default::default(), &mut Events::default());
                false
            }
        })
        .unwrap()
}

/// Plays a round in which the two are left with these healths, and nobody moves.
fn round(state: &mut State, healths: [f64; 2]) {
    wait_until(state, |it| rules(it).part == Part::Fighting);
    Side::BOTH.into_iter().for_each(|side| state.arena.bodies[side].health = fx(healths[side]));
    wait_until(state, |it| it.rules.is_round_decided());
    wait_until(state, |it| !it.rules.is_round_decided() || it.arena.phase != Phase::Playing);
}

#[test]
fn left_and_right_choose_light_locks_and_start_begins() {
    let mut state = State::new(Game::MainEvent, 1);
    tap(&mut state, Buttons::LEFT, Buttons::RIGHT);
    assert_eq!(Side::BOTH.map(|side| state.rules.name_of(side)), ["PISTON", "TOXIC"]);
    tap(&mut state, LIGHT | Buttons::START, Pick::Card(3).buttons());
    tap(&mut state, Buttons::LEFT, LIGHT);
    assert_eq!(
        (state.arena.phase, Side::BOTH.map(|side| state.rules.name_of(side))),
        (Phase::Select, ["PISTON", "VOID"])
    );
    tap(&mut state, Buttons::START, NONE);
    assert_eq!(
        (state.arena.phase, rules(&state).part, rules(&state).seconds_left()),
        (Phase::Playing, Part::Announcement, 99)
    );
}

#[test]
fn random_reaches_every_fighter_and_a_mirror_match_has_two_colours() {
    let (mut state, mut seen) = (State::new(Game::MainEvent, 1), [false; ROSTER.len()]);
    for _ in 0..60 {
        tap(&mut state, THROW, NONE);
        seen[ROSTER.iter().position(|&id| id == rules(&state).choices[P1].id).unwrap()] = true;
        assert!(rules(&state).colors(P1).glow != rules(&state).colors(P2).glow);
    }
    assert_eq!(seen, [true; ROSTER.len()]);
}

#[test]
fn the_first_to_two_rounds_wins_and_meter_carries_over() {
    let mut state = MainEvent::match_of([ROSTER[0], ROSTER[0]], 1);
    MainEvent::of_mut(&mut state.rules).unwrap().fight.fighters[0].meter = 1230;
    round(&mut state, [5.0, 0.0]);
    round(&mut state, [0.0, 5.0]);
    assert_eq!((state.arena.round, state.arena.score, state.arena.bodies[P1].health), (3, [1, 1], fx(1000.0)));
    assert_eq!(rules(&state).fight.fighters[0].meter, 1230);
    round(&mut state, [0.0, 5.0]);
    assert_eq!((state.arena.phase, state.arena.score), (Phase::Over(Outcome::Winner(P2)), [1, 2]));
    tap(&mut state, Buttons::REMATCH, NONE);
    assert_eq!(
        (state.arena.phase, state.arena.score, rules(&state).fight.fighters[0].meter),
        (Phase::Playing, [0, 0], 0)
    );
}

#[test]
fn after_99_seconds_the_larger_share_of_health_wins() {
    let mut state = MainEvent::match_of([ROSTER[1], ROSTER[2]], 1);
    wait_until(&mut state, |it| rules(it).part == Part::Fighting);
    Side::BOTH.into_iter().for_each(|side| state.arena.bodies[side].health = fx([500.0, 499.0][side]));
    assert!(state.full_health(P1) > state.full_health(P2));
    assert_eq!(wait_until(&mut state, |it| it.rules.is_round_decided()), 99 * 60);
    assert_eq!(state.arena.score, [0, 1]);
}

#[test]
fn a_double_knock_out_or_equal_shares_gives_both_the_round_and_two_winners_draw() {
    let mut state = MainEvent::match_of([ROSTER[0], ROSTER[0]], 1);
    round(&mut state, [0.0, 0.0]);
    assert_eq!(state.arena.score, [1, 1]);
    round(&mut state, [300.0, 300.0]);
    assert_eq!(state.arena.phase, Phase::Over(Outcome::Draw));
}

#[test]
fn mirrored_inputs_give_a_mirrored_match_for_every_pair() {
    let flip = |held: Buttons| {
        held.without(Buttons::LEFT | Buttons::RIGHT)
            | Buttons::LEFT.when(held.has(Buttons::RIGHT))
            | Buttons::RIGHT.when(held.has(Buttons::LEFT))
    };
    for seed in 0..192 {
        let (ids, mut random, mut events) =
            ([seed % 8, seed / 8 % 8].map(|card| ROSTER[card as usize]), Random::new(seed), Events::default());
        let (mut state, mut mirrored) = (MainEvent::match_of(ids, seed), MainEvent::match_of([ids[1], ids[0]], seed));
        let (mut held, mut hits) = ([NONE; 2], 0);
        while state.arena.phase == Phase::Playing {
            for side in Side::BOTH {
                let toward = if state.arena.toward_opponent(side).x > fx(0.0) { Buttons::RIGHT } else { Buttons::LEFT };
                let any = Buttons((random.below(1 << 16) & random.below(1 << 16)) as u16);
                held[side] = if random.below(6) == 0 { any | toward.when(random.below(2) == 0) } else { held[side] };
            }
            mirrored.step([flip(held[1]), flip(held[0])].map(Input::from), &mut events);
            state.step(held.map(Input::from), &mut events);
            hits += events.kinds().filter(|kind| matches!(kind, EventKind::Hit(_))).count();
            let seen = |state: &State, side: Side, way: i32| {
                let it = rules(state).fight.fighters[side];
                (it.x * way, it.y, it.ahead() * way, it.health, it.meter, it.activity, it.tick, state.arena.score[side])
            };
            assert_eq!(
                Side::BOTH.map(|side| seen(&state, side, 1)),
                [P2, P1].map(|side| seen(&mirrored, side, -1)),
                "seed {seed}, tick {}",
                state.arena.tick
            );
        }
        assert!(hits > 10, "seed {seed}");
    }
}

#[test]
fn a_change_of_options_unlocks_both_sides() {
    let mut state = State::new(Game::MainEvent, 1);
    tap(&mut state, LIGHT, LIGHT);
    tap(&mut state, NONE, Pick::Setting(Setting::P1Health, 5).buttons() | Buttons::START);
    assert_eq!((state.arena.phase, rules(&state).choices.map(|it| it.is_locked)), (Phase::Select, [false; 2]));
    assert_eq!(state.arena.bodies[P1].health, fx(500.0));
}
