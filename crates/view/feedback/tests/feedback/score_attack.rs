//! The ten effects of Trump vs Biden. The rules decide the slow motion, and their tests cover it.

use feedback::{BannerText, ParticleKind, Sound};
use sim::Buttons;
use sim::Side::P1;

use crate::scene::{RED, Scene, WHITE, assert_near, hit, missed};

fn is_red(color: u32) -> bool {
    color >> 16 > 2 * (color & 0xff)
}

fn is_blue(color: u32) -> bool {
    color & 0xff > 2 * (color >> 16)
}

/// How far the camera is from its place, in world units. The view is about 20 across.
fn jolt(scene: &Scene) -> f32 {
    let shake = scene.feedback.camera_shake();
    shake.world.length() + 20.0 * shake.view.length()
}

fn score(scene: &mut Scene) -> &mut Scene {
    scene.settle().press(P1, Buttons::ATTACK).until(hit)
}

fn game_over() -> Scene {
    let mut scene = Scene::run().with_health(P1, 1.0);
    scene.until(hit);
    scene
}

#[test]
fn a_start_flashes_white_and_the_characters_bounce_up_and_land_with_a_shake() {
    let mut scene = Scene::title();
    assert_eq!(scene.feedback.entrance_offset(), 0.0);
    scene.press(P1, Buttons::START);
    assert_eq!((scene.flash().unwrap().0, scene.feedback.entrance_offset()), (WHITE, -2.0));
    let heights: Vec<f32> = (0..79).map(|_| scene.after(10).feedback.entrance_offset()).collect();
    assert!(heights.iter().all(|height| (-2.0..=0.0).contains(height)));
    assert_eq!(heights.windows(3).filter(|step| step[1] < step[0] && step[1] <= step[2]).count(), 3, "rebounds");
    assert_eq!(jolt(&scene), 0.0);
    assert_eq!(scene.after(11).feedback.entrance_offset(), 0.0);
    assert!(jolt(&scene) > 0.0);
}

#[test]
fn sixty_dust_sparks_drift_upward_from_the_first_frame() {
    let mut scene = Scene::title();
    let before: Vec<_> = scene.feedback.dust().collect();
    assert_eq!(before.len(), 60);
    for ((now, brightness), (then, _)) in scene.after(50).feedback.dust().zip(before) {
        assert!(now.y > then.y || brightness < 0.01, "a spark only starts again where it cannot be seen");
    }
}

#[test]
fn any_hit_throws_18_falling_particles_in_the_balls_colour() {
    let (mut scored, mut taken) = (Scene::target_practice(), Scene::run());
    for (scene, has_color) in [(score(&mut scored), is_red as fn(u32) -> bool), (taken.until(hit), is_blue)] {
        let sparks = scene.new_sparks();
        assert_eq!(sparks.len(), 18);
        assert!(sparks.iter().all(|spark| has_color(spark.color)));
        (0..30).for_each(|_| _ = scene.after(10));
        let later = scene.particles(ParticleKind::Spark);
        let climb = |sparks: &[feedback::Particle]| sparks.iter().map(|spark| spark.velocity.y).sum::<f32>();
        assert!(climb(&sparks) > 0.0 && climb(&later) < 0.0);
    }
}

#[test]
fn a_hit_scored_has_a_fainter_tint_and_a_weaker_shake_than_damage_taken() {
    let (mut scored, mut taken) = (Scene::target_practice(), Scene::run());
    let (color, alpha) = score(&mut scored).flash().unwrap();
    assert!(color == RED && alpha < 0.15);
    assert!(0.0 < jolt(&scored) && jolt(&scored) < jolt(taken.until(hit)));
}

#[test]
fn a_throw_lights_the_hand_for_200_ms_and_throws_5_particles() {
    let mut scene = Scene::target_practice();
    scene.press(P1, Buttons::ATTACK);
    let [light] = scene.feedback.lights()[..] else { panic!("one light was expected") };
    assert_eq!((light.intensity(), scene.new_sparks().len()), (2.0, 5));
    assert!(light.at.distance(scene.feet(P1).to_f32().into()) < 2.0);
    assert_near(scene.after(100).feedback.lights()[0].intensity(), 1.0);
    scene.assert_lasts(100, |scene| !scene.feedback.lights().is_empty());
}

#[test]
fn a_ball_leaves_a_puff_every_30_ms_that_lasts_250() {
    let mut scene = Scene::target_practice();
    scene.press(P1, Buttons::ATTACK);
    while scene.state.arena.projectiles[0].age.0 < 25
        || scene.particles(ParticleKind::Puff).iter().all(|puff| puff.left() < 1.0)
    {
        scene.tick();
    }
    let puffs = scene.particles(ParticleKind::Puff);
    assert!((8..=9).contains(&puffs.len()) && puffs.iter().all(|puff| is_red(puff.color)));
    puffs.windows(2).for_each(|pair| assert_near(pair[0].at.distance(pair[1].at), 15.0 * 0.03));
    scene.assert_lasts(250, |scene| !scene.particles(ParticleKind::Puff).is_empty());
}

#[test]
fn from_a_combo_of_3_a_counter_grows_as_it_fades() {
    let mut scene = Scene::target_practice();
    let counters = [(); 7].map(|()| score(&mut scene).feedback.banners()[0].map(|banner| (banner.text, banner.size())));
    assert_eq!(counters[..2], [None; 2]);
    let sizes = [(3, 66), (4, 72), (5, 78), (6, 80), (7, 80)];
    assert_eq!(counters[2..], sizes.map(|(combo, size)| Some((BannerText::Combo(combo), size))));

    let life: Vec<_> = (0..2000).map_while(|step| scene.after(step.min(1)).feedback.banners()[0]).collect();
    let last = life[life.len() - 1];
    assert_near(life[0].scale(), 0.3);
    assert_near(last.scale(), 1.3);
    assert!(life[life.len() / 4].opacity() == 1.0 && last.opacity() < 0.01);
}

#[test]
fn combos_of_5_10_and_25_slam_a_line_across_the_screen() {
    let mut scene = Scene::target_practice();
    let mut lines = Vec::new();
    for combo in 1..=26 {
        let Some(line) = score(&mut scene).feedback.banners()[1] else { continue };
        lines.push((combo, line.text));
        assert_eq!(scene.new_sparks().len(), 18 + 40);
        assert!(jolt(&scene) > 0.2 && scene.sounds().contains(&Sound::Streak) && line.scale() > 2.0);
        assert_near(scene.after(300).feedback.banners()[1].unwrap().scale(), 1.0);
    }
    let expected = [(5, "ON FIRE!"), (10, "UNSTOPPABLE!"), (25, "DOMINATION!")];
    assert_eq!(lines, expected.map(|(combo, text)| (combo, BannerText::Headline(text))));
}

#[test]
fn damage_taken_reddens_the_screen_shakes_it_and_rattles_the_hearts() {
    let mut scene = Scene::run();
    assert_eq!(scene.until(hit).flash(), Some((RED, 0.4)));
    assert_near(jolt(&scene), 0.18);
    let (scale, offset) = scene.feedback.hearts();
    assert!(scale > 1.2 && offset.length() > 0.5);
    scene.assert_lasts(300, |scene| scene.flash().is_some());
    assert_eq!(scene.settle().feedback.hearts(), (1.0, Default::default()));
}

#[test]
fn the_edges_swing_between_two_opacities_on_a_sine_of_period_2() {
    let mut scene = Scene::title();
    for opacity in [0.3, 0.3586, 0.5, 0.6414, 0.7, 0.6414, 0.5, 0.3586, 0.3] {
        assert_near(scene.feedback.edge_opacity(), opacity);
        scene.after(250);
    }
}

#[test]
fn a_game_over_bursts_flashes_red_and_moves_the_camera_in() {
    let mut scene = game_over();
    assert_eq!((scene.new_sparks().len(), scene.flash().unwrap().0, scene.feedback.zoom()), (18 + 35, RED, 0.0));
    assert!((1.0..1.9).contains(&scene.after(400).feedback.zoom()));
    assert_eq!([scene.after(401).feedback.zoom(), scene.settle().feedback.zoom()], [2.0; 2]);
}

#[test]
fn effects_keep_real_time_through_the_slow_motion() {
    let mut scene = game_over();
    (0..49).for_each(|_| _ = scene.tick());
    assert_eq!((scene.feedback.zoom(), scene.flash()), (2.0, None));
}

#[test]
fn a_restart_makes_everything_as_new() {
    let mut scene = game_over();
    assert!(scene.after(50).feedback.zoom() > 0.0 && !scene.feedback.lights().is_empty());
    let feedback = &scene.press(P1, Buttons::REMATCH).feedback;
    assert_eq!((feedback.zoom(), feedback.camera_shake(), feedback.banners()), (0.0, Default::default(), [None; 2]));
    assert!(feedback.particles().is_empty() && feedback.lights().is_empty() && feedback.numbers().is_empty());
    assert_eq!((feedback.body(P1).tint(), feedback.hearts().0, feedback.health_trail(P1)), (None, 1.0, 1.0));
}

#[test]
fn a_ball_that_passes_far_off_is_no_near_miss() {
    let mut scene = Scene::run();
    scene.until(crate::scene::wind_up).put(P1, 5.0).until(missed);
    assert_eq!((scene.labels(), scene.new_sparks()), (vec![], vec![]));
}
