//! Looking on.

use net::{Millis, Watch};

use crate::app::App;

const NOTICE_AFTER: Millis = 600;

#[derive(Default)]
pub struct Watcher {
    watch: Watch,
    fed_at: Option<Millis>,
}

impl Watcher {
    pub fn receive(&mut self, feed: &[u8], now: Millis) {
        self.watch.receive(feed);
        self.fed_at = Some(now);
    }

    pub fn is_starved(&self, now: Millis) -> bool {
        self.fed_at.is_none_or(|at| now >= at + NOTICE_AFTER)
    }

    pub fn tick(&mut self, app: &mut App) {
        let Some(&before) = self.watch.state().filter(|state| state.game() == app.state.game()) else { return };
        if before != app.state {
            app.presenter.cut_to(&before);
        }
        let has_advanced = self.watch.advance(&mut app.events).is_some();
        app.state = self.watch.state().copied().unwrap_or(before);
        app.presenter.observe(&app.state, if has_advanced { app.events.as_slice() } else { &[] });
        app.terms.speed = self.watch.speed().into();
    }
}
