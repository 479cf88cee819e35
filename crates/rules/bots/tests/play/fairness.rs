//! The computer sees only what is on screen, and sees it late.

use bots::Level;
use bots::pairing::{Player, Stage};
use bots::reference::Masher;
use sim::{Buttons, Input, Rules, Side, Ticks, secs};

use crate::scene::*;

/// Splits a fight in two, with P1 playing otherwise in each. Gives how many ticks the computer plays alike in both
/// after the first tick in which they can differ.
fn ticks_until_noticed(stage: Stage, level: Level, opponent: Player, seed: u64) -> Option<u16> {
    let (mut scene, mut p1) = (Scene::new(stage, level, seed), opponent.seated(Side::P1, seed));
    for _ in 0..30 + seed {
        scene.tick(p1(&scene.state));
    }
    let (mut other, mut masher) = (scene.clone(), Masher::new(Side::P1, seed));
    for tick in 0..90 {
        if !scene.is_playing() || !other.is_playing() {
            break;
        }
        if scene.tick(p1(&scene.state)) != other.tick(masher.input(&other.state)) {
            return Some(tick - 1);
        }
    }
    None
}

#[test]
fn nothing_that_the_opponent_does_changes_its_input_within_its_reaction_time() {
    assert!(Level::ALL.iter().all(|level| level.reaction() >= secs(0.2)));
    for stage in STAGES {
        for level in Level::ALL {
            let noticed = |seed| ticks_until_noticed(stage, level, Player::Computer(level), seed);
            let soonest = (0..300).filter_map(noticed).min().unwrap();
            assert!((0..4).contains(&(i32::from(soonest) - i32::from(level.reaction().0))), "{stage:?} {level:?}");
        }
    }
}

#[test]
fn the_same_holds_while_it_counters_a_rush() {
    for stage in STAGES {
        for level in [Level::ALL[2], Level::TOP] {
            let noticed = |seed| ticks_until_noticed(stage, level, Player::Rusher, seed);
            let soonest = (0..200).filter_map(noticed).min().unwrap();
            assert!(soonest >= level.reaction().0, "{stage:?} {level:?} {soonest}");
        }
    }
}

#[test]
fn buttons_that_show_nothing_on_screen_change_nothing() {
    let opposed = Buttons::LEFT | Buttons::RIGHT | Buttons::UP | Buttons::DOWN | Buttons::START;
    for stage in STAGES {
        let (mut idle, mut holding) = (Scene::new(stage, Level::TOP, 1), Scene::new(stage, Level::TOP, 1));
        while idle.is_playing() {
            assert_eq!(idle.tick(Input::default()), holding.tick(opposed.into()));
            assert_ne!(idle.state, holding.state);
        }
    }
}

#[test]
fn presses_during_a_cooldown_change_nothing() {
    let mut idle = Scene::new(Stage::AnyAliens, Level::TOP, 1);
    let Rules::AlienFighter(rules) = &mut idle.state.rules else { unreachable!() };
    let p1 = &mut rules.fighters[0];
    for action in [&mut p1.strike, &mut p1.dash, &mut p1.blast, &mut p1.shield] {
        action.cooldown = Ticks(u16::MAX);
    }
    let (mut pressing, all) = (idle.clone(), Buttons::ATTACK | Buttons::SPECIAL | Buttons::BLAST | Buttons::SHIELD);
    while idle.is_playing() {
        assert_eq!(idle.tick(Input::default()), pressing.tick(Input { held: all, repressed: all }));
        assert_ne!(idle.state.rules, pressing.state.rules);
    }
}
