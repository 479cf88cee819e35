//! A player's side of a match that has started.

use gloo_events::EventListener;
use net::wire::{IceServer, Signal, ToServer};
use net::{Broadcast, Match, Millis, Route};
use sim::{Game, Input, Outcome, Side, State, TICKS_PER_SECOND};

use super::direct::{Direct, Output};
use super::link::Link;
use super::tell_mode;
use crate::app::App;
use crate::dom;

/// The action that ends the match, as the page closes.
pub const QUIT: &str = "quit";
/// How long P1 plays over the relay before it offers a direct connection afresh.
const OFFER_AGAIN_AFTER: Millis = 20_000;
/// Model Duel has no player select, so its first round opens with hands off for this many ticks.
const COUNTDOWN: u32 = 3 * TICKS_PER_SECOND;

pub struct Player {
    pub game: Match,
    pub side: Side,
    /// Model Duel's rules keep no score.
    pub wins: [u32; 2],
    /// Only P1 has one, and only while someone watches.
    broadcast: Option<Broadcast>,
    direct: Option<Direct>,
    offer_at: Millis,
    _page_closing: EventListener,
}

impl Player {
    pub fn new(start: State, side: Side, now: Millis) -> Self {
        let _page_closing = EventListener::new(&dom::window(), "pagehide", |_| tell_mode(QUIT));
        let game = Match::new(start, side, now);
        Self { game, side, wins: [0; 2], broadcast: None, direct: None, offer_at: now, _page_closing }
    }

    /// Whole seconds until the controls work, if they do not yet.
    pub fn countdown(&self) -> Option<u32> {
        let state = self.game.timeline().newest();
        let left = COUNTDOWN.saturating_sub(state.arena.tick);
        (state.game() == Game::ModelDuel && left > 0).then(|| left.div_ceil(TICKS_PER_SECOND))
    }

    pub fn tick(&mut self, app: &mut App, input: Input, now: Millis) {
        let progress = self.game.advance(if self.countdown().is_some() { Input::default() } else { input }, now);
        for tick in &progress.confirmed {
            if let [None, Some(Outcome::Winner(side))] = [tick.before, tick.after].map(|it| it.arena.phase.outcome()) {
                self.wins[side] += 1;
            }
            app.record(&tick.before, tick.inputs, &tick.after);
            if let Some(broadcast) = &mut self.broadcast {
                broadcast.push(tick.inputs);
            }
        }
        app.state = *self.game.timeline().shown();
        app.presenter.observe(&app.state, &progress.events);
        app.terms.speed = self.game.speed().into();
    }

    /// Any of them may have just come in, and so need the whole state.
    pub fn note_watchers(&mut self, count: u16) {
        if self.side == Side::P1 && count > 0 {
            self.broadcast.get_or_insert_default().include_state();
        } else {
            self.broadcast = None;
        }
    }

    pub fn hear(&mut self, signal: &Signal, ice_servers: &[IceServer]) {
        match (signal, &mut self.direct) {
            (Signal::Offer(offer), _) if self.side == Side::P2 => self.direct = Direct::open(ice_servers, Some(offer)),
            (_, Some(direct)) => direct.hear(signal),
            (_, None) => {}
        }
    }

    /// Takes in what the direct channel has brought, and keeps trying for one.
    pub fn tend_direct(&mut self, link: &Link, ice_servers: &[IceServer], now: Millis) {
        for output in self.direct.iter().flat_map(Direct::take_output) {
            match output {
                Output::Signal(signal) => link.send(&ToServer::Signal(signal)),
                Output::Packet(packet) => self.game.receive(&packet, Route::Direct, now),
            }
        }
        if self.game.readout(now).route == Route::Direct {
            self.offer_at = now + OFFER_AGAIN_AFTER;
        } else if self.side == Side::P1 && link.is_up() && now >= self.offer_at {
            (self.direct, self.offer_at) = (Direct::open(ice_servers, None), now + OFFER_AGAIN_AFTER);
        }
    }

    /// Sends whatever is due.
    pub fn send(&mut self, link: &Link, now: Millis) {
        self.game.away = dom::document().hidden();
        if let Some(packet) = self.game.poll(now) {
            if let Some(direct) = &self.direct {
                direct.send(&packet.bytes);
            }
            if packet.route == Route::Relay {
                link.send(&ToServer::Relay(packet.bytes));
            }
        }
        if let Some(feed) = self.broadcast.as_mut().and_then(|it| it.poll(self.game.timeline().confirmed(), now)) {
            link.send(&ToServer::Feed(feed));
        }
    }
}
