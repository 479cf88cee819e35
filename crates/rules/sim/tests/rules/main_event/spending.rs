//! EX moves, push-blocks, cancels, bounces, counter routes, stances and charges.

use sim::Buttons;
use sim::Side::{P1, P2};
use sim::main_event::ContactKind::{Blocked, Counter, Hit};
use sim::main_event::commands::{CANCEL, EX, HEAVY, LIGHT, SPECIAL, THROW};
use sim::main_event::{Happening, ROSTER};

use super::sparring::{NONE, Sparring};

const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const DOWN: Buttons = Buttons::DOWN;

#[test]
fn special_and_throw_within_three_ticks_are_the_ex_move_for_half_a_bar() {
    for (first, second) in [(SPECIAL, THROW), (THROW, SPECIAL)] {
        for (gap, meter, is_ex) in [(1, 50, true), (3, 50, true), (4, 50, false), (1, 49, false)] {
            let mut scene = Sparring::cyan(6000).with_meter(P1, meter);
            scene.hold(DOWN | first, NONE, gap).hold(DOWN | second, NONE, 1);
            assert_eq!((scene.move_of(P1) == Some("2EX"), scene.p1().meter == 0), (is_ex, is_ex), "{gap} {meter}");
        }
    }
    assert_eq!(Sparring::cyan(6000).hold(EX, NONE, 1).move_of(P1), Some("5S"));
    for (id, input) in ROSTER.into_iter().flat_map(|id| ["5EX", "6EX", "4EX", "2EX", "jEX"].map(|input| (id, input))) {
        assert!(id.table().find(input).is_some(), "{id:?} has no {input}");
    }
}

#[test]
fn a_push_block_slides_the_attacker_away_and_is_paid_once_however_it_is_mashed() {
    let [plain, pushed] = [NONE, CANCEL].map(|press| {
        let mut scene = Sparring::cyan(900).in_corner().with_meter(P2, 150);
        scene.land("5H", RIGHT);
        (0..10).for_each(|_| _ = scene.hold(NONE, RIGHT | press, 1).hold(NONE, RIGHT, 1));
        (scene.wait(30).fight.distance(), scene.p2().meter)
    });
    assert!(pushed.0 > plain.0 + 1200, "{plain:?} {pushed:?}");
    assert_eq!(plain.1 - pushed.1, 500);
}

#[test]
fn a_cancel_frees_a_move_that_has_touched_for_a_bar_and_never_one_that_has_missed() {
    for (guard, kind) in [(NONE, Hit), (DOWN | RIGHT, Blocked)] {
        let mut scene = Sparring::cyan(900).with_meter(P1, 100);
        assert_eq!(scene.land("2H", guard).kind, kind);
        scene.until(NONE, NONE, |it| it.fight.stop == 0);
        assert!(scene.hold(CANCEL, NONE, 1).fight.can_act(P1) && scene.p1().meter < 100);
    }
    let mut missed = Sparring::cyan(5000).with_meter(P1, 100);
    missed.hold(DOWN | HEAVY, NONE, 1).wait(14).hold(CANCEL, NONE, 1);
    assert_eq!((missed.move_of(P1), missed.p1().meter), (Some("2H"), 1000));
    // Light and heavy in haste, before anything has touched, are no cancel.
    assert!(
        Sparring::cyan(900).with_meter(P1, 100).hold(LIGHT, NONE, 2).hold(HEAVY, NONE, 1).wait(40).p1().meter >= 1000
    );
}

#[test]
fn the_cancel_s_first_button_may_have_chained_into_another_move() {
    let mut scene = Sparring::cyan(900).with_meter(P1, 100);
    scene.land("5L", NONE);
    scene.until(NONE, NONE, |it| it.fight.stop == 0);
    assert_eq!(scene.hold(HEAVY, NONE, 2).move_of(P1), Some("5H"));
    assert!(scene.hold(LIGHT, NONE, 1).fight.can_act(P1));
}

#[test]
fn the_wall_and_the_floor_each_bounce_once_in_a_combo() {
    let bounces = |scene: &Sparring| scene.happenings.iter().filter(|&&it| it == Happening::Bounced(P2)).count();
    for (fighter, input) in [("CYAN", "6EX"), ("PISTON", "6EX")] {
        let mut scene = Sparring::of(fighter, "CYAN", 900).in_corner().with_meter(P1, 200);
        scene.land(input, NONE);
        scene.until(NONE, NONE, |it| bounces(it) == 1 && it.fight.can_act(P1));
        // It is put back in reach, since only the second blow's effect matters here.
        scene
            .hold(scene.buttons(P1, input), NONE, 1)
            .until(NONE, NONE, |it| it.p1().tick + 1 == it.p1().attack().unwrap().1.startup.into());
        let [own, other] = &mut scene.fight.fighters;
        (own.x, other.x, other.y, other.vx, other.vy) = (6500, 7500, 600, 0, 0);
        scene.wait(120);
        assert_eq!((scene.contacts().len(), bounces(&scene)), (2, 1), "{fighter}");
    }
    let mut open = Sparring::cyan(900).with_meter(P1, 50);
    open.land("6EX", NONE);
    assert_eq!(bounces(open.wait(90)), 0);
}

#[test]
fn a_counter_opens_a_link_that_a_plain_hit_does_not() {
    for (theirs, kinds) in [(LEFT | HEAVY, [Counter, Hit]), (NONE, [Hit, Blocked])] {
        let mut scene = Sparring::cyan(900).in_corner();
        scene.hold(NONE, theirs, 1).land("5H", NONE);
        scene.until(NONE, RIGHT, |it| it.fight.can_act(P1));
        scene.land("5H", RIGHT);
        assert_eq!(scene.contacts().iter().map(|it| it.kind).collect::<Vec<_>>(), kinds);
    }
}

fn after(scene: &mut Sparring, buttons: Buttons) -> Option<&'static str> {
    let begun = scene.hold(buttons, NONE, 1).move_of(P1);
    scene.until(NONE, NONE, |it| it.fight.can_act(P1) && it.p1().shot.is_none());
    begun
}

#[test]
fn a_stance_changes_which_moves_the_same_buttons_give() {
    let mut scene = Sparring::of("LUNA", "CYAN", 6000);
    let begun = [HEAVY, LEFT | SPECIAL, HEAVY, LIGHT, LEFT | SPECIAL, HEAVY].map(|it| after(&mut scene, it).unwrap());
    assert_eq!(begun, ["5H", "4S", "s5H", "5L", "4S", "5H"]);
}

#[test]
fn charges_are_built_up_to_the_most_and_are_spent_by_the_moves_that_need_them() {
    let mut scene = Sparring::of("PISTON", "CYAN", 7000);
    assert_eq!(after(&mut scene, SPECIAL), Some("5S"));
    assert_eq!([(); 4].map(|()| (after(&mut scene, LEFT | SPECIAL), scene.p1().charges).1), [1, 2, 3, 3]);
    let spent =
        [DOWN | SPECIAL, SPECIAL, RIGHT | SPECIAL].map(|it| (after(&mut scene, it).unwrap(), scene.p1().charges));
    assert_eq!(spent, [("c2S", 2), ("5S", 2), ("c6S", 0)]);
}

#[test]
fn a_follow_up_is_no_way_into_an_ex_move() {
    let mut scene = Sparring::of("TOXIC", "CYAN", 7000).with_meter(P1, 50);
    scene.hold(RIGHT | SPECIAL, NONE, 1).wait(14).hold(SPECIAL, NONE, 1).hold(DOWN | THROW, NONE, 2);
    assert_eq!(scene.move_of(P1), Some("6S>S"));
}

#[test]
fn a_push_block_against_a_blow_from_behind_still_pushes_away() {
    let mut scene = Sparring::of("VOLT", "CYAN", 2000).with_meter(P1, 50).with_meter(P2, 50);
    scene.hold(LEFT | EX, NONE, 1).wait(20).hold(NONE, LEFT, 2).hold(NONE, LEFT | CANCEL, 1).wait(40);
    assert!(scene.happenings.contains(&Happening::PushBlocked(P2)) && scene.p1().x > scene.p2().x + 2500);
}
