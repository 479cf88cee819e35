//! Scenes that show one move.

use bots::main_event::plan::{self, Action, Plan, Stance, intent_of};
use bots::main_event::reach;
use replay::Scene;
use sim::main_event::commands::{ButtonsFor, HEAVY, toward};
use sim::main_event::tables::{Defence, Move, Posture, Trigger, When};
use sim::main_event::{Activity, Attacking, Fight, FighterId, ROSTER};
use sim::{Buttons, Events, Side};

/// The ticks before the press, and the most in all.
const LEAD_IN: u8 = 12;
const LONGEST: usize = 260;

#[derive(Clone, Copy, PartialEq)]
pub enum Dummy {
    Stands,
    Blocks,
    BlocksLow,
}

/// Plays a fight a tick at a time, and keeps what was pressed.
pub(crate) struct Take {
    pub fight: Fight,
    pub scene: Scene,
    /// P2 has been hit or has blocked.
    pub has_touched: bool,
    events: Events,
}

impl Take {
    pub fn new(fight: Fight) -> Self {
        Self { fight, scene: Scene::still(fight), has_touched: false, events: Events::default() }
    }

    pub fn step(&mut self, held: [Buttons; 2]) {
        let intents = held.map(intent_of);
        self.scene.ticks.push(intents);
        plan::step(&mut self.fight, Side::P1, intents, &mut self.events);
        let other = &self.fight.fighters[1];
        self.has_touched |= other.is_reeling() || matches!(other.activity, Activity::BlockStun(_));
    }
}

/// With the meter, the stance and the charges for the move.
fn ready_for(id: FighterId, move_: &Move, distance: i32) -> Fight {
    let mut fight = Fight::new([id, ROSTER[0]]);
    let [own, other] = &mut fight.fighters;
    (own.x, other.x, own.meter) = (-distance / 2, distance / 2, own.tuning().cost_of(move_));
    own.is_in_second_stance = move_.when == When::InSecondStance;
    own.charges = if let When::WithCharges(count) = move_.when { count } else { 0 };
    fight
}

/// From which it hits.
fn distance_for(move_: &Move) -> i32 {
    let distance = match (&move_.projectile, &move_.blow) {
        _ if move_.posture == Posture::Airborne && move_.projectile.is_none() && move_.travel.is_empty() => 3000,
        _ if move_.posture == Posture::Airborne => reach(move_).clamp(0, 1400) + 1700,
        (Some(flight), Some(blow)) if flight.speed.x == 0 && !flight.course.seeks => blow.area.middle().0 + 300,
        (Some(flight), Some(blow)) => (blow.area.right + flight.speed.x * i32::from(flight.lasts)).clamp(1800, 3400),
        (None, Some(_)) if move_.teleport.is_none() => (reach(move_) * 3 / 4).min(3400),
        _ => 1500,
    };
    distance.clamp(900, 6000)
}

/// The move with this index on a dummy, with the moves that lead to it and follow it.
/// If the likeliest distance misses it tries others, and then a dummy who jumps.
pub fn of_move(id: FighterId, mut index: u8, dummy: Dummy) -> Scene {
    let table = id.table();
    while let Trigger::FollowUp(before) | Trigger::Riposte(before) = table.get(index).trigger {
        index = before;
    }
    let distances = [distance_for(table.get(index)), 2400, 1800, 1300, 900];
    let tries = [false, true].into_iter().flat_map(|jumps| distances.map(|distance| (distance, jumps)));
    let mut takes = tries.map(|(distance, jumps)| take_of_move(id, index, dummy, distance, jumps));
    let first = takes.next().expect("there are some");
    let is_good = |it: &Take| it.has_touched || table.get(index).blow.is_none();
    if is_good(&first) { first.scene } else { takes.find(is_good).unwrap_or(first).scene }
}

fn take_of_move(id: FighterId, index: u8, dummy: Dummy, distance: i32, jumps: bool) -> Take {
    let (table, move_) = (id.table(), id.table().get(index));
    let mut start = ready_for(id, move_, distance);
    if move_.trigger == Trigger::Burst {
        start.fighters[0].activity = Activity::HitStun(30);
    }
    let in_air = Action::Jump { way: 1, air: index, dashes: false };
    let action = if move_.posture == Posture::Airborne { in_air } else { Action::Move(index) };
    let (mut take, mut plan) = (Take::new(start), Plan::holding(Stance::Still, LEAD_IN).then(action));
    let (mut has_begun, is_parry) = (false, matches!(move_.defence, Some((Defence::Parry, ..))));
    let jump_at = usize::from(LEAD_IN) + if move_.posture == Posture::Airborne { 12 } else { 0 };
    while take.scene.ticks.len() < LONGEST {
        let [own, other] = &take.fight.fighters;
        let is_at_rest = [own, other].iter().all(|it| it.is_free() && !it.is_airborne());
        if has_begun && is_at_rest && own.shot.is_none() {
            break;
        }
        has_begun |= own.attack().is_some();
        let next = own.attack().and_then(|(it, _)| table.triggered_by(Trigger::FollowUp(it.index)));
        let held = match next {
            Some(next) if own.may_start(table.get(next)) => table.buttons_for(next, own.ahead()),
            _ if has_begun => Buttons::NONE,
            _ if own.is_reeling() => table.buttons_for(index, 1).when(own.tick == LEAD_IN.into()),
            _ => plan.buttons(own, other, 0),
        };
        let answer = match dummy {
            _ if is_parry => HEAVY.when(take.scene.ticks.len() == LEAD_IN.into()),
            _ if !plan::is_about_to_strike(own, other) => Buttons::DOWN.when(dummy == Dummy::BlocksLow),
            Dummy::Stands => Buttons::NONE,
            Dummy::Blocks => plan::guard(other, own, 0),
            Dummy::BlocksLow => Buttons::DOWN | toward(other.x - own.x),
        };
        take.step([held, answer | Buttons::UP.when(jumps && take.scene.ticks.len() == jump_at)]);
    }
    take
}

/// The fighter by itself, on one tick of a move.
pub fn on_tick(id: FighterId, index: u8, tick: u16) -> Scene {
    Scene::still(in_the_midst_of(id, index, tick, 6000))
}

pub(crate) fn in_the_midst_of(id: FighterId, index: u8, tick: u16, distance: i32) -> Fight {
    let move_ = id.table().get(index);
    let mut fight = ready_for(id, move_, distance);
    let own = &mut fight.fighters[0];
    (own.activity, own.tick) = (Activity::Attack(Attacking { index, ..Attacking::default() }), tick);
    (own.y, own.meter) = (500 * i32::from(move_.posture == Posture::Airborne), 0);
    own.is_crouching = matches!(move_.posture, Posture::Crouching | Posture::Flat);
    fight
}
