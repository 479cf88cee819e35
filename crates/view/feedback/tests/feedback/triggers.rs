//! The table of what triggers what, row by row, and the notes under it.

use feedback::Seat::{Computer, Local, Remote};
use feedback::Sound::{EnemyKo, EnemyPunch, Hit, Miss, PlayerHurt, PlayerKo, PlayerPunch, Warning};
use feedback::{Label, Sound};
use sim::Side::{P1, P2};
use sim::{Buttons, EventKind, Threat, fx, secs};

use crate::scene::{RED, Scene, WHITE, assert_near, hit, missed, wind_up};

#[test]
fn a_player_who_attacks_and_hits() {
    let mut scene = Scene::aliens([Local, Computer]);
    scene.press(P1, Buttons::ATTACK);
    assert_eq!(scene.sounds(), [PlayerPunch, Hit]);
    assert_eq!(scene.labels(), [Label::Damage(14)]);
    assert_eq!((scene.shake(), scene.flash(), scene.tint(P1)), (2.0, None, None));
    assert_near(scene.feedback.body_jitter(P2).length(), 5.0);
    scene.assert_lasts(100, |scene| scene.tint(P2) == Some(WHITE));
}

#[test]
fn a_player_who_attacks_and_misses() {
    let mut scene = Scene::duel().at(-5.0, 5.0);
    scene.press(P1, Buttons::ATTACK);
    assert_eq!(scene.sounds(), [PlayerPunch, Miss]);
    assert_eq!(scene.labels(), [Label::Miss]);
    assert_eq!(scene.feedback.numbers()[0].at.x, scene.feet(P2).x.to_f32());
    assert_eq!((scene.shake(), scene.flash(), scene.tint(P2)), (0.0, None, None));
}

#[test]
fn a_computer_that_winds_up() {
    let mut scene = Scene::duel();
    scene.until(wind_up);
    assert_eq!(scene.feedback.telegraph(P2).unwrap().threat, Threat::Circle { range: fx(4.0), lasts: secs(0.5) });
    assert_eq!(scene.feedback.telegraph(P1), None);
    assert_eq!(scene.sounds(), [Warning]);
    assert_eq!(scene.flash(), Some((0xff_aa_00, 0.2)));
    scene.assert_lasts(200, |scene| scene.flash().is_some());
}

#[test]
fn a_wind_up_for_a_throw_marks_its_lane_and_has_no_flash() {
    let mut scene = Scene::run();
    scene.put(P1, 3.0).until(wind_up);
    assert_eq!(scene.feedback.telegraph(P2).unwrap().threat, Threat::Lane { target: scene.feet(P1), lasts: secs(0.5) });
    assert_eq!((scene.sounds(), scene.flash()), (vec![Warning], None));
}

#[test]
fn a_computer_that_attacks_and_hits() {
    let mut scene = Scene::aliens([Local, Computer]);
    scene
        .press(P2, Buttons::WIND_UP)
        .settle()
        .step([Buttons::NONE, Buttons::WIND_UP | Buttons::ATTACK].map(Into::into));
    assert_eq!(scene.feedback.telegraph(P2), None);
    assert_eq!(scene.sounds(), [EnemyPunch, Hit, PlayerHurt]);
    assert_eq!((scene.flash(), scene.shake()), (Some((RED, 0.3)), 4.0));
    assert_eq!(scene.labels(), [Label::Damage(18)]);
    scene.assert_lasts(300, |scene| scene.tint(P1) == Some(RED));
}

#[test]
fn the_red_tint_comes_after_model_duels_white_flash() {
    let mut scene = Scene::duel();
    scene.until(hit).assert_lasts(120, |scene| scene.tint(P1) == Some(WHITE));
    scene.assert_lasts(299, |scene| scene.tint(P1) == Some(RED));
}

#[test]
fn a_computer_that_attacks_and_misses_a_player_who_left_during_the_wind_up() {
    let mut scene = Scene::duel();
    scene.until(wind_up).put(P1, -8.0).until(missed);
    assert_eq!(scene.sounds(), [EnemyPunch, Miss]);
    assert_eq!((scene.labels(), scene.flash(), scene.feedback.telegraph(P2)), (vec![], None, None));
}

#[test]
fn a_knock_out_has_its_sides_sound_a_heavy_shake_and_three_grey_flashes() {
    for (loser, sound) in [(P1, PlayerKo), (P2, EnemyKo)] {
        let mut scene = Scene::aliens([Local, Computer]).with_health(loser, 1.0);
        scene.press(loser.other(), Buttons::ATTACK);
        assert_eq!((scene.sounds().last(), scene.shake()), (Some(&sound), 6.0));
        scene.after(1);
        for tint in [Some(0x66_66_66), None, Some(0x66_66_66), None, Some(0x66_66_66), None, None] {
            assert_eq!([scene.tint(loser), scene.after(148).tint(loser)], [tint; 2]);
            scene.after(2);
        }
    }
}

#[test]
fn online_the_player_is_whoever_sits_at_this_screen() {
    let mut scene = Scene::aliens([Remote, Local]).with_health(P2, 1.0);
    assert_eq!(scene.press(P1, Buttons::ATTACK).sounds().last(), Some(&PlayerKo));
}

#[test]
fn health_that_rises_flashes_green_but_only_during_a_round() {
    let heal = EventKind::HealthChanged { side: P1, by: fx(10.0) };
    let mut scene = Scene::duel();
    assert_eq!(scene.raise(heal).flash(), Some((0x00_ff_00, 0.2)));
    scene.assert_lasts(300, |scene| scene.flash().is_some());
    assert_eq!(Scene::title().raise(heal).flash(), None);
}

#[test]
fn a_rematch_restores_health_with_no_heal_flash() {
    let mut scene = Scene::duel().with_health(P2, 1.0);
    scene.press(P1, Buttons::ATTACK).settle().press(P1, Buttons::REMATCH);
    assert_eq!((scene.sounds(), scene.flash()), (vec![Sound::Start], None));
}

#[test]
fn heavy_attacks_unshielded_blasts_combo_bonuses_and_finishing_blows_are_critical() {
    let critical = |scene: &mut Scene| scene.feedback.numbers().last().unwrap().critical;
    let apart = || Scene::aliens([Local; 2]).at(-3.0, 3.0);
    assert!(!critical(Scene::duel().press(P1, Buttons::ATTACK)));
    assert!(critical(Scene::duel().press(P1, Buttons::SPECIAL)));
    assert!(critical(Scene::duel().with_health(P2, 15.0).press(P1, Buttons::ATTACK)));
    assert!(critical(apart().press(P1, Buttons::BLAST).until(hit)));
    assert!(!critical(apart().press_both([Buttons::BLAST, Buttons::SHIELD]).until(hit)));
    let mut scene = Scene::target_practice();
    assert_eq!([(); 3].map(|()| critical(scene.press(P1, Buttons::ATTACK).until(hit))), [false, false, true]);
}

#[test]
fn between_two_people_either_side_gets_the_same() {
    for attacker in [P1, P2] {
        let mut scene = Scene::aliens([Local; 2]);
        scene.press(attacker, Buttons::ATTACK);
        assert_eq!(scene.sounds(), [PlayerPunch, Hit, PlayerHurt]);
        assert_eq!((scene.tint(attacker.other()), scene.shake(), scene.flash()), (Some(WHITE), 2.0, None));
        assert_eq!((scene.labels().len(), scene.after(101).tint(attacker.other())), (1, None));

        let mut scene = Scene::aliens([Local; 2]).at(-3.0, 3.0);
        assert_eq!(scene.press(attacker, Buttons::ATTACK).labels(), [Label::Miss]);
        assert_eq!(scene.press(attacker, Buttons::BLAST).until(hit).shake(), 4.0);
    }
}

#[test]
fn the_damage_flash_is_only_for_a_screen_that_one_person_has_to_themselves() {
    let flash = |seats| Scene::aliens(seats).press(P2, Buttons::ATTACK).flash();
    assert_eq!([[Local, Local], [Remote, Local], [Remote, Remote]].map(flash), [None; 3]);
    let mut scene = Scene::aliens([Local, Remote]);
    assert_eq!(scene.press(P2, Buttons::ATTACK).flash(), Some((RED, 0.3)));
    scene.assert_lasts(200, |scene| scene.flash().is_some());
}

#[test]
fn contact_damage_is_summed_into_one_number_every_half_second_with_no_flash() {
    let mut scene = Scene::aliens([Local, Computer]).at(0.0, 0.5);
    let mut shown = Vec::new();
    for tick in 1..=90 {
        scene.tick();
        assert_eq!((scene.flash(), scene.tint(P1), scene.shake()), (None, None, 0.0));
        let fresh = scene.feedback.numbers().iter().filter(|number| number.rise() == 0.0);
        shown.extend(fresh.map(|number| (tick, number.label)));
    }
    assert_eq!(shown, [30, 30, 60, 60, 90, 90].map(|tick| (tick, Label::Damage(2))));
}

#[test]
fn the_number_over_the_opponent_with_no_health_is_the_score_gained() {
    let mut scene = Scene::target_practice();
    let labels = [(); 3].map(|()| scene.settle().press(P1, Buttons::ATTACK).until(hit).labels());
    assert_eq!(labels, [1, 1, 3].map(|points| vec![Label::Points(points)]));
}

#[test]
fn a_throw_that_goes_wide_shows_no_miss() {
    let mut scene = Scene::target_practice();
    scene.put(P1, 6.0).press(P1, Buttons::ATTACK).until(missed);
    assert_eq!((scene.labels(), scene.sounds()), (vec![], vec![Miss]));
}

#[test]
fn a_near_miss_is_named_and_whooshes_once() {
    let mut scene = Scene::run();
    scene.until(wind_up).put(P1, 2.0).until(missed);
    assert_eq!((scene.labels(), scene.sounds()), (vec![Label::NearMiss], vec![Miss]));
}
