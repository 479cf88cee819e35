//! The table of parts, the volumes, and the feel that goes with them.

use feedback::Seat::{Computer, Local};
use feedback::{Label, Music, Sound, Telegraph};
use sim::Side::{P1, P2};
use sim::model_duel::{self, Mode, ModelDuel};
use sim::{Buttons, EventKind, Outcome, Phase, fx};

use crate::scene::{RED, Scene, WHITE, assert_near, hit, wind_up};

#[test]
fn a_number_is_rounded_down_and_sits_just_above_the_one_who_was_hit() {
    let mut scene = Scene::aliens([Local; 2]);
    scene.press_both([Buttons::ATTACK, Buttons::SHIELD]);
    let number = scene.feedback.numbers()[0];
    assert_eq!(number.label, Label::Damage(3));
    assert_near(number.at.x, scene.feet(P2).x.to_f32());
    assert!((2.2..3.0).contains(&number.at.y), "{}", number.at.y);
}

#[test]
fn a_number_rises_50_pixels_and_fades_over_a_second_with_a_cubic_ease_out() {
    let mut scene = Scene::duel();
    scene.press(P1, Buttons::ATTACK);
    for (wait, rise, opacity) in [(0, 0.0, 1.0), (500, 43.75, 0.125), (499, 50.0, 0.0)] {
        let number = scene.after(wait).feedback.numbers()[0];
        assert_near(number.rise(), rise);
        assert_near(number.opacity(), opacity);
    }
    assert_eq!(scene.after(2).labels(), []);
}

#[test]
fn numbers_of_one_moment_stack_a_line_apart() {
    let mut scene = Scene::duel();
    for _ in 0..3 {
        scene.raise(EventKind::Missed(P1, sim::Attack::Light));
    }
    let numbers = scene.feedback.numbers();
    assert_eq!(numbers[0].lift, 0.0);
    assert!(numbers.windows(2).all(|pair| pair[1].lift - pair[0].lift >= 36.0), "{numbers:?}");
}

#[test]
fn a_number_starts_clear_of_the_warning_mark_and_does_not_jump_when_the_mark_goes() {
    let mut scene = Scene::duel();
    let lift = scene.until(wind_up).press(P1, Buttons::ATTACK).feedback.numbers()[0].lift;
    assert!(lift >= 32.0, "{lift}");
    assert_eq!(scene.tick().tick().raise(EventKind::WindUpCancelled(P2)).feedback.numbers()[0].lift, lift);
}

#[test]
fn a_rush_can_show_more_numbers_than_the_pool_of_20() {
    let mut scene = Scene::duel();
    for _ in 0..50 {
        scene.raise(EventKind::Missed(P1, sim::Attack::Light));
    }
    assert_eq!((feedback::NUMBER_POOL, scene.labels().len()), (20, 50));
    assert_eq!(scene.settle().labels(), []);
}

#[test]
fn a_flash_fades_with_a_cubic_ease_out() {
    assert_near(Scene::duel().until(hit).after(100).flash().unwrap().1, 0.3 * 0.125);
}

#[test]
fn a_flash_never_takes_on_the_colour_of_another() {
    let heal = EventKind::HealthChanged { side: P1, by: fx(1.0) };
    let mut scene = Scene::aliens([Local, Computer]);
    scene.raise(heal).after(50).press(P2, Buttons::ATTACK);
    assert_eq!(scene.flash(), Some((RED, 0.3)));
    assert_eq!(scene.after(50).raise(heal).flash().unwrap().0, RED);
}

#[test]
fn a_shake_lasts_100_ms_keeps_to_its_strength_and_ends_where_it_began() {
    let mut scene = Scene::duel();
    scene.press(P1, Buttons::ATTACK);
    for _ in 0..99 {
        assert!((0.001..=2.0).contains(&scene.after(1).shake()));
        assert!((0.001..=5.0).contains(&scene.feedback.body_jitter(P2).length()));
    }
    assert_eq!(scene.after(2).feedback.camera_shake(), Default::default());
    assert_eq!(scene.feedback.body_jitter(P2).length(), 0.0);
}

#[test]
fn a_light_shake_does_not_cut_a_stronger_one_short() {
    let mut scene = Scene::aliens([Computer, Local]);
    assert_eq!(scene.press_both([Buttons::ATTACK; 2]).shake(), 4.0);
}

#[test]
fn overlapping_body_flashes_end_in_the_fighters_own_tint() {
    let mut scene = Scene::aliens([Local; 2]);
    scene.press(P1, Buttons::ATTACK).press(P1, Buttons::BLAST).until(hit);
    scene.assert_lasts(100, |scene| scene.tint(P2) == Some(WHITE));
    assert_eq!([scene.tint(P2), scene.settle().tint(P2)], [None; 2]);
}

#[test]
fn a_telegraph_swells_its_mark_in_200_ms_and_its_circle_in_250_and_back() {
    let at = |millis| Scene::duel().until(wind_up).after(millis).feedback.telegraph(P2).unwrap();
    for (millis, scale) in [(0, 1.0), (200, 1.2), (400, 1.0)] {
        assert_near(at(millis).mark_scale(), scale);
    }
    for (millis, scale, fill) in [(0, 1.0, 0.2), (250, 1.2, 0.4), (500, 1.0, 0.2)] {
        assert_near(at(millis).floor_scale(), scale);
        assert_near(at(millis).floor_fill(), fill);
    }
    assert_eq!(Telegraph::OUTLINE, 0.8);
}

#[test]
fn a_telegraph_shows_through_the_whole_wind_up() {
    let mut scene = Scene::duel();
    scene.until(wind_up);
    assert_eq!((1..100).find(|_| scene.tick().feedback.telegraph(P2).is_none()), Some(30));
}

#[test]
fn a_telegraph_vanishes_on_a_knock_out_a_restart_or_an_interruption() {
    let mut scene = Scene::duel().with_health(P2, 1.0);
    assert_eq!(scene.until(wind_up).press(P1, Buttons::ATTACK).feedback.telegraph(P2), None);
    assert_eq!(Scene::duel().until(wind_up).raise(EventKind::Reset).feedback.telegraph(P2), None);

    let mut scene = Scene::new(ModelDuel::open(model_duel::TUNING, Mode::Versus, 7), [Local, Computer]).at(-1.0, 1.0);
    assert!(scene.press(P2, Buttons::SPECIAL).feedback.telegraph(P2).is_some());
    assert_eq!(scene.press(P1, Buttons::ATTACK).feedback.telegraph(P2), None);
}

#[test]
fn the_volumes_are_the_tables() {
    use Sound::{EnemyKo, EnemyPunch, Hit, Miss, PlayerHurt, PlayerKo, PlayerPunch, Warning};
    let sounds = [PlayerPunch, EnemyPunch, Hit, Miss, PlayerHurt, PlayerKo, EnemyKo, Warning];
    assert_eq!(sounds.map(Sound::volume), [0.5, 0.5, 0.6, 0.3, 0.7, 0.8, 0.6, 0.5]);
}

#[test]
fn a_sound_is_panned_to_where_it_comes_from() {
    let pan = |x| {
        let mut scene = Scene::duel().at(x, 0.0);
        scene.raise(EventKind::Jumped(P1)).feedback.take_cues().next().unwrap().pan
    };
    assert!(-1.0 < pan(-11.0) && pan(-11.0) < pan(-2.0) && pan(-2.0) < 0.0);
    assert_near(pan(11.0), -pan(-11.0));
    assert_eq!([pan(0.0), pan(500.0)], [0.0, 1.0]);
}

#[test]
fn each_phase_has_its_music() {
    let phases = [Phase::Select, Phase::Ready, Phase::Playing, Phase::Over(Outcome::Draw)];
    assert_eq!(phases.map(Music::of), [Music::Menu, Music::Menu, Music::Gameplay, Music::GameOver]);
}

#[test]
fn a_jump_stretches_a_landing_squashes_and_both_spring_back() {
    let mut scene = Scene::aliens([Local; 2]);
    assert!(scene.press(P1, Buttons::JUMP).feedback.body(P1).stretch() > 1.1);
    assert_eq!(scene.sounds(), [Sound::Jump]);
    assert!(scene.until(|kind| *kind == EventKind::Landed(P1)).feedback.body(P1).stretch() < 0.9);
    assert_eq!(scene.settle().feedback.body(P1).stretch(), 1.0);
}

#[test]
fn only_a_heavy_hit_holds_the_pose_and_only_briefly() {
    assert!(!Scene::duel().press(P1, Buttons::ATTACK).feedback.holds_pose());
    let mut scene = Scene::duel();
    assert!(scene.press(P1, Buttons::SPECIAL).feedback.holds_pose());
    assert!(!scene.after(150).feedback.holds_pose());
}

#[test]
fn lost_health_lingers_on_the_bar_and_then_drains() {
    let mut scene = Scene::duel();
    scene.tick().press(P1, Buttons::SPECIAL);
    assert_eq!(scene.after(300).feedback.health_trail(P2), 1.0);
    assert_eq!(scene.settle().feedback.health_trail(P2), 0.75);
}

#[test]
fn only_pads_at_this_screen_rumble_and_most_for_the_one_who_is_hit() {
    let rumbles = |seats| Scene::aliens(seats).press(P1, Buttons::ATTACK).feedback.take_rumbles().collect::<Vec<_>>();
    let [victim, attacker] = rumbles([Local; 2])[..] else { panic!("two rumbles were expected") };
    assert!((victim.side, attacker.side) == (P2, P1) && victim.strength > attacker.strength);
    assert_eq!(rumbles([Local, Computer]), [attacker]);
}
