//! Whether the opponent throws out its super at the first chance. That is too rare for a habit, and too costly to miss.

use sim::main_event::Fighter;
use sim::main_event::tables::Class;

use super::habits::begun;
use super::plan::{Action, is_ready};
use super::{distance, options};

/// For each tick on which the opponent could use it and does not, it is expected only this much closer.
const SHRINKS_BY: i32 = 25;
/// An opponent who has not used it by this distance is keeping it.
const CLOSEST: i32 = 900;

#[derive(Clone)]
pub struct Supers {
    /// In percent.
    eagerness: i32,
    /// The distance within which it is expected when the opponent first has the meter for it, and the same for now.
    usually_within: i32,
    within: i32,
}

impl Default for Supers {
    fn default() -> Self {
        Self { eagerness: 40, usually_within: 2400, within: 0 }
    }
}

fn usable_by(fighter: &Fighter) -> Option<Action> {
    let mut moves = fighter.has_bar().then(|| fighter.table().numbered())?;
    moves.find(|(_, it)| it.class == Class::Super && options::can_use(fighter, it)).map(|it| Action::Move(it.0))
}

impl Supers {
    /// Takes the opponent on two ticks in a row, and the computer's fighter on the first.
    pub fn note(&mut self, before: &Fighter, after: &Fighter, own: &Fighter) {
        let usable = usable_by(before);
        if usable.is_none() {
            self.within = self.usually_within;
        } else if begun(before, after) == usable {
            self.eagerness += (100 - self.eagerness) * 3 / 4;
            self.usually_within = distance(before, own) + 600;
        } else if is_ready(before) && self.is_within(before, own) {
            self.within -= SHRINKS_BY;
            self.eagerness /= if self.within <= CLOSEST { 2 } else { 1 };
        }
    }

    /// The super, if an opponent who is free to act is likelier than `percent` to use it now.
    pub fn expect(&self, opponent: &Fighter, own: &Fighter, percent: i32) -> Option<Action> {
        (self.eagerness > percent && self.is_within(opponent, own)).then(|| usable_by(opponent))?
    }

    fn is_within(&self, opponent: &Fighter, own: &Fighter) -> bool {
        distance(opponent, own).max(CLOSEST) < self.within
    }
}
