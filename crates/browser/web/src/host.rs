//! What the shell reads from the browser.

use inspect::Value;
use js_sys::{Date, Math};
use shell::{Address, Host, Store};
use stage::hud::{Change, EVERY, Part, Writer};

use crate::values::{from_js, to_js};
use crate::{online, site};

/// `site/store/records.js`.
pub struct BrowserStore;

impl Store for BrowserStore {
    fn read(&self, record: &str) -> Value {
        from_js(&site::get().readRecord(record))
    }

    fn write(&self, record: &str, field: &str, value: &Value) -> bool {
        site::get().writeField(record, field, &to_js(value))
    }

    fn list(&self, prefix: &str) -> Vec<String> {
        site::get().listRecords(prefix)
    }

    fn remove(&self, record: &str) {
        site::get().removeRecord(record);
    }
}

pub fn host() -> Host {
    Host {
        open_online: Box::new(|game, seed, room| Ok(online::ONLINE.get()?.open(game, seed, room))),
        store: Box::new(BrowserStore),
        page: writer_for,
        prefers_reduced_motion: site::get().matchesMedia("(prefers-reduced-motion: reduce)"),
        has_touch_screen: site::get().matchesMedia("(pointer: coarse)"),
        has_small_screen: site::get().matchesMedia("(max-width: 600px), (max-height: 480px)"),
        random_seed: || (Math::random() * f64::from(u32::MAX)) as u64,
        date: Date::now,
        format_date: |at| site::get().formatDate(at),
    }
}

pub fn address() -> Address {
    Address::new(&site::get().query(), &site::get().fragment(), js_sys::parse_float)
}

fn writer_for(selector: &str, index: usize, part: Part) -> Writer {
    let (kind, name) = match part {
        Part::Text => ("text", ""),
        Part::Style => ("style", ""),
        Part::Attribute(name) => ("attribute", name),
        Part::Flag(name) => ("flag", name),
        Part::Value => ("value", ""),
        Part::ItemCount => ("count", ""),
    };
    let writer = site::get().writerFor(selector, (index != EVERY).then_some(index as u32), kind, name);
    Box::new(move |change| match change {
        Change::Text(text) => writer.write(text),
        Change::Floating([x, y, scale, opacity]) => writer.float(x.into(), y.into(), scale.into(), opacity.into()),
    })
}
