//! A ghost plays as one person does with one fighter. `docs/develop/ghosts.md` has the method.
//!
//! Learning counts what the person chose on each tick, and pools the situations in which they chose alike. A ghost
//! draws from the counts of the pool that its situation falls into, so a new situation is played as the nearest known one.
#![forbid(unsafe_code)]

pub mod bout;
pub mod built_in;
pub mod daily;
pub mod habits;
pub mod record;
pub mod survival;

mod choice;
mod error;
mod file;
mod judgement;
mod learning;
mod observing;
mod player;
mod prospect;
mod sight;
mod situation;
mod tree;

pub use choice::{Choice, Stance};
pub use error::Error;
pub use file::LONGEST_TEXT;
pub use learning::{Learnt, MOST_MATCHES, USEFUL_AFTER, learn};
pub use observing::Observation;
pub use player::GhostPlayer;
use serde::{Deserialize, Serialize};
use sim::main_event::FighterId;

#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub fighter: FighterId,
    /// Whose it is. It may be empty.
    pub name: String,
    pub style: Style,
}

/// All that is learnt. Its layout is part of a ghost's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub matches: u8,
    /// The ticks by which it sees its opponent late.
    pub reaction: u8,
    /// The usual one, in thousandths of a unit.
    pub distance: u16,
    /// The most ticks for which it stays free and does nothing but move about.
    patience: u16,
    /// The inputs of the moves that it knows by number, so that it outlasts a change to the order of a fighter's moves.
    pub moves: Vec<String>,
    /// Each one's share of all its moves, in percent, rounded up.
    shares: Vec<u8>,
    pub habits: Vec<habits::Habit>,
    judgement: judgement::Judgement,
    tree: tree::Tree,
}

impl Ghost {
    /// Its moves' names, each with its share of all its moves in percent. The most used come first.
    pub fn favourites(&self) -> Vec<(&'static str, u8)> {
        let used = (0..).zip(&self.style.shares).filter(|&(_, &share)| share > 0);
        let mut shares: Vec<_> = used.filter_map(|(number, &share)| Some((self.name_of(number)?, share))).collect();
        shares.sort_by_key(|&(_, share)| std::cmp::Reverse(share));
        shares
    }

    /// Of the move with this number, if the fighter still has it.
    pub fn name_of(&self, number: u8) -> Option<&'static str> {
        let table = self.fighter.table();
        Some(text::words(table.get(table.find(self.style.moves.get(usize::from(number))?)?).name))
    }
}
