//! The binary messages: what a match's players say, and the pieces of a character.

use axum::body::Bytes;
use net::roster::{Format, News, PersonId};
use net::wire::{self, End, Finish, ToPage, ToServer, Token};
use sim::{Game, Side};
use tokio::time::Instant;
use tungstenite::Message;

use super::Room;
use crate::member::MemberId;
use crate::metrics::Metrics;
use crate::queue;

impl Room {
    /// An error ends the sender's connection. Seats and the host change while messages are on their way, so one that
    /// is no longer the sender's to send is only dropped.
    pub fn receive(&mut self, from: MemberId, message: ToServer, now: Instant, metrics: &Metrics) -> Result<(), End> {
        // A member who has been put out is ignored here, and learns why from their inbox.
        let Some(id) = self.connected_as(from).map(|person| person.id) else { return Ok(()) };
        self.change(id, |person| person.heard_at = now);
        let seat = self.seat_of(id);
        let playing = seat.filter(|&(at, _)| self.matches[at].started);
        match (message, playing) {
            (ToServer::Beat { active: true }, _) if seat.is_some() => self.active_at = now,
            (ToServer::Relay(packet), Some((at, side))) => {
                self.matches[at].lacks_state.take_if(|lacking| *lacking == side);
                self.pass(at, side.other(), &ToPage::Relay(packet), metrics);
            }
            (ToServer::Signal(signal), Some((at, side))) if self.may_go_direct(&self.matches[at]) => {
                self.pass(at, side.other(), &ToPage::Signal(signal), metrics)
            }
            (ToServer::Resume(state), Some((at, side))) => self.pass(at, side.other(), &ToPage::Resume(state), metrics),
            (ToServer::Feed(feed), Some((at, Side::P1))) => self.broadcast(at, &ToPage::Feed(feed), now, metrics),
            (ToServer::Feed(_), Some(_)) | (ToServer::Inputs(_), _) => return Err(End::BadMessage),
            (ToServer::Name(name), _) => {
                self.rename(id, &name);
                self.update(now);
            }
            (ToServer::Standing { match_number, lost, is_fighting }, Some((at, side)))
                if self.matches[at].match_number == match_number && self.format == Format::SameTwo =>
            {
                self.note_standing(at, side, lost, is_fighting);
                self.update(now);
            }
            (ToServer::Concede(number), Some((at, side)))
                if self.matches[at].match_number == number && self.format != Format::SameTwo =>
            {
                self.matches[at].won.get_or_insert((side.other(), now));
                self.turn_seats(now);
            }
            (ToServer::Finish(number, why), Some((at, side))) if self.matches[at].match_number == number => {
                metrics.count_broken(why);
                self.finish(at, side, why);
                self.update(now);
            }
            (ToServer::ChooseGame(game), _) if id == self.host => self.choose_game(game, now)?,
            (ToServer::Leave, _) => {
                self.remove(id, End::Left);
                self.emptied_at = now;
                self.update(now);
            }
            _ => {}
        }
        Ok(())
    }

    /// A player's word costs the other the match only if the server cannot reach them either.
    fn finish(&mut self, at: usize, reporter: Side, why: Finish) {
        match self.player(&self.matches[at], reporter.other()).filter(|other| other.member.is_none()) {
            Some(other) => self.give_up_seat(other.id, News::Dropped),
            None => {
                self.news = Some(News::Broken(why));
                self.end_match(at, None);
            }
        }
    }

    fn choose_game(&mut self, game: Game, now: Instant) -> Result<(), End> {
        net::opening_state(game, self.set_up.seed).ok_or(End::BadMessage)?;
        if game != self.set_up.game {
            (self.set_up.game, self.active_at) = (game, now);
            (0..self.matches.len()).for_each(|_| self.end_match(0, None));
            self.update(now);
        }
        Ok(())
    }

    /// A match survives the loss of any packet, so one that cannot be queued is dropped.
    fn pass(&self, at: usize, to: Side, message: &ToPage, metrics: &Metrics) {
        let member = self.player(&self.matches[at], to).and_then(|person| person.member.as_ref());
        let queued = member.is_some_and(|to| to.queue.try_send(Message::binary(wire::encode(message))));
        if queued { &metrics.passed } else { &metrics.dropped }.inc();
    }

    /// A feed with a gap is useless, so a watcher who is too far behind must come in again.
    fn broadcast(&mut self, at: usize, message: &ToPage, now: Instant, metrics: &Metrics) {
        let (seats, message) = (&self.matches[at], Message::binary(wire::encode(message)));
        for watcher in self.people.iter_mut().filter(|it| it.watches(seats)) {
            if let Some(behind) = watcher.member.take_if(|member| !member.queue.try_send(message.clone())) {
                behind.disconnect(End::TooSlow);
                watcher.disconnected_at = now;
                metrics.dropped.inc();
            } else {
                metrics.passed.inc();
            }
        }
    }

    /// Opens the second connection of the person with this token. It takes the place of any earlier one.
    pub fn connect_for_characters(&mut self, token: Token) -> Option<(PersonId, queue::Receiver)> {
        let (person, (sender, receiver)) = (self.people.iter_mut().find(|it| it.token == token)?, queue::channel());
        person.character_queue = Some(sender);
        Some((person.id, receiver))
    }

    /// Copies a piece of a character to those who want it, behind its owner's id. The owner repeats any that is lost.
    pub fn pass_piece(&self, owner: PersonId, piece: &[u8]) {
        let message = Message::Binary(Bytes::from([&owner.to_le_bytes(), piece].concat()));
        let wanting = self.people.iter().filter(|person| person.wants.contains(&owner));
        wanting.filter_map(|person| person.character_queue.as_ref()).for_each(|to| _ = to.try_send(message.clone()));
    }
}
