//! What people ask for from the room's screen.

use net::roster::{Character, Command, EMOTES, MAX_CHARACTER_BYTES, News, PersonId, ToScreen};
use net::wire::End;
use tokio::time::Instant;
use tungstenite::Message;

use super::Room;
use crate::limits::EMOTE_EVERY;
use crate::member::MemberId;
use crate::names;

impl Room {
    /// An error ends the sender's connection. A host's command from anyone else is dropped.
    pub fn command(&mut self, from: MemberId, command: Command, now: Instant) -> Result<(), End> {
        let Some(id) = self.connected_as(from).map(|person| person.id) else { return Ok(()) };
        match command {
            Command::Emote(emote) => return self.emote(id, emote, now),
            Command::Watch(number) => self.change(id, |person| person.watching = number),
            Command::Trust(friendship) => self.change(id, |person| person.trusts = friendship),
            Command::SitOut(sits_out) => {
                if sits_out {
                    self.give_up_seat(id, News::Left);
                }
                self.change(id, |person| person.sits_out = sits_out);
            }
            Command::Offer(Some(Character { bytes, .. })) if !(1..=MAX_CHARACTER_BYTES).contains(&bytes) => {
                return Err(End::BadMessage);
            }
            Command::Offer(offer) => {
                self.change(id, |it| it.character = offer.map(|it| Character { name: names::plain(&it.name), ..it }));
            }
            Command::Want(mut owners) => {
                owners.retain(|&owner| self.person(owner).is_some());
                self.change(id, |person| person.wants = owners);
            }
            // The connection gathers these.
            Command::FighterPiece(_) | Command::Bring(_) => return Ok(()),
            _ if id != self.host => return Ok(()),
            Command::Format(format) => {
                self.choose_format(format);
                self.active_at = now;
            }
            Command::Allow(allowed) => self.allowed = allowed,
            Command::List(is_listed) => (self.is_listed, self.was_listed) = (is_listed, self.was_listed || is_listed),
            Command::Remove(other) => self.put_out(other),
            Command::MakeHost(other) => {
                let lowest = self.people.iter().map(|person| person.host_rank).min().unwrap_or_default();
                self.change(other, |person| person.host_rank = lowest - 1);
            }
            Command::Settle { match_number, winner } => {
                let seat = self.seat_of(winner).filter(|&(at, _)| self.matches[at].match_number == match_number);
                if let Some((at, side)) = seat {
                    self.note_forfeit(at, side.other());
                    self.settle(at, side);
                }
            }
        }
        self.update(now);
        Ok(())
    }

    fn emote(&mut self, from: PersonId, emote: u8, now: Instant) -> Result<(), End> {
        if emote >= EMOTES {
            return Err(End::BadMessage);
        }
        if self.person(from).is_some_and(|person| now >= person.next_emote_at) {
            self.change(from, |person| person.next_emote_at = now + EMOTE_EVERY);
            let text = Message::text(serde_json::to_string(&ToScreen::<()>::Emote { from, emote }).unwrap_or_default());
            self.people.iter().flat_map(|person| &person.member).for_each(|to| _ = to.queue.try_send(text.clone()));
        }
        Ok(())
    }
}
