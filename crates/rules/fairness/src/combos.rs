//! Searches every way of going on from every first hit, and from every first block.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use replay::Scene;
use rustc_hash::FxHashMap;
use sim::main_event::commands::{ButtonsFor, CANCEL, DASH, toward};
use sim::main_event::tables::{Class, FighterTable, Guard, Move, Posture, When};
use sim::main_event::{Activity, Attacking, Fight, Fighter, FighterId, ROSTER};
use sim::{Buttons, Events, Intent};

use crate::{Fault, Problem};

/// The share of the frailest fighter's health that a combo may take, in percent: without meter, and with it.
const MOST_DAMAGE: [i32; 2] = [40, 55];
/// A problem shows this many steps of an endless route.
const STEPS_SHOWN: usize = 8;
/// A combo or a string that is still going after this many ticks is taken to have no end.
const LONGEST: u16 = 600;
/// Each input is tried on the first tick that it can be, and then this often.
const STRIDE: u8 = 3;

/// How hard a search looks.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The combos of each length that are followed further: the most damaging of each kind.
    pub width: usize,
    /// The ticks that it may play.
    pub budget: u64,
}

impl Effort {
    /// Finds what is plainly wrong, in a fraction of a second.
    pub const GLANCE: Self = Self { width: 40, budget: 2_000_000 };
    pub const VERDICT: Self = Self { width: 700, budget: 30_000_000 };
    /// Follows every combo. No fighter on the roster needs three quarters of the budget.
    pub const FULL: Self = Self { width: usize::MAX, budget: 200_000_000 };
}

#[derive(Clone, Copy, PartialEq)]
enum Defender {
    Stands,
    Blocks,
}

#[derive(Debug, Default)]
pub struct Combos {
    /// Without meter, and with any.
    pub most_damage: [i32; 2],
    /// The routes that do it.
    pub best_routes: [String; 2],
    /// The most damaging route of each length, from one move up.
    pub best_by_length: Vec<(i32, Vec<&'static str>)>,
    /// Without meter.
    pub most_hits: u8,
    pub positions: usize,
    pub ticks: u64,
    /// At most one for each move.
    pub problems: Vec<Problem>,
}

struct Search {
    table: &'static FighterTable,
    defender: Defender,
    effort: Effort,
    /// It stays on the floor, and does nothing but attack.
    is_plain: bool,
    /// The best ways in which each position has been reached.
    seen: FxHashMap<[i32; 22], Vec<Standing>>,
    /// The length of the combos that are being followed. Shorter ones go first, so no position is followed twice over.
    moves: u8,
    /// The positions on the way to the present one.
    passed: Vec<[i32; 22]>,
    route: Route,
    /// Those of [`Combos::most_damage`].
    worst: [Option<Route>; 2],
    /// The best way found to each position in which a combo has just grown by a move, for each amount of meter.
    longer: FxHashMap<([i32; 22], u16), Start>,
    found: Combos,
}

/// A combo or a string so far.
struct Start {
    fight: Fight,
    route: Route,
    ticks: u16,
}

#[derive(Clone)]
struct Route {
    /// The tick before the first touch.
    opening: Rc<Opening>,
    /// What is pressed after the opening, with its name and its tick.
    presses: Vec<(&'static str, u16, Buttons)>,
}

struct Opening {
    input: &'static str,
    before: Fight,
    held: Buttons,
}

impl Route {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.opening.input].into_iter().chain(self.presses.iter().map(|it| it.0))
    }

    fn spelled(&self, most: usize) -> String {
        self.names().take(most).collect::<Vec<_>>().join(" ")
    }

    fn scene(&self, defender: Defender) -> Scene {
        let (mut fight, mut scene) = (self.opening.before, Scene::still(self.opening.before));
        scene.ticks.push(step(&mut fight, self.opening.held, defender));
        for tick in 0..LONGEST {
            if !is_held(&fight.fighters[1]) {
                break;
            }
            let pressed = self.presses.iter().find(|it| it.1 == tick).map(|it| it.2);
            let forward = toward(fight.fighters[1].x - fight.fighters[0].x);
            scene.ticks.push(step(&mut fight, pressed.unwrap_or(forward), defender));
        }
        scene
    }
}

/// Its damage and hits, the moves that it has left before they weaken, and its meter. More of each is never worse.
type Standing = [i32; 3];

/// Positions that are within a step of each other count as one.
fn position(fight: &Fight) -> [i32; 22] {
    let [own, other] = &fight.fighters;
    let doing = |it: &Fighter| match it.activity {
        Activity::Attack(Attacking { index, contacts, contact_at, .. }) => {
            i32::from(index) + 64 * i32::from(contacts) + 2048 * i32::from(contact_at)
        }
        Activity::HitStun(ticks) | Activity::BlockStun(ticks) | Activity::Landing(ticks) => -100 - i32::from(ticks),
        Activity::Dash => -1,
        Activity::JumpSquat => -2,
        Activity::AirDash => -3,
        _ => -4,
    };
    let timed = |it: &Fighter| it.length().map_or(0, |_| it.tick.into());
    let shot = own.shot.map_or([0; 3], |it| {
        [(it.x - other.x) / 200, it.y / 300, 1 + i32::from(it.index) + 64 * i32::from(it.contacts)]
    });
    let [wall, floor] = other.has_bounced;
    let flags = [own.has_air_special, own.has_air_dashed, own.is_in_second_stance, wall, floor, other.bounce.is_some()];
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
        flags.into_iter().fold(0, |bits, flag| 2 * bits + i32::from(flag)),
        own.charges.into(),
        own.combo.juggles.into(),
        fight.stop.into(),
        i32::from(other.poison > 0),
    ]
}

thread_local! {
    /// Making a list for each tick would take longer than the tick.
    static EVENTS: RefCell<Events> = RefCell::default();
}

fn step(fight: &mut Fight, held: Buttons, defender: Defender) -> [Intent; 2] {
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
    intents
}

/// It cannot act on the next tick.
fn is_held(fighter: &Fighter) -> bool {
    (fighter.is_reeling() || matches!(fighter.activity, Activity::BlockStun(_))) && fighter.busy_for() != Some(0)
}

fn health_left(fight: &Fight) -> i32 {
    fight.fighters[1].health - i32::from(fight.fighters[1].poison)
}

fn has_missed(own: &Fighter) -> bool {
    let is_past = |(it, move_): (Attacking, &Move)| {
        it.contacts == 0 && move_.own_blow().is_some() && own.tick >= move_.last_active()
    };
    own.attack().is_some_and(is_past) && own.shot.is_none()
}

impl Search {
    /// It stops at the first problem.
    fn go_on(&mut self, mut fight: Fight, mut ticks: u16) -> Result<(), Box<Problem>> {
        let (defender, moves, mut could, mut waited) = (self.defender, self.moves, None, 0);
        while is_held(&fight.fighters[1]) {
            let [own, other] = &fight.fighters;
            let damage = other.table().health - health_left(&fight);
            self.check(own, damage, ticks)?;
            if own.combo.moves > moves {
                self.keep_for_later(fight, ticks);
                return Ok(());
            } else if has_missed(own) {
                return Ok(());
            }
            let can = Some((
                fight.stop == 0,
                own.busy_for() == Some(0),
                own.is_airborne(),
                own.attack().map(|it| it.0.contacts),
            ));
            waited = if can == std::mem::replace(&mut could, can) { (waited + 1) % STRIDE } else { 0 };
            let mut choices = if fight.stop > 0 || waited > 0 { Vec::new() } else { choices(own, other) };
            choices.retain(|(name, _)| !self.is_plain || self.table.find(name).is_some());
            if !choices.is_empty() && !self.is_worth_following(&fight, damage) {
                return Ok(());
            }
            for (name, buttons) in choices {
                let mut next = fight;
                step(&mut next, buttons, defender);
                self.route.presses.push((name, ticks, buttons));
                self.found.ticks += 1;
                let passed = self.passed.len();
                self.go_on(next, ticks + 1)?;
                self.passed.truncate(passed);
                self.route.presses.pop();
            }
            let forward = toward(fight.fighters[1].x - fight.fighters[0].x);
            step(&mut fight, forward, defender);
            (ticks, self.found.ticks) = (ticks + 1, self.found.ticks + 1);
        }
        Ok(())
    }

    fn keep_for_later(&mut self, fight: Fight, ticks: u16) {
        let key = (position(&fight), fight.fighters[0].meter / 500);
        if self.longer.get(&key).is_none_or(|known| health_left(&fight) < health_left(&known.fight)) {
            self.longer.insert(key, Start { fight, route: self.route.clone(), ticks });
        }
    }

    /// It is not if the same position has been reached in a way that is as good in every respect.
    fn is_worth_following(&mut self, fight: &Fight, damage: i32) -> bool {
        let (own, position, is_string) = (&fight.fighters[0], position(fight), self.defender == Defender::Blocks);
        let gain = if is_string { 0 } else { damage + i32::from(own.combo.hits) };
        let standing = [gain, -i32::from(own.combo.moves.min(12)), (own.meter / 500).into()];
        let is_as_good = |one: &Standing, other: &Standing| one.iter().zip(other).all(|(one, other)| one >= other);
        let best = self.seen.entry(position).or_default();
        if best.iter().all(|known| !is_as_good(known, &standing)) {
            best.retain(|known| !is_as_good(&standing, known));
            best.push(standing);
        // A string does no damage, so one that has come round with all its meter is followed in case it is a loop.
        } else if !(is_string && own.meter == own.tuning().full_meter && self.passed.contains(&position)) {
            return false;
        }
        self.passed.push(position);
        true
    }

    fn check(&mut self, own: &Fighter, damage: i32, ticks: u16) -> Result<(), Box<Problem>> {
        let (found, has_spent) = (&mut self.found, usize::from(own.meter < own.tuning().full_meter));
        if damage > found.most_damage[has_spent] {
            (found.most_damage[has_spent], self.worst[has_spent]) = (damage, Some(self.route.clone()));
        }
        found.most_hits = found.most_hits.max(if has_spent == 0 { own.combo.hits } else { 0 });
        let fault = match self.defender {
            _ if found.ticks > self.effort.budget => Fault::OutOfBudget,
            _ if ticks < LONGEST => return Ok(()),
            Defender::Stands => Fault::EndlessCombo { route: self.route.spelled(STEPS_SHOWN) },
            Defender::Blocks => Fault::StringWithoutGap { route: self.route.spelled(STEPS_SHOWN) },
        };
        Err(Box::new(self.blame(&self.route, |_| 1, fault)))
    }

    /// The worst combo without meter, and with it, if it takes too much of this health.
    fn damaging_combos(&self, health: i32) -> impl Iterator<Item = Problem> {
        (0..2).filter_map(move |has_spent| {
            let (damage, most) = (self.found.most_damage[has_spent], MOST_DAMAGE[has_spent]);
            let worst = self.worst[has_spent].as_ref().filter(|_| 100 * damage > most * health)?;
            let (route, share) = (worst.spelled(usize::MAX), (100 * damage + health - 1) / health);
            let damage_of = |move_: &Move| move_.blow.as_ref().map_or(0, |it| it.damage + i32::from(it.poison));
            Some(self.blame(worst, damage_of, Fault::DamagingCombo { route, share, most }))
        })
    }

    /// Names the move whose uses in the route weigh most.
    fn blame(&self, route: &Route, weight: impl Fn(&Move) -> i32, fault: Fault) -> Problem {
        let uses = |move_: &Move| route.names().filter(|&input| input == move_.input).count() as i32;
        let heaviest = self.table.moves.iter().max_by_key(|move_| uses(move_) * weight(move_));
        let move_ = heaviest.map_or(route.opening.input, |move_| move_.input);
        Problem { move_, fault, scene: route.scene(self.defender) }
    }
}

/// All but walking forward, which is what it does otherwise.
fn choices(own: &Fighter, other: &Fighter) -> Vec<(&'static str, Buttons)> {
    // With no projectile out, a move that starts after the opponent is free cannot hold it.
    let time = other.busy_for().filter(|_| own.shot.is_none()).unwrap_or(u16::MAX);
    let is_ready = own.busy_for() == Some(0);
    let can_cut_short = own.activity == Activity::AirDash || own.attack().is_some_and(|(it, _)| it.contacts > 0);
    if !(is_ready || can_cut_short) || own.activity == Activity::JumpSquat {
        return Vec::new();
    }
    let can_hit = |is_super| other.activity != Activity::Launched || other.bounce.is_some() || own.can_juggle(is_super);
    let ready = Fighter { activity: Activity::Idle, ..*own };
    let can_start = |move_: &Move| {
        (move_.posture == Posture::Airborne) == own.is_airborne()
            && u16::from(move_.startup) <= time
            && !move_.is_throw()
            && can_hit(move_.class == Class::Super)
            && if is_ready { ready.may_start(move_) } else { own.may_start(move_) && !own.can_replace_with(move_) }
    };
    let moves = own.table().numbered().filter(|(_, move_)| can_start(move_));
    let mut choices: Vec<_> =
        moves.map(|(index, move_)| (move_.input, own.table().buttons_for(index, own.ahead()))).collect();
    if !can_hit(own.has_bar()) {
        return choices;
    }
    let has_time_for = |ticks: u16| time > ticks;
    if own.can_cancel() && !is_ready && own.attack().is_some_and(|(it, _)| it.contacts > 0) {
        choices.push(("cancel", CANCEL));
    }
    if is_ready && !own.is_airborne() {
        let jumps = [("jump", Buttons::UP | toward(own.ahead())), ("jump up", Buttons::UP)];
        choices.extend(has_time_for(own.table().dash.ticks.into()).then_some(("dash", DASH)));
        choices.extend(jumps.into_iter().filter(|_| has_time_for(own.tuning().jump_squat) && can_hit(false)));
    } else if is_ready && own.table().air_dash.is_some() && !own.has_air_dashed {
        choices.push(("air dash", DASH));
    }
    choices
}

/// The ticks on which each move first touches: from near and far, from a jump, as a counter, and as a trap laid earlier.
fn openings(ids: [FighterId; 2], in_corner: bool, defender: Defender) -> Vec<Start> {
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
            let own = &mut fight.fighters[0];
            (own.meter, own.charges) = (own.tuning().full_meter, table.most_charges);
            // A move that both stances have is tried from each, at every other distance.
            own.is_in_second_stance = !table.stances[1].is_empty() && distance % 1000 == 400;
            match move_.when {
                When::InFirstStance | When::InSecondStance => {
                    own.is_in_second_stance = move_.when == When::InSecondStance
                }
                When::WithFewerCharges(count) => own.charges = count - 1,
                When::Always | When::WithCharges(_) => {}
            }
            if height > 0 {
                (fight.fighters[0].y, fight.fighters[0].vx, fight.fighters[0].activity) =
                    (height, table.jump.x, Activity::Jump);
            }
            step(&mut fight, table.buttons_for(index, 1), defender);
            let mut opening = Opening { input: move_.input, before: fight, held: Buttons::NONE };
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
                (opening.before, opening.held) = (fight, follows);
                step(&mut fight, follows, defender);
                is_held(&fight.fighters[1])
            });
            let route = Route { opening: Rc::new(opening), presses: Vec::new() };
            found.extend(touches.then_some(Start { fight, route, ticks: 0 }));
        }
    }
    found
}

/// Keeps the most damaging of each kind in turn, so that a weak step toward a strong ending is not lost.
fn narrow(starts: &mut Vec<Start>, width: usize) {
    starts.sort_by_cached_key(|it| (health_left(&it.fight), position(&it.fight), it.fight.fighters[0].meter));
    let mut counts = FxHashMap::default();
    let rank = |Start { fight, .. }: &Start| {
        let [own, other] = &fight.fighters;
        let state = (own.meter / 500, own.combo.juggles, own.shot.is_some(), own.is_airborne(), other.has_bounced);
        let count = counts.entry((own.attack().map(|it| it.0.index), state, other.x > 6500)).or_insert(0);
        *count += 1;
        *count
    };
    starts.sort_by_cached_key(rank);
    starts.truncate(width);
}

fn search(ids: [FighterId; 2], defender: Defender, effort: Effort, mut starts: Vec<Start>, is_plain: bool) -> Combos {
    let Some(route) = starts.first().map(|it| it.route.clone()) else { return Combos::default() };
    let (table, (seen, passed, worst, longer, found)) = (ids[0].table(), Default::default());
    let mut search = Search { table, defender, effort, is_plain, seen, moves: 0, passed, route, worst, longer, found };
    while !starts.is_empty() && search.found.problems.is_empty() {
        search.moves = search.moves.saturating_add(1);
        // Every string begins with an opening, and grows by no move.
        if defender == Defender::Stands {
            narrow(&mut starts, effort.width);
            let best = starts.iter().min_by_key(|it| health_left(&it.fight)).expect("there are some");
            let damage = ids[1].health() - health_left(&best.fight);
            search.found.best_by_length.push((damage, best.route.names().collect()));
        }
        starts.sort_by_cached_key(|it| {
            (Reverse(it.fight.fighters[0].meter / 500), health_left(&it.fight), position(&it.fight))
        });
        for Start { fight, route, ticks } in starts {
            (search.route, search.passed) = (route, Vec::new());
            let outcome = search.go_on(fight, ticks);
            let found = &mut search.found;
            let problem = outcome.err().filter(|it| found.problems.iter().all(|known| known.move_ != it.move_));
            found.problems.extend(problem.map(|it| *it));
            // More problems of the same kind are not worth a long wait.
            if !found.problems.is_empty() && found.ticks > effort.budget / 16 {
                break;
            }
        }
        starts = search.longer.drain().map(|(_, start)| start).collect();
    }
    let damaging: Vec<_> = search.damaging_combos(ids[1].health()).filter(|_| defender == Defender::Stands).collect();
    search.found.problems.extend(damaging);
    let best_routes = search.worst.map(|route| route.map_or(String::new(), |it| it.spelled(usize::MAX)));
    Combos { positions: search.seen.len(), best_routes, ..search.found }
}

fn from_anywhere(ids: [FighterId; 2], defender: Defender, effort: Effort) -> Combos {
    let starts = [false, true].into_iter().flat_map(|in_corner| openings(ids, in_corner, defender)).collect();
    search(ids, defender, effort, starts, false)
}

/// On the frailest fighter of the roster.
pub fn combos(id: FighterId, effort: Effort) -> Combos {
    let frailest = ROSTER.into_iter().min_by_key(|id| id.health()).unwrap_or(id);
    from_anywhere([id, frailest], Defender::Stands, effort)
}

pub fn block_strings(id: FighterId, effort: Effort) -> Combos {
    from_anywhere([id, ROSTER[0]], Defender::Blocks, effort)
}

/// Those that a learner can try: from a light attack up close in mid-screen, with nothing but attacks on the floor.
pub fn plain_combos(id: FighterId) -> Combos {
    let (ids, mut starts) = ([id, ROSTER[0]], openings([id, ROSTER[0]], false, Defender::Stands));
    starts.retain(|Start { route, .. }| {
        let (Opening { input, before, .. }, [own, other]) = (&*route.opening, &route.opening.before.fighters);
        matches!(*input, "5L" | "2L")
            && before.distance() < 1000
            && other.attack().is_none()
            && !own.is_in_second_stance
    });
    search(ids, Defender::Stands, Effort::GLANCE, starts, true)
}
