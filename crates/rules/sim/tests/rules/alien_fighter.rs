//! A round of Alien Fighter.

use sim::EventKind::{Attacked, Dashed, Jumped, Landed, Missed, Shielded};
use sim::Side::{P1, P2};
use sim::alien_fighter::Alien::{Cyan, Magma, Toxic};
use sim::{Attack, Buttons, EventKind, Facing, Threat, fx, secs};

use crate::bout::*;

const STRIKE: Buttons = Buttons::ATTACK;
const DASH: Buttons = Buttons::SPECIAL;
const BLAST: Buttons = Buttons::BLAST;
const SHIELD: Buttons = Buttons::SHIELD;

fn bout() -> Bout {
    Bout::between(Cyan, Magma)
}

/// The seconds from one use to the next when the button is pressed on every tick.
fn cooldown(mut bout: Bout, button: Buttons, event: EventKind) -> f64 {
    bout.press(P1, button);
    f64::from((1..600).find(|_| bout.press(P1, button).count(event) == 2).unwrap()) / 60.0
}

#[test]
fn each_fighter_walks_at_its_own_speed() {
    for (alien, speed) in [(Cyan, 7.0), (Magma, 6.3), (Toxic, 8.4)] {
        assert_near(Bout::between(alien, Cyan).hold(P1, RIGHT).wait(1.0).x(P1), speed - 5.0, 1e-9);
    }
}

#[test]
fn movement_is_along_x_and_ends_with_the_platform() {
    let mut bout = bout();
    bout.hold(P1, LEFT | Buttons::UP).hold(P2, RIGHT | Buttons::DOWN).wait(2.0).press_both(DASH, DASH).wait(0.2);
    assert_eq!([bout.position(P1), bout.position(P2)], [[-11.0, 0.0, 0.0], [11.0, 0.0, 0.0]]);
}

#[test]
fn a_fighter_faces_the_way_it_last_moved() {
    assert_eq!(bout().press(P1, LEFT).wait(1.0).aliens().fighters[0].facing, Facing::Left);
}

#[test]
fn fighters_walk_through_each_other() {
    assert_eq!(bout().hold(P1, RIGHT).wait(2.0).x(P1), 9.0);
}

#[test]
fn a_jump_leaves_at_11_under_a_gravity_of_28() {
    let mut bout = bout();
    assert_near(bout.press(P1, JUMP).tick(29).y(P1), 11.0 * 0.5 - 14.0 * 0.25, 0.001);
    assert_near(0.5 + bout.time_to(|kind| kind == Landed(P1)), 2.0 * 11.0 / 28.0, 0.02);
    assert_eq!(bout.y(P1), 0.0);
}

#[test]
fn there_is_no_jump_in_the_air() {
    assert_eq!(bout().press(P1, JUMP).wait(0.3).press(P1, JUMP).wait(2.0).count(Jumped(P1)), 1);
}

#[test]
fn a_jump_pressed_just_before_landing_counts() {
    assert_eq!(bout().press(P1, JUMP).wait(0.72).press(P1, JUMP).wait(2.0).count(Jumped(P1)), 2);
}

#[test]
fn holding_a_button_does_not_repeat_its_action() {
    let mut bout = bout().at(-11.0, 11.0);
    bout.hold(P1, JUMP | STRIKE | DASH | BLAST | SHIELD).wait(7.0);
    for event in [Jumped(P1), Attacked(P1, Attack::Strike), Dashed(P1), Attacked(P1, Attack::Blast), Shielded(P1)] {
        assert_eq!(bout.count(event), 1, "{event:?}");
    }
}

#[test]
fn a_press_up_to_a_tenth_early_still_counts() {
    let strikes = |early: u32| {
        let mut bout = bout();
        bout.press(P1, STRIKE).tick(ticks(0.4) - early - 1).press(P1, STRIKE).wait(1.0);
        bout.count(Attacked(P1, Attack::Strike))
    };
    assert_eq!([strikes(6), strikes(7)], [2, 1]);
}

#[test]
fn actions_have_their_cooldowns() {
    for (alien, seconds) in [(Cyan, 0.4), (Magma, 0.52), (Toxic, 0.48)] {
        assert_near(cooldown(Bout::between(alien, Cyan), STRIKE, Attacked(P1, Attack::Strike)), seconds, 0.005);
    }
    assert_eq!(cooldown(bout(), DASH, Dashed(P1)), 1.9);
    assert_eq!(cooldown(bout(), BLAST, Attacked(P1, Attack::Blast)), 3.8);
    assert_eq!(cooldown(bout(), SHIELD, Shielded(P1)), 5.5);
}

#[test]
fn each_fighter_strikes_and_blasts_for_its_own_damage() {
    for (alien, strike, blast) in [(Cyan, 14.0, 18.0), (Magma, 18.0, 22.0), (Toxic, 12.0, 16.0)] {
        assert_eq!(Bout::between(alien, Cyan).at_close_range().press(P1, STRIKE).healths(), [100.0, 100.0 - strike]);
        assert_eq!(Bout::between(Cyan, alien).press(P2, BLAST).wait(1.0).healths(), [100.0 - blast, 100.0]);
    }
}

#[test]
fn a_strike_reaches_2_2_ahead_and_nothing_behind() {
    for (x, health) in [(2.2, 86.0), (2.21, 100.0), (-1.5, 100.0)] {
        let mut bout = bout().at(0.0, x);
        assert_eq!(bout.press(P1, STRIKE).health(P2), health);
        assert_eq!(bout.saw(Missed(P1, Attack::Strike)), health == 100.0);
    }
}

#[test]
fn a_strike_reaches_1_5_up_or_down() {
    for (airborne, y, health) in [(P2, 1.5, 86.0), (P2, 1.51, 100.0), (P1, 1.5, 86.0), (P1, 1.51, 100.0)] {
        let mut bout = bout().at_close_range();
        bout.state.arena.bodies[airborne].position.y = fx(y);
        assert_eq!(bout.press(P1, STRIKE).health(P2), health);
    }
}

#[test]
fn two_strikes_on_one_tick_both_land() {
    let mut bout = bout().at_close_range();
    assert_eq!(bout.press_both(STRIKE, STRIKE).healths(), [82.0, 86.0]);
    assert_eq!(bout.wait(1.0).x(P1), -bout.x(P2));
}

#[test]
fn a_dash_goes_the_way_the_fighter_faces_at_18_for_0_18() {
    assert_eq!(bout().press(P1, DASH).tick(9).x(P1), -2.0);
    assert_near(bout().press(P2, DASH).hold(P2, RIGHT).tick(9).let_go(P2).wait(1.0).x(P2), 5.0 - 18.0 * 0.18, 0.15);
}

#[test]
fn a_dash_is_invulnerable_for_its_first_0_12() {
    for (delay, health) in [(0.1, 100.0), (0.13, 82.0)] {
        let mut bout = bout().at(-1.5, 2.5);
        assert_eq!(bout.press(P1, DASH).tick(ticks(delay) - 1).press(P2, STRIKE).health(P1), health);
    }
}

#[test]
fn a_blast_hits_a_dash_whose_invulnerability_has_ended() {
    for hundredths in 0..60 {
        let mut bout = bout().at(0.0, 5.5 + f64::from(hundredths) / 100.0);
        assert_eq!(bout.press_both(DASH, BLAST).wait(1.0).health(P1), 78.0);
    }
}

#[test]
fn no_blast_is_fast_enough_to_pass_through_between_ticks() {
    let mut bout = bout();
    bout.press(P1, BLAST).state.arena.projectiles[0].velocity.x = fx(300.0);
    assert_eq!(bout.wait(0.1).health(P2), 82.0);
}

#[test]
fn a_blast_flies_level_at_16_toward_the_opponent_whichever_way_the_fighter_faces() {
    let mut bout = bout();
    let start = bout.press(P1, LEFT).press(P1, BLAST).state.arena.projectiles[0].position;
    let later = bout.wait(0.25).state.arena.projectiles[0].position;
    assert_eq!((start.y, later.y, later.x - start.x), (fx(1.2), fx(1.2), fx(4.0)));
}

#[test]
fn a_well_timed_jump_clears_a_blast() {
    assert_eq!(bout().press(P1, BLAST).wait(0.2).press(P2, JUMP).wait(1.0).health(P2), 100.0);
    assert_eq!(bout().press(P1, BLAST).wait(0.5).press(P2, JUMP).wait(1.0).health(P2), 82.0);
}

#[test]
fn a_blast_is_gone_after_0_9() {
    let mut bout = bout().at(-11.0, 11.0);
    assert_eq!(bout.press(P1, BLAST).tick(ticks(0.9) - 2).in_flight(), 1);
    assert_eq!(bout.tick(1).in_flight(), 0);
    assert!(bout.saw(Missed(P1, Attack::Blast)));
}

#[test]
fn a_blast_is_gone_on_leaving_the_arena() {
    assert_eq!(bout().at(8.0, 11.0).press(P1, BLAST).put(P2, 0.0).wait(0.3).in_flight(), 0);
}

#[test]
fn a_blast_never_hurts_its_owner() {
    assert_eq!(bout().press(P1, BLAST).put(P1, 0.0).wait(1.0).healths(), [100.0, 82.0]);
}

#[test]
fn a_shield_cuts_all_damage_to_a_quarter() {
    assert_eq!(bout().at_close_range().press(P2, SHIELD).press(P1, STRIKE).health(P2), 96.5);
    assert_eq!(bout().at_close_range().press_both(STRIKE, SHIELD).health(P2), 96.5);
    assert_eq!(bout().press_both(BLAST, SHIELD).wait(1.0).health(P2), 95.5);
    assert_eq!(bout().at(0.0, 0.5).press(P2, SHIELD).tick(59).healths(), [96.0, 99.0]);
}

#[test]
fn each_fighters_shield_lasts_its_own_time() {
    for (alien, seconds) in [(Cyan, 1.6), (Magma, 1.3), (Toxic, 2.1)] {
        let health_if_struck_after = |ticks: u32| {
            Bout::between(Cyan, alien).at_close_range().press(P2, SHIELD).tick(ticks - 1).press(P1, STRIKE).health(P2)
        };
        assert_eq!([ticks(seconds) - 1, ticks(seconds)].map(health_if_struck_after), [96.5, 86.0]);
    }
}

#[test]
fn overlapping_bodies_both_lose_4_a_second() {
    let mut bout = bout().at(0.0, 0.99);
    assert_eq!(bout.wait(1.0).healths(), [96.0; 2]);
    assert_eq!((bout.count(EventKind::Contact(P1, fx(4.0 / 60.0))), bout.hits().len()), (60, 0));
}

#[test]
fn there_is_no_contact_beside_or_above() {
    assert_eq!(bout().at(0.0, 1.0).wait(1.0).healths(), [100.0; 2]);
    let mut bout = bout().at(0.0, 0.0);
    bout.state.arena.bodies[0].position.y = fx(2.3);
    assert_eq!(bout.tick(1).healths(), [100.0; 2]);
}

#[test]
fn hits_knock_back_at_6_and_up_at_3_5() {
    for attack in [STRIKE, BLAST] {
        let mut bout = bout().at_close_range();
        bout.press(P1, attack).time_until(|bout| bout.y(P2) > 0.0);
        assert_near(bout.tick(6).y(P2), 3.5 * 3.5 / (2.0 * 28.0), 0.005);
        assert_near(bout.wait(2.0).x(P2), 1.0 + 6.0 / 60.0 / (1.0 - 0.9), 0.005);
    }
}

#[test]
fn knockback_adds_to_walking() {
    let mut bout = bout().at_close_range();
    assert_near(bout.hold(P2, RIGHT).press(P1, STRIKE).tick(59).x(P2), 1.0 + 6.3 + 1.0, 0.005);
}

#[test]
fn knockback_has_a_direction_when_both_stand_on_one_spot() {
    for attack in [STRIKE, BLAST] {
        let mut bout = bout().at(0.0, 0.0);
        bout.press_both(attack, attack).wait(1.0);
        assert!(bout.x(P1) < -0.9 && bout.x(P2) > 0.9);
    }
}

#[test]
fn a_strike_reports_the_attack_the_health_lost_and_the_hit() {
    let mut bout = bout().at_close_range();
    let hit = bout.press(P1, STRIKE).hits()[0];
    let lost = EventKind::HealthChanged { side: P2, by: fx(-14.0) };
    assert_eq!(bout.kinds().collect::<Vec<_>>(), [Attacked(P1, Attack::Strike), lost, EventKind::Hit(hit)]);
    assert_eq!((hit.attacker, hit.amount, hit.at.x, hit.critical), (P1, fx(14.0), fx(1.0), false));
    assert!(bout.log.iter().all(|event| event.tick == bout.state.arena.tick));
}

#[test]
fn only_an_unshielded_blast_is_critical() {
    for shielded in [false, true] {
        let hit = bout().press_both(BLAST, SHIELD.when(shielded)).wait(1.0).hits()[0];
        assert_eq!((hit.shielded, hit.critical), (shielded, !shielded));
    }
}

#[test]
fn the_wind_up_bit_only_raises_events() {
    let (mut announced, mut silent) = (bout(), bout());
    announced.hold(P2, Buttons::WIND_UP).wait(0.5).let_go(P2).tick(1);
    let wind_up = EventKind::WindUp(P2, Threat::Circle { range: fx(2.2), lasts: secs(0.5) });
    assert_eq!(announced.kinds().collect::<Vec<_>>(), [wind_up, EventKind::WindUpCancelled(P2)]);
    assert_eq!(announced.state, silent.wait(0.5).tick(1).state);
}
