//! Searches every way of going on from every first hit, and from every first block.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use sim::main_event::commands::{ButtonsFor, DASH, toward};
use sim::main_event::tables::{FighterTable, Guard, Move, Posture};
use sim::main_event::{Activity, Attacking, Fight, Fighter, FighterId, ROSTER};
use sim::{Buttons, Events, Intent};

use crate::{Fault, Problem};

/// The ticks that one search may play. No fighter on the roster needs half of it.
pub const BUDGET: u64 = 150_000_000;
/// The share of the frailest fighter's health that a combo may take, in percent: without meter, and with it.
const MOST_DAMAGE: [i32; 2] = [40, 55];
/// A problem shows this many steps of an endless route.
const STEPS_SHOWN: usize = 8;
/// A combo or a string that is still going after this many ticks is taken to have no end.
const LONGEST: u16 = 600;

#[derive(Clone, Copy, PartialEq)]
enum Defender {
    Stands,
    Blocks,
}

#[derive(Debug, Default)]
pub struct Combos {
    /// Without a super, and with any.
    pub most_damage: [i32; 2],
    /// Without a super.
    pub most_hits: u8,
    pub positions: usize,
    pub ticks: u64,
    /// At most one for each move.
    pub problems: Vec<Problem>,
}

struct Search {
    table: &'static FighterTable,
    defender: Defender,
    budget: u64,
    /// The most damage, and the most hits, with which each position has been reached.
    seen: FxHashMap<[i32; 22], (i32, u8)>,
    /// The positions on the way to the present one.
    passed: Vec<[i32; 22]>,
    route: Vec<&'static str>,
    found: Combos,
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
    /// It stops at the first problem.
    fn go_on(&mut self, mut fight: Fight, mut ticks: u16) -> Result<(), Problem> {
        let defender = self.defender;
        while is_held(&fight.fighters[1]) {
            let [own, other] = &fight.fighters;
            let damage = other.table().health - other.health + i32::from(other.poison);
            self.check(own, damage, other.table().health, ticks)?;
            let choices = if fight.stop > 0 { Vec::new() } else { choices(own, other) };
            if !choices.is_empty() {
                let (gain, position) =
                    (if defender == Defender::Blocks { (0, 0) } else { (damage, own.combo.hits) }, position(&fight));
                let best = self.seen.entry(position).or_insert((-1, 0));
                // A string does no damage, so one that has come round to an earlier position is followed in case it is a loop.
                let has_come_round = || defender == Defender::Blocks && self.passed.contains(&position);
                if gain.0 <= best.0 && gain.1 <= best.1 && !has_come_round() {
                    return Ok(());
                }
                self.passed.push(position);
                *best = (best.0.max(gain.0), best.1.max(gain.1));
            }
            for (name, buttons) in choices {
                let mut next = fight;
                step(&mut next, buttons, defender);
                self.route.push(name);
                self.found.ticks += 1;
                let passed = self.passed.len();
                self.go_on(next, ticks + 1)?;
                self.passed.truncate(passed);
                self.route.pop();
            }
            let forward = toward(fight.fighters[1].x - fight.fighters[0].x);
            step(&mut fight, forward, defender);
            (ticks, self.found.ticks) = (ticks + 1, self.found.ticks + 1);
        }
        Ok(())
    }

    fn check(&mut self, own: &Fighter, damage: i32, health: i32, ticks: u16) -> Result<(), Problem> {
        let (found, has_spent) = (&mut self.found, own.meter < own.tuning().full_meter);
        let (best, most) = (&mut found.most_damage[usize::from(has_spent)], MOST_DAMAGE[usize::from(has_spent)]);
        *best = damage.max(*best);
        found.most_hits = found.most_hits.max(own.combo.hits * u8::from(!has_spent));
        let start = || self.route[..self.route.len().min(STEPS_SHOWN)].join(" ");
        match self.defender {
            _ if found.ticks > self.budget => Err(Problem { move_: self.route[0], fault: Fault::OutOfBudget }),
            Defender::Stands if 100 * damage > most * health => {
                let (route, share) = (self.route.join(" "), (100 * damage + health - 1) / health);
                let damage_of = |move_: &Move| move_.blow.as_ref().map_or(0, |it| it.damage + i32::from(it.poison));
                Err(self.blame(damage_of, Fault::DamagingCombo { route, share, most }))
            }
            _ if ticks < LONGEST => Ok(()),
            Defender::Stands => Err(self.blame(|_| 1, Fault::EndlessCombo { route: start() })),
            Defender::Blocks => Err(self.blame(|_| 1, Fault::StringWithoutGap { route: start() })),
        }
    }

    /// Names the move whose uses in the route weigh most.
    fn blame(&self, weight: impl Fn(&Move) -> i32, fault: Fault) -> Problem {
        let uses = |move_: &Move| self.route.iter().filter(|&&input| input == move_.input).count() as i32;
        let heaviest = self.table.moves.iter().max_by_key(|move_| uses(move_) * weight(move_));
        Problem { move_: heaviest.map_or(self.route[0], |move_| move_.input), fault }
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
fn openings(ids: [FighterId; 2], in_corner: bool, defender: Defender) -> Vec<(&'static str, Fight)> {
    let (table, mut found) = (ids[0].table(), Vec::new());
    for (index, move_) in table.numbered().filter(|(_, it)| it.trigger.command().is_some()) {
        let heights: &[i32] = if move_.posture == Posture::Airborne { &[900, 1500, 2200] } else { &[0] };
        for (distance, &height, is_counter) in [850, 1400, 2400, 4000]
            .into_iter()
            .flat_map(|it| heights.iter().flat_map(move |height| [(it, height, false), (it, height, true)]))
        {
            let mut fight = Fight::new(ids);
            let right = if in_corner { fight.tuning().wall } else { distance - distance / 2 };
            (fight.fighters[0].x, fight.fighters[1].x) = (right - distance, right);
            fight.fighters[0].meter = fight.tuning().full_meter;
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
                            index: other.table().find("6H").expect("every fighter has it"),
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

fn search(ids: [FighterId; 2], defender: Defender, budget: u64) -> Combos {
    let (table, found) = (ids[0].table(), Combos::default());
    let mut search =
        Search { table, defender, budget, seen: FxHashMap::default(), passed: Vec::new(), route: Vec::new(), found };
    for (input, fight) in [false, true].into_iter().flat_map(|in_corner| openings(ids, in_corner, defender)) {
        (search.route, search.passed) = (vec![input], Vec::new());
        let Err(problem) = search.go_on(fight, 0) else { continue };
        let is_over = problem.fault == Fault::OutOfBudget;
        if is_over || search.found.problems.iter().all(|known| known.move_ != problem.move_) {
            search.found.problems.push(problem);
        }
        if is_over {
            break;
        }
    }
    Combos { positions: search.seen.len(), ..search.found }
}

/// On the frailest fighter of the roster. `budget` is in ticks.
pub fn combos(id: FighterId, budget: u64) -> Combos {
    let frailest = ROSTER.into_iter().min_by_key(|id| id.health()).unwrap_or(id);
    search([id, frailest], Defender::Stands, budget)
}

pub fn block_strings(id: FighterId, budget: u64) -> Combos {
    search([id, ROSTER[0]], Defender::Blocks, budget)
}
