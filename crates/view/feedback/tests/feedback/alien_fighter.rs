//! Alien Fighter's bursts and trails.

use feedback::Seat::Local;
use feedback::{Particle, ParticleKind, Sound};
use sim::Side::{P1, P2};
use sim::{Buttons, Game, Side, State};

use crate::scene::{Scene, WHITE, hit};

/// P1's is cyan and P2's orange.
fn have_color_of(side: Side, particles: &[Particle]) -> bool {
    let is_owners = |particle: &Particle| {
        let [_, red, green, blue] = particle.color.to_be_bytes();
        if side == P1 { blue > green && green > red } else { red > green && green > blue }
    };
    !particles.is_empty() && particles.iter().all(is_owners)
}

#[test]
fn strikes_and_blasts_burst_at_the_target_in_the_attackers_colour() {
    for side in Side::BOTH {
        let (mut strike, mut blast) = (Scene::aliens([Local; 2]), Scene::aliens([Local; 2]).at(-4.0, 4.0));
        for scene in [strike.press(side, Buttons::ATTACK), blast.press(side, Buttons::BLAST).until(hit)] {
            let (sparks, target) = (scene.new_sparks(), scene.feet(side.other()).x.to_f32());
            assert!(have_color_of(side, &sparks));
            assert!(sparks.iter().all(|spark| (spark.at.x - target).abs() < 0.5));
        }
    }
}

#[test]
fn a_strike_that_misses_makes_a_small_bright_burst_in_front() {
    let on_hit = Scene::aliens([Local; 2]).press(P1, Buttons::ATTACK).new_sparks().len();
    let sparks = Scene::aliens([Local; 2]).at(-5.0, 5.0).press(P2, Buttons::ATTACK).new_sparks();
    assert!((1..on_hit).contains(&sparks.len()));
    assert!(sparks.iter().all(|spark| spark.color == WHITE && (2.8..5.0).contains(&spark.at.x)));
}

#[test]
fn a_dash_bursts_and_leaves_a_trail_behind_it_until_it_ends() {
    let mut scene = Scene::aliens([Local; 2]).at(-8.0, 8.0);
    assert_eq!(scene.press(P1, Buttons::SPECIAL).sounds(), [Sound::Dash]);
    assert!(have_color_of(P1, &scene.new_sparks()));
    (0..10).for_each(|_| _ = scene.tick());
    let trail = scene.particles(ParticleKind::Puff);
    assert!(have_color_of(P1, &trail) && trail[trail.len() - 1].at.x - trail[0].at.x > 2.5);
    assert!(trail.iter().all(|puff| puff.at.x < scene.feet(P1).x.to_f32()));
    (0..20).for_each(|_| _ = scene.tick());
    assert_eq!(scene.particles(ParticleKind::Puff), []);
}

#[test]
fn a_blast_leaves_a_trail_that_stops_when_the_round_does() {
    let mut scene = Scene::aliens([Local; 2]).at(-9.0, 9.0);
    assert!(scene.press(P2, Buttons::BLAST).sounds().contains(&Sound::Blast));
    (0..10).for_each(|_| _ = scene.tick());
    assert!(have_color_of(P2, &scene.particles(ParticleKind::Puff)));
    let mut scene = scene.with_health(P1, 0.0);
    (0..20).for_each(|_| _ = scene.tick());
    assert_eq!((scene.state.arena.projectiles.len(), scene.particles(ParticleKind::Puff)), (1, vec![]));
}

#[test]
fn a_shield_hums_and_rings_when_it_is_struck() {
    let mut scene = Scene::aliens([Local; 2]);
    assert_eq!(scene.press(P2, Buttons::SHIELD).sounds(), [Sound::Shield]);
    assert!(scene.press(P1, Buttons::ATTACK).sounds().contains(&Sound::Blocked));
}

#[test]
fn player_select_answers_every_press() {
    let mut scene = Scene::new(State::new(Game::AlienFighter, 7), [Local; 2]);
    assert_eq!(scene.press(P1, Buttons::RIGHT).sounds(), [Sound::Choose]);
    assert_eq!(scene.press_both([Buttons::ATTACK; 2]).sounds(), [Sound::Lock; 2]);
    assert_eq!(scene.press(P1, Buttons::START).sounds(), [Sound::Start]);
}
