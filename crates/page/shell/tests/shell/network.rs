//! One room in memory, whose messages each take a while to arrive.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use net::Millis;
use net::wire::{self, Hello, IceServer, Presence, Purpose, SetUp, ToPage, ToServer, Token};
use online::{Browser, Channel, Preferences, Socket, SocketEvent};
use sim::{Game, Side};

use crate::page::Page;

const LATENCY: Millis = 70;
pub const ROOM: &str = "0123456789abcdef01234567";

#[derive(Default)]
struct Room {
    now: Millis,
    set_up: Option<SetUp>,
    names: [String; 2],
    /// The messages of a match that have reached the server.
    played: u32,
    /// For each page in the order of arrival, its events and when they are due.
    inboxes: Vec<VecDeque<(Millis, SocketEvent)>>,
}

impl Room {
    fn post(&mut self, page: usize, message: &ToPage) {
        let due = self.now + LATENCY;
        self.inboxes[page].push_back((due, SocketEvent::Received(wire::encode(message))));
    }

    fn welcome(&mut self, page: usize) {
        let (set_up, seat) = (self.set_up.unwrap(), Side::BOTH.get(page).copied());
        self.post(page, &ToPage::Welcome { match_number: 1, set_up, seat, ice_servers: Vec::new() });
        let (count, names) = (self.inboxes.len(), self.names.clone());
        let presence = Presence {
            started: count > 1,
            connected: [true; 2],
            names,
            watchers: count.saturating_sub(2) as u16,
            ..Presence::default()
        };
        (0..count).for_each(|page| self.post(page, &ToPage::Presence(presence.clone())));
    }
}

#[derive(Clone, Default)]
pub struct Network(Rc<RefCell<Room>>);

impl Network {
    /// The server has set the match up, and passes inputs on unread.
    pub fn rated() -> Self {
        Self(Rc::new(RefCell::new(Room { set_up: Some(SetUp { game: Game::MainEvent, seed: 1 }), ..Room::default() })))
    }

    /// A page that makes the room.
    pub fn host(&self, game: &str, name: &str) -> Page {
        self.open(&format!("game={game}&online"), name)
    }

    pub fn join(&self, name: &str) -> Page {
        self.open(&format!("room={ROOM}"), name)
    }

    /// Lets time pass, with a frame in each page for every tick.
    pub fn run(&self, pages: &mut [&mut Page], ticks: u32) {
        for _ in 0..ticks {
            self.0.borrow_mut().now += 17;
            for (index, page) in pages.iter_mut().enumerate() {
                if self.0.borrow().now % wire::BEAT < 17 && index < self.0.borrow().inboxes.len() {
                    self.0.borrow_mut().post(index, &ToPage::Beat);
                }
                page.shell.exchange();
                page.step(1);
            }
        }
    }

    /// How many messages of their match the pages send in 60 ticks, once they have been told this pace.
    pub fn messages_at(&self, pace: wire::Pace, pages: &mut [&mut Page]) -> u32 {
        (0..pages.len()).for_each(|page| self.0.borrow_mut().post(page, &ToPage::Pace(pace)));
        self.run(pages, 10);
        self.0.borrow_mut().played = 0;
        self.run(pages, 60);
        self.0.borrow().played
    }

    /// For pages on the real clock.
    pub fn set_time(&self, seconds: f64) {
        self.0.borrow_mut().now = (seconds * 1000.0) as Millis;
    }

    pub fn open(&self, query: &str, name: &str) -> Page {
        let (mut page, tab) = (Page::open(query), Rc::new(Tab { network: self.clone(), name: name.into() }));
        page.online.replace(Some(Box::new(move |game, seed, room| Ok(online::opening(tab.clone(), game, seed, room)))));
        page.receive(parts::Part::Online);
        page
    }
}

struct Tab {
    network: Network,
    name: String,
}

impl Browser for Tab {
    fn now(&self) -> Millis {
        self.network.0.borrow().now
    }

    fn fighter_in(&self, link: &str) -> Result<Option<sim::main_event::FighterId>, parts::Absent> {
        shell::fighter_in(link)
    }

    fn is_hidden(&self) -> bool {
        false
    }

    fn random(&self, bytes: &mut [u8]) {
        bytes.fill(self.network.0.borrow().inboxes.len() as u8);
    }

    fn room_server(&self) -> Option<String> {
        Some("ws://127.0.0.1/".into())
    }

    fn open_socket(&self, _: &str) -> Option<Box<dyn Socket>> {
        let inboxes = &mut self.network.0.borrow_mut().inboxes;
        inboxes.push([(0, SocketEvent::Opened)].into());
        Some(Box::new(Line { network: self.network.clone(), page: inboxes.len() - 1, has_greeted: false.into() }))
    }

    fn open_channel(&self, _: &[IceServer], _: Option<&str>) -> Option<Box<dyn Channel>> {
        None
    }

    fn start_timer(&self, _: Millis) -> Box<dyn Any> {
        Box::new(())
    }

    fn publish_room(&self, game: Game, room: &str, _: Token) -> String {
        format!("?game={}&room={room}", game.id())
    }

    fn kept_token(&self, _: &str) -> Option<Token> {
        None
    }

    fn key(&self) -> Token {
        [0; 16]
    }

    fn preferences(&self) -> Preferences {
        Preferences { name: self.name.clone(), delay: None }
    }

    fn keep_name(&self, _: &str) {}

    fn keep_delay(&self, _: Option<u8>) {}
}

struct Line {
    network: Network,
    page: usize,
    has_greeted: std::cell::Cell<bool>,
}

impl Socket for Line {
    fn take(&self) -> Option<SocketEvent> {
        let Room { now, inboxes, .. } = &mut *self.network.0.borrow_mut();
        inboxes[self.page].pop_front_if(|(due, _)| due <= now).map(|(_, event)| event)
    }

    fn send(&self, bytes: &[u8]) {
        let room = &mut *self.network.0.borrow_mut();
        if !self.has_greeted.replace(true) {
            let Hello { name, purpose, .. } = wire::decode(bytes).unwrap();
            if let Purpose::Make(set_up) = purpose {
                room.set_up = Some(set_up);
            }
            room.names.get_mut(self.page).into_iter().for_each(|own| own.clone_from(&name));
            return room.welcome(self.page);
        }
        match wire::decode(bytes).unwrap() {
            ToServer::Relay(packet) => {
                room.played += 1;
                room.post(1 - self.page, &ToPage::Relay(packet));
            }
            ToServer::Inputs(inputs) => {
                room.played += 1;
                room.post(1 - self.page, &ToPage::Inputs(Side::BOTH[self.page], inputs));
            }
            ToServer::Feed(feed) => {
                (2..room.inboxes.len()).for_each(|page| room.post(page, &ToPage::Feed(feed.clone())))
            }
            _ => {}
        }
    }

    fn unsent_bytes(&self) -> u32 {
        0
    }
}
