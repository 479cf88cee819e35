//! One room: who comes and goes. It outlives any match and any person.

mod admission;
mod bracket;
mod commands;
mod fighters;
mod messages;
mod person;
mod seats;
#[cfg(test)]
mod tests;
mod turns;
mod views;

use std::collections::VecDeque;

use admission::Removal;
use bracket::Bracket;
use net::roster::{Allowed, Format, News, PersonId};
use net::wire::{End, Finish, Hello, SetUp};
use person::Person;
use seats::Seats;
use sim::Side;
use tokio::time::Instant;

use crate::Limits;
use crate::limits::{FORGOTTEN_AFTER, HOST_KEPT_FOR, RECONNECT_WINDOW};
use crate::member::MemberId;

pub struct Room {
    set_up: SetUp,
    rules: u64,
    limits: Limits,
    format: Format,
    allowed: Allowed,
    is_listed: bool,
    /// Strangers may have its link from then on.
    was_listed: bool,
    host: PersonId,
    /// In the order of the queue.
    people: Vec<Person>,
    /// There is always one, unless the format is a tournament.
    matches: Vec<Seats>,
    bracket: Option<Bracket>,
    news: Option<News>,
    /// The last people whom the host has removed.
    removed: VecDeque<Removal>,
    /// The last number given to a person, to a match, and to anything else.
    arrivals: PersonId,
    match_count: u32,
    serial: u32,
    active_at: Instant,
    emptied_at: Instant,
    end: Option<End>,
}

/// How much a room is being used, from least to most. A full server closes the least used first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occupancy {
    Closed,
    /// No match has started, and nobody is connected.
    Empty {
        since: Instant,
    },
    Waiting {
        active_at: Instant,
    },
    Playing {
        active_at: Instant,
    },
}

impl Room {
    pub fn new(set_up: SetUp, maker: &Hello, limits: Limits, now: Instant) -> Self {
        Self {
            set_up,
            rules: maker.rules,
            limits,
            format: Format::default(),
            allowed: Allowed::default(),
            is_listed: false,
            was_listed: false,
            host: 0,
            people: Vec::new(),
            matches: Vec::new(),
            bracket: None,
            news: None,
            removed: VecDeque::new(),
            arrivals: 0,
            match_count: 0,
            serial: 0,
            active_at: now,
            emptied_at: now,
            end: None,
        }
    }

    /// Takes a player's answer to the ready check with this `number`, and starts the match if it is the second.
    pub fn mark_ready(&mut self, member: MemberId, number: u32, now: Instant) {
        let Some((at, side)) = self.connected_as(member).and_then(|person| self.seat_of(person.id)) else { return };
        if self.matches[at].mark_ready(side, number, now) {
            self.update(now);
        }
    }

    /// A connection has ended. Its person keeps their place for a while, since they may be reloading.
    pub fn disconnect(&mut self, member: MemberId, now: Instant) {
        let Some(id) = self.connected_as(member).map(|person| person.id) else { return };
        self.change(id, |person| (person.member, person.disconnected_at, person.wants) = (None, now, Vec::new()));
        self.emptied_at = now;
        self.update(now);
    }

    fn remove(&mut self, id: PersonId, end: End) {
        self.give_up_seat(id, News::Left);
        let gone = self.people.extract_if(.., |person| person.id == id);
        gone.filter_map(|person| person.member).for_each(|member| member.disconnect(end));
    }

    /// Lets go of whoever has been away too long, and closes the room if its time is up.
    /// Gives the reason if the room is closed, now or earlier.
    pub fn expire(&mut self, now: Instant) -> Option<End> {
        if now.saturating_duration_since(self.active_at) >= self.limits.idle {
            self.close(End::Expired);
        }
        self.turn_seats(now);
        let is_away_for = |room: &Self, id, time| room.person(id)?.away_since().filter(|&since| now >= since + time);
        // While one player is connected, it is their page that decides: a direct match needs no server.
        let is_deserted = |seats: &Seats| {
            seats.started && seats.players.iter().flatten().all(|&id| is_away_for(self, id, RECONNECT_WINDOW).is_some())
        };
        let is_forgotten = |&id: &PersonId| !self.is_playing(id) && is_away_for(self, id, FORGOTTEN_AFTER).is_some();
        let deserted = self.matches.iter().position(is_deserted);
        let forgotten = self.people.iter().map(|person| person.id).find(is_forgotten);
        if let Some(at) = deserted {
            self.news = Some(News::Broken(Finish::Lost));
            self.end_match(at, None);
        }
        forgotten.into_iter().for_each(|id| self.remove(id, End::Left));
        if deserted.is_some() || forgotten.is_some() || self.host != self.host_at(now) {
            self.update(now);
        }
        self.end
    }

    fn host_at(&self, now: Instant) -> PersonId {
        let here = self.people.iter().filter(|it| it.away_since().is_none_or(|since| now < since + HOST_KEPT_FOR));
        here.min_by_key(|person| person.host_rank).map_or(0, |person| person.id)
    }

    /// Call it after any change: it fills the seats, and tells everyone how the room stands.
    fn update(&mut self, now: Instant) {
        self.host = self.host_at(now);
        self.seat_players();
        self.deal_fighters();
        self.announce();
    }

    /// Disconnects everyone. A room that is already closed keeps its first reason, and that is the one returned.
    pub fn close(&mut self, end: End) -> End {
        let end = *self.end.get_or_insert(end);
        self.matches.clear();
        self.people.drain(..).filter_map(|person| person.member).for_each(|member| member.disconnect(end));
        end
    }

    pub fn occupancy(&self) -> Occupancy {
        match self.end {
            Some(_) => Occupancy::Closed,
            None if self.matches.iter().any(|it| it.started) => Occupancy::Playing { active_at: self.active_at },
            None if self.people.iter().all(|it| it.member.is_none()) => Occupancy::Empty { since: self.emptied_at },
            None => Occupancy::Waiting { active_at: self.active_at },
        }
    }

    fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    fn change(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        self.people.iter_mut().find(|person| person.id == id).map(change);
    }

    fn connected_as(&self, member: MemberId) -> Option<&Person> {
        self.people.iter().find(|person| person.member.as_ref().is_some_and(|it| it.id == member))
    }

    /// The index of the person's match, and their side in it.
    fn seat_of(&self, id: PersonId) -> Option<(usize, Side)> {
        self.matches.iter().enumerate().find_map(|(at, seats)| Some((at, seats.side_of(id)?)))
    }

    fn is_playing(&self, id: PersonId) -> bool {
        self.seat_of(id).is_some_and(|(at, _)| self.matches[at].started)
    }

    fn player(&self, seats: &Seats, side: Side) -> Option<&Person> {
        self.person(seats.players[side]?)
    }

    /// Both players have agreed to learn each other's network address.
    fn may_go_direct(&self, seats: &Seats) -> bool {
        let [Some(one), Some(other)] = Side::BOTH.map(|side| self.player(seats, side)) else { return false };
        one.trusts(other) && other.trusts(one) && !self.was_listed
    }
}
