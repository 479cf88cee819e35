//! Someone in a room, whether or not their page is connected.

use net::roster::{Brought, Character, PersonId};
use net::wire::Token;
use sha1::{Digest, Sha1};
use sim::Side;
use tokio::time::Instant;

use super::seats::Seats;
use crate::ClientAddress;
use crate::member::Member;
use crate::queue;

pub struct Person {
    pub id: PersonId,
    pub token: Token,
    pub browser: Token,
    pub address: ClientAddress,
    /// It may be empty.
    pub name: String,
    /// The name that they asked for passes for someone else's, so they go without.
    pub is_name_refused: bool,
    /// The friendship of the opponent with whom they have agreed to connect directly.
    pub trusts: Option<String>,
    /// Their last match that was given up, and by which side.
    pub forfeit: Option<(u32, Side)>,
    pub heard_at: Instant,
    pub member: Option<Member>,
    pub disconnected_at: Instant,
    /// The host is the person with the lowest who is here.
    pub host_rank: i64,
    /// The number of the match that they play or watch.
    pub watching: u32,
    pub sits_out: bool,
    pub wins: u32,
    pub next_emote_at: Instant,
    pub character: Option<Character>,
    /// With its link.
    pub fighter: Option<(String, Brought)>,
    pub wants: Vec<PersonId>,
    /// Their second connection, which carries characters so that those never hold up a match's packets.
    pub character_queue: Option<queue::Sender>,
}

impl Person {
    pub fn new(id: PersonId, token: Token, browser: Token, address: ClientAddress, now: Instant) -> Self {
        Self {
            id,
            token,
            browser,
            address,
            name: String::new(),
            is_name_refused: false,
            trusts: None,
            forfeit: None,
            heard_at: now,
            member: None,
            disconnected_at: now,
            host_rank: id.into(),
            watching: 0,
            sits_out: false,
            wins: 0,
            next_emote_at: now,
            character: None,
            fighter: None,
            wants: Vec::new(),
            character_queue: None,
        }
    }

    pub fn shown_name(&self) -> String {
        if self.name.is_empty() { text::room_guest(self.id).to_string() } else { self.name.clone() }
    }

    /// A mark that these two browsers share in any room. Nobody else can take it on, or follow either of them by it.
    pub fn friendship_with(&self, other: &Self) -> String {
        let [first, second] = [self.browser.min(other.browser), self.browser.max(other.browser)];
        hex::encode(&Sha1::new().chain_update(first).chain_update(second).finalize()[..12])
    }

    pub fn trusts(&self, other: &Self) -> bool {
        self.trusts.as_ref().is_some_and(|trusted| *trusted == self.friendship_with(other))
    }

    pub fn can_play(&self) -> bool {
        self.member.is_some() && !self.sits_out
    }

    pub fn watches(&self, seats: &Seats) -> bool {
        self.member.is_some() && self.watching == seats.match_number && seats.side_of(self.id).is_none()
    }

    /// Since when their page has not been connected.
    pub fn away_since(&self) -> Option<Instant> {
        self.member.is_none().then_some(self.disconnected_at)
    }
}
