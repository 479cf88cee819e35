//! Online play, as three modes in a row: [`arrival`] at a room, the [`visit`] to it, and its [`ending`].

mod arrival;
mod direct;
mod ending;
mod invitation;
mod link;
mod player;
mod preferences;
mod screen;
mod visit;
mod watcher;

use std::cell::RefCell;

use ending::Ending;
use feedback::Seat;
use net::Millis;
use net::wire::SetUp;
use sim::{Game, State};
use wasm_bindgen::prelude::*;

use crate::address::Address;
use crate::modes::{Mode, Opening, Terms};
use crate::{app, dom};

const TERMS: Terms = Terms { live: true, ..Terms::local("online") };
/// The action that tells the mode to look at the network.
const WAKE: &str = "wake";

thread_local! {
    static ROOM_SERVER: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Takes the WebSocket address of the room server, ending in a slash. A static site may have none.
#[wasm_bindgen(js_name = useRoomServer)]
pub fn use_room_server(address: Option<String>) {
    ROOM_SERVER.set(address);
}

pub fn opening(address: &Address) -> Option<Opening> {
    if !address.is_online() {
        return None;
    }
    let set_up = SetUp { game: address.game().unwrap_or(Game::AlienFighter), seed: address.seed() };
    let state = net::opening_state(set_up.game, set_up.seed);
    let backdrop = state.unwrap_or_else(|| State::new(set_up.game, set_up.seed));
    let mode = match (ROOM_SERVER.with_borrow(Clone::clone), address.get("room")) {
        (None, _) => Ending::NoServer.mode(),
        (_, None) if state.is_none() => Ending::GameForOne.mode(),
        (Some(server), None) => arrival::making(&server, set_up),
        (Some(server), Some(room)) => arrival::joining(&server, room),
    };
    Some(looking_on(mode, backdrop))
}

fn looking_on(mode: Box<dyn Mode>, state: State) -> Opening {
    Opening { mode, terms: TERMS, state, seats: [Seat::Remote; 2] }
}

/// Sockets and timers call this, since a hidden tab has no frames.
fn wake() {
    tell_mode(WAKE);
}

fn tell_mode(verb: &str) {
    app::with(&mut |app| app.with_mode(&mut |mode, app| mode.act(app, verb, "")));
}

fn now() -> Millis {
    dom::window().performance().unwrap_throw().now() as u64 as Millis
}
