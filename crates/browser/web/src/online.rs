//! Downloads online play, and gives it the sockets of `site/online.js`.

use std::any::Any;
use std::rc::Rc;

use inspect::Value;
use js_sys::{Array, Function, Object, Promise, Uint8Array};
use net::Millis;
use net::wire::{IceServer, MAX_MESSAGE_BYTES, Signal, Token};
use online::{Browser, Channel, ChannelEvent, Preferences, Socket, SocketEvent};
use shell::{OpenOnline, Store};
use sim::Game;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::host::BrowserStore;
use crate::{app, dom};

const RECORD: &str = "online";

#[wasm_bindgen(raw_module = "#online")]
extern "C" {
    /// Resolves to a `Network` of `site/online.js`.
    #[wasm_bindgen(js_name = loadNetwork)]
    fn load_network(wake: &Function, largest_message: usize) -> Promise;
}

pub fn load() {
    let wake = app::callback(|app, _| app.shell.exchange());
    let network = JsFuture::from(load_network(&wake, MAX_MESSAGE_BYTES));
    spawn_local(async {
        let (code, network) = (download_online().await, network.await);
        let open_online = code.ok().zip(network.ok()).map(|(with_network, network)| with_network(network));
        app::post(|app| app.shell.take_online(open_online));
    });
}

/// All the code that only this function reaches goes into `online.wasm`.
#[wasm_split(online, fallible)]
fn download_online() -> Result<fn(JsValue) -> OpenOnline, SplitLoaderError> {
    Ok(|network| {
        let browser: Rc<dyn Browser> = Rc::new(Network(network));
        Box::new(move |game, seed, room| online::opening(browser.clone(), game, seed, room))
    })
}

struct Network(JsValue);

/// A socket, a channel or a timer of `site/online/`. Dropping it closes it.
struct Connection(JsValue);

impl Network {
    fn open(&self, method: &str, arguments: &[&JsValue]) -> Option<Box<Connection>> {
        dom::call(&self.0, method, arguments).map(|connection| Box::new(Connection(connection)))
    }
}

fn token_of(bytes: JsValue) -> Option<Token> {
    bytes.dyn_into::<Uint8Array>().ok()?.to_vec().try_into().ok()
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
        dom::get(&self.0, "server").as_string()
    }

    fn open_socket(&self, url: &str) -> Option<Box<dyn Socket>> {
        Some(self.open("openSocket", &[&url.into()])?)
    }

    fn open_channel(&self, ice_servers: &[IceServer], offer: Option<&str>) -> Option<Box<dyn Channel>> {
        let describe = |IceServer { url, username, credential }: &IceServer| {
            let server = JsValue::from(Object::new());
            for (name, value) in [("urls", url), ("username", username), ("credential", credential)] {
                dom::set(&server, name, &value.into());
            }
            server
        };
        Some(self.open("openChannel", &[&ice_servers.iter().map(describe).collect::<Array>(), &offer.into()])?)
    }

    fn start_timer(&self, interval: Millis) -> Box<dyn Any> {
        self.open("startTimer", &[&interval.into()]).unwrap_throw()
    }

    fn publish_room(&self, game: Game, room: &str, token: Token) -> String {
        let link = dom::call(&self.0, "publishRoom", &[&game.id().into(), &room.into(), &Uint8Array::from(&token[..])]);
        link.and_then(|link| link.as_string()).unwrap_or_default()
    }

    fn kept_token(&self, room: &str) -> Option<Token> {
        token_of(dom::call(&self.0, "keptToken", &[&room.into()])?)
    }

    fn key(&self) -> Token {
        dom::call(&self.0, "browserKey", &[]).and_then(token_of).unwrap_throw()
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

impl Connection {
    /// The next event's kind and value.
    fn next(&self) -> Option<(String, JsValue)> {
        let event = dom::call(&dom::get(&self.0, "events"), "shift", &[]).filter(JsValue::is_truthy)?;
        Some((dom::get(&event, "kind").as_string()?, dom::get(&event, "value")))
    }

    fn send_bytes(&self, bytes: &[u8]) {
        dom::call(&self.0, "send", &[&Uint8Array::from(bytes)]);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        dom::call(&self.0, "close", &[]);
    }
}

impl Socket for Connection {
    fn take(&self) -> Option<SocketEvent> {
        self.next().map(|(kind, value)| match kind.as_str() {
            "open" => SocketEvent::Opened,
            "close" => SocketEvent::Closed(value.as_f64().unwrap_or_default() as u16),
            _ => SocketEvent::Received(Uint8Array::new(&value).to_vec()),
        })
    }

    fn send(&self, bytes: &[u8]) {
        self.send_bytes(bytes);
    }

    fn unsent_bytes(&self) -> u32 {
        dom::get(&self.0, "unsentBytes").as_f64().unwrap_or_default() as u32
    }
}

impl Channel for Connection {
    fn take(&self) -> Option<ChannelEvent> {
        let (kind, value) = self.next()?;
        let text = value.as_string().unwrap_or_default();
        Some(match kind.as_str() {
            "offer" => ChannelEvent::Signal(Signal::Offer(text)),
            "answer" => ChannelEvent::Signal(Signal::Answer(text)),
            "candidate" => ChannelEvent::Signal(Signal::Candidate(text)),
            _ => ChannelEvent::Received(Uint8Array::new(&value).to_vec()),
        })
    }

    fn hear(&self, signal: &Signal) {
        match signal {
            Signal::Answer(answer) => dom::call(&self.0, "takeAnswer", &[&answer.into()]),
            Signal::Candidate(candidate) => dom::call(&self.0, "takeCandidate", &[&candidate.into()]),
            Signal::Offer(_) => None,
        };
    }

    fn send(&self, packet: &[u8]) {
        self.send_bytes(packet);
    }
}
