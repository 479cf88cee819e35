//! What a player nearly always does in one kind of moment.

use serde::{Deserialize, Serialize};

use crate::Ghost;
use crate::choice::{Choice, Stance};
use crate::observing::{Decision, Observation};
use crate::situation::{After, Phase};

pub(crate) const MOST_HABITS: usize = 4;
/// A habit is a choice that was made at least this many times, and in this share of its moments, in percent.
const LEAST_TIMES: usize = 4;
const LEAST_SHARE: usize = 60;
/// An action answers a moment if it comes within this many ticks of freedom.
const SOON: u8 = 26;

/// Moves are given by their number in the ghost's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Lying,
    Risen,
    AfterBlocking,
    AfterBeingHit,
    Blocked(u8),
    Missed(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habit {
    pub moment: Moment,
    /// Every jump counts as one straight up, and [`Choice::Same`] is waiting.
    pub choice: Choice,
    pub times: u16,
    pub out_of: u16,
}

/// One time that a moment came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// The index of its match.
    pub in_match: usize,
    /// In that match's replay.
    pub position: u32,
    pub moment: Moment,
    pub choice: Choice,
}

/// Of the matches from the index `first` on.
pub(crate) fn strongest(matches: &[Observation], first: usize) -> Vec<(Habit, Vec<Seen>)> {
    let seen: Vec<_> = (first..matches.len()).flat_map(|index| moments_in(&matches[index], index)).collect();
    let mut habits: Vec<(Habit, Vec<Seen>)> = Vec::new();
    for &Seen { moment, choice, .. } in seen.iter().filter(|it| it.choice != Choice::Same) {
        let alike = seen.iter().filter(|it| it.moment == moment);
        let (out_of, times) = (alike.clone().count(), alike.clone().filter(|it| it.choice == choice).count());
        let is_new = habits.iter().all(|(habit, _)| habit.moment != moment);
        if is_new && times >= LEAST_TIMES && 100 * times >= LEAST_SHARE * out_of {
            let habit = Habit { moment, choice, times: times as u16, out_of: out_of as u16 };
            habits.push((habit, alike.filter(|it| it.choice == choice).copied().collect()));
        }
    }
    // A small count makes a share less sure. Repeating a move that has missed is the least telling habit.
    let strength =
        |it: &Habit| (!matches!(it.moment, Moment::Missed(_)), 100 * u32::from(it.times) / u32::from(it.out_of + 2));
    habits.sort_by_key(|(habit, _)| std::cmp::Reverse(strength(habit)));
    habits.truncate(MOST_HABITS);
    habits
}

/// A moment in which the player was hit, or had to block, before they chose anything is left out.
pub fn moments_in(match_: &Observation, in_match: usize) -> impl Iterator<Item = Seen> {
    match_.decisions.iter().enumerate().filter_map(move |(at, first)| {
        let moment = moment_of(first)?;
        let mut free = match_.decisions[at..].iter().take_while(|it| it.own.phase == first.own.phase);
        let choice = match first.choice {
            Choice::Hold(Stance::Guard) if moment == Moment::Lying => Choice::Hold(Stance::Crouch),
            Choice::Hold(Stance::Forward) if moment == Moment::Lying => Choice::Hold(Stance::Still),
            rising if moment == Moment::Lying => rising,
            _ => match free.find(|it| it.choice.is_action() || it.own.since >= SOON)?.choice {
                Choice::Jump(_) => Choice::Jump(0),
                Choice::Hold(_) => Choice::Same,
                choice => choice,
            },
        };
        Some(Seen { in_match, position: first.position, moment, choice })
    })
}

fn moment_of(&Decision { own, .. }: &Decision) -> Option<Moment> {
    match (own.phase.filter(|_| own.since == 0)?, own.after) {
        (Phase::Lying, _) => Some(Moment::Lying),
        (Phase::Ready, After::Rising) => Some(Moment::Risen),
        (Phase::Ready, After::Blocking) => Some(Moment::AfterBlocking),
        (Phase::Ready, After::BeingHit) => Some(Moment::AfterBeingHit),
        (Phase::Ready, After::MoveBlocked) => own.last_move.map(Moment::Blocked),
        (Phase::Ready, After::MoveMissed) => own.last_move.map(Moment::Missed),
        _ => None,
    }
}

impl Habit {
    /// As two labels, such as "After a blocked Sweep" and "jumps, 7 times in 10".
    pub fn in_words(&self, ghost: &Ghost) -> Option<[String; 2]> {
        let moment = match self.moment {
            Moment::Lying => text::ghost_when_lying().into(),
            Moment::Risen => text::ghost_when_risen().into(),
            Moment::AfterBlocking => text::ghost_after_blocking().into(),
            Moment::AfterBeingHit => text::ghost_after_being_hit().into(),
            Moment::Blocked(number) => text::ghost_after_blocked(ghost.name_of(number)?).to_string(),
            Moment::Missed(number) => text::ghost_after_missed(ghost.name_of(number)?).to_string(),
        };
        let (times, out_of) = (self.times, self.out_of);
        let choice = match self.choice {
            Choice::Hold(Stance::Still) => text::ghost_rises_quickly(times, out_of).to_string(),
            Choice::Hold(Stance::Back) => text::ghost_rolls(times, out_of).to_string(),
            Choice::Hold(_) => text::ghost_rises_late(times, out_of).to_string(),
            Choice::Jump(_) => text::ghost_jumps(times, out_of).to_string(),
            Choice::Dash(..0) => text::ghost_dashes_back(times, out_of).to_string(),
            Choice::Dash(_) => text::ghost_dashes_in(times, out_of).to_string(),
            Choice::Move(number) => text::ghost_uses(ghost.name_of(number)?, times, out_of).to_string(),
            Choice::Same | Choice::Cancel | Choice::BreakThrow => return None,
        };
        Some([moment, choice])
    }
}
