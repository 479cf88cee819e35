//! What the opponent has been doing in each situation, across a set.

use sim::main_event::commands::{Button, ButtonsFor, toward};
use sim::main_event::tables::{Class, Defence, Guard, Move, Posture};
use sim::main_event::{Activity, Fight, Fighter};
use sim::{Buttons, Random, Side};

use super::plan::{Action, Plan, Stance, is_ready, jump};
use super::situation::{Recent, SITUATIONS, Situation};
use super::supers::Supers;
use super::{MOST_MOVES, distance, options};

/// The plans that are remembered for each situation.
const KEPT: usize = 16;
/// A stance that is held this long without an action is remembered by itself.
const LONGEST_STANCE: u8 = 20;
/// In percent, until it has seen otherwise.
const USUALLY_BLOCKS: i32 = 65;
const THROW_RANGE: i32 = 1500;

/// The opponent's latest plans in one situation, each with the distance at which it ended.
#[derive(Clone, Copy, Default)]
struct Memory {
    plans: [(i32, Plan); KEPT],
    count: usize,
}

/// The move that has followed one that was blocked, and from which of that one's ticks.
#[derive(Clone, Copy)]
struct Cancel {
    into: u8,
    at: u16,
    /// It is expected while this is above zero.
    belief: i8,
}

#[derive(Clone)]
pub struct Habits {
    memories: [Memory; SITUATIONS],
    /// The opponent's, as far as it has been seen.
    pub recent: Recent,
    situation: Situation,
    /// The opponent's present stance, and how long it has been free in this situation.
    holding: Plan,
    /// What the opponent did when it last got up.
    rose_by: Activity,
    /// For each kind of blow, by how much more than usual the opponent blocks it.
    blocks: [i32; 5],
    cancels: [Option<Cancel>; MOST_MOVES],
    /// Stands in for a normal move that it has not yet seen blocked.
    last_cancel: Option<Cancel>,
    /// The share of throws in what the opponent has lately done up close, in percent.
    pub throws: i32,
    /// The same for parries, at any distance.
    pub parries: i32,
    /// How often the opponent has lately done what it last did in the same situation, in percent.
    repeats: i32,
    pub supers: Supers,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            memories: Default::default(),
            recent: Recent::default(),
            situation: Situation::default(),
            holding: Plan::default(),
            rose_by: Activity::Rising,
            blocks: [0; _],
            cancels: [None; _],
            last_cancel: None,
            throws: 10,
            parries: 0,
            repeats: 20,
            supers: Supers::default(),
        }
    }
}

fn kind_of(move_: &Move) -> usize {
    match move_.blow.as_ref().map(|blow| blow.guard) {
        _ if move_.projectile.is_some() => 0,
        _ if move_.posture == Posture::Airborne => 1,
        Some(Guard::Low) => 2,
        Some(Guard::Overhead) => 3,
        _ => 4,
    }
}

/// One press gives different versions of a move as a stance or the charges change, and is still one habit.
pub fn is_same_press(one: Action, other: Action, fighter: &Fighter) -> bool {
    let input = |index| fighter.table().get(index).plain_input();
    if let (Action::Move(one), Action::Move(other)) = (one, other) { input(one) == input(other) } else { one == other }
}

/// What a fighter that was free on the floor has just begun.
pub fn begun(before: &Fighter, after: &Fighter) -> Option<Action> {
    match after.activity {
        _ if after.tick != 1 || !is_ready(before) => None,
        Activity::Attack(attacking) => Some(Action::Move(attacking.index)),
        Activity::Dash => Some(Action::Dash(1)),
        Activity::BackDash => Some(Action::Dash(-1)),
        Activity::JumpSquat => Some(jump(after, (after.vx.signum() * after.ahead()) as i8, Button::Heavy, false)),
        _ => None,
    }
}

pub fn stance_of(fighter: &Fighter) -> Stance {
    match fighter.activity {
        Activity::Walk => Stance::Forward,
        Activity::WalkBack => Stance::Back,
        Activity::Crouch => Stance::Guard,
        _ => Stance::Still,
    }
}

impl Habits {
    /// Takes two ticks in a row, as the computer on `side` has seen them.
    pub fn note(&mut self, before: &Fight, after: &Fight, side: Side) {
        let [(own_before, own), (other_before, other)] =
            [side, side.other()].map(|it| (&before.fighters[it], &after.fighters[it]));
        let situation = self.recent.situation(other_before, own_before);
        if situation != self.situation {
            self.remember(None, other, before.distance());
            self.situation = situation;
        }
        self.note_plan(other_before, other, before.distance());
        self.note_cancel(other_before, other);
        self.supers.note(other_before, other, own_before);
        self.recent.note(other);
        if other_before.activity == Activity::KnockedDown && other.activity != Activity::KnockedDown {
            self.rose_by = other.activity;
        }

        let could_block = other_before.is_free() && !other_before.is_airborne() && other.tick == 0;
        let struck = own
            .attack()
            .filter(|(it, _)| it.contacts > 0)
            .map(|(_, move_)| move_)
            .or(own_before.shot.map(|shot| own.table().get(shot.index)));
        if let Some(move_) = struck.filter(|_| could_block && other.activity != Activity::Thrown) {
            let blocked = if matches!(other.activity, Activity::BlockStun(_)) { 100 } else { 0 };
            self.blocks[kind_of(move_)] += (blocked - self.chance_of_block(move_)) / 3;
        }
    }

    fn note_plan(&mut self, before: &Fighter, after: &Fighter, distance: i32) {
        let action = begun(before, after);
        if action.is_none() && after.is_free() && !after.is_airborne() {
            self.holding = Plan::holding(stance_of(after), self.holding.ticks + 1);
        }
        if action.is_some() && distance < THROW_RANGE {
            let is_throw = after.attack().is_some_and(|(_, move_)| move_.is_throw());
            self.throws += (100 * i32::from(is_throw) - self.throws) / 4;
        }
        if action.is_some() {
            let is_parry = after.attack().is_some_and(|(_, move_)| matches!(move_.defence, Some((Defence::Parry, ..))));
            self.parries += (100 * i32::from(is_parry) - self.parries) / 5;
        }
        if action.is_some() || self.holding.ticks >= LONGEST_STANCE {
            self.remember(action, after, distance);
        }
    }

    fn remember(&mut self, action: Option<Action>, opponent: &Fighter, distance: i32) {
        let (held, memory) = (core::mem::take(&mut self.holding), &mut self.memories[self.situation as usize]);
        let earlier = (1..=memory.count.min(KEPT)).find_map(|ago| memory.plans[(memory.count - ago) % KEPT].1.action);
        if let Some((action, earlier)) = action.zip(earlier) {
            self.repeats += (100 * i32::from(is_same_press(action, earlier, opponent)) - self.repeats) / 5;
        } else if held.ticks >= LONGEST_STANCE {
            // Only blocking is a habit too.
            self.repeats += (100 - self.repeats) / 12;
        }
        // A moment that was over before the opponent could act in it shows nothing.
        if action.is_some() || held.ticks > 3 {
            memory.plans[memory.count % KEPT] = (distance, action.map_or(held, |action| held.then(action)));
            memory.count += 1;
        }
    }

    fn note_cancel(&mut self, before: &Fighter, after: &Fighter) {
        let Some((blocked, move_)) = before.attack().filter(|(it, _)| it.contacts > 0 && !it.has_hit) else { return };
        let known = &mut self.cancels[usize::from(blocked.index)];
        let belief = known.map_or(0, |it| it.belief);
        match after.attack() {
            Some((next, _)) if after.tick == 1 && before.tick < move_.length() => {
                *known = Some(Cancel { into: next.index, at: before.tick, belief: (belief.max(0) + 2).min(4) });
                self.last_cancel = known.filter(|_| move_.class == Class::Heavy).or(self.last_cancel);
            }
            _ if before.tick == move_.length() => {
                *known =
                    Some(Cancel { belief: (belief - 1).max(0), ..known.unwrap_or(Cancel { into: 0, at: 0, belief }) })
            }
            _ => {}
        }
    }

    /// What the opponent is expected to press now, to cut short a move of its own that has been blocked.
    pub fn cancel_by(&self, opponent: &Fighter) -> Option<Buttons> {
        let (blocked, move_) = opponent.attack().filter(|(it, _)| it.contacts > 0 && !it.has_hit)?;
        let cancel =
            self.cancels[usize::from(blocked.index)].or(self.last_cancel.filter(|_| move_.class == Class::Heavy))?;
        let is_due = opponent.tick >= cancel.at.min(blocked.contact_at + opponent.tuning().cancel_window);
        (cancel.belief > 0 && is_due && opponent.may_start(opponent.table().get(cancel.into)))
            .then(|| opponent.table().buttons_for(cancel.into, opponent.ahead()))
    }

    /// What an opponent who lies on the floor is expected to hold, and by how many ticks that delays it.
    pub fn rising(&self, opponent: &Fighter, own: &Fighter) -> (Buttons, u8) {
        let tuning = opponent.tuning();
        match self.rose_by {
            _ if opponent.activity != Activity::KnockedDown => (Buttons::NONE, 0),
            Activity::StayingDown => (Buttons::DOWN, tuning.staying_down as u8),
            Activity::Rolling => (toward(opponent.x - own.x), tuning.rolling.saturating_sub(tuning.rising as u8)),
            _ => (Buttons::NONE, 0),
        }
    }

    /// What `opponent` may do next: something that it has done in this situation at about this distance, or else anything.
    pub fn guess(&self, situation: Situation, opponent: &Fighter, own: &Fighter, random: &mut Random) -> Plan {
        let memory = &self.memories[situation as usize];
        let known = memory.count.min(KEPT) as u32;
        if random.below(3 * known + 2) >= 3 * known {
            let waits = matches!(situation, Situation::AgainstMove | Situation::AgainstJump) && random.below(2) == 0;
            return if waits { Plan::holding(Stance::Guard, 12) } else { options::any(opponent, own, random) };
        }
        // The newer of two, so that a change of plan is soon followed.
        let mut draw =
            || memory.plans[(memory.count - 1 - random.below(known).min(random.below(known)) as usize) % KEPT];
        [draw(), draw(), draw()]
            .into_iter()
            .min_by_key(|(at, _)| (at - distance(opponent, own)).abs())
            .unwrap_or_default()
            .1
    }

    /// The same for the rest of the plan that the opponent was last seen in.
    pub fn guess_present(&self, opponent: &Fighter, own: &Fighter, random: &mut Random) -> (Situation, Plan) {
        let situation = self.recent.situation(opponent, own);
        let held = if situation == self.situation { self.holding.ticks } else { 0 };
        let mut plans = (0..3).map(|_| self.guess(situation, opponent, own, random));
        let mut plan = plans.find(|plan| plan.ticks >= held).unwrap_or(Plan::holding(self.holding.stance, held + 8));
        plan.ticks -= held;
        (situation, plan)
    }

    /// Whether the opponent mostly does the same thing in the same situation.
    pub fn is_repetitive(&self) -> bool {
        self.repeats >= 50
    }

    /// In percent.
    pub fn chance_of_block(&self, move_: &Move) -> i32 {
        USUALLY_BLOCKS + self.blocks[kind_of(move_)]
    }
}
