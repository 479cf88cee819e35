//! The five toggles, and reduced motion.

use feedback::Seat::{Computer, Local};
use feedback::{Sound, Toggles};
use sim::Side::P1;
use sim::trump_vs_biden::{TUNING, TrumpVsBiden, Tuning};
use sim::{Buttons, EventKind, Events, Game, Random, Side, State, fx};

use crate::scene::{Scene, hit, mash};

const KINDS: [&str; 5] = ["flash", "shake", "numbers", "sound", "warnings"];

fn all_but(kind: &str) -> Toggles {
    let [flash, shake, numbers, sound, warnings] = KINDS.map(|other| other != kind);
    Toggles { flash, shake, numbers, sound, warnings }
}

/// Which of [`KINDS`] can be seen or heard now.
fn showing(scene: &Scene) -> [bool; 5] {
    let feedback = &scene.feedback;
    let jitters = Side::BOTH.iter().any(|&side| feedback.body_jitter(side).length() > 0.0);
    let telegraphs = Side::BOTH.iter().any(|&side| feedback.telegraph(side).is_some());
    [
        feedback.flash().is_some(),
        feedback.camera_shake() != Default::default() || jitters || feedback.hearts().1.length() > 0.0,
        !feedback.numbers().is_empty(),
        !scene.cues.is_empty(),
        telegraphs
            || scene.sounds().contains(&Sound::Warning)
            || scene.flash().is_some_and(|flash| flash.0 == 0xff_aa_00),
    ]
}

/// A masher dodges well, so the score attack gets a single heart. Main Event is in its last round.
fn short_game(game: Game) -> State {
    match game {
        Game::TrumpVsBiden => TrumpVsBiden::open(Tuning { hearts: fx(1.0), ..TUNING }, 3),
        Game::MainEvent => {
            let mut state = sim::main_event::MainEvent::match_of([0, 1].map(|card| sim::main_event::ROSTER[card]), 3);
            state.arena.score = [1; 2];
            state.arena.bodies.iter_mut().for_each(|body| body.health = fx(350.0));
            state
        }
        Game::AlienFighter | Game::ModelDuel => State::new(game, 3),
    }
}

/// Plays half a minute with a heal now and then, beside a twin that has no feedback. Gives the kinds that showed.
fn kinds_shown(game: Game, toggles: Toggles) -> [bool; 5] {
    let (mut scene, mut random) = (Scene::new(short_game(game), [Local, Computer]), Random::new(3));
    let (mut twin, mut shown, mut rounds) = (scene.state, [false; 5], 0);
    scene.feedback.toggles = toggles;
    for tick in 0..1800 {
        let inputs = mash(&mut random, &twin);
        twin.step(inputs, &mut Events::default());
        scene.step(inputs);
        if tick % 400 == 399 {
            scene.raise(EventKind::HealthChanged { side: P1, by: fx(1.0) });
        }
        rounds += u32::from(scene.saw(|kind| matches!(kind, EventKind::Over(_))));
        shown = std::array::from_fn(|kind| shown[kind] || showing(&scene)[kind]);
    }
    assert!(rounds > 0, "{game:?} never reached a knock-out");
    assert_eq!(scene.state.hash(), twin.hash());
    shown
}

#[test]
fn with_every_toggle_on_every_kind_shows_in_every_game() {
    for game in Game::ALL {
        assert_eq!(kinds_shown(game, Toggles::initial(false)), [true; 5], "{game:?}");
    }
}

#[test]
fn each_toggle_silences_its_own_kind_in_every_game_and_changes_no_state() {
    for game in Game::ALL {
        for kind in KINDS {
            assert_eq!(kinds_shown(game, all_but(kind)), KINDS.map(|other| other != kind), "{game:?} without {kind}");
        }
    }
}

#[test]
fn a_toggle_applies_at_once_to_what_is_already_showing() {
    let mut scene = Scene::duel();
    assert_eq!(showing(scene.until(hit))[..3], [true; 3]);
    scene.feedback.toggles = Toggles { flash: false, shake: false, numbers: false, ..scene.feedback.toggles };
    assert_eq!(showing(&scene)[..3], [false; 3]);
}

#[test]
fn reduced_motion_starts_with_flash_and_shake_off() {
    assert_eq!(
        Toggles::initial(true),
        Toggles { flash: false, shake: false, numbers: true, sound: true, warnings: true }
    );
}

#[test]
fn with_reduced_motion_text_fades_in_place_of_zooming() {
    let mut scene = Scene::target_practice();
    scene.feedback.reduced_motion = true;
    (0..5).for_each(|_| _ = scene.press(P1, Buttons::ATTACK).until(hit));
    let frames: Vec<_> = (0..200).map(|_| scene.after(10).feedback.banners()).collect();
    for banner in 0..2 {
        let life: Vec<_> = frames.iter().filter_map(|frame| frame[banner]).collect();
        assert!(life.iter().all(|frame| frame.scale() == 1.0));
        let opacities = [0, life.len() / 3, life.len() - 1].map(|frame| life[frame].opacity());
        assert!(opacities[0] < 0.5 && opacities[1] == 1.0 && opacities[2] < 0.1, "{opacities:?}");
    }
}

#[test]
fn with_reduced_motion_the_camera_stays_put_at_a_game_over() {
    let mut scene = Scene::run().with_health(P1, 1.0);
    scene.feedback.reduced_motion = true;
    assert_eq!(scene.until(hit).settle().feedback.zoom(), 0.0);
}
