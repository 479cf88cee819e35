//! Breaking throws, getting up, back dashes and the answers to pressure.

use sim::Buttons;
use sim::Side::{P1, P2};
use sim::main_event::ContactKind::{Blocked, Punish};
use sim::main_event::commands::{BURST, DASH, HEAVY, LIGHT, SPECIAL, THROW};
use sim::main_event::tables::{Defence, Posture};
use sim::main_event::{Activity, Happening, ROSTER};

use super::sparring::{NONE, Sparring, id_of};

const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const DOWN: Buttons = Buttons::DOWN;

fn is_caught(scene: &Sparring) -> bool {
    scene.happenings.contains(&Happening::Caught(P1))
}

#[test]
fn a_throw_that_catches_a_move_in_any_phase_lands_however_throw_is_tapped() {
    for delay in [0, 5, 25] {
        let mut scene = Sparring::of("CYAN", "QUARTZ", 900).in_corner();
        scene.hold(NONE, RIGHT | SPECIAL, 1).wait(delay).hold(THROW, NONE, 1);
        (0..30).for_each(|_| _ = scene.hold(NONE, THROW, 1).wait(1));
        assert!(is_caught(&scene) && scene.damage_to(P2) > 0, "{delay}");
    }
}

#[test]
fn a_late_break_spends_no_meter_and_light_with_throw_is_the_burst() {
    for (buttons, bursts) in [(THROW, false), (BURST, true)] {
        let mut scene = Sparring::cyan(900).with_meter(P2, 200);
        scene.land("5T", NONE);
        scene.until(NONE, NONE, |it| it.fight.stop == 0);
        assert_eq!(scene.hold(NONE, buttons, 1).wait(3).p2().meter < 2000, bursts);
    }
}

#[test]
fn no_jump_hits_a_crouching_fighter_within_18_ticks_and_a_standing_one_can_be_hit_sooner() {
    let soonest = |held: Buttons| {
        let hit_at = |pressed_at: u16| {
            let mut scene = Sparring::of("VOLT", "CYAN", 900).in_corner();
            scene.hold(Buttons::UP | RIGHT, held, pressed_at).hold(LIGHT, held, 1);
            (pressed_at + 2..60).find(|_| scene.hold(NONE, held, 1).p2().is_reeling())
        };
        (3..45).filter_map(hit_at).min().unwrap()
    };
    assert!(soonest(NONE) <= 10 && soonest(DOWN) > 18 && soonest(DOWN | RIGHT) > 18);
}

/// P2 has just hit the floor, a step from P1.
fn knocked_down() -> Sparring {
    let mut scene = Sparring::cyan(1000);
    scene.fight.fighters[1].activity = Activity::KnockedDown;
    scene
}

/// P1 presses these buttons, each on its tick. P2 holds `rising` while it lies, and jabs as soon as it is up.
fn meets(rising: Buttons, presses: &[(u16, Buttons)]) -> bool {
    let mut scene = knocked_down();
    for tick in 0..90 {
        let other =
            if scene.p2().activity == Activity::KnockedDown { rising } else { LIGHT.when(scene.fight.can_act(P2)) };
        scene.hold(presses.iter().find(|it| it.0 == tick).map_or(NONE, |it| it.1), other, 1);
    }
    scene.contacts().first().is_some_and(|it| it.attacker == P1 && it.kind.is_clean())
}

#[test]
fn each_way_of_getting_up_loses_to_its_own_timing_and_escapes_the_other_two() {
    let (at_once, after_a_wait, after_a_chase) =
        (&[(33, HEAVY)][..], &[(53, HEAVY)][..], &[(24, DASH), (41, HEAVY)][..]);
    for (rising, expected) in
        [(NONE, [true, false, false]), (DOWN, [false, true, false]), (RIGHT, [false, false, true])]
    {
        assert_eq!(
            [at_once, after_a_wait, after_a_chase].map(|presses| meets(rising, presses)),
            expected,
            "{rising:?}"
        );
    }
}

#[test]
fn a_back_dash_cannot_be_hit_or_thrown_for_six_ticks() {
    for (attack, early, escapes) in [(LIGHT, 1, true), (THROW, 0, true), (LIGHT, 2, false), (THROW, 2, false)] {
        let mut scene = Sparring::cyan(900).in_corner();
        scene
            .hold(attack.when(early == 0), RIGHT | DASH, 1)
            .wait(early.max(1) - 1)
            .hold(attack.when(early > 0), NONE, 1)
            .wait(4);
        assert_eq!(
            scene.happenings.iter().any(|it| matches!(it, Happening::Contact(_) | Happening::Caught(_))),
            !escapes,
            "{attack:?} {early}"
        );
    }
}

#[test]
fn every_fighter_has_an_answer_for_half_a_bar_that_beats_a_strike_and_a_throw_and_loses_to_a_bait() {
    for id in ROSTER {
        let scene = || Sparring::new([id_of("CYAN"), id], 900).in_corner().with_meter(P2, 50);
        let is_answer = |it: &&sim::main_event::tables::Move| {
            it.is_ex() && it.posture != Posture::Airborne && matches!(it.defence, Some((Defence::Invulnerable, 1, _)))
        };
        let answer = id.table().moves.iter().find(is_answer).unwrap_or_else(|| panic!("{id:?} has none"));
        let press = scene().buttons(P2, answer.input);
        for attack in [LIGHT, THROW] {
            let mut beaten = scene();
            beaten.hold(attack, press, 1).wait(60);
            assert!(beaten.damage_to(P1) > 0 && beaten.damage_to(P2) == 0, "{id:?} {attack:?}");
        }
        let mut baited = scene();
        baited
            .hold(DOWN | LEFT, press, 1)
            .until(DOWN | LEFT, NONE, |it| !it.contacts().is_empty() && it.fight.can_act(P1));
        assert_eq!(baited.contacts()[0].kind, Blocked);
        baited.until(RIGHT, NONE, |it| it.p2().busy_for() < Some(15));
        assert_eq!(baited.land("2H", DOWN | RIGHT).kind, Punish, "{id:?}");
    }
}
