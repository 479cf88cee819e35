//! One room: who sits where, and who may say what to whom.

use axum::body::Bytes;
use net::wire::{self, End, Finish, Hello, MAX_NAME_CHARS, Presence, Purpose, SetUp, ToPage, ToServer, Token};
use sim::Side;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;

use crate::Limits;
use crate::limits::{ABANDONED_AFTER, QUEUE};
use crate::metrics::Metrics;

pub struct Room {
    set_up: SetUp,
    rules: u64,
    limits: Limits,
    /// Once the match has started, a seat is never given up.
    tokens: [Option<Token>; 2],
    names: [String; 2],
    players: [Option<Member>; 2],
    watchers: Vec<Member>,
    /// Only the latest counts, so no number of changes fills a queue.
    presence: watch::Sender<Presence>,
    started: bool,
    admitted: u64,
    active_at: Instant,
    player_left_at: Instant,
    end: Option<End>,
}

/// The room's end of a connection.
struct Member {
    number: u64,
    queue: mpsc::Sender<Bytes>,
    dismissal: oneshot::Sender<End>,
}

/// The connection's end.
pub struct Visit {
    pub badge: Badge,
    pub set_up: SetUp,
    pub queue: mpsc::Receiver<Bytes>,
    pub presence: watch::Receiver<Presence>,
    pub dismissal: oneshot::Receiver<End>,
}

#[derive(Clone, Copy)]
pub struct Badge {
    number: u64,
    pub seat: Option<Side>,
}

impl Member {
    fn dismiss(self, end: End) {
        self.dismissal.send(end).ok();
    }
}

impl Room {
    pub fn new(set_up: SetUp, maker: &Hello, limits: Limits, now: Instant) -> Self {
        Self {
            set_up,
            rules: maker.rules,
            limits,
            tokens: [Some(maker.token), None],
            names: Default::default(),
            players: [None, None],
            watchers: Vec::new(),
            presence: watch::Sender::default(),
            started: false,
            admitted: 0,
            active_at: now,
            player_left_at: now,
            end: None,
        }
    }

    pub fn admit(&mut self, hello: &Hello, now: Instant) -> Result<Visit, End> {
        let seat = self.seat_for(hello)?;
        self.admitted += 1;
        let badge = Badge { number: self.admitted, seat };
        let ((sender, queue), (dismisser, dismissal)) = (mpsc::channel(QUEUE), oneshot::channel());
        let member = Member { number: badge.number, queue: sender, dismissal: dismisser };
        if let Some(side) = seat {
            (self.tokens[side], self.names[side]) = (Some(hello.token), plain_name(&hello.name));
            if let Some(earlier) = self.players[side].replace(member) {
                earlier.dismiss(End::Replaced);
            }
            self.started |= self.players.iter().all(Option::is_some);
            self.active_at = now;
        } else {
            self.watchers.push(member);
        }
        let presence = self.presence.subscribe();
        self.announce();
        Ok(Visit { badge, set_up: self.set_up, queue, presence, dismissal })
    }

    fn seat_for(&mut self, hello: &Hello) -> Result<Option<Side>, End> {
        if let Some(end) = self.end {
            return Err(end);
        }
        if hello.rules != self.rules {
            return Err(End::DifferentVersion);
        }
        match Side::BOTH.into_iter().find(|&side| self.tokens[side] == Some(hello.token)) {
            Some(side) if !self.started || hello.purpose != Purpose::Join => return Ok(Some(side)),
            // The page was reloaded, and its half of the match went with it.
            Some(side) if self.players[side].is_none() => {
                let end = End::Finished(Finish::Left(side));
                self.close(end);
                return Err(end);
            }
            None if self.tokens[Side::P2].is_none() => return Ok(Some(Side::P2)),
            // A duplicated tab has a copy of the token, and watches like anyone else.
            _ => {}
        }
        if self.watchers.len() < self.limits.watchers { Ok(None) } else { Err(End::Full) }
    }

    pub fn hear(&mut self, from: Badge, message: ToServer, now: Instant, metrics: &Metrics) -> Result<(), End> {
        let Some(side) = from.seat else {
            return if matches!(message, ToServer::Beat { .. }) { Ok(()) } else { Err(End::BadMessage) };
        };
        if !self.holds_seat(from) {
            return Err(self.end.unwrap_or(End::Replaced));
        }
        match message {
            ToServer::Beat { active: true } => self.active_at = now,
            ToServer::Beat { active: false } => {}
            ToServer::Name(name) => {
                self.names[side] = plain_name(&name);
                self.announce();
            }
            ToServer::Relay(packet) => self.pass(side.other(), &ToPage::Relay(packet), metrics),
            ToServer::Signal(signal) => self.pass(side.other(), &ToPage::Signal(signal), metrics),
            ToServer::Feed(feed) if side == Side::P1 => self.broadcast(&ToPage::Feed(feed), metrics),
            ToServer::Feed(_) => return Err(End::BadMessage),
            ToServer::Finish(why) => self.close(End::Finished(why)),
        }
        Ok(())
    }

    pub fn leave(&mut self, badge: Badge, now: Instant) {
        match badge.seat {
            Some(side) if self.holds_seat(badge) => {
                (self.players[side], self.player_left_at) = (None, now);
                // The maker may be off sending the link. A guest who does not wait gives the seat back.
                if side == Side::P2 && !self.started {
                    (self.tokens[side], self.names[side]) = Default::default();
                }
            }
            Some(_) => return,
            None => self.watchers.retain(|watcher| watcher.number != badge.number),
        }
        self.announce();
    }

    /// Closes the room if its time is up, and tells why it is closed if it is.
    pub fn check(&mut self, now: Instant) -> Option<End> {
        if self.started && self.players.iter().all(Option::is_none) && now >= self.player_left_at + ABANDONED_AFTER {
            self.close(End::Finished(Finish::Lost));
        } else if now.saturating_duration_since(self.active_at) >= self.limits.idle {
            self.close(End::Expired);
        }
        self.end
    }

    pub fn close(&mut self, end: End) {
        let end = *self.end.get_or_insert(end);
        let members = self.players.iter_mut().filter_map(Option::take).chain(self.watchers.drain(..));
        members.for_each(|member| member.dismiss(end));
    }

    fn holds_seat(&self, badge: Badge) -> bool {
        badge.seat.and_then(|side| self.players[side].as_ref()).is_some_and(|member| member.number == badge.number)
    }

    /// A match survives the loss of any packet, so one that cannot be queued is dropped.
    fn pass(&self, to: Side, message: &ToPage, metrics: &Metrics) {
        let queue = self.players[to].as_ref().map(|player| &player.queue);
        let queued = queue.is_some_and(|queue| queue.try_send(wire::encode(message).into()).is_ok());
        if queued { &metrics.passed } else { &metrics.dropped }.inc();
    }

    /// A feed with a gap is useless, so a watcher who is too far behind must come in again.
    fn broadcast(&mut self, message: &ToPage, metrics: &Metrics) {
        let bytes = Bytes::from(wire::encode(message));
        for watcher in self.watchers.extract_if(.., |watcher| watcher.queue.try_send(bytes.clone()).is_err()) {
            watcher.dismiss(End::TooSlow);
            metrics.dropped.inc();
        }
        metrics.passed.inc_by(self.watchers.len() as u64);
    }

    fn announce(&self) {
        self.presence.send_replace(Presence {
            started: self.started,
            connected: self.players.each_ref().map(Option::is_some),
            names: self.names.clone(),
            watchers: self.watchers.len() as u16,
        });
    }
}

/// Without control characters, or the marks that would turn the text around it backward.
fn plain_name(name: &str) -> String {
    let turns_text = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.trim().chars().filter(|&letter| !letter.is_control() && !turns_text(letter)).take(MAX_NAME_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use sim::Game;

    use super::*;

    fn match_with_a_watcher(now: Instant) -> (Room, [Visit; 3]) {
        let hello =
            |token| Hello { protocol: 0, rules: 0, token: [token; 16], name: "".into(), purpose: Purpose::Join };
        let mut room = Room::new(SetUp { game: Game::AlienFighter, seed: 0 }, &hello(1), Limits::DEFAULT, now);
        let visits = [1, 2, 3].map(|token| room.admit(&hello(token), now).unwrap());
        (room, visits)
    }

    #[test]
    fn a_client_that_never_reads_is_owed_at_most_one_queue() {
        let (now, metrics) = (Instant::now(), Metrics::default());
        let (mut room, [p1, p2, mut watcher]) = match_with_a_watcher(now);
        for _ in 0..1000 {
            for message in [ToServer::Relay(vec![0; 4000]), ToServer::Feed(vec![0; 4000]), ToServer::Name("A".into())] {
                room.hear(p1.badge, message, now, &metrics).unwrap();
            }
        }
        assert_eq!([p2.queue.len(), watcher.queue.len()], [64, 64]);
        assert_eq!(watcher.dismissal.try_recv(), Ok(End::TooSlow));
        assert_eq!(metrics.dropped.get(), 1000 - 64 + 1);
    }

    #[test]
    fn a_players_activity_puts_off_expiry_and_a_watchers_does_not() {
        let (start, metrics) = (Instant::now(), Metrics::default());
        let minute = |minutes: u64| start + Duration::from_secs(60 * minutes);
        let (mut room, [p1, p2, watcher]) = match_with_a_watcher(start);
        room.hear(p2.badge, ToServer::Beat { active: true }, minute(10), &metrics).unwrap();
        room.hear(p1.badge, ToServer::Beat { active: false }, minute(20), &metrics).unwrap();
        room.hear(watcher.badge, ToServer::Beat { active: true }, minute(20), &metrics).unwrap();
        assert_eq!([room.check(minute(24)), room.check(minute(25))], [None, Some(End::Expired)]);
    }

    #[test]
    fn a_match_that_both_players_drop_out_of_outlasts_their_fifteen_seconds_and_no_more() {
        let start = Instant::now();
        let second = |seconds| start + Duration::from_secs(seconds);
        let (mut room, [p1, p2, _]) = match_with_a_watcher(start);
        room.leave(p1.badge, start);
        assert_eq!(room.check(second(60)), None);
        room.leave(p2.badge, second(60));
        assert_eq!([room.check(second(76)), room.check(second(80))], [None, Some(End::Finished(Finish::Lost))]);
    }
}
