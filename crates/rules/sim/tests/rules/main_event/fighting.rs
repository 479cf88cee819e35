//! Inputs, blocking, throws, cancels, meter and projectiles.

use sim::Buttons;
use sim::Side::{P1, P2};
use sim::main_event::ContactKind::{Armoured, Blocked, Counter, Hit, Parried, Punish};
use sim::main_event::commands::{DASH, HEAVY, LIGHT, SPECIAL, SUPER, THROW};
use sim::main_event::{Activity, Happening};

use super::sparring::{NONE, Sparring};

const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;

#[test]
fn opposite_directions_cancel_and_two_taps_dash() {
    let mut scene = Sparring::cyan(3000);
    assert_eq!(scene.hold(LEFT | RIGHT | UP | DOWN, NONE, 5).p1().activity, Activity::Idle);
    assert_eq!(
        scene.wait(20).hold(RIGHT, RIGHT, 3).wait(3).hold(RIGHT, RIGHT, 1).fight.fighters.map(|it| it.activity),
        [Activity::Dash, Activity::BackDash]
    );
    assert_eq!(scene.wait(40).hold(RIGHT, DASH, 3).wait(20).hold(RIGHT, NONE, 1).p1().activity, Activity::Walk);
}

#[test]
fn a_press_counts_up_to_five_ticks_early_and_holding_does_not_repeat_it() {
    for (early, comes_out) in [(5, true), (6, false)] {
        let mut scene = Sparring::cyan(4000);
        scene.hold(HEAVY, NONE, 1).until(NONE, NONE, |it| it.p1().busy_for() == Some(early));
        assert_eq!(scene.hold(LIGHT, NONE, early + 1).move_of(P1) == Some("5L"), comes_out, "{early}");
    }
    let mut scene = Sparring::cyan(4000);
    assert_eq!(
        scene.hold(LIGHT, NONE, 90).happenings.iter().filter(|it| matches!(it, Happening::Began { .. })).count(),
        1
    );
}

#[test]
fn heavy_and_special_within_three_ticks_are_the_super_for_one_bar() {
    for (first, second) in [(HEAVY, SPECIAL), (SPECIAL, HEAVY)] {
        for (gap, meter, is_super) in [(1, 100, true), (3, 100, true), (4, 100, false), (1, 99, false)] {
            let mut scene = Sparring::cyan(6000).with_meter(P1, meter);
            scene.hold(first, NONE, gap).hold(second, NONE, 1);
            assert_eq!((scene.move_of(P1) == Some("HS"), scene.p1().meter == 0), (is_super, is_super), "{gap} {meter}");
        }
    }
    assert_eq!(Sparring::cyan(6000).with_meter(P1, 100).hold(SUPER, NONE, 1).move_of(P1), Some("HS"));
}

#[test]
fn standing_stops_mids_and_overheads_and_crouching_stops_mids_and_lows() {
    for (input, standing, crouching) in [("5H", Blocked, Blocked), ("2H", Hit, Blocked), ("6H", Blocked, Hit)] {
        let kinds = [RIGHT, RIGHT | DOWN].map(|guard| Sparring::cyan(900).in_corner().land(input, guard).kind);
        assert_eq!(kinds, [standing, crouching], "{input}");
    }
}

#[test]
fn a_blocked_normal_does_nothing_and_a_blocked_special_never_knocks_out() {
    assert_eq!(Sparring::cyan(900).land("5H", RIGHT).damage, 0);
    assert!((1..15).contains(&Sparring::cyan(900).land("6S", RIGHT).damage));
    let mut scene = Sparring::cyan(900);
    scene.fight.fighters[1].health = 2;
    scene.land("6S", RIGHT);
    assert_eq!(scene.p2().health, 1);
}

#[test]
fn in_the_corner_the_attacker_is_pushed_back_as_far() {
    let gaps = [Sparring::cyan(900), Sparring::cyan(900).in_corner()].map(|mut scene| {
        scene.land("5H", RIGHT | DOWN);
        scene.hold(NONE, DOWN, 60).fight.distance()
    });
    assert!(gaps[0] > 1300 && (gaps[0] - gaps[1]).abs() < 60, "{gaps:?}");
}

#[test]
fn hitting_a_startup_is_a_counter_and_a_recovery_a_punish_and_equal_attacks_trade() {
    let (mut early, mut late, mut equal) = (Sparring::cyan(900), Sparring::cyan(900), Sparring::cyan(900));
    let counter = early.hold(NONE, HEAVY, 1).land("5L", NONE);
    late.hold(DOWN | LEFT, DOWN | HEAVY, 1)
        .until(DOWN | LEFT, NONE, |it| !it.contacts().is_empty() && it.fight.can_act(P1));
    let (plain, punish) = (Sparring::cyan(900).land("5L", NONE), late.land("5H", NONE));
    assert_eq!([plain.kind, counter.kind, punish.kind], [Hit, Counter, Punish]);
    assert!(counter.damage > plain.damage);
    equal.hold(LIGHT, LIGHT, 30);
    assert_eq!([equal.damage_to(P1), equal.damage_to(P2)], [40, 40]);
}

#[test]
fn a_hit_stops_both_fighters() {
    let mut scene = Sparring::cyan(900);
    scene.land("5H", NONE);
    let frozen = scene.fight.fighters.map(|it| (it.x, it.tick));
    assert_eq!(scene.wait(10).fight.fighters.map(|it| (it.x, it.tick)), frozen);
    assert_ne!(scene.wait(1).fight.fighters.map(|it| (it.x, it.tick)), frozen);
}

#[test]
fn a_strike_beats_a_throw_on_the_same_tick() {
    let mut scene = Sparring::cyan(900);
    scene.hold(THROW, LIGHT, 90);
    assert!(scene.damage_to(P1) > 0 && scene.damage_to(P2) == 0);
}

#[test]
fn a_throw_is_broken_within_ten_ticks_unless_it_is_magma_s_grab() {
    for (thrower, input, after, damage) in [("CYAN", "5T", 9, 0), ("CYAN", "5T", 10, 120), ("MAGMA", "5S", 2, 190)] {
        let mut scene = Sparring::of(thrower, "CYAN", 900);
        scene.hold(scene.buttons(P1, input), NONE, 1).until(NONE, NONE, |it| it.p2().activity == Activity::Thrown);
        scene.wait(after).hold(NONE, THROW, 1).wait(90);
        assert_eq!(scene.damage_to(P2) > 0, damage > 0, "{input} {after}");
        assert_eq!(scene.happenings.contains(&Happening::BrokeThrow(P2)), damage == 0);
    }
}

#[test]
fn a_back_throw_changes_sides() {
    let mut scene = Sparring::cyan(900);
    scene.hold(LEFT | THROW, NONE, 1).wait(120);
    assert!(scene.p2().x < scene.p1().x);
    assert_eq!([scene.p1().ahead(), scene.p2().ahead()], [-1, 1]);
}

#[test]
fn nobody_is_thrown_in_the_air_in_stun_or_just_after_it() {
    assert!(!Sparring::cyan(900).hold(THROW, UP, 12).happenings.contains(&Happening::Caught(P1)));
    for (stun, is_caught) in [(12, false), (2, false), (0, true)] {
        let mut scene = Sparring::cyan(900);
        scene.fight.fighters[1].activity = Activity::HitStun(stun + 1);
        scene.fight.fighters[1].tick = 1;
        assert_eq!(scene.hold(THROW, NONE, 12).happenings.contains(&Happening::Caught(P1)), is_caught, "{stun}");
    }
}

#[test]
fn light_cancels_into_heavy_into_a_special_into_the_super_and_later_hits_do_less() {
    let mut scene = Sparring::cyan(900).with_meter(P1, 100);
    let damages = ["5L", "5H", "5S", "HS"].map(|input| scene.land(input, NONE).damage);
    assert_eq!(scene.p1().combo.moves, 4);
    assert!(damages[0] == 40 && damages[1] < 80, "{damages:?}");
    // Nothing cancels a miss.
    assert_eq!(Sparring::cyan(4000).hold(LIGHT, NONE, 6).hold(HEAVY, NONE, 3).move_of(P1), Some("5L"));
}

#[test]
fn pressing_light_again_and_again_is_a_short_combo_for_every_fighter() {
    for id in sim::main_event::ROSTER {
        let mut scene = Sparring::new([id, super::sparring::id_of("CYAN")], 900);
        for _ in 0..12 {
            scene.hold(LIGHT, NONE, 3).wait(3);
        }
        assert!(
            scene.p1().combo.hits == 3 && scene.damage_to(P2) < 150,
            "{}: {:?}",
            scene.p1().table().name,
            scene.p1().combo
        );
    }
}

#[test]
fn a_fighter_who_is_knocked_down_cannot_be_hit_until_up() {
    let mut scene = Sparring::cyan(900).in_corner();
    scene.land("2H", NONE);
    scene.until(NONE, NONE, |it| it.p2().activity == Activity::KnockedDown);
    while !scene.fight.can_act(P2) {
        scene.hold(DOWN | LIGHT, NONE, 1);
        scene.hold(RIGHT, NONE, u16::from(scene.p2().busy_for() > Some(1)));
    }
    assert_eq!(scene.contacts().len(), 1);
}

#[test]
fn meter_fills_by_walking_forward_hitting_blocking_and_being_hit() {
    assert_eq!(Sparring::cyan(4000).hold(RIGHT, RIGHT, 30).fight.fighters.map(|it| it.meter > 0), [true, false]);
    for guard in [NONE, RIGHT] {
        let mut scene = Sparring::cyan(900);
        scene.land("5H", guard);
        assert!(scene.fight.fighters.iter().all(|it| it.meter > 0));
    }
}

#[test]
fn a_burst_spends_both_bars_ends_the_combo_and_can_be_blocked() {
    for (meter, guard, kinds) in [(200, NONE, &[Hit, Hit][..]), (200, LEFT, &[Hit, Blocked]), (150, NONE, &[Hit])] {
        let mut scene = Sparring::cyan(900).with_meter(P2, meter);
        scene.land("5L", NONE);
        scene.until(NONE, NONE, |it| it.fight.stop == 0);
        scene.hold(NONE, LIGHT | THROW, 1).hold(guard, NONE, 20);
        assert_eq!(scene.contacts().iter().map(|it| it.kind).collect::<Vec<_>>(), kinds);
        assert_eq!(scene.p2().meter < 500, meter == 200);
    }
}

#[test]
fn projectiles_cancel_each_other_and_a_fighter_has_one_out() {
    let mut scene = Sparring::cyan(5000);
    scene.hold(SPECIAL, SPECIAL, 80);
    assert!(scene.contacts().is_empty() && scene.happenings.iter().any(|it| matches!(it, Happening::Clash(..))));
    let mut scene = Sparring::of("VOID", "CYAN", 7000);
    assert_eq!(scene.hold(SPECIAL, NONE, 1).wait(50).hold(SPECIAL, NONE, 1).move_of(P1), None);
}

#[test]
fn armour_takes_one_hit_and_a_parry_answers_a_strike_but_not_a_throw() {
    let mut scene = Sparring::of("CYAN", "MAGMA", 900);
    assert_eq!(scene.hold(NONE, RIGHT | SPECIAL, 1).land("5L", NONE).kind, Armoured);
    assert!(scene.wait(40).damage_to(P1) > 0);
    for (input, kind, loser) in [("5H", Parried, P1), ("5T", Hit, P2)] {
        let mut scene = Sparring::of("CYAN", "QUARTZ", 900);
        assert_eq!(scene.hold(NONE, RIGHT | SPECIAL, 1).land(input, NONE).kind, kind);
        assert!(scene.wait(60).damage_to(loser) > 0 && scene.damage_to(loser.other()) == 0);
    }
}

#[test]
fn fighters_are_solid_stay_on_screen_and_turn_to_face_each_other() {
    let mut scene = Sparring::cyan(3000);
    assert!(scene.hold(RIGHT, LEFT, 60).fight.distance() >= 800);
    scene.hold(UP | RIGHT, NONE, 4).wait(60);
    assert!(scene.p1().x > scene.p2().x);
    assert_eq!([scene.p1().ahead(), scene.p2().ahead()], [-1, 1]);
    assert!((7100..=7210).contains(&scene.hold(RIGHT, LEFT, 300).fight.distance()));
}
