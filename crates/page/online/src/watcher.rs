//! Watching a match.

use modes::{Shown, Step};
use net::{Guests, Millis, Watch};
use sim::{Events, State};

const NOTICE_AFTER: Millis = 600;

#[derive(Default)]
pub struct Watcher {
    watch: Watch,
    fed_at: Option<Millis>,
    events: Events,
}

impl Watcher {
    pub fn receive(&mut self, feed: &[u8], guests: Guests, now: Millis) {
        self.watch.guests = guests;
        self.watch.receive(feed);
        self.fed_at = Some(now);
    }

    pub fn is_starved(&self, now: Millis) -> bool {
        self.fed_at.is_none_or(|at| now >= at + NOTICE_AFTER)
    }

    pub fn wins(&self) -> [u32; 2] {
        self.watch.wins()
    }

    pub fn speed(&self) -> f32 {
        self.watch.speed()
    }

    pub fn tick(&mut self, on_screen: &State) -> Step<'_> {
        let is_cut = self.watch.state() != Some(on_screen);
        let has_advanced = self.watch.advance(&mut self.events).is_some();
        let Some(state) = self.watch.state().filter(|state| state.game() == on_screen.game()) else {
            return Step::Wait;
        };
        let events = if has_advanced { self.events.as_slice() } else { &[] };
        Step::Show(Shown { is_cut, ..Shown::unrecorded(state, events) })
    }
}
