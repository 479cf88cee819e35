//! Whose turn it is: how matches open and end in each format.

use std::hash::{BuildHasher, RandomState};

use net::roster::{Entrant, Format, News, PersonId};
use sim::Side;
use tokio::time::Instant;

use super::Room;
use super::bracket::Bracket;
use super::person::Person;
use super::seats::{ReadyCheck, Seats};

impl Room {
    /// A match that is under way plays on, unless a tournament begins or ends. A tournament takes at least two people.
    pub(super) fn choose_format(&mut self, format: Format) {
        let was_tournament = self.bracket.is_some();
        if matches!(format, Format::SameTwo | Format::WinnerStays) {
            self.bracket = None;
        } else {
            let entrant = |person: &Person| Entrant { id: person.id, name: person.shown_name() };
            let mut entrants: Vec<_> = self.people.iter().filter(|person| person.can_play()).map(entrant).collect();
            if entrants.len() < 2 {
                return;
            }
            let draw = RandomState::new();
            entrants.sort_by_key(|entrant| draw.hash_one(entrant.id));
            self.bracket = Some(Bracket::new(entrants, format == Format::DoubleElimination));
        }
        if was_tournament || self.bracket.is_some() {
            self.matches.clear();
        }
        (self.format, self.news) = (format, None);
    }

    /// With no winner, the same two play it again.
    pub(super) fn end_match(&mut self, at: usize, winner: Option<Side>) {
        let Seats { mut players, in_bracket, won, .. } = self.matches.remove(at);
        let winner = won.map(|(side, _)| side).or(winner);
        if let Some(side) = winner {
            players[side].into_iter().for_each(|id| self.change(id, |person| person.wins += 1));
        }
        match (self.bracket.as_mut().zip(in_bracket), winner) {
            (Some((bracket, index)), Some(side)) => return bracket.decide(index, side),
            (None, Some(side)) => {
                let loser = players[side.other()].take();
                self.people.sort_by_key(|person| Some(person.id) == loser);
            }
            (_, None) => {}
        }
        self.open_match(players, in_bracket);
    }

    /// The other player wins, if there is one and there is something left to win.
    pub(super) fn give_up_seat(&mut self, id: PersonId, news: fn(String) -> News) {
        let Some((at, side)) = self.seat_of(id).filter(|_| self.is_playing(id)) else { return };
        self.news = self.person(id).map(|person| news(person.shown_name()));
        if self.format == Format::SameTwo && self.matches[at].is_resting.contains(&true) {
            self.matches[at].players[side] = None;
            return self.end_match(at, None);
        }
        self.note_forfeit(at, side);
        self.end_match(at, Some(side.other()));
    }

    /// Lets both players' replays say who gave the match up.
    pub(super) fn note_forfeit(&mut self, at: usize, side: Side) {
        let Seats { match_number, players, .. } = self.matches[at];
        players.into_iter().flatten().for_each(|id| self.change(id, |it| it.forfeit = Some((match_number, side))));
    }

    /// Among the same two, each round that one of them concedes is a win for the other.
    pub(super) fn note_standing(&mut self, at: usize, side: Side, lost: u32, is_fighting: bool) {
        let seats = &mut self.matches[at];
        seats.is_resting[side] = !is_fighting;
        if lost > seats.lost[side] {
            seats.lost[side] = lost;
            seats.players[side.other()].into_iter().for_each(|id| self.change(id, |person| person.wins += 1));
        }
    }

    /// Ends the matches whose results have been on screen for long enough.
    pub(super) fn turn_seats(&mut self, now: Instant) {
        let shown_for = self.limits.result_shown_for;
        let due = |(at, seats): (_, &Seats)| seats.won.filter(|won| now >= won.1 + shown_for).map(|won| (at, won.0));
        while let Some((at, winner)) = self.matches.iter().enumerate().find_map(due) {
            self.settle(at, winner);
            self.update(now);
        }
    }

    pub(super) fn settle(&mut self, at: usize, winner: Side) {
        self.matches[at].won = None;
        self.news = self.player(&self.matches[at], winner).map(|person| News::Won(person.shown_name()));
        self.end_match(at, Some(winner));
    }

    fn open_match(&mut self, players: [Option<PersonId>; 2], in_bracket: Option<usize>) {
        self.match_count += 1;
        self.matches.push(Seats::new(self.match_count, players, in_bracket));
    }

    pub(super) fn seat_players(&mut self) {
        if self.bracket.is_some() {
            self.follow_bracket()
        } else {
            self.seat_from_queue()
        }
        for at in 0..self.matches.len() {
            let seats = &self.matches[at];
            let is_here = |side| self.player(seats, side).is_some_and(|person| person.member.is_some());
            let (is_due, number) = (!seats.started && Side::BOTH.into_iter().all(is_here), self.next_serial());
            let check = &mut self.matches[at].ready_check;
            *check = is_due.then(|| check.take().unwrap_or_else(|| ReadyCheck::new(number)));
        }
        for person in &mut self.people {
            let own = self.matches.iter().find(|seats| seats.side_of(person.id).is_some());
            let chosen = self.matches.iter().find(|seats| seats.match_number == person.watching);
            let any = self.matches.iter().min_by_key(|seats| !seats.started);
            person.watching = own.or(chosen).or(any).map_or(0, |seats| seats.match_number);
        }
    }

    fn follow_bracket(&mut self) {
        let is_in = |id| self.people.iter().any(|person| person.id == id && !person.sits_out);
        let playable = self.bracket.as_mut().map(|bracket| bracket.advance(is_in)).unwrap_or_default();
        self.matches.retain(|seats| playable.iter().any(|&(index, _)| seats.in_bracket == Some(index)));
        for (index, players) in playable {
            if self.matches.iter().all(|seats| seats.in_bracket != Some(index)) {
                self.open_match(players.map(Some), Some(index));
            }
        }
    }

    fn seat_from_queue(&mut self) {
        if self.matches.is_empty() {
            self.open_match([None; 2], None);
        }
        let (seats, people) = (&mut self.matches[0], &self.people);
        if seats.started {
            return;
        }
        let before = seats.players;
        for player in &mut seats.players {
            player.take_if(|id| !people.iter().any(|person| person.id == *id && person.can_play()));
        }
        for (place, person) in people.iter().enumerate().filter(|(_, person)| person.can_play()) {
            // The maker may be off sending the link, so P1's seat is kept for the head of the queue while it can be.
            let sides = if place == 0 { Side::BOTH } else { [Side::P2, Side::P1] };
            let free = sides.into_iter().find(|&side| seats.players[side].is_none());
            if let Some(side) = free.filter(|_| seats.side_of(person.id).is_none()) {
                seats.players[side] = Some(person.id);
            }
        }
        if seats.players != before {
            seats.ready_check = None;
        }
    }
}
