//! The facts on which a choice may depend. Learning and playing work them out in the same way.
//!
//! The facts, their order and their scales are part of a ghost's text.

use bots::main_event::plan::is_ready;
use sim::main_event::commands::TOGETHER;
use sim::main_event::tables::{Class, FighterTable, Move, Posture};
use sim::main_event::{Activity, Fighter};

use crate::choice::{Choice, Stance};
use crate::prospect::threat;
use crate::sight::Sight;

pub const FACTS: usize = 19;
/// The facts before this place are kinds, and the rest are amounts.
pub const FIRST_AMOUNT: usize = 7;
/// The places of these three.
pub const PHASE: usize = 0;
pub const AFTER: usize = 2;
pub const LAST_MOVE: usize = 3;
/// Each fact is below this. The last value stands for "none".
pub const VALUES: usize = 64;
const NONE: u8 = VALUES as u8 - 1;
/// What a fighter has just been through stays a fact for this many free ticks.
const REMEMBERED_FOR: u8 = 40;

pub type Situation = [u8; FACTS];

/// The kinds of tick on which there is something to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    InAir,
    InMove,
    Blocking,
    /// With the meter to burst.
    Reeling,
    Thrown,
    /// The last tick on the floor, which decides how the fighter rises.
    Lying,
}

/// What last kept a fighter from acting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum After {
    #[default]
    Nothing,
    Blocking,
    BeingHit,
    Rising,
    MoveBlocked,
    MoveHit,
    MoveMissed,
    Landing,
    Dash,
}

/// What a player knows of their own fighter, which they know at once.
#[derive(Clone, Copy, Default)]
pub struct Own {
    pub phase: Option<Phase>,
    /// The ticks since the phase began, or since its move touched.
    pub since: u8,
    pub after: After,
    /// By its number in the ghost's list. In a move, it is that one.
    pub last_move: Option<u8>,
    /// It is `None` until one has been chosen in this phase.
    pub stance: Option<Stance>,
    held_for: u8,
    pub x: i32,
    /// 1 if the opponent is to the right, and otherwise −1.
    pub ahead: i32,
    pub y: i32,
    /// A bit for each move that it could start now, by its number.
    pub startable: u64,
    pub can_cancel: bool,
    way: u8,
    kit: u8,
    quarter_bars: u8,
    hits: u8,
    percent_health: i32,
    room_behind: i32,
}

/// For each of a table's moves, its number in a ghost's list.
pub fn numbers_of(table: &FighterTable, inputs: &[String]) -> Vec<Option<u8>> {
    table.moves.iter().map(|move_| inputs.iter().position(|it| it == move_.input).map(|it| it as u8)).collect()
}

impl Own {
    /// Takes in a tick outside hit stop, before it is played.
    pub fn follow(&mut self, own: &Fighter, other: &Fighter, numbers: &[Option<u8>]) {
        let (phase, after, last_move) = (phase_of(own), self.after, self.last_move);
        let startable = own.table().moves.iter().zip(numbers).filter(|(move_, _)| may_start(own, phase, move_));
        self.startable = startable.filter_map(|(_, number)| *number).fold(0, |bits, number| bits | 1 << number);
        (self.y, self.can_cancel) = (own.y, own.can_push_block() || own.can_cancel());
        let phase = phase.filter(|&phase| phase != Phase::InMove || self.startable != 0 || self.can_cancel);
        if let Some((attacking, _)) = own.attack() {
            self.last_move = numbers[usize::from(attacking.index)];
        }
        self.after = after_of(own).unwrap_or(self.after);
        let is_new_in_move = phase == Some(Phase::InMove) && (after, last_move) != (self.after, self.last_move);
        if phase != self.phase || is_new_in_move {
            (self.phase, self.since, self.stance, self.held_for) = (phase, 0, None, 0);
        } else {
            (self.since, self.held_for) = (self.since.saturating_add(1), self.held_for.saturating_add(1));
        }
        if phase == Some(Phase::Ready) && self.since > REMEMBERED_FOR {
            self.after = After::Nothing;
        }
        if !matches!(self.after, After::MoveBlocked | After::MoveHit | After::MoveMissed) {
            self.last_move = None;
        }
        let tuning = own.tuning();
        (self.x, self.ahead) = (own.x, if own.x == other.x { own.ahead() } else { (other.x - own.x).signum() });
        self.way = if own.is_airborne() { (2 + (own.vx * own.ahead()).signum()) as u8 } else { 0 };
        self.kit = u8::from(own.shot.is_some()) + 2 * u8::from(own.is_in_second_stance) + 4 * own.charges.min(3);
        self.quarter_bars = (4 * own.meter / tuning.bar) as u8;
        self.hits = if own.combo.is_running { own.combo.moves.min(8) } else { 0 };
        self.percent_health = 100 * own.health / own.table().health;
        self.room_behind = tuning.wall + own.x * self.ahead;
    }

    /// Whether the stick matters in this phase.
    pub fn has_stance(&self) -> bool {
        matches!(self.phase, Some(Phase::Ready | Phase::Blocking | Phase::Lying))
    }

    pub fn note(&mut self, choice: Choice) {
        if let Choice::Hold(stance) = choice {
            (self.stance, self.held_for) = (Some(stance), 0);
        }
    }

    pub fn situation(&self, sight: &Sight) -> Situation {
        let amount = |value: i32| value.clamp(0, i32::from(NONE) - 1) as u8;

        [
            self.phase.map_or(NONE, |phase| phase as u8),
            self.stance.map_or(NONE, |stance| stance as u8),
            self.after as u8,
            self.last_move.unwrap_or(NONE),
            self.way,
            self.kit,
            sight.cue as u8,
            coarse(self.since),
            coarse(self.held_for),
            coarse(sight.age),
            amount((self.x - sight.x).abs() / 125),
            amount(sight.busy_for / 2),
            threat(self, sight).map_or(NONE, |(due_in, _)| amount(due_in / 2)),
            sight.shot.map_or(NONE, |(x, _)| amount((x - self.x).abs() / 250)),
            amount(sight.y / 400),
            self.quarter_bars,
            self.hits,
            amount((self.percent_health - sight.percent_health + 100).div_euclid(20)),
            amount(self.room_behind / 1000).min(4),
        ]
    }
}

/// A count of ticks, in steps that grow with it.
fn coarse(ticks: u8) -> u8 {
    match ticks {
        0..4 => ticks,
        4..40 => 2 + ticks / 2,
        _ => 20 + ticks.min(120) / 20,
    }
}

fn may_start(own: &Fighter, phase: Option<Phase>, move_: &Move) -> bool {
    let is_in_place = move_.trigger.command().is_none() || (move_.posture == Posture::Airborne) == own.is_airborne();
    match phase {
        _ if move_.class == Class::Burst => phase == Some(Phase::Reeling),
        Some(Phase::Ready) if own.attack().is_some() || !own.is_free() => {
            is_in_place && Fighter { activity: Activity::Idle, ..*own }.may_start(move_)
        }
        Some(Phase::Ready | Phase::InAir | Phase::InMove) => is_in_place && own.may_start(move_),
        _ => false,
    }
}

fn phase_of(own: &Fighter) -> Option<Phase> {
    match (own.activity, own.attack()) {
        _ if is_ready(own) => Some(Phase::Ready),
        (Activity::Jump | Activity::AirDash, _) => Some(Phase::InAir),
        (_, Some((attacking, move_))) => {
            let may_go_on = attacking.contacts > 0 || move_.class == Class::Special || own.tick <= TOGETHER.into();
            may_go_on.then_some(Phase::InMove)
        }
        (Activity::BlockStun(_), _) => Some(Phase::Blocking),
        (Activity::HitStun(_) | Activity::Launched, _) if own.meter >= own.tuning().full_meter => Some(Phase::Reeling),
        (Activity::Thrown, _) if own.can_break && own.tick < own.tuning().throw_break_window => Some(Phase::Thrown),
        (Activity::KnockedDown, _) if own.tick >= own.tuning().knocked_down => Some(Phase::Lying),
        _ => None,
    }
}

fn after_of(own: &Fighter) -> Option<After> {
    Some(match own.activity {
        Activity::Attack(it) if it.contacts == 0 => After::MoveMissed,
        Activity::Attack(it) if it.has_hit => After::MoveHit,
        Activity::Attack(_) => After::MoveBlocked,
        Activity::Throwing(_) => After::MoveHit,
        Activity::BlockStun(_) | Activity::Parted(_) => After::Blocking,
        Activity::JumpSquat => After::Landing,
        Activity::Dash | Activity::BackDash => After::Dash,
        _ if own.is_reeling() => After::BeingHit,
        _ if own.is_down() => After::Rising,
        _ => return None,
    })
}
