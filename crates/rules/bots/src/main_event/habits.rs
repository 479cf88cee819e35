//! What the opponent has been doing, and how the computer's own choices have turned out.

use sim::main_event::commands::Button;
use sim::main_event::tables::{Guard, Move, Posture};
use sim::main_event::{Activity, Fight, Fighter};
use sim::{Random, Side};

use super::plan::{Action, Plan, Stance, jump};
use super::{MOST_MOVES, distance, options};

const KEPT: usize = 32;
const RECENT: usize = 7;
/// A stance that is held this long without an action is remembered by itself.
const LONGEST_STANCE: u8 = 12;
/// Each move, and then a jump and a dash.
const ACTIONS: usize = MOST_MOVES + 2;
/// In percent, until it has seen otherwise.
const USUALLY_BLOCKS: i32 = 65;

#[derive(Clone, Default)]
pub struct Habits {
    /// The opponent's latest plans, each with the distance at which it ended.
    plans: [(i32, Plan); KEPT],
    count: usize,
    /// The opponent's present stance, and how long it has been free.
    holding: Plan,
    /// For each kind of blow, by how much more than usual the opponent blocks it.
    blocks: [i32; 5],
    /// For each of its own actions, the health that it has lately gained on the opponent.
    results: [i32; ACTIONS],
    /// Its own action whose result is not yet known, and its lead in health before it.
    pending: Option<(usize, i32)>,
    /// How much it has used each of its own actions lately.
    staleness: [u8; ACTIONS],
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

fn place_of(action: Action) -> usize {
    match action {
        Action::Move(index) => usize::from(index) % MOST_MOVES,
        Action::Jump { .. } => MOST_MOVES,
        Action::Dash(_) => MOST_MOVES + 1,
    }
}

/// What a fighter that was free on the floor has just begun.
fn begun(before: &Fighter, after: &Fighter) -> Option<Action> {
    let was_free = before.busy_for() == Some(0) && !before.is_airborne();
    match after.activity {
        _ if after.tick != 1 => None,
        Activity::Attack(attacking) if was_free => Some(Action::Move(attacking.index)),
        Activity::Dash => Some(Action::Dash(1)),
        Activity::BackDash => Some(Action::Dash(-1)),
        Activity::Jump if before.activity == Activity::JumpSquat => {
            Some(jump(after, (after.vx.signum() * after.ahead()) as i8, Button::Heavy, false))
        }
        _ => None,
    }
}

impl Habits {
    /// Takes two ticks in a row, as the computer on `side` has seen them.
    pub fn note(&mut self, before: &Fight, after: &Fight, side: Side) {
        if before.stop > 0 {
            return;
        }
        let [(own_before, own), (other_before, other)] =
            [side, side.other()].map(|it| (&before.fighters[it], &after.fighters[it]));
        self.note_plan(other_before, other, before.distance());

        let could_block = other_before.is_free() && !other_before.is_airborne() && other.tick == 0;
        let struck = own
            .attack()
            .filter(|(it, _)| it.contacts > 0)
            .map(|(_, move_)| move_)
            .or(own_before.shot.map(|shot| own.table().get(shot.index)));
        if let Some(move_) = struck.filter(|_| could_block && other.activity != Activity::Thrown) {
            let blocked = if matches!(other.activity, Activity::BlockStun(_)) { 100 } else { 0 };
            self.blocks[kind_of(move_)] += (blocked - self.chance_of_block(move_)) / 4;
        }

        if let Some(action) = begun(own_before, own).filter(|_| !own_before.combo.is_running) {
            let lead = own_before.health - other_before.health;
            if let Some((place, earlier)) = self.pending.replace((place_of(action), lead)) {
                self.results[place] += (lead - earlier).clamp(-250, 250) / 4 - self.results[place] / 4;
                self.results.iter_mut().for_each(|result| *result -= *result / 24);
            }
        }
        self.pending.take_if(|_| own.health == 0 || other.health == 0 || after.clock <= 1);
    }

    fn note_plan(&mut self, before: &Fighter, after: &Fighter, distance: i32) {
        let action = begun(before, after);
        if action.is_none() && after.is_free() && !after.is_airborne() {
            let stance = match after.activity {
                Activity::Walk => Stance::Forward,
                Activity::WalkBack => Stance::Back,
                Activity::Crouch => Stance::Guard,
                _ => Stance::Still,
            };
            self.holding = Plan::holding(stance, self.holding.ticks + 1);
        }
        if action.is_some() || self.holding.ticks >= LONGEST_STANCE {
            let held = core::mem::take(&mut self.holding);
            self.plans[self.count % KEPT] = (distance, action.map_or(held, |action| held.then(action)));
            self.count += 1;
        }
    }

    pub fn note_own(&mut self, action: Action) {
        self.staleness.iter_mut().for_each(|it| *it -= it.div_ceil(12));
        self.staleness[place_of(action)] = self.staleness[place_of(action)].saturating_add(14);
    }

    /// What `opponent` may do next: something that it has done at about this distance, or anything until it has been seen.
    pub fn guess(&self, opponent: &Fighter, own: &Fighter, random: &mut Random) -> Plan {
        let known = self.count.min(KEPT) as u32;
        if random.below(known + 3) >= known {
            return options::any(opponent, own, random);
        }
        let drawn = (0..5).map(|_| self.plans[random.below(known) as usize]);
        drawn.min_by_key(|(at, _)| (at - distance(opponent, own)).abs()).unwrap_or_default().1
    }

    /// Whether nearly all of the opponent's last few actions were the same one.
    pub fn is_repetitive(&self) -> bool {
        let newest_first = (1..=self.count.min(KEPT)).map(|ago| self.plans[(self.count - ago) % KEPT].1.action);
        let mut actions = newest_first.flatten().take(RECENT);
        actions.next().is_some_and(|last| actions.filter(|&action| action == last).count() >= RECENT - 2)
    }

    /// In percent.
    pub fn chance_of_block(&self, move_: &Move) -> i32 {
        USUALLY_BLOCKS + self.blocks[kind_of(move_)]
    }

    /// What experience adds to the worth of an action, in health.
    pub fn liking(&self, action: Action) -> i32 {
        self.results[place_of(action)] / 2 - i32::from(self.staleness[place_of(action)]) / 3
    }
}
