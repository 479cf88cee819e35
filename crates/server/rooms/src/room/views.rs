//! Tells each member how the room stands.

use std::sync::Arc;

use net::roster::{self, Format, OpenMatch, Own, Roster};
use net::wire::{Presence, SetUp};
use sim::Side;

use super::Room;
use super::bracket::Bracket;
use super::person::Person;
use super::seats::Seats;
use crate::member::View;

impl Room {
    pub(super) fn announce(&self) {
        let roster = Arc::new(self.roster());
        for (person, member) in self.people.iter().filter_map(|person| Some((person, person.member.as_ref()?))) {
            let seats = self.matches.iter().find(|seats| seats.match_number == person.watching);
            let seat = seats.and_then(|seats| seats.side_of(person.id));
            let opponent = seats.zip(seat).and_then(|(seats, side)| self.player(seats, side.other()));
            // The first match has the seed that the maker asked for.
            let seed = self.set_up.seed.wrapping_add(person.watching.saturating_sub(1).into());
            member.view.send_replace(View {
                you: person.id,
                match_number: person.watching,
                set_up: SetUp { seed, ..self.set_up },
                seat,
                presence: seats.map_or_else(|| self.presence_without_match(), |seats| self.presence(seats)),
                ready_check: seat.and(seats).and_then(|seats| Some(seats.ready_check.as_ref()?.number)),
                forfeit: person.forfeit,
                own: Own {
                    is_name_refused: person.is_name_refused,
                    friendship: opponent.map(|opponent| person.friendship_with(opponent)),
                    trusts: opponent.is_some_and(|opponent| person.trusts(opponent)),
                    is_trusted: opponent.is_some_and(|opponent| opponent.trusts(person)),
                },
                roster: roster.clone(),
            });
        }
    }

    /// What the home page is told, while the room is listed, has its host and has a place free.
    pub fn listing(&self, id: &str) -> Option<serde_json::Value> {
        let host = self.person(self.host).filter(|host| self.is_listed && host.member.is_some())?;
        let people = self.people.iter().filter(|person| person.member.is_some()).count();
        (people < Side::BOTH.len() + self.limits.watchers).then(|| {
            serde_json::json!({ "id": id, "game": self.set_up.game.id(), "host": host.shown_name(), "people": people })
        })
    }

    fn presence_without_match(&self) -> Presence {
        Presence { has_one_result: self.format != Format::SameTwo, ..Presence::default() }
    }

    fn presence(&self, seats: &Seats) -> Presence {
        let players = Side::BOTH.map(|side| self.player(seats, side));
        Presence {
            started: seats.started,
            connected: players.map(|player| player.is_some_and(|person| person.member.is_some())),
            names: players.map(|player| player.map(Person::shown_name).unwrap_or_default()),
            watchers: self.people.iter().filter(|person| person.watches(seats)).count() as u16,
            session: seats.session,
            resumes_from: seats.resumes_from,
            may_go_direct: self.may_go_direct(seats),
            fighters: if seats.started { seats.fighters.clone() } else { Default::default() },
            ..self.presence_without_match()
        }
    }

    fn roster(&self) -> Roster {
        let describe = |person: &Person| roster::Person {
            id: person.id,
            name: person.shown_name(),
            is_connected: person.member.is_some(),
            sits_out: person.sits_out,
            wins: person.wins,
            character: person.character.clone(),
            fighter: person.fighter.as_ref().map(|(_, brought)| brought.clone()),
            is_wanted: self.people.iter().any(|other| other.wants.contains(&person.id)),
        };
        let open = |it: &Seats| OpenMatch { number: it.match_number, players: it.players, started: it.started };
        Roster {
            format: self.format,
            allowed: self.allowed,
            listed: self.is_listed,
            relayed: self.was_listed,
            host: self.host,
            people: self.people.iter().map(describe).collect(),
            matches: self.matches.iter().map(open).collect(),
            bracket: self.bracket.as_ref().map(Bracket::describe).unwrap_or_default(),
            champion: self.bracket.as_ref().and_then(Bracket::champion),
            news: self.news.clone(),
        }
    }
}
