//! Gives online play the sockets of `site/online.js`.

use std::any::Any;
use std::rc::Rc;

use inspect::Value;
use js_sys::Uint8Array;
use modes::Opening;
use net::Millis;
use net::wire::{self, Signal, Token};
use online::{Browser, Channel, ChannelEvent, Preferences, Socket, SocketEvent};
use serde::{Deserialize, Serialize};
use shell::Store;
use sim::Game;
use sim::main_event::FighterId;
use tsify::{Ts, Tsify, serde_wasm_bindgen};
use wasm_bindgen::prelude::*;

use crate::host::BrowserStore;
use crate::{dom, site};

const RECORD: &str = "online";

type Bytes = Uint8Array;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "type Bytes = Uint8Array<ArrayBuffer>;";

boundary::object! {
    Network {
        // The room server's WebSocket address.
        let server: Option<String>;
        // These two give nothing where the browser refuses.
        fn openSocket(url: &str) -> Option<RoomSocket>;
        fn openChannel(relays: Ts<Relays>, offer: Option<&str>) -> Option<PeerChannel>;
        fn startTimer(milliseconds: u32) -> Timer;
        // It gives the link to share.
        fn publishRoom(game: &str, room: &str, token: Bytes) -> String;
        fn keptToken(room: &str) -> Option<Bytes>;
        fn browserKey() -> Bytes;
    }
}

boundary::object! {
    RoomSocket {
        let unsentBytes: u32;
        fn take() -> Option<Ts<ConnectionEvent>>;
        fn send(bytes: Bytes);
        fn close();
    }
}

boundary::object! {
    PeerChannel {
        fn take() -> Option<Ts<ConnectionEvent>>;
        fn takeAnswer(sdp: &str);
        fn takeCandidate(json: &str);
        fn send(packet: Bytes);
        fn close();
    }
}

boundary::object! {
    Timer {
        fn close();
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Relays {
    ice_servers: Vec<IceServer>,
}

#[derive(Serialize, Tsify)]
struct IceServer {
    urls: String,
    username: String,
    credential: String,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ConnectionEvent {
    Opened,
    Closed(u16),
    Received(
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "ArrayBuffer")]
        JsValue,
    ),
    Offer(String),
    Answer(String),
    Candidate(String),
}

pub trait OnlinePlay: Sync {
    fn open(&self, game: Game, seed: u64, room: Option<&str>) -> Opening;
}

struct Downloaded;

impl OnlinePlay for Downloaded {
    fn open(&self, game: Game, seed: u64, room: Option<&str>) -> Opening {
        online::opening(Rc::new(site::get().network()), game, seed, room)
    }
}

parts::slot! {
    pub static ONLINE: dyn OnlinePlay = Downloaded, in Online;
    pub fn register();
}

/// It is closed when it is dropped.
struct Open<T>(T, fn(&T));

impl<T> Drop for Open<T> {
    fn drop(&mut self) {
        self.1(&self.0);
    }
}

impl Browser for Network {
    fn now(&self) -> Millis {
        dom::window().performance().unwrap_throw().now() as u64 as Millis
    }

    fn is_hidden(&self) -> bool {
        dom::document().hidden()
    }

    fn random(&self, bytes: &mut [u8]) {
        dom::window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(bytes)).unwrap_throw();
    }

    fn room_server(&self) -> Option<String> {
        self.server()
    }

    fn open_socket(&self, url: &str) -> Option<Box<dyn Socket>> {
        Some(Box::new(Open(self.openSocket(url)?, RoomSocket::close)))
    }

    fn open_channel(&self, ice_servers: &[wire::IceServer], offer: Option<&str>) -> Option<Box<dyn Channel>> {
        let describe = |wire::IceServer { url, username, credential }| IceServer { urls: url, username, credential };
        let relays = Relays { ice_servers: ice_servers.iter().cloned().map(describe).collect() };
        Some(Box::new(Open(self.openChannel(relays.into_ts().ok()?, offer)?, PeerChannel::close)))
    }

    fn start_timer(&self, interval: Millis) -> Box<dyn Any> {
        Box::new(Open(self.startTimer(interval), Timer::close))
    }

    fn publish_room(&self, game: Game, room: &str, token: Token) -> String {
        self.publishRoom(game.id(), room, token[..].into())
    }

    fn kept_token(&self, room: &str) -> Option<Token> {
        self.keptToken(room)?.to_vec().try_into().ok()
    }

    fn key(&self) -> Token {
        self.browserKey().to_vec().try_into().ok().unwrap_throw()
    }

    fn fighter_in(&self, link: &str) -> Result<Option<FighterId>, parts::Absent> {
        shell::fighter_in(link)
    }

    fn preferences(&self) -> Preferences {
        let stored = BrowserStore.read(RECORD);
        let name = stored.get("name").as_text().unwrap_or_default().into();
        Preferences { name, delay: stored.get("delay").as_number().map(|ticks| ticks as u8) }
    }

    fn keep_name(&self, name: &str) {
        BrowserStore.write(RECORD, "name", &Value::text(name));
    }

    fn keep_delay(&self, ticks: Option<u8>) {
        BrowserStore.write(RECORD, "delay", &ticks.map_or(Value::Null, |ticks| Value::Number(ticks.into())));
    }
}

impl Socket for Open<RoomSocket> {
    fn take(&self) -> Option<SocketEvent> {
        match self.0.take()?.to_rust().ok()? {
            ConnectionEvent::Opened => Some(SocketEvent::Opened),
            ConnectionEvent::Closed(code) => Some(SocketEvent::Closed(code)),
            ConnectionEvent::Received(buffer) => Some(SocketEvent::Received(Uint8Array::new(&buffer).to_vec())),
            ConnectionEvent::Offer(_) | ConnectionEvent::Answer(_) | ConnectionEvent::Candidate(_) => None,
        }
    }

    fn send(&self, bytes: &[u8]) {
        self.0.send(bytes.into());
    }

    fn unsent_bytes(&self) -> u32 {
        self.0.unsentBytes()
    }
}

impl Channel for Open<PeerChannel> {
    fn take(&self) -> Option<ChannelEvent> {
        match self.0.take()?.to_rust().ok()? {
            ConnectionEvent::Offer(sdp) => Some(ChannelEvent::Signal(Signal::Offer(sdp))),
            ConnectionEvent::Answer(sdp) => Some(ChannelEvent::Signal(Signal::Answer(sdp))),
            ConnectionEvent::Candidate(json) => Some(ChannelEvent::Signal(Signal::Candidate(json))),
            ConnectionEvent::Received(buffer) => Some(ChannelEvent::Received(Uint8Array::new(&buffer).to_vec())),
            ConnectionEvent::Opened | ConnectionEvent::Closed(_) => None,
        }
    }

    fn hear(&self, signal: &Signal) {
        match signal {
            Signal::Answer(answer) => self.0.takeAnswer(answer),
            Signal::Candidate(candidate) => self.0.takeCandidate(candidate),
            Signal::Offer(_) => {}
        }
    }

    fn send(&self, packet: &[u8]) {
        self.0.send(packet.into());
    }
}
