//! Model Duel between two equal players.

use sim::Side::{P1, P2};
use sim::{Attack, Buttons, EventKind, Outcome, Phase, Threat, fx, secs};

use crate::bout::*;
use crate::model_duel::{HEAVY, LIGHT};

#[test]
fn both_sides_have_the_players_speed_and_moves() {
    let mut bout = Bout::versus();
    bout.hold(P1, LEFT).hold(P2, RIGHT).press_both(JUMP, JUMP).tick(29);
    assert_eq!((bout.x(P1), bout.x(P2), bout.y(P2)), (-8.0, 8.0, bout.y(P1)));
    assert!(bout.y(P2) > 2.0);
    assert_eq!(Bout::versus().at_close_range().press(P2, LIGHT).healths(), [85.0, 100.0]);
}

#[test]
fn a_heavy_attack_lands_0_3_after_it_starts_with_a_telegraph() {
    let mut bout = Bout::versus().at_close_range();
    assert!(bout.press(P1, HEAVY).saw(EventKind::WindUp(P1, Threat::Circle { range: fx(4.0), lasts: secs(0.3) })));
    assert_eq!((bout.time_until(|bout| bout.health(P2) < 100.0), bout.health(P2)), (0.3, 75.0));
}

#[test]
fn a_heavy_attacks_range_is_judged_as_it_lands() {
    let mut bout = Bout::versus().at_close_range();
    assert_eq!(bout.press(P1, HEAVY).hold(P2, RIGHT).wait(1.0).health(P2), 100.0);
    assert!(bout.saw(EventKind::Missed(P1, Attack::Heavy)));
}

#[test]
fn a_light_hit_interrupts_a_heavy_attack() {
    for (slow, quick) in [(P1, P2), (P2, P1)] {
        let mut bout = Bout::versus().at_close_range();
        bout.press(slow, HEAVY).wait(0.2).press(quick, LIGHT).wait(1.0);
        assert_eq!((bout.health(slow), bout.health(quick)), (85.0, 100.0));
        assert!(bout.saw(EventKind::WindUpCancelled(slow)));
    }
}

#[test]
fn a_heavy_hit_does_not_interrupt() {
    let mut bout = Bout::versus().at_close_range();
    assert_eq!(bout.press(P1, HEAVY).tick(3).press(P2, HEAVY).wait(1.0).healths(), [75.0; 2]);
}

#[test]
fn attacks_that_land_on_one_tick_both_count() {
    let close = || Bout::versus().at_close_range();
    assert_eq!(close().press_both(LIGHT, LIGHT).healths(), [85.0; 2]);
    assert_eq!(close().press(P1, HEAVY).tick(17).press(P2, LIGHT).healths(), [85.0, 75.0]);
    assert_eq!(close().press(P2, HEAVY).tick(17).press(P1, LIGHT).healths(), [75.0, 85.0]);
    assert_eq!(close().with_health(9.0, 9.0).press_both(LIGHT, LIGHT).phase(), Phase::Over(Outcome::Draw));
}

#[test]
fn an_attacker_cannot_walk_until_the_attack_ends() {
    for (attack, lasts) in [(LIGHT, 0.4), (HEAVY, 0.6)] {
        let mut bout = Bout::versus().at_close_range();
        assert_eq!(bout.hold(P1, LEFT).press(P1, attack).time_until(|bout| bout.x(P1) < -1.0), lasts);
    }
}

#[test]
fn a_miss_ends_in_a_stumble_of_0_3_with_no_walking_and_no_attack() {
    for (attack, recovers) in [(LIGHT, 0.7), (HEAVY, 0.9)] {
        assert_eq!(Bout::versus().hold(P1, LEFT).press(P1, attack).time_until(|bout| bout.x(P1) < -4.0), recovers);

        let mut bout = Bout::versus();
        bout.press(P1, attack).wait(0.3).forget();
        let next = (1..99).find(|_| bout.press(P1, LIGHT).saw(EventKind::Attacked(P1, Attack::Light)));
        assert_eq!(next, Some(ticks(recovers - 0.3)));
    }
}

#[test]
fn mashing_either_attack_loses_to_punishing_its_misses() {
    for mashed in [LIGHT, HEAVY] {
        let mut bout = Bout::versus();
        for _ in 0..ticks(30.0) {
            let has_just_missed = bout.log.iter().any(|event| {
                matches!(event.kind, EventKind::Missed(P2, _)) && bout.state.arena.tick - event.tick < ticks(0.15)
            });
            let answer = match bout.distance() {
                ..4.0 if has_just_missed => LIGHT,
                ..4.3 if !has_just_missed => LEFT,
                _ => RIGHT.when(has_just_missed || bout.distance() > 4.6),
            };
            bout.press_both(answer, mashed | Buttons::LEFT);
        }
        assert_eq!(bout.phase(), Phase::Over(Outcome::Winner(P1)), "{mashed:?}");
    }
}
