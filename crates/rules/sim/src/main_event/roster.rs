//! The fighters that come with the game, and how a state refers to them or to one that was loaded from a file.

use fighters::FighterTable;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::built_in::{BOSS_PLACE, FILES, ROSTER_PLACES, SUMMARIES, TABLES};
use super::revision::Revision;

/// In a hash or a message, one of revision 1's fighters is its number there. Any other is this, and then its digest.
const BY_DIGEST: u8 = u8::MAX;

/// Those who can be chosen, in the order of their files.
pub const ROSTER: [FighterId; ROSTER_PLACES.len()] = {
    let (mut roster, mut card) = ([BOSS; _], 0);
    while card < roster.len() {
        roster[card] = FighterId(Source::BuiltIn(ROSTER_PLACES[card]));
        card += 1;
    }
    roster
};
pub const BOSS: FighterId = FighterId(Source::BuiltIn(BOSS_PLACE));

/// It changes when any built-in fighter plays otherwise, or is on another card.
pub(super) const ROSTER_DIGEST: u64 = {
    let (mut digest, mut card) = (SUMMARIES[BOSS_PLACE as usize].2, 0);
    while card < ROSTER.len() {
        digest = digest.rotate_left(7) ^ SUMMARIES[ROSTER_PLACES[card] as usize].2;
        card += 1;
    }
    digest
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FighterId(Source);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    BuiltIn(u8),
    Loaded(&'static FighterTable),
}

impl FighterId {
    /// The roster, and then the boss.
    pub fn everyone() -> impl Iterator<Item = Self> + Clone {
        ROSTER.into_iter().chain([BOSS])
    }

    /// Among [`Self::everyone`].
    pub fn named(name: &str) -> Option<Self> {
        Self::everyone().find(|id| id.name() == name)
    }

    pub(super) fn built_in(place: u8) -> Self {
        Self(Source::BuiltIn(place))
    }

    /// Among the built-in fighters that came after revision 1.
    pub fn with_digest(digest: u64) -> Option<Self> {
        let mut later = (Revision::FIRST.fighters().len()..SUMMARIES.len()).map(|place| Self::built_in(place as u8));
        later.find(|id| id.digest() == digest)
    }

    pub fn is_built_in(self) -> bool {
        matches!(self.0, Source::BuiltIn(_))
    }

    pub fn digest(self) -> u64 {
        self.summary().2
    }

    pub fn table(self) -> &'static FighterTable {
        match self.0 {
            Source::BuiltIn(place) => &TABLES[usize::from(place)],
            Source::Loaded(table) => table,
        }
    }

    /// The table of a fighter that does not come with the game. Asking needs none of the game's own tables.
    pub fn as_guest(self) -> Option<&'static FighterTable> {
        if let Source::Loaded(table) = self.0 { Some(table) } else { None }
    }

    /// The text of a built-in fighter's file.
    pub fn file(self) -> Option<&'static str> {
        if let Source::BuiltIn(place) = self.0 { Some(FILES[usize::from(place)]) } else { None }
    }

    pub fn name(self) -> &'static str {
        self.summary().0
    }

    /// Tells it from any other fighter, also from one with the same name.
    pub fn key(self) -> &'static str {
        if let Source::Loaded(table) = self.0 { table.key } else { self.name() }
    }

    pub fn health(self) -> i32 {
        self.summary().1
    }

    fn summary(self) -> (&'static str, i32, u64) {
        match self.0 {
            Source::BuiltIn(place) => SUMMARIES[usize::from(place)],
            Source::Loaded(table) => (table.name, table.health, table.digest),
        }
    }
}

impl From<&'static FighterTable> for FighterId {
    fn from(table: &'static FighterTable) -> Self {
        Self(Source::Loaded(table))
    }
}

impl core::fmt::Debug for FighterId {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        out.write_str(self.key())
    }
}

impl Serialize for FighterId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match Revision::FIRST.number_of(*self) {
            Some(number) => number.serialize(serializer),
            None => (BY_DIGEST, self.digest()).serialize(serializer),
        }
    }
}

/// Only built-in fighters arrive in a message. The sender puts one in the place of any other.
impl<'de> Deserialize<'de> for FighterId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NumberOrDigest;

        impl<'de> Visitor<'de> for NumberOrDigest {
            type Value = FighterId;

            fn expecting(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
                out.write_str("a built-in fighter")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<FighterId, A::Error> {
                let found = match items.next_element::<u8>()? {
                    Some(BY_DIGEST) => items.next_element()?.and_then(FighterId::with_digest),
                    number => number.map(|number| Revision::FIRST.fighter(number.into())),
                };
                found.ok_or_else(|| A::Error::custom("an unknown fighter"))
            }
        }

        deserializer.deserialize_tuple(2, NumberOrDigest)
    }
}
