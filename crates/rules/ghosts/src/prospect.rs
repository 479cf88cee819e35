//! How a choice would go, as far as can be seen. Counts alone say what a player likes to do, and this is how well they time it.

use bots::main_event::{SLACK, reach};
use sim::main_event::FighterId;
use sim::main_event::tables::{Guard, Move};

use crate::choice::{Choice, Stance};
use crate::sight::{Cue, Sight};
use crate::situation::{Own, Phase};

/// The order is part of a ghost's text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    /// Nothing that can be seen bears on it.
    Plain,
    Impossible,
    Blocks,
    /// It does not block a blow that is about to land, or one that is on its way.
    Exposed,
    SoonExposed,
    /// It stays where it is, with the opponent open to a blow.
    Hesitates,
    MovesIntoBlow,
    Combos,
    Punishes,
    MeetsJump,
    Reaches,
    FallsShort,
    FallsFarShort,
    /// The opponent will be on the floor, too high, or no longer stunned.
    Misses,
    TooSlow,
    Shrugs,
}

pub const PROSPECTS: usize = Prospect::Shrugs as usize + 1;

/// A fighter's moves by their numbers in a ghost's list, each with its reach.
pub struct Moves(Vec<Option<(&'static Move, i32)>>);

impl Moves {
    pub fn of(fighter: FighterId, inputs: &[String]) -> Self {
        let find = |input: &String| fighter.table().moves.iter().find(|it| it.input == input).map(|it| (it, reach(it)));
        Self(inputs.iter().map(find).collect())
    }
}

/// The ticks until a blow may land, and how it must be blocked.
pub fn threat(own: &Own, sight: &Sight) -> Option<(i32, Guard)> {
    let distance = (own.x - sight.x).abs();
    let strike = sight.blow.and_then(|(move_, due_in)| {
        let guard = move_.own_blow()?.guard;
        (distance <= reach(move_) + SLACK / 2).then_some((due_in.max(0), guard))
    });
    let shot = sight.shot.and_then(|(x, vx)| {
        let gap = ((own.x - x).abs() - 900).max(0);
        (gap == 0 || (own.x - x).signum() == vx.signum()).then_some((gap / vx.abs().max(1), Guard::Mid))
    });
    let jump = (sight.is_falling() && distance < 2400).then_some((sight.y / 200, Guard::Overhead));
    [strike, shot, jump].into_iter().flatten().filter(|&(due_in, _)| due_in < 30).min_by_key(|&(due_in, _)| due_in)
}

/// A tick on which there is something to choose.
pub struct Outlook<'a> {
    own: &'a Own,
    sight: Sight,
    moves: &'a Moves,
    threat: Option<(i32, Guard)>,
}

impl<'a> Outlook<'a> {
    pub fn new(own: &'a Own, sight: Sight, moves: &'a Moves) -> Self {
        Self { own, sight, moves, threat: threat(own, &sight) }
    }

    pub fn of(&self, choice: Choice) -> Prospect {
        let (own, is_ready) = (self.own, self.own.phase == Some(Phase::Ready));
        match choice {
            Choice::Same if !own.has_stance() => Prospect::Plain,
            Choice::Same => own.stance.map_or(Prospect::Impossible, |stance| self.of_stance(stance)),
            Choice::Hold(stance) if own.has_stance() && own.stance != Some(stance) => self.of_stance(stance),
            Choice::Jump(_) | Choice::Dash(_) if is_ready && self.threat.is_some() => Prospect::MovesIntoBlow,
            Choice::Jump(_) | Choice::Dash(_) if is_ready => Prospect::Plain,
            Choice::Dash(_) if own.phase == Some(Phase::InAir) => Prospect::Plain,
            Choice::Cancel if own.can_cancel => Prospect::Plain,
            Choice::BreakThrow if own.phase == Some(Phase::Thrown) => Prospect::Plain,
            Choice::Move(number) if own.startable >> number & 1 == 1 => {
                self.moves.0[usize::from(number)].map_or(Prospect::Impossible, |(it, reach)| self.of_move(it, reach))
            }
            _ => Prospect::Impossible,
        }
    }

    fn of_stance(&self, stance: Stance) -> Prospect {
        let is_open =
            self.sight.busy_for > 6 && matches!(self.sight.cue, Cue::Recovering | Cue::Stunned | Cue::Striking);
        match (self.threat.filter(|_| self.own.phase != Some(Phase::Lying)), stance) {
            (None, _) if is_open && (self.own.x - self.sight.x).abs() < 2000 => Prospect::Hesitates,
            (None | Some((_, Guard::Throw)), _) => Prospect::Plain,
            (Some((_, Guard::Mid | Guard::Low)), Stance::Guard) => Prospect::Blocks,
            (Some((_, Guard::Mid | Guard::Overhead)), Stance::Back) => Prospect::Blocks,
            (Some((..=4, _)), _) => Prospect::Exposed,
            _ => Prospect::SoonExposed,
        }
    }

    fn of_move(&self, move_: &Move, reach: i32) -> Prospect {
        let (own, startup) = (self.own, i32::from(move_.startup));
        let (then, is_beaten) = (self.sight.later(startup), self.threat.is_some_and(|(due_in, _)| due_in < startup));
        let Some(blow) = move_.own_blow().filter(|_| own.y == 0) else {
            return if is_beaten { Prospect::TooSlow } else { Prospect::Plain };
        };
        let (short_by, is_held) = ((own.x - then.x).abs() - reach, self.sight.busy_for >= startup);
        let is_too_high = then.y + 250 > blow.area.top + if move_.travel.is_empty() { 200 } else { 1200 };
        match self.sight.cue {
            _ if short_by > SLACK => Prospect::FallsFarShort,
            _ if short_by > 0 => Prospect::FallsShort,
            Cue::Down if self.sight.busy_for > i32::from(move_.last_active()) => Prospect::Misses,
            _ if then.y > 0 && (is_too_high || move_.is_throw()) => Prospect::Misses,
            Cue::Launched if then.y > 0 => Prospect::Combos,
            Cue::Stunned | Cue::Blocking if is_held && move_.is_throw() => Prospect::Misses,
            Cue::Stunned if is_held => Prospect::Combos,
            Cue::Launched => Prospect::Misses,
            _ if is_beaten && move_.defence.is_some() => Prospect::Shrugs,
            _ if then.y > 0 => Prospect::MeetsJump,
            _ if is_beaten => Prospect::TooSlow,
            Cue::Blocking | Cue::Down => Prospect::Reaches,
            _ if is_held => Prospect::Punishes,
            _ => Prospect::Reaches,
        }
    }
}
