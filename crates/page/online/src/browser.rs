//! What online play needs of the browser.

use std::any::Any;

use net::Millis;
use net::wire::{IceServer, Signal, Token};
use sim::Game;
use sim::main_event::FighterId;

pub trait Browser {
    fn now(&self) -> Millis;

    /// Whether the tab is hidden, and so gets no frames.
    fn is_hidden(&self) -> bool;

    /// Fills `bytes` with numbers that nobody can guess.
    fn random(&self, bytes: &mut [u8]);

    /// The room server's WebSocket address, ending in a slash. A static site may have none.
    fn room_server(&self) -> Option<String>;

    /// `None` where the browser refuses the address outright, as it does `ws:` from a secure page.
    fn open_socket(&self, url: &str) -> Option<Box<dyn Socket>>;

    /// Makes an offer, or answers one. `None` in a browser that has WebRTC switched off.
    fn open_channel(&self, ice_servers: &[IceServer], offer: Option<&str>) -> Option<Box<dyn Channel>>;

    /// Has the loop read the network at this interval, also in a hidden tab, until the result is dropped.
    fn start_timer(&self, interval: Millis) -> Box<dyn Any>;

    /// Puts the room into the address bar, keeps the token for a reload, and returns the link to share.
    fn publish_room(&self, game: Game, room: &str, token: Token) -> String;

    /// The token that the queue has given for this room, or with which this page was in it before a reload.
    fn kept_token(&self, room: &str) -> Option<Token>;

    /// This browser's secret for the room server, by which a room knows it in any tab.
    fn key(&self) -> Token;

    /// Reads a made fighter. The room's screen downloads the reader as soon as anyone has brought one.
    fn fighter_in(&self, link: &str) -> Result<Option<FighterId>, parts::Absent>;

    fn preferences(&self) -> Preferences;

    fn keep_name(&self, name: &str);

    fn keep_delay(&self, ticks: Option<u8>);
}

/// What is kept between visits.
#[derive(Clone, Default)]
pub struct Preferences {
    pub name: String,
    /// The input delay in ticks. `None` suits it to the round trip.
    pub delay: Option<u8>,
}

/// A WebSocket. Dropping it closes it, after what has been sent has gone out.
pub trait Socket {
    /// The oldest event that has not been taken yet.
    fn take(&self) -> Option<SocketEvent>;

    /// Does nothing unless the socket is open.
    fn send(&self, bytes: &[u8]);

    fn unsent_bytes(&self) -> u32;
}

pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    Closed(u16),
}

/// One attempt at a WebRTC data channel to the other player. Play never waits for it, so it reports no failure.
pub trait Channel {
    /// The oldest event that has not been taken yet.
    fn take(&self) -> Option<ChannelEvent>;

    /// Takes the other player's answer or one of their addresses.
    fn hear(&self, signal: &Signal);

    /// Does nothing unless the channel is open.
    fn send(&self, packet: &[u8]);
}

pub enum ChannelEvent {
    /// To be passed to the other player.
    Signal(Signal),
    Received(Vec<u8>),
}
