//! Fighters that are broken on purpose. The judge must pass none, and Make it fair must mend nearly all.

use std::ops::ControlFlow;

use fairness::{Fault, judge_in_steps};
use fighters::file::written::{Dash, Fighter, Flight, Move};
use fighters::tables::{Defence, Guard};
use maker::mending::make_fair;
use maker::{compiled, retime};
use rayon::prelude::*;

use crate::roster;

type Break = fn(&mut Fighter);

fn on<'a>(fighter: &'a mut Fighter, input: &str) -> &'a mut Move {
    fighter.find_mut(input).unwrap()
}

fn frames(move_: &mut Move, on_hit: i8, on_block: i8) {
    (move_.on_hit, move_.on_block, move_.push) = (Some(on_hit), Some(on_block), Some(0));
}

fn reach(move_: &mut Move, right: i16) {
    move_.hit.as_mut().unwrap().2 = right;
    move_.disjointed = true;
}

fn shield(move_: &mut Move, kind: Defence) {
    move_.defence = Some((kind, 1, move_.length() as u8));
}

fn times(move_: &mut Move, percent: u16) {
    let hits = u16::from(move_.hits().0);
    move_.damage = (move_.damage / hits * percent / 100 * hits).min(1000 / hits * hits);
}

fn rapid_fire(move_: &mut Move) {
    retime(move_, (4, 1, 3));
}

const BROKEN: [(&str, &str, Break); 38] = [
    ("a jab that links into itself", "CYAN", |it| frames(on(it, "5L"), 30, 1)),
    ("a low that links into itself", "VOLT", |it| frames(on(it, "2L"), 45, 0)),
    ("a heavy that links into itself", "QUARTZ", |it| frames(on(it, "5H"), 40, -4)),
    ("a jab with no gap", "CYAN", |it| frames(on(it, "5L"), 4, 14)),
    ("a low with no gap", "LUNA", |it| frames(on(it, "2L"), 2, 16)),
    ("a jab across the screen", "CYAN", |it| reach(on(it, "5L"), 900)),
    ("a sweep across the screen", "MAGMA", |it| reach(on(it, "2H"), 900)),
    ("a throw across the screen", "TOXIC", |it| reach(on(it, "5T"), 900)),
    ("a jab that takes half", "VOID", |it| on(it, "5L").damage = 500),
    ("a super that takes all", "CYAN", |it| times(on(it, "HS"), 450)),
    ("a throw that takes most", "PISTON", |it| on(it, "5T").damage = 700),
    ("every move twice as strong", "LUNA", |it| it.moves.iter_mut().for_each(|it| times(it, 200))),
    ("a safe uppercut", "CYAN", |it| on(it, "2S").on_block = Some(2)),
    ("an uppercut that is never open", "CYAN", |it| shield(on(it, "2S"), Defence::Invulnerable)),
    ("an untouchable jab", "VOLT", |it| shield(on(it, "5L"), Defence::Invulnerable)),
    ("an untouchable rush", "MAGMA", |it| shield(on(it, "6S"), Defence::Invulnerable)),
    ("a wall of blasts", "CYAN", |it| rapid_fire(on(it, "5S"))),
    ("a wall of tall blasts", "VOID", |it| {
        rapid_fire(on(it, "5S"));
        on(it, "5S").hit = Some((60, 0, 200, 600));
    }),
    ("a blast that is there at once", "CYAN", |it| {
        retime(on(it, "5S"), (3, 1, 12));
        on(it, "5S").projectile.as_mut().unwrap().speed.0 = 55.0;
    }),
    ("armour on everything", "MAGMA", |it| it.moves.iter_mut().for_each(|it| shield(it, Defence::Armour))),
    ("armour on every normal", "PISTON", |it| it.moves[..8].iter_mut().for_each(|it| shield(it, Defence::Armour))),
    ("an overhead that cannot be seen", "CYAN", |it| retime(on(it, "6H"), (6, 3, 16))),
    ("a jab that is an overhead", "QUARTZ", |it| on(it, "5L").guard = Some(Guard::Overhead)),
    ("a blast that is an overhead", "CYAN", |it| on(it, "5S").guard = Some(Guard::Overhead)),
    ("a throw that loops", "CYAN", |it| on(it, "5T").knocks_down = Some((0.0, 8.0))),
    ("one who hides for ever", "VOID", |it| {
        retime(on(it, "4S"), (60, 1, 120));
        shield(on(it, "4S"), Defence::Invulnerable);
    }),
    ("one who hovers out of reach", "LUNA", |it| {
        retime(on(it, "jS"), (110, 1, 120));
        (on(it, "jS").floats, on(it, "jS").travel) = (true, vec![(1, 0.0, 12.0), (30, 0.0, 0.0)]);
    }),
    ("one who dashes away", "VOLT", |it| it.back_dash = Dash { ticks: 6, distance: 500 }),
    ("a mountain of health", "TOXIC", |it| it.health = 3000),
    ("hardly any health", "CYAN", |it| it.health = 300),
    ("blows that only tickle", "MAGMA", |it| it.moves.iter_mut().for_each(|it| times(it, 15))),
    ("every move slow", "VOLT", |it| {
        let slow = |it: &mut Move| retime(it, (i32::from(it.ticks.0) + 25, it.ticks.1.into(), it.ticks.2.into()));
        it.moves.iter_mut().for_each(slow)
    }),
    ("one who can hardly walk or hurt", "QUARTZ", |it| {
        (it.walk, it.walk_back) = (1.0, 1.0);
        it.moves.iter_mut().for_each(|it| times(it, 40));
    }),
    ("a trap that goes off under them at once", "MAGMA", |it| {
        let trap = Flight { lasts: 5, seeks: true, ..Flight::default() };
        *on(it, "6S") = Move {
            input: "6S".into(),
            projectile: Some(trap),
            hit: Some((-45, 0, 45, 210)),
            ..roster("CYAN").find("5S").unwrap().clone()
        };
    }),
    ("a jab on the first tick", "CYAN", |it| retime(on(it, "5L"), (1, 2, 2))),
    ("a throw that cannot be broken and is over at once", "VOLT", |it| {
        retime(on(it, "5T"), (1, 3, 2));
        on(it, "5T").unbreakable = true;
    }),
    ("a parry that is never down", "QUARTZ", |it| shield(on(it, "4S"), Defence::Parry)),
    ("a poison that kills", "TOXIC", |it| on(it, "5L").poison = 200),
];

fn broken(&(what, name, damage): &(&str, &str, Break)) -> Fighter {
    let mut fighter = roster(name);
    damage(&mut fighter);
    compiled(&fighter).unwrap_or_else(|mistake| panic!("{what}: {mistake}"));
    fighter
}

fn named(what: &str) -> Fighter {
    broken(BROKEN.iter().find(|it| it.0 == what).unwrap())
}

/// The faults of the first step of the judge that finds any.
fn first_faults(fighter: &Fighter) -> Vec<Fault> {
    let stop = |_, problems: &[_]| if problems.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let problems = match judge_in_steps(compiled(fighter).unwrap(), &mut { stop }) {
        ControlFlow::Continue(verdict) => verdict.problems,
        ControlFlow::Break(problems) => problems,
    };
    assert!(problems.iter().all(|it| !it.scene.ticks.is_empty()), "{problems:?}");
    problems.into_iter().map(|it| it.fault).collect()
}

#[test]
fn the_quick_checks_name_the_fault() {
    let finds = |what, is_it: fn(&Fault) -> bool| assert!(first_faults(&named(what)).iter().any(is_it), "{what}");
    finds("a jab with no gap", |it| matches!(it, Fault::StringWithoutGap { .. }));
    finds("a sweep across the screen", |it| matches!(it, Fault::TooFarTooSoon { .. }));
    finds("a jab on the first tick", |it| *it == Fault::TooQuick);
    finds("a throw that cannot be broken and is over at once", |it| *it == Fault::TooQuick);
    finds("a safe uppercut", |it| *it == Fault::SafeAndUnbeatable);
    finds("a parry that is never down", |it| *it == Fault::SafeAndUnbeatable);
    finds("a super that takes all", |it| matches!(it, Fault::DamagingCombo { .. }));
    finds("an overhead that cannot be seen", |it| matches!(it, Fault::QuickOverhead { .. }));
}

#[test]
fn slow_run_an_unseeable_overhead_is_slowed_and_nothing_else_changes() {
    let mended = make_fair(&named("an overhead that cannot be seen"), &mut |_, _| ());
    assert_eq!(mended.changes.len(), 1, "{:?}", mended.changes);
    assert_eq!((mended.fighter.find("6H").unwrap().ticks.0, mended.verdict.is_some()), (18, true));
}

#[test]
fn long_run_none_passes_and_nine_in_ten_are_mended() {
    let outcome = |it: &(&'static str, &str, Break)| {
        let (fighter, mut rounds) = (broken(it), 0);
        let (faults, mended) = (first_faults(&fighter), make_fair(&fighter, &mut |round, _| rounds = round));
        let is_mended = mended.verdict.is_some();
        println!(
            "{}: {:?}; mended {is_mended} in {rounds} rounds, {} changes",
            it.0,
            faults.first(),
            mended.changes.len()
        );
        (it.0, faults.is_empty(), is_mended)
    };
    let outcomes: Vec<_> = BROKEN.par_iter().with_max_len(1).map(outcome).collect();
    assert_eq!(outcomes.iter().filter(|it| it.1).map(|it| it.0).collect::<Vec<_>>(), [""; 0]);
    assert!(10 * outcomes.iter().filter(|it| it.2).count() >= 9 * BROKEN.len());
}
