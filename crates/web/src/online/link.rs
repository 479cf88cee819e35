//! The WebSocket to the room, which comes back by itself when it drops.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use net::wire::{self, End, Hello, Purpose, ToPage, ToServer};
use net::{GIVE_UP_AFTER, Millis};
use web_sys::{BinaryType, Event, WebSocket};

use super::wake;
use crate::dom;

const WAKE_EVERY: Millis = 50;
const RETRY_AFTER: Millis = 500;
/// A socket can die without closing. This long without even a beat counts as that.
const LONGEST_SILENCE: Millis = wire::BEAT * 5 / 2;
/// Before the first welcome, when there is no match to save.
const FIRST_ATTEMPTS: u32 = 3;
/// Past this, the network is stuck and further packets would only be stale.
pub const MOST_UNSENT_BYTES: u32 = 8192;

pub enum News {
    Message(ToPage),
    Ended(End),
    /// It has been trying for too long. It goes on trying, for a match that does without it.
    Unreachable,
}

pub struct Link {
    /// The player has pressed something since the last beat.
    pub active: bool,
    url: String,
    hello: Hello,
    socket: Option<Socket>,
    /// The socket has been welcomed.
    is_up: bool,
    is_over: bool,
    /// When the socket last opened, closed or spoke.
    stirred_at: Millis,
    failures: u32,
    _timer: Interval,
}

impl Link {
    pub fn open(url: String, hello: Hello) -> Self {
        let (socket, stirred_at, _timer) = (Socket::open(&url), super::now(), Interval::new(WAKE_EVERY, wake));
        Self { active: false, url, hello, socket, is_up: false, is_over: false, stirred_at, failures: 0, _timer }
    }

    pub fn is_up(&self) -> bool {
        self.is_up
    }

    /// While the link is down, nothing is sent or kept.
    pub fn send(&self, message: &ToServer) {
        let Some(Socket { raw, .. }) = self.socket.as_ref().filter(|_| self.is_up) else { return };
        let bytes = wire::encode(message);
        let is_stale = matches!(message, ToServer::Relay(_)) && raw.buffered_amount() > MOST_UNSENT_BYTES;
        if !is_stale && bytes.len() <= wire::MAX_MESSAGE_BYTES && raw.ready_state() == WebSocket::OPEN {
            raw.send_with_u8_array(&bytes).ok();
        }
    }

    pub fn rename(&mut self, name: String) {
        self.send(&ToServer::Name(name.clone()));
        self.hello.name = name;
    }

    /// Call it until it gives `None`, at every wake.
    pub fn next(&mut self, now: Millis) -> Option<News> {
        while let Some(happening) = self.socket.as_ref().and_then(Socket::take) {
            self.stirred_at = now;
            match happening {
                Happening::Opened => drop(self.socket.as_ref()?.raw.send_with_u8_array(&wire::encode(&self.hello))),
                Happening::Closed(code) => return self.lose_socket(End::from_code(code), now),
                Happening::Received(bytes) => match wire::decode(&bytes) {
                    Some(ToPage::Beat) => {
                        let active = mem::take(&mut self.active);
                        self.send(&ToServer::Beat { active });
                    }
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
            Some(_) if now >= self.stirred_at + LONGEST_SILENCE => self.lose_socket(None, now),
            None if !self.is_over && now >= self.stirred_at + RETRY_AFTER => {
                (self.socket, self.stirred_at) = (Socket::open(&self.url), now);
                self.socket.is_none().then_some(News::Unreachable)
            }
            _ => None,
        }
    }

    fn lose_socket(&mut self, end: Option<End>, now: Millis) -> Option<News> {
        let was_welcomed = self.hello.purpose == Purpose::Return;
        // In retries' worth of time. A hidden tab may be kept off the network for any time, so that does not count.
        let cost = if was_welcomed { 1 + (now - self.stirred_at).min(LONGEST_SILENCE) / RETRY_AFTER } else { 1 };
        self.failures += if dom::document().hidden() { 0 } else { cost };
        (self.socket, self.is_up, self.stirred_at) = (None, false, now);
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

enum Happening {
    Opened,
    Received(Vec<u8>),
    Closed(u16),
}

struct Socket {
    raw: WebSocket,
    happenings: Rc<RefCell<VecDeque<Happening>>>,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` where the browser refuses the address outright, as it does `ws:` from a secure page.
    fn open(url: &str) -> Option<Self> {
        let (raw, happenings) = (WebSocket::new(url).ok()?, Rc::<RefCell<VecDeque<_>>>::default());
        raw.set_binary_type(BinaryType::Arraybuffer);
        let on = |name, read: fn(&Event) -> Happening| {
            let happenings = happenings.clone();
            EventListener::new(&raw, name, move |event| {
                happenings.borrow_mut().push_back(read(event));
                wake();
            })
        };
        let _listeners = [
            on("open", |_| Happening::Opened),
            on("message", |event| Happening::Received(bytes_of(event))),
            on("close", |event| Happening::Closed(dom::get(event, "code").as_f64().unwrap_or_default() as u16)),
        ];
        Some(Self { raw, happenings, _listeners })
    }

    fn take(&self) -> Option<Happening> {
        self.happenings.borrow_mut().pop_front()
    }
}

impl Drop for Socket {
    /// What has been sent still goes out first.
    fn drop(&mut self) {
        self.raw.close().ok();
    }
}

/// Of a `message` event. Text, and anything too large to be ours, counts as empty.
pub fn bytes_of(event: &Event) -> Vec<u8> {
    let data = dom::get(event, "data");
    let fits = dom::get(&data, "byteLength").as_f64().is_some_and(|size| size <= wire::MAX_MESSAGE_BYTES as f64);
    if fits { Uint8Array::new(&data).to_vec() } else { Vec::new() }
}
