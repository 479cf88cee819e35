//! Model Duel against the standard enemy.

use sim::EventKind::{Attacked, Jumped, Landed, Missed, WindUp};
use sim::Side::{P1, P2};
use sim::{Attack, Buttons, EventKind, Game, Outcome, Phase, State, Threat, fx, secs};

use crate::bout::*;

pub const LIGHT: Buttons = Buttons::ATTACK;
pub const HEAVY: Buttons = Buttons::SPECIAL;

fn duel() -> Bout {
    Bout::open(Game::ModelDuel)
}

fn wind_up(kind: EventKind) -> bool {
    matches!(kind, WindUp(P2, _))
}

fn enemy_attack(kind: EventKind) -> bool {
    matches!(kind, Attacked(P2, _))
}

fn as_the_enemy_winds_up() -> Bout {
    let mut bout = duel().at_close_range();
    bout.time_to(wind_up);
    bout
}

#[test]
fn play_starts_at_once_with_100_each() {
    let bout = duel();
    assert_eq!((bout.phase(), bout.healths()), (Phase::Playing, [100.0; 2]));
    assert_eq!([bout.position(P1), bout.position(P2)], [[-4.0, 0.0, 0.0], [4.0, 0.0, 0.0]]);
}

#[test]
fn the_player_moves_at_8() {
    for (button, x, z) in [(Buttons::UP, -4.0, -4.0), (Buttons::DOWN, -4.0, 4.0), (LEFT, -8.0, 0.0), (RIGHT, 0.0, 0.0)]
    {
        assert_eq!(duel().hold(P1, button).wait(0.5).position(P1), [x, 0.0, z]);
    }
}

#[test]
fn a_diagonal_is_no_faster() {
    let [x, _, z] = duel().hold(P1, LEFT | Buttons::UP).wait(0.5).position(P1);
    assert_near((x + 4.0).hypot(z), 4.0, 0.001);
}

#[test]
fn letting_go_damps_the_speed_by_0_85_a_tick() {
    assert_eq!(duel().press(P1, RIGHT).tick(2).state.arena.bodies[0].velocity.x, fx(8.0 * 0.85 * 0.85));
}

#[test]
fn the_arena_ends_at_11() {
    assert_eq!(duel().hold(P1, LEFT | Buttons::DOWN).wait(2.1).position(P1), [-11.0, 0.0, 11.0]);
    assert_eq!(duel().at(9.0, 11.0).press(P1, HEAVY).wait(0.5).x(P2), 11.0);
}

#[test]
fn a_jump_leaves_the_floor_only_at_12_under_a_gravity_of_25() {
    let mut bout = duel();
    assert_near(bout.press(P1, JUMP).tick(28).press(P1, JUMP).y(P1), 12.0 * 0.5 - 12.5 * 0.25, 0.001);
    assert_eq!(bout.count(Jumped(P1)), 1);
    assert_near(0.5 + bout.time_to(|kind| kind == Landed(P1)), 2.0 * 12.0 / 25.0, 0.02);
}

#[test]
fn attacks_land_on_the_tick_they_start() {
    for (button, health, knockback, critical) in [(LIGHT, 85.0, 8.0, false), (HEAVY, 75.0, 12.0, true)] {
        let mut bout = duel().at_close_range();
        assert_eq!(bout.press(P1, button).health(P2), health);
        assert_near(bout.x(P2), 1.0 + knockback / 60.0, 1e-9);
        assert_eq!(bout.hits()[0].critical, critical);
    }
}

#[test]
fn an_attack_cannot_start_during_another() {
    for (first, lasts) in [(LIGHT, 0.4), (HEAVY, 0.6)] {
        let mut bout = duel().at(-11.0, 11.0);
        bout.press(P1, first).forget();
        let waited = (1..60).find(|_| bout.press(P1, LIGHT).saw(Attacked(P1, Attack::Light)));
        assert_eq!(waited, Some(ticks(lasts)));
    }
}

#[test]
fn an_attack_reaches_under_4_in_x_and_z_at_any_height() {
    for ([x, y, z], hits) in
        [([3.99, 0.0, 0.0], true), ([4.0, 0.0, 0.0], false), ([3.0, 0.0, 3.0], false), ([-2.8, 9.0, 2.8], true)]
    {
        let mut bout = duel().at(x, 0.0);
        let position = &mut bout.state.arena.bodies[0].position;
        (position.y, position.z) = (fx(y), fx(z));
        assert_eq!(bout.press(P1, LIGHT).health(P2), if hits { 85.0 } else { 100.0 });
        assert_eq!(bout.saw(Missed(P1, Attack::Light)), !hits);
    }
}

#[test]
fn knockback_points_from_attacker_to_target() {
    let mut bout = duel().at(0.0, -1.2);
    bout.state.arena.bodies[1].position.z = fx(1.6);
    let knockback = bout.press(P1, HEAVY).state.arena.bodies[1].knockback;
    assert_eq!((knockback.x, knockback.z), (fx(-0.6 * 12.0 * 0.85), fx(0.8 * 12.0 * 0.85)));
}

#[test]
fn knockback_is_felt_while_walking() {
    assert_near(duel().at(0.0, 3.5).press(P1, HEAVY).x(P2), 3.5 + (12.0 - 5.0) / 60.0, 1e-9);
}

#[test]
fn knockback_has_a_direction_when_both_stand_on_one_spot() {
    assert!(duel().at(0.0, 0.0).press(P1, LIGHT).wait(0.5).distance() > 0.8);
}

#[test]
fn the_enemy_walks_up_at_5_until_within_3() {
    let mut bout = duel();
    assert_eq!(bout.wait(0.6).x(P2), 1.0);
    assert_near(bout.wait(0.8).distance(), 2.96, 0.041);
}

#[test]
fn the_enemy_waits_1_2_between_attacks_and_picks_them_at_random() {
    let (mut bout, mut heavies) = (duel(), 0);
    bout.time_to(enemy_attack);
    for _ in 0..200 {
        let was_heavy = bout.saw(Attacked(P2, Attack::Heavy));
        heavies += u32::from(was_heavy);
        bout = bout.at(-11.0, -9.0).with_health(100.0, 100.0);
        assert_near(bout.time_to(enemy_attack), 1.2 + if was_heavy { 0.6 } else { 0.4 }, 1e-9);
    }
    assert!((75..=125).contains(&heavies), "{heavies} of 200");
}

#[test]
fn the_last_half_second_of_the_wait_is_a_wind_up_at_the_true_range() {
    let mut bout = as_the_enemy_winds_up();
    assert!(bout.saw(WindUp(P2, Threat::Circle { range: fx(4.0), lasts: secs(0.5) })));
    assert_eq!((bout.health(P1), bout.time_to(enemy_attack)), (100.0, 0.5));
    assert_eq!(bout.health(P1), if bout.saw(Attacked(P2, Attack::Heavy)) { 75.0 } else { 85.0 });
}

#[test]
fn a_wind_up_begins_only_within_3_and_is_shown_in_full() {
    let mut bout = duel().at(-11.0, 11.0);
    assert!(bout.time_to(wind_up) > 3.0 && bout.distance() <= 3.0);
    assert_eq!(bout.time_to(enemy_attack), 0.5);
}

#[test]
fn the_enemy_stands_through_its_wind_up_and_misses_a_player_who_gets_away() {
    let mut bout = as_the_enemy_winds_up();
    bout.hold(P1, LEFT).time_to(enemy_attack);
    assert_eq!((bout.x(P2), bout.health(P1)), (1.0, 100.0));
    assert!(bout.kinds().any(|kind| matches!(kind, Missed(P2, _))));
}

#[test]
fn a_hit_does_not_cancel_the_enemys_wind_up() {
    let mut bout = as_the_enemy_winds_up();
    assert!(!bout.press(P1, LIGHT).saw(EventKind::WindUpCancelled(P2)));
    assert!(bout.tick(29).health(P1) < 100.0);
}

#[test]
fn the_enemy_ignores_a_second_players_buttons() {
    let mut bout = duel();
    bout.hold(P2, RIGHT | JUMP | HEAVY).wait(0.5);
    assert_eq!(bout.state.arena.bodies, duel().wait(0.5).state.arena.bodies);
}

#[test]
fn zero_hp_ends_the_duel() {
    let mut bout = duel().at_close_range().with_health(100.0, 10.0);
    assert_eq!(bout.press(P1, LIGHT).phase(), Phase::Over(Outcome::Winner(P1)));
    assert!(bout.saw(EventKind::KnockedOut(P2)) && bout.hits()[0].critical);
    assert_eq!((bout.wait(5.0).healths(), bout.score()), ([100.0, 0.0], [0, 0]));
    assert_eq!(duel().wait(20.0).phase(), Phase::Over(Outcome::Winner(P2)));
}

#[test]
fn if_both_fall_on_one_tick_it_is_a_draw() {
    let mut bout = as_the_enemy_winds_up().with_health(10.0, 10.0);
    assert_eq!(bout.tick(29).press(P1, LIGHT).phase(), Phase::Over(Outcome::Draw));
}

#[test]
fn a_restart_works_only_once_the_duel_has_ended_and_resets_it() {
    let mut bout = as_the_enemy_winds_up().with_health(40.0, 10.0);
    assert_eq!(bout.press(P1, REMATCH).healths(), [40.0, 10.0]);
    bout.press(P1, HEAVY | LEFT).press(P1, REMATCH);
    let State { arena, rules } = duel().state;
    assert_eq!((bout.phase(), bout.state.arena.bodies, bout.state.rules), (Phase::Playing, arena.bodies, rules));
    assert!(bout.saw(EventKind::Started { again: true }));
}
