//! What a player sends to pages that do not hold the match: the watchers, and an opponent who has reloaded.

use serde::{Deserialize, Serialize};
use sim::{Input, State};

use crate::guests::{self, GuestCards, Guests};
use crate::wire;

/// Leaves room in a message for what goes round it.
const PIECE_BYTES: usize = wire::MAX_MESSAGE_BYTES - 64;

#[derive(Serialize, Deserialize)]
pub struct Feed {
    /// The confirmed ticks since the last feed.
    pub inputs: Vec<[Input; 2]>,
    /// The tick that they lead to.
    pub tick: u32,
    /// The state at that tick, when a watcher has asked for it.
    pub state: Option<State>,
    pub guest_cards: GuestCards,
    /// The rounds that each side has won up to that tick.
    pub wins: [u32; 2],
}

/// The confirmed state, from which both players go on in the session of this number.
#[derive(Clone, Serialize, Deserialize)]
pub struct Resume {
    pub session: u32,
    pub state: State,
    pub wins: [u32; 2],
    /// The round so far as a `.replay` file, or nothing between rounds.
    pub round: Vec<u8>,
    /// It is filled in only for the journey.
    pub guest_cards: GuestCards,
}

/// One message's worth of a [`Resume`].
#[derive(Serialize, Deserialize)]
pub struct Piece {
    session: u32,
    index: u8,
    count: u8,
    bytes: Vec<u8>,
}

impl Resume {
    /// They may arrive in any order, and more than once.
    pub fn pieces(&self) -> Vec<Vec<u8>> {
        let mut sent = self.clone();
        sent.guest_cards = guests::take_out(&mut sent.state);
        let whole = wire::encode(&sent);
        let (session, count) = (self.session, whole.len().div_ceil(PIECE_BYTES) as u8);
        let piece = |(index, bytes): (u8, &[u8])| wire::encode(&Piece { session, index, count, bytes: bytes.into() });
        (0..count).zip(whole.chunks(PIECE_BYTES)).map(piece).collect()
    }
}

/// The pieces of a [`Resume`] that have arrived.
#[derive(Default)]
pub struct Arriving(Vec<Piece>);

impl Arriving {
    /// Gives the whole once this piece completes it. A piece of another session is dropped.
    pub fn add(&mut self, bytes: &[u8], session: u32, guests: Guests) -> Option<Resume> {
        let piece = wire::decode::<Piece>(bytes).filter(|piece| piece.session == session)?;
        let count = piece.count;
        self.0.retain(|other| other.session == session && other.index != piece.index);
        self.0.push(piece);
        let mut whole = Vec::new();
        for index in 0..count {
            whole.extend(&self.0.iter().find(|piece| piece.index == index)?.bytes);
        }
        let mut resume: Resume = wire::decode(&whole)?;
        guests::put_back(&mut resume.state, resume.guest_cards, guests);
        Some(resume)
    }
}
