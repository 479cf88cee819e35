//! Who comes in, in whose place, and under what name.

use net::roster::PersonId;
use net::wire::{End, Hello, Purpose, Token};
use sim::Side;
use tokio::time::Instant;

use super::Room;
use super::person::Person;
use crate::limits::{PRESUMED_CLOSED_AFTER, REMEMBERED_REMOVALS};
use crate::member::{Inbox, Member, MemberId};
use crate::{ClientAddress, names};

/// What keeps out someone whom the host has removed.
pub struct Removal {
    token: Token,
    /// Each is left out if someone who stays has it too, as a family or a school shares an address.
    browser: Option<Token>,
    address: Option<ClientAddress>,
}

impl Room {
    pub fn admit(&mut self, hello: &Hello, from: ClientAddress, now: Instant) -> Result<Inbox, End> {
        let index = self.place_for(hello, from, now)?;
        let (member, inbox) = Member::new(MemberId(self.next_serial()), self.set_up);
        let person = &mut self.people[index];
        (person.token, person.address, person.heard_at, person.wants) = (hello.token, from, now, Vec::new());
        if let Some(earlier) = person.member.replace(member) {
            earlier.disconnect(End::Replaced);
        }
        let id = person.id;
        self.rename(id, &hello.name);
        if let Some((at, side)) = self.seat_of(id) {
            self.matches[at].ready_check = None;
            if self.matches[at].started && hello.purpose == Purpose::Join {
                self.resume(at, side);
            }
        }
        self.active_at = now;
        self.update(now);
        Ok(inbox)
    }

    /// The index among the people that a hello has, or gets.
    fn place_for(&mut self, hello: &Hello, from: ClientAddress, now: Instant) -> Result<usize, End> {
        let is_kept_out =
            |it: &Removal| it.token == hello.token || it.browser == Some(hello.browser) || it.address == Some(from);
        let known = self.people.iter().position(|person| person.token == hello.token);
        if let Some(end) =
            self.end.or((known.is_none() && self.removed.iter().any(is_kept_out)).then_some(End::Removed))
        {
            return Err(end);
        }
        if hello.rules != self.rules {
            return Err(End::DifferentVersion);
        }
        if let Some(index) = known.or_else(|| self.closed_tab_of(hello, now)) {
            return Ok(index);
        }
        if self.people.len() >= Side::BOTH.len() + self.limits.watchers {
            let away = self.people.iter().filter(|person| !self.is_playing(person.id));
            let (_, longest_away) = away.filter_map(|it| Some((it.away_since()?, it.id))).min().ok_or(End::Full)?;
            self.remove(longest_away, End::Left);
        }
        self.arrivals += 1;
        self.people.push(Person::new(self.arrivals, hello.token, hello.browser, from, now));
        Ok(self.people.len() - 1)
    }

    /// Two open tabs of one browser are two people, but a new tab is whoever has closed the last.
    fn closed_tab_of(&self, hello: &Hello, now: Instant) -> Option<usize> {
        let is_closed = |person: &Person| person.member.is_none() || now >= person.heard_at + PRESUMED_CLOSED_AFTER;
        let closed = self.people.iter().enumerate().filter(|(_, it)| it.browser == hello.browser && is_closed(it));
        let first = closed.min_by_key(|(_, person)| !self.is_playing(person.id));
        first.filter(|_| hello.purpose == Purpose::Join).map(|(index, _)| index)
    }

    /// A player's page has been reloaded. The match goes on from the other's copy, or starts again if that is gone too.
    fn resume(&mut self, at: usize, side: Side) {
        if self.matches[at].lacks_state == Some(side.other()) {
            return self.end_match(at, None);
        }
        let session = self.next_serial();
        let seats = &mut self.matches[at];
        (seats.session, seats.resumes_from, seats.lacks_state) = (session, Some(side.other()), Some(side));
    }

    /// A name that passes for someone else's is refused, and leaves the person a guest.
    pub(super) fn rename(&mut self, id: PersonId, wanted: &str) {
        let name = names::plain(wanted);
        let look = names::look_of(&name);
        let is_taken = self.people.iter().any(|other| other.id != id && names::look_of(&other.shown_name()) == look);
        let is_refused = is_taken || names::is_reserved(&look) || (name.is_empty() && !wanted.trim().is_empty());
        self.change(id, |it| {
            (it.name, it.is_name_refused) = (if is_refused { String::new() } else { name }, is_refused)
        });
        let shown = self.person(id).map(Person::shown_name).unwrap_or_default();
        self.bracket.iter_mut().for_each(|bracket| bracket.rename(id, &shown));
    }

    pub(super) fn put_out(&mut self, id: PersonId) {
        let Some(&Person { token, browser, address, .. }) = self.person(id) else { return };
        self.remove(id, End::Removed);
        let browser = self.people.iter().all(|other| other.browser != browser).then_some(browser);
        let address = self.people.iter().all(|other| other.address != address).then_some(address);
        self.removed.push_back(Removal { token, browser, address });
        self.removed.drain(..self.removed.len().saturating_sub(REMEMBERED_REMOVALS));
    }
}
