//! What the shell reads from the browser.

use inspect::Value;
use js_sys::{Array, Date, Math};
use shell::{Address, Host, Store};
use wasm_bindgen::prelude::*;

use crate::values::{from_js, to_js};
use crate::{dom, online, page, site};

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
        page: page::writer_for,
        prefers_reduced_motion: dom::matches_media("(prefers-reduced-motion: reduce)"),
        has_touch_screen: dom::matches_media("(pointer: coarse)"),
        has_small_screen: dom::matches_media("(max-width: 600px), (max-height: 480px)"),
        random_seed: || (Math::random() * f64::from(u32::MAX)) as u64,
        date: Date::now,
        format_date: |at| {
            dom::call(&Date::new(&at.into()), "toLocaleString", &[&language()])
                .and_then(|it| it.as_string())
                .unwrap_or_default()
        },
    }
}

pub fn address() -> Address {
    let location = dom::window().location();
    let query = web_sys::UrlSearchParams::new_with_str(&location.search().unwrap_throw()).unwrap_throw();
    Address::new(&String::from(query.to_string()), &location.hash().unwrap_throw(), js_sys::parse_float)
}

/// None on plain HTTP in some browsers, or in a frame that is not allowed pads.
pub fn pads() -> Array {
    dom::window().navigator().get_gamepads().unwrap_or_default()
}

/// English leaves dates to the browser's own region.
fn language() -> wasm_bindgen::JsValue {
    let tag = dom::get(&dom::element("html"), "lang");
    if tag == "en" { wasm_bindgen::JsValue::UNDEFINED } else { tag }
}
