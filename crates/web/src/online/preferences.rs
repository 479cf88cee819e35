//! The player's name and input delay, kept between visits.

use net::MAX_DELAY;
use net::wire::MAX_NAME_CHARS;

use crate::dom;
use crate::storage::Record;

const RECORD: Record = Record("ringside.online");

pub fn name() -> String {
    dom::get(&RECORD.read(), "name").as_string().unwrap_or_default().chars().take(MAX_NAME_CHARS).collect()
}

pub fn keep_name(name: &str) {
    RECORD.write("name", &name.into());
}

/// `None` suits it to the round trip.
pub fn delay() -> Option<u8> {
    dom::get(&RECORD.read(), "delay").as_f64().map(|ticks| MAX_DELAY.min(ticks as u8))
}

pub fn keep_delay(ticks: Option<u8>) {
    RECORD.write("delay", &ticks.into());
}
