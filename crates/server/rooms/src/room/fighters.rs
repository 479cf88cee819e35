//! The made fighters that people bring, and which of them a match gets.

use net::roster::{Allowed, Brought, Format};
use sim::{Game, Side};
use tokio::time::Instant;

use super::Room;
use super::seats::Seats;
use crate::member::MemberId;

impl Room {
    /// Takes what is so far known of a member's fighter, with its link. `None` takes it away.
    pub fn note_fighter(&mut self, from: MemberId, fighter: Option<(String, Brought)>, now: Instant) {
        let Some(person) = self.connected_as(from) else { return };
        // A page that has reconnected brings the same one again, which keeps its verdict.
        let is_known = |(link, brought): &(String, Brought)| {
            brought.is_fair.is_none() && person.fighter.as_ref().is_some_and(|known| known.0 == *link)
        };
        if !fighter.as_ref().is_some_and(is_known) {
            self.change(person.id, |person| person.fighter = fighter);
            self.update(now);
        }
    }

    fn allowed_fighters(&self, seats: &Seats) -> [String; 2] {
        let is_allowed = |(_, brought): &&(String, Brought)| match self.allowed {
            _ if self.set_up.game != Game::MainEvent => false,
            Allowed::Roster => false,
            Allowed::Fair => brought.is_fair == Some(true),
            Allowed::Anything => true,
        };
        let link_of = |side| Some(self.player(seats, side)?.fighter.as_ref().filter(is_allowed)?.0.clone());
        Side::BOTH.map(|side| link_of(side).unwrap_or_default())
    }

    /// A match keeps the fighters that it starts with. The same two get a new match once both are at rest.
    pub(super) fn deal_fighters(&mut self) {
        for at in 0..self.matches.len() {
            let (seats, fighters) = (&self.matches[at], self.allowed_fighters(&self.matches[at]));
            if !seats.started {
                self.matches[at].fighters = fighters;
            } else if seats.fighters != fighters && self.format == Format::SameTwo && seats.is_resting == [true; 2] {
                self.end_match(at, None);
                self.seat_players();
                return self.deal_fighters();
            }
        }
    }
}
