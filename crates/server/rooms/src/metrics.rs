//! What `/metrics` reports.

use net::wire::{End, Finish};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};
use prometheus_client::registry::Registry;

use crate::pace::WantedPace;

type ByReason = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    pub connections: Gauge,
    pub passed: Counter,
    pub dropped: Counter,
    pub pace: WantedPace,
    rooms: Gauge,
    closed: ByReason,
    broken: ByReason,
    registry: Registry,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("ringside");
        let (rooms, connections): (Gauge, Gauge) = Default::default();
        let (passed, dropped): (Counter, Counter) = Default::default();
        let (closed, broken): (ByReason, ByReason) = Default::default();
        let pace = WantedPace::default();
        registry.register("rooms", "Open rooms", rooms.clone());
        registry.register("connections", "Open WebSockets", connections.clone());
        registry.register("messages_passed", "Messages queued for another page", passed.clone());
        registry.register("messages_dropped", "Messages for a page that was absent or behind", dropped.clone());
        registry.register("ticks_held", "Ticks that pages hold back while the server is busy", pace.0.clone());
        registry.register("connections_closed", "WebSockets that have ended", closed.clone());
        registry.register("matches_broken", "Matches in rooms that could not go on", broken.clone());
        Self { connections, passed, dropped, pace, rooms, closed, broken, registry }
    }
}

impl Metrics {
    pub fn count_closed(&self, end: Option<End>) {
        self.closed.get_or_create(&[("reason", reason(end))]).inc();
    }

    pub fn count_broken(&self, why: Finish) {
        let reason = match why {
            Finish::Left(_) => "left",
            Finish::Lost => "lost",
            Finish::Desync => "desync",
        };
        self.broken.get_or_create(&[("reason", reason)]).inc();
    }

    /// Every metric, in the OpenMetrics text format, after those in `more`.
    pub fn report(&self, rooms: usize, more: &str) -> String {
        self.rooms.set(rooms as i64);
        let mut text = more.to_owned();
        encode(&mut text, &self.registry).expect("writing to a string cannot fail");
        text
    }
}

/// The word for why a connection or a room ended, in metrics and logs.
/// `None` is a connection that the page or the network ended.
pub fn reason(end: Option<End>) -> &'static str {
    let Some(end) = end else { return "gone" };
    match end {
        End::DifferentVersion => "different_version",
        End::Unknown => "unknown",
        End::Expired => "expired",
        End::Full => "full",
        End::Busy => "busy",
        End::ShuttingDown => "shutting_down",
        End::Replaced => "replaced",
        End::BadMessage => "bad_message",
        End::TooFast => "too_fast",
        End::TooSlow => "too_slow",
        End::Left => "left",
        End::Removed => "removed",
        End::Decided => "decided",
        End::CalledOff => "called_off",
        End::Unstored => "unstored",
    }
}
