//! Every move is played, and what it does is measured against the published table.

use sim::Side::{P1, P2};
use sim::main_event::commands::ButtonsFor;
use sim::main_event::commands::LIGHT;
use sim::main_event::tables::{Guard, Move, Posture, Trigger, When};
use sim::main_event::{Activity, ContactKind, Fighter, FighterId, Happening, ROSTER};
use sim::{Buttons, Side};

use super::sparring::{NONE, Sparring, every_move, guard_for};

#[derive(Debug, PartialEq)]
struct Measured {
    startup: u16,
    damage: i32,
    advantage: i32,
    is_blocked: bool,
}

/// Just after the first tick of P1's move, with a fresh opponent at this distance, and P1 at this height.
fn begin(id: FighterId, index: u8, distance: i32, height: i32) -> Sparring {
    let mut scene = Sparring::new([id, ROSTER[0]], 900).with_meter(P1, 200);
    let table = scene.p1().table();
    let own = &mut scene.fight.fighters[0];
    own.is_in_second_stance = table.get(index).when == When::InSecondStance;
    own.charges = if let When::WithCharges(count) = table.get(index).when { count } else { 0 };
    match table.get(index).trigger {
        Trigger::FollowUp(before) => {
            scene = begin(id, before, 900, 0);
            scene.until(NONE, NONE, |it| it.p1().attack().unwrap().0.contacts > 0 && it.fight.stop == 0);
        }
        Trigger::Riposte(parry) => {
            scene.hold(table.buttons_for(parry, 1), LIGHT, 1);
            scene.until(NONE, NONE, |it| it.p1().attack().unwrap().0.index == index && it.fight.stop == 0);
        }
        Trigger::Burst => {
            scene.hold(NONE, LIGHT, 1).until(NONE, NONE, |it| it.p1().is_reeling() && it.fight.stop == 0);
        }
        Trigger::Command(_) if height > 0 => (own.y, own.activity, own.air_ticks) = (height, Activity::Jump, 30),
        Trigger::Command(_) => {}
    }
    scene.fight.fighters[1] = Fighter { x: scene.p1().x + distance, ..Fighter::new(P2, ROSTER[0]) };
    scene.fight.fighters[0].combo = Default::default();
    scene.happenings.clear();
    scene.hold(table.buttons_for(index, 1), NONE, 1);
    assert_eq!(scene.p1().attack().map(|(it, _)| it.index), Some(index), "{} {}", table.name, table.get(index).input);
    scene
}

/// `None` if the move touches nothing from there.
fn measure(mut scene: Sparring, move_: &Move, guard: Buttons) -> Option<Measured> {
    let touches =
        |it: &Sparring| it.happenings.iter().any(|it| matches!(it, Happening::Contact(_) | Happening::Caught(_)));
    // The opponent holds back only at the last moment, so that it does not walk away.
    let startup =
        (2..=move_.length()).find(|&tick| touches(scene.hold(NONE, guard.when(tick >= move_.startup.into()), 1)))?;
    let mut free_at = [None; 2];
    for tick in 0..300 {
        let is_over =
            scene.p1().shot.is_none() && (scene.p1().attack().is_none() || scene.p1().tick >= move_.last_active());
        for side in Side::BOTH.into_iter().filter(|&side| is_over && scene.fight.can_act(side)) {
            free_at[side].get_or_insert(tick);
        }
        scene.hold(NONE, guard, 1);
    }
    let contacts = scene.contacts();
    let damage = contacts.iter().map(|it| it.damage).sum();
    let is_blocked = contacts[0].kind == ContactKind::Blocked;
    let blow = move_.blow.as_ref()?;
    let poison = if is_blocked || contacts.len() < blow.hits.into() { 0 } else { blow.poison.into() };
    assert_eq!(scene.damage_to(P2), damage + poison, "{}", move_.name);
    Some(Measured { startup, damage, advantage: free_at[1]? - free_at[0]?, is_blocked })
}

/// From wherever it touches soonest.
fn measure_at_best(id: FighterId, index: u8, move_: &Move, guard: Buttons) -> Measured {
    let heights: &[i32] = if move_.posture == Posture::Airborne { &[700, 1000, 1300, 1700] } else { &[0] };
    let places =
        [900, 1300, 1700, 4200].into_iter().flat_map(|distance| heights.iter().map(move |&height| (distance, height)));
    let measured = places.filter_map(|(distance, height)| measure(begin(id, index, distance, height), move_, guard));
    measured.min_by_key(|it| it.startup).unwrap_or_else(|| panic!("{} never touches", move_.name))
}

#[test]
fn every_blow_has_its_published_startup_damage_and_advantage() {
    let mut faults = Vec::new();
    for (id, index, move_) in every_move() {
        let Some(blow) = &move_.blow else { continue };
        // A move that crosses over is blocked the other way.
        let guards = [guard_for(move_), guard_for(move_).without(Buttons::RIGHT) | Buttons::LEFT];
        let guarded = guards.into_iter().take(1 + usize::from(move_.passes || move_.teleport.is_some()));
        let guarded =
            guarded.map(|guard| measure_at_best(id, index, move_, guard)).max_by_key(|it| it.is_blocked).unwrap();
        let hit = measure_at_best(id, index, move_, NONE);
        let [on_hit, on_block] = move_.advantage();
        let published = (move_.startup.into(), blow.damage, on_hit, on_block, blow.guard != Guard::Throw);
        let played = (
            hit.startup,
            hit.damage,
            on_hit.and(Some(hit.advantage)),
            on_block.and(Some(guarded.advantage)),
            guarded.is_blocked,
        );
        if played != published {
            faults.push(format!("{} {}: played {played:?}, published {published:?}", id.name(), move_.input));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_move_on_the_floor_lasts_its_published_ticks_when_it_misses() {
    for (id, index, move_) in every_move().filter(|(.., it)| it.posture != Posture::Airborne) {
        let mut scene = begin(id, index, 7000, 0);
        let (mut length, mut active) = (1, 0);
        while !scene.fight.can_act(P1) {
            active += u8::from(scene.p1().hit_box().is_some());
            scene.fight.fighters[1].activity = Activity::Rising;
            scene.fight.fighters[1].tick = 0;
            scene.wait(1);
            length += 1;
        }
        assert_eq!(length, move_.startup + move_.active + move_.recovery - 1, "{}", move_.name);
        assert_eq!(active, move_.own_blow().map_or(0, |_| move_.active), "{}", move_.name);
    }
}

#[test]
fn each_fighter_s_normals_are_in_the_ranges_of_their_kind() {
    use Guard::*;
    let kinds = [
        ("5L", Mid, 4..=6, -1..=2),
        ("2L", Low, 5..=7, -3..=0),
        ("5H", Mid, 9..=13, -6..=-2),
        ("2H", Low, 9..=13, -99..=-10),
        ("4H", Mid, 8..=11, -99..=-9),
        ("6H", Overhead, 20..=26, -5..=-2),
        ("HS", Mid, 1..=15, -99..=-10),
    ];
    for table in ROSTER.map(FighterId::table) {
        for (input, guard, startup, on_block) in kinds.clone() {
            let move_ = table.get(table.find(input).unwrap());
            let is_safe_enough = move_.advantage()[1].is_none_or(|ticks| on_block.contains(&ticks));
            assert!(startup.contains(&move_.startup) && is_safe_enough, "{} {input}", table.name);
            assert_eq!(move_.blow.as_ref().unwrap().guard, guard, "{} {input}", table.name);
        }
    }
}

#[test]
fn a_super_that_is_blocked_up_close_can_be_punished_with_a_jab() {
    for (id, index, move_) in every_move().filter(|(.., it)| it.input == "HS") {
        let measured = measure(begin(id, index, 900, 0), move_, guard_for(move_)).unwrap();
        assert!(measured.is_blocked && measured.advantage <= -10, "{}: {measured:?}", move_.name);
    }
}
