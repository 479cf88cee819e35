//! Going from one mode to another.

use replay::{Player, Recorder, Replay};
use sim::Game;

use super::App;
use crate::address::Address;
use crate::dom;
use crate::modes::{self, Mode, Opening};

/// A mode that has been set aside, to go on where it was.
pub struct Suspended {
    opening: Opening,
    recorder: Recorder,
    patched: bool,
}

impl App {
    pub fn open(&mut self, address: &Address) {
        self.leave();
        self.enter(modes::opening(self, address));
        if let Some(text) = address.replay() {
            self.watch(Replay::from_text(&text));
        }
    }

    /// Opens the address with this query, such as `game=model-duel&mode=training`. A leading `&` stays in the game.
    pub fn go(&mut self, query: &str) {
        let address = Address::current().leading_to(query, self.game());
        if address.is_online() && !cfg!(feature = "online") {
            return address.load();
        }
        address.push();
        self.open(&address);
    }

    /// Opens the address that the browser's history has moved to.
    pub fn go_back(&mut self) {
        let address = Address::current();
        if address.is_online() && !cfg!(feature = "online") { address.load() } else { self.open(&address) }
    }

    pub fn enter(&mut self, opening: Opening) {
        self.leave();
        self.menus.close_all();
        (self.mode, self.terms, self.state) = (Some(opening.mode), opening.terms, opening.state);
        self.patched = false;
        self.presenter.open(&self.state, opening.seats);
        self.call_cast();
        self.controls.switch_to(self.game());
        let body = dom::element("body");
        dom::set_attribute(&body, "data-screen", self.game().map_or("home", Game::id));
        dom::set_attribute(&body, "data-mode", self.terms.id);
    }

    /// Lends the app to its mode, which may put another in its own place.
    pub fn with_mode(&mut self, work: &mut dyn FnMut(&mut dyn Mode, &mut Self)) {
        if let Some(mut mode) = self.mode.take() {
            work(&mut *mode, self);
            self.mode.get_or_insert(mode);
        }
    }

    /// Others do not wait, and one replay does not stay behind the next.
    pub fn suspend(&mut self) -> Option<Suspended> {
        let can_wait = !self.terms.live && !self.is_viewing_replay();
        let mode = self.mode.take_if(|_| can_wait)?;
        let opening = Opening { mode, terms: self.terms, state: self.state, seats: self.presenter.feedback.seats };
        let recorder = std::mem::replace(&mut self.replays.recorder, Recorder::new([Player::Person; 2]));
        Some(Suspended { opening, recorder, patched: self.patched })
    }

    pub fn resume(&mut self, suspended: Suspended) {
        self.enter(suspended.opening);
        (self.replays.recorder, self.patched) = (suspended.recorder, suspended.patched);
        self.interrupt();
    }

    fn leave(&mut self) {
        self.keep_best_score();
        self.replays.cut_short(&self.state);
        if let Some(mut mode) = self.mode.take() {
            mode.leave(self);
        }
    }
}
