//! A revision of the rules: one tuning table and a roster. A released one only gains fighters, so its replays always play.

use serde::{Deserialize, Serialize};

use super::built_in::REVISIONS;
use super::roster::FighterId;
use super::tuning::Tuning;

/// By its number, from 1. That is the game's rules version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u8);

impl Revision {
    pub const FIRST: Self = Self(1);
    /// New matches are played under it.
    pub const CURRENT: Self = Self(REVISIONS.len() as u8);

    pub const fn tuning(self) -> &'static Tuning {
        &self.contents().0
    }

    /// Those whom its replays name by their place in this list.
    pub fn fighters(self) -> impl ExactSizeIterator<Item = FighterId> {
        self.contents().1.iter().map(|&place| FighterId::built_in(place))
    }

    /// A replay must hold the file of a fighter that has no number.
    pub(super) fn number_of(self, id: FighterId) -> Option<u8> {
        self.fighters().position(|other| other == id).map(|number| number as u8)
    }

    /// Any number names one.
    pub(super) fn fighter(self, number: u32) -> FighterId {
        let places = self.contents().1;
        FighterId::built_in(places[number as usize % places.len()])
    }

    /// A peer may send any number.
    const fn contents(self) -> &'static (Tuning, &'static [u8]) {
        &REVISIONS[self.0.saturating_sub(1) as usize % REVISIONS.len()]
    }
}

impl Default for Revision {
    fn default() -> Self {
        Self::CURRENT
    }
}
