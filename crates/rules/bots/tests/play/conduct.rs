//! What it is like to fight the computer.

use bots::pairing::{Player, Stage, TIME_LIMIT};
use bots::{Bot, Level};
use sim::Side::{P1, P2};
use sim::alien_fighter::Alien::{self, Cyan, Magma, Toxic};
use sim::{Attack, Buttons, EventKind, Game, Input, Phase, Rules, State, WIND_UP, fx, secs};

use crate::scene::*;

/// Plays rounds of one level against itself, and shows `watch` each tick with the input of P2.
fn watch_rounds(stage: Stage, level: Level, mut watch: impl FnMut(&Scene, Input)) {
    for seed in 0..400 {
        let (mut scene, mut p1) = (Scene::new(stage, level, seed), Player::Computer(level).seated(P1, seed));
        while scene.is_playing() {
            let input = scene.tick(p1(&scene.state));
            watch(&scene, input);
            assert!(scene.state.arena.tick < TIME_LIMIT, "seed {seed} stalls in {stage:?} at {level:?}");
        }
    }
}

#[test]
fn every_level_beats_an_opponent_that_stands_still_even_in_a_corner() {
    for (stage, level) in STAGES.into_iter().flat_map(|stage| Level::ALL.map(|level| (stage, level))) {
        for (seed, held) in [Buttons::NONE, Buttons::LEFT | Buttons::UP].into_iter().cycle().take(18).enumerate() {
            let mut scene = Scene::new(stage, level, seed as u64);
            for _ in 0..secs(99.0).0 {
                scene.tick(held.into());
            }
            assert!(scene.state.arena.bodies[P1].is_down(), "{stage:?} {level:?} {seed}");
        }
    }
}

#[test]
fn only_the_two_lowest_levels_wind_up_and_they_do_before_every_attack() {
    for stage in STAGES {
        for level in Level::ALL {
            let (mut wound_up, mut attacks) = (0, 0);
            watch_rounds(stage, level, |scene, input| {
                let heavy = Buttons::SPECIAL.when(stage == Stage::Duel);
                if input.held.has(Buttons::ATTACK | Buttons::BLAST | heavy) {
                    assert_eq!(wound_up, if level.code() <= 2 { WIND_UP.0 } else { 0 });
                    attacks += 1;
                }
                wound_up = if input.held == Buttons::WIND_UP && scene.is_playing() { wound_up + 1 } else { 0 };
            });
            assert!(attacks > 100);
        }
    }
}

#[test]
fn it_changes_direction_no_more_often_than_a_person_could() {
    let directions = Buttons::LEFT | Buttons::RIGHT | Buttons::UP | Buttons::DOWN;
    for stage in STAGES {
        let (mut ticks, mut changes, mut last) = (0, 0, Buttons::NONE);
        watch_rounds(stage, Level::TOP, |_, input| {
            ticks += 1;
            changes += u32::from(std::mem::replace(&mut last, input.held & directions) != last);
        });
        assert!((1..7).contains(&(changes * 60 / ticks)), "{changes} in {ticks}");
    }
}

/// Of 50 blasts from across the stage, how many do their full damage.
fn blasts_taken(level: Level) -> usize {
    let lands = |&seed: &u64| {
        let mut scene = Scene::new(Stage::AnyAliens, level, seed);
        scene.state.arena.bodies[P2].position.x = fx(9.0);
        (0..60).any(|_| {
            scene.tick(Buttons::BLAST.into());
            scene.saw(|kind| matches!(kind, EventKind::Hit(hit) if hit.attacker == P1 && !hit.shielded))
        })
    };
    (0..50).filter(lands).count()
}

#[test]
fn level_5_answers_a_blast_that_it_sees_coming_and_level_1_seldom_does() {
    let [novice, expert] = [Level::ALL[0], Level::TOP].map(blasts_taken);
    assert!(novice >= 35 && expert <= 5, "{novice} and {expert}");
}

#[test]
fn it_closes_in_on_an_opponent_whose_strike_is_cooling_down() {
    let strikes_soon = |cooldown| {
        let strikes = |&seed: &u64| {
            let mut scene = Scene::new(Stage::Aliens([Cyan, Magma]), Level::TOP, seed);
            scene.state.arena.bodies[P1].position.x = fx(0.0);
            let Rules::AlienFighter(rules) = &mut scene.state.rules else { unreachable!() };
            rules.fighters[P1].strike.cooldown = secs(cooldown);
            rules.fighters[P2].blast.cooldown = secs(9.0);
            (0..50).any(|_| scene.tick(Input::default()).held.has(Buttons::ATTACK))
        };
        (0..50).filter(strikes).count()
    };
    assert_eq!(strikes_soon(2.0), 50);
    assert!(strikes_soon(0.0) < 25);
}

#[test]
fn magma_keeps_the_most_distance_and_cyan_the_least() {
    let mean_distance = |alien: Alien| {
        let (mut sum, mut ticks) = (0.0, 0.0);
        watch_rounds(Stage::Aliens([alien; 2]), Level::TOP, |scene, _| {
            if scene.state.arena.tick > 60 {
                (sum, ticks) = (sum + scene.state.arena.toward_opponent(P1).x.abs().to_f64(), ticks + 1.0);
            }
        });
        sum / ticks
    };
    let [cyan, toxic, magma] = [Cyan, Toxic, Magma].map(mean_distance);
    assert!(cyan < toxic && toxic < magma, "{cyan} {toxic} {magma}");
}

#[test]
fn in_model_duel_it_lands_both_attacks() {
    let mut landed = Vec::new();
    watch_rounds(Stage::Duel, Level::TOP, |scene, _| {
        landed.extend(scene.events.kinds().filter_map(|kind| match kind {
            EventKind::Hit(hit) => Some(hit.attack),
            _ => None,
        }));
    });
    let heavy = landed.iter().filter(|&&attack| attack == Attack::Heavy).count();
    assert!((5..50).contains(&(100 * heavy / landed.len())));
}

#[test]
fn it_holds_nothing_outside_a_round_and_plays_on_after_a_rematch() {
    let mut bot = Bot::new(P2, Level::TOP, 1);
    assert!((0..99).all(|_| bot.input(&State::new(Game::AlienFighter, 1)) == Input::default()));
    for stage in STAGES {
        let mut scene = Scene::new(stage, Level::TOP, 1);
        for _round in 0..2 {
            assert!((0..secs(99.0).0).any(|_| scene.tick(Input::default()) == Input::default() && !scene.is_playing()));
            assert!((0..99).all(|_| scene.tick(Input::default()) == Input::default()));
            scene.tick(Buttons::REMATCH.into());
            assert_eq!(scene.state.arena.phase, Phase::Playing);
        }
    }
}

#[test]
fn playing_allocates_nothing() {
    let allocations =
        allocation_counter::measure(|| STAGES.into_iter().for_each(|stage| watch_rounds(stage, Level::TOP, |_, _| {})));
    assert_eq!(allocations.count_total, 0);
}
