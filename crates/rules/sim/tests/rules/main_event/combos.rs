//! Searches every way of going on from every first hit, and from every first block.

use std::cell::RefCell;
use std::collections::HashMap;

use sim::main_event::commands::{DASH, toward};
use sim::main_event::tables::{FIGHTERS, FighterTable, Guard, Move, Posture};
use sim::main_event::tuning::FULL_METER;
use sim::main_event::{Activity, Attacking, Fight, Fighter};
use sim::{Buttons, Events, Intent};

use super::sparring::Sparring;

/// A combo or a string that is still going after this many ticks is taken to have no end.
const LONGEST: u16 = 600;

#[derive(Clone, Copy, PartialEq)]
enum Defender {
    Stands,
    Blocks,
}

#[derive(Default)]
struct Search {
    /// The most damage, and the most hits, with which each position has been reached.
    seen: HashMap<[i32; 22], (i32, u8)>,
    route: Vec<&'static str>,
    /// Without a super, and with any.
    most_damage: [(i32, String); 2],
    /// Without a super.
    most_hits: u8,
}

/// Positions that are within a step of each other count as one.
fn position(fight: &Fight) -> [i32; 22] {
    let [own, other] = &fight.fighters;
    let doing = |it: &Fighter| match it.activity {
        Activity::Attack(Attacking { index, contacts, contact_at, .. }) => {
            i32::from(index) + 32 * i32::from(contacts) + 256 * i32::from(contact_at)
        }
        Activity::HitStun(ticks) | Activity::BlockStun(ticks) | Activity::Landing(ticks) => -100 - i32::from(ticks),
        Activity::Dash => -1,
        Activity::JumpSquat => -2,
        Activity::AirDash => -3,
        _ => -4,
    };
    let timed = |it: &Fighter| it.length().map_or(0, |_| it.tick.into());
    let shot = own.shot.map_or([0; 3], |it| {
        [(it.x - other.x) / 200, it.y / 300, 1 + i32::from(it.index) + 32 * i32::from(it.contacts)]
    });
    let spent = i32::from(own.has_air_special) + 2 * i32::from(own.has_air_dashed) + 4 * i32::from(own.meter / 1000);
    [
        (other.x - own.x) / 200,
        other.x.max(5500) / 1000,
        own.y / 300,
        other.y / 300,
        own.vx / 80,
        own.vy / 60,
        other.vx / 80,
        other.vy / 60,
        other.push / 60,
        doing(own),
        doing(other),
        timed(own),
        timed(other),
        own.ahead(),
        shot[0],
        shot[1],
        shot[2],
        spent,
        own.combo.moves.min(12).into(),
        own.combo.juggles.into(),
        fight.stop.into(),
        i32::from(other.poison > 0),
    ]
}

thread_local! {
    /// Making a list for each tick would take longer than the tick.
    static EVENTS: RefCell<Events> = RefCell::default();
}

fn step(fight: &mut Fight, held: Buttons, defender: Defender) {
    let [own, other] = &fight.fighters;
    let blow = own
        .attack()
        .map(|it| it.1)
        .filter(|it| it.is_active_on(own.tick + 1))
        .or(own.shot.map(|it| own.table().get(it.index)));
    let is_low = blow.and_then(|it| it.blow.as_ref()).is_some_and(|it| it.guard == Guard::Low);
    let guard =
        (toward(other.x - own.x) | Buttons::DOWN.when(is_low)).when(defender == Defender::Blocks && blow.is_some());
    let pressed = held.without(Buttons::LEFT | Buttons::RIGHT);
    let intents = [Intent { held, pressed, ..Intent::default() }, Intent { held: guard, ..Intent::default() }];
    EVENTS.with_borrow_mut(|events| fight.step(intents, events));
}

/// It cannot act on the next tick.
fn is_held(fighter: &Fighter) -> bool {
    (fighter.is_reeling() || matches!(fighter.activity, Activity::BlockStun(_))) && fighter.busy_for() != Some(0)
}

impl Search {
    fn go_on(&mut self, mut fight: Fight, defender: Defender, mut ticks: u16) {
        while is_held(&fight.fighters[1]) {
            assert!(ticks < LONGEST, "{} never ends: {:?}", fight.fighters[0].table().name, self.route);
            let [own, other] = &fight.fighters;
            let damage = other.table().health - other.health + i32::from(other.poison);
            let most = &mut self.most_damage[usize::from(own.meter < FULL_METER)];
            if damage > most.0 {
                *most = (damage, self.route.join(" "));
            }
            self.most_hits = self.most_hits.max(own.combo.hits * u8::from(own.meter == FULL_METER));

            let choices = if fight.stop > 0 { Vec::new() } else { choices(own, other) };
            if !choices.is_empty() {
                // A string does no damage, so one that has lasted longer is followed again, in case it is a loop.
                let gain = (if defender == Defender::Blocks { (ticks / 60).into() } else { damage }, own.combo.hits);
                let best = self.seen.entry(position(&fight)).or_insert((-1, 0));
                if gain.0 <= best.0 && gain.1 <= best.1 {
                    return;
                }
                *best = (best.0.max(gain.0), best.1.max(gain.1));
            }
            for (name, buttons) in choices {
                let mut next = fight;
                step(&mut next, buttons, defender);
                self.route.push(name);
                self.go_on(next, defender, ticks + 1);
                self.route.pop();
            }
            let forward = toward(fight.fighters[1].x - fight.fighters[0].x);
            step(&mut fight, forward, defender);
            ticks += 1;
        }
    }
}

/// All but walking forward, which is what it does otherwise.
fn choices(own: &Fighter, other: &Fighter) -> Vec<(&'static str, Buttons)> {
    // With no projectile out, a move that starts after the opponent is free cannot hold it.
    let time = other.busy_for().filter(|_| own.shot.is_none()).unwrap_or(u16::MAX);
    let is_ready = own.busy_for() == Some(0);
    let ready = Fighter { activity: Activity::Idle, ..*own };
    let can_start = |move_: &Move| {
        (move_.posture == Posture::Airborne) == own.is_airborne()
            && u16::from(move_.startup) <= time
            && if is_ready { ready.may_start(move_) } else { own.may_start(move_) }
    };
    let moves = own.table().numbered().filter(|(_, move_)| can_start(move_));
    let mut choices: Vec<_> =
        moves.map(|(index, move_)| (move_.input, own.table().buttons_for(index, own.ahead()))).collect();
    if is_ready && !own.is_airborne() {
        choices.extend([("dash", DASH), ("jump", Buttons::UP | toward(own.ahead())), ("jump up", Buttons::UP)]);
    } else if is_ready && own.table().air_dash.is_some() && !own.has_air_dashed {
        choices.push(("air dash", DASH));
    }
    choices
}

/// The ticks on which each move first touches: from near and far, from a jump, as a counter, and as a trap laid earlier.
fn openings(id: u8, victim: u8, in_corner: bool, defender: Defender) -> Vec<(&'static str, Fight)> {
    let (table, mut found) = (FighterTable::of(id), Vec::new());
    for (index, move_) in table.numbered().filter(|(_, it)| it.trigger.command().is_some()) {
        let heights: &[i32] = if move_.posture == Posture::Airborne { &[900, 1500, 2200] } else { &[0] };
        for (distance, &height, is_counter) in [850, 1400, 2400, 4000]
            .into_iter()
            .flat_map(|it| heights.iter().flat_map(move |height| [(it, height, false), (it, height, true)]))
        {
            let scene = Sparring::new([id, victim], distance);
            let mut fight = if in_corner { scene.in_corner() } else { scene }.fight;
            fight.fighters[0].meter = FULL_METER;
            if height > 0 {
                (fight.fighters[0].y, fight.fighters[0].vx, fight.fighters[0].activity) =
                    (height, table.jump.x, Activity::Jump);
            }
            step(&mut fight, table.buttons_for(index, 1), defender);
            let touches = (0..150).any(|tick| {
                let [own, other] = &mut fight.fighters;
                if is_counter && defender == Defender::Stands {
                    (other.activity, other.tick) = (
                        Activity::Attack(Attacking {
                            index: other.table().find("6H").unwrap(),
                            ..Attacking::default()
                        }),
                        1,
                    );
                }
                if let Some(area) = own.shot_box().filter(|_| tick > 60 && own.shot.is_some_and(|it| it.vx == 0)) {
                    other.x = area.middle().0;
                }
                let follows = toward(other.x - own.x).when(own.shot.is_some_and(|it| it.vx != 0));
                step(&mut fight, follows, defender);
                is_held(&fight.fighters[1])
            });
            found.extend(touches.then_some((move_.input, fight)));
        }
    }
    found
}

fn search(id: u8, victim: u8, defender: Defender) -> Search {
    let mut search = Search::default();
    for (input, fight) in [false, true].into_iter().flat_map(|in_corner| openings(id, victim, in_corner, defender)) {
        search.route = vec![input];
        search.go_on(fight, defender, 0);
    }
    search
}

#[test]
fn combos_end_and_stay_within_their_share_of_the_frailest_fighter_s_health() {
    let (frailest, victim) = (0..).zip(FIGHTERS).min_by_key(|(_, table)| table.health).unwrap();
    let check = |id: u8| {
        let Search { most_damage: [plain, with_meter], most_hits, .. } = search(id, frailest, Defender::Stands);
        let report =
            format!("{}: {most_hits} hits, {plain:?}, and with meter {with_meter:?}", FighterTable::of(id).name);
        println!("{report}");
        let holds = 100 * plain.0 <= 40 * victim.health && 100 * with_meter.0 <= 55 * victim.health;
        (!holds || most_hits < 5).then_some(report)
    };
    let faults: Vec<_> = (0..FIGHTERS.len() as u8).filter_map(check).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_string_of_blocked_hits_has_a_gap() {
    for id in 0..FIGHTERS.len() as u8 {
        assert!(search(id, 0, Defender::Blocks).seen.len() > 100);
    }
}
