//! The WebSocket to the room, which comes back by itself when it drops.

use std::any::Any;
use std::mem;
use std::rc::Rc;

use net::wire::{self, End, Hello, Pace, Purpose, ToPage, ToServer};
use net::{GIVE_UP_AFTER, Millis};
use sim::{Game, Side};

use crate::browser::{Browser, Socket, SocketEvent};

const READ_EVERY: Millis = 50;
const RETRY_AFTER: Millis = 500;
/// A socket can die without closing. This long without even a beat counts as that.
const LONGEST_SILENCE: Millis = wire::BEAT * 5 / 2;
/// How often to try before the first welcome, when there is no match to save.
const FIRST_ATTEMPTS: u32 = 3;
/// Past this, the network is stuck and further packets would only be stale.
const MOST_UNSENT_BYTES: u32 = 8192;

/// As much of a name as the server could keep. It makes the cut itself, between whole characters.
pub fn to_send(name: &str) -> String {
    name.chars().take(8 * wire::MAX_NAME_CHARS).collect()
}

pub enum News {
    Message(ToPage),
    Ended(End),
    /// It has been trying for too long. It goes on trying, for a match that does without it.
    Unreachable,
}

pub struct ServerLink {
    /// The player has pressed something since the last beat.
    pub active: bool,
    pub browser: Rc<dyn Browser>,
    room: String,
    url: String,
    hello: Hello,
    socket: Option<Box<dyn Socket>>,
    /// The socket has been welcomed.
    is_up: bool,
    is_over: bool,
    pace: Pace,
    /// When the socket last opened, closed or spoke.
    last_event_at: Millis,
    failures: u32,
    _timer: Box<dyn Any>,
}

impl ServerLink {
    pub fn open(browser: Rc<dyn Browser>, server: &str, room: String, hello: Hello) -> Self {
        let url = [server, "rooms/", &room].concat();
        Self {
            active: false,
            socket: browser.open_socket(&url),
            is_up: false,
            is_over: false,
            pace: Pace::default(),
            last_event_at: browser.now(),
            failures: 0,
            _timer: browser.start_timer(READ_EVERY),
            browser,
            room,
            url,
            hello,
        }
    }

    /// Puts the room into the address bar, and returns the link to share.
    pub fn publish(&self, game: Game) -> String {
        self.browser.publish_room(game, &self.room, self.hello.token)
    }

    /// A number for one side of one of this room's matches, which is the same after a reload.
    pub fn key_of(&self, match_number: u32, side: Side) -> u64 {
        let mix = |key: u64, part: u32| (key ^ u64::from(part)).wrapping_mul(0x0100_0000_01b3);
        self.room.bytes().map(u32::from).chain([match_number, side as u32]).fold(0, mix)
    }

    pub fn name(&self) -> &str {
        &self.hello.name
    }

    pub fn is_up(&self) -> bool {
        self.is_up
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// While the link is down, nothing is sent or kept.
    pub fn send(&self, message: &ToServer) {
        let Some(socket) = self.socket.as_ref().filter(|_| self.is_up) else { return };
        let bytes = wire::encode(message);
        let is_stale = matches!(message, ToServer::Relay(_)) && socket.unsent_bytes() > MOST_UNSENT_BYTES;
        if !is_stale && bytes.len() <= wire::MAX_MESSAGE_BYTES {
            socket.send(&bytes);
        }
    }

    pub fn rename(&mut self, name: &str) {
        let name = to_send(name);
        self.send(&ToServer::Name(name.clone()));
        self.hello.name = name;
    }

    /// Call it until it gives `None`.
    pub fn next(&mut self) -> Option<News> {
        let now = self.browser.now();
        while let Some(event) = self.socket.as_ref().and_then(|socket| socket.take()) {
            self.last_event_at = now;
            match event {
                SocketEvent::Opened => self.socket.as_ref()?.send(&wire::encode(&self.hello)),
                SocketEvent::Closed(code) => return self.lose_socket(End::from_code(code), now),
                SocketEvent::Received(bytes) => match wire::decode(&bytes) {
                    Some(ToPage::Beat) => {
                        let active = mem::take(&mut self.active);
                        self.send(&ToServer::Beat { active });
                    }
                    Some(ToPage::Pace(pace)) => self.pace = pace,
                    Some(message) => {
                        if matches!(message, ToPage::Welcome { .. }) {
                            (self.is_up, self.failures, self.hello.purpose) = (true, 0, Purpose::Return);
                        }
                        return Some(News::Message(message));
                    }
                    None => {}
                },
            }
        }
        match self.socket {
            Some(_) if now >= self.last_event_at + LONGEST_SILENCE => self.lose_socket(None, now),
            None if !self.is_over && now >= self.last_event_at + RETRY_AFTER => {
                (self.socket, self.last_event_at) = (self.browser.open_socket(&self.url), now);
                self.socket.is_none().then_some(News::Unreachable)
            }
            _ => None,
        }
    }

    fn lose_socket(&mut self, end: Option<End>, now: Millis) -> Option<News> {
        let was_welcomed = self.hello.purpose == Purpose::Return;
        // The time lost is counted in retries. A hidden tab may be kept off the network, so its time is free.
        let cost = if was_welcomed { 1 + (now - self.last_event_at).min(LONGEST_SILENCE) / RETRY_AFTER } else { 1 };
        self.failures += if self.browser.is_hidden() { 0 } else { cost };
        (self.socket, self.is_up, self.pace, self.last_event_at) = (None, false, Pace::default(), now);
        match end {
            None | Some(End::TooSlow) => {}
            // The socket that dropped may still hold the place.
            Some(End::Busy | End::Full) if was_welcomed => {}
            Some(end) => {
                self.is_over = true;
                return Some(News::Ended(end));
            }
        }
        let allowed = if was_welcomed { GIVE_UP_AFTER / RETRY_AFTER } else { FIRST_ATTEMPTS };
        (self.failures >= allowed).then_some(News::Unreachable)
    }
}
