//! What is kept between visits. Where storage is blocked or full, it lasts for this visit.

mod scores;
mod settings;

use js_sys::{Array, JSON, Object};
pub use scores::Scores;
pub use settings::Settings;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::dom;

const FORMAT_VERSION: u32 = 1;

/// A JSON object under one key of `localStorage`.
#[derive(Clone, Copy)]
pub struct Record(pub &'static str);

impl Record {
    /// Empty where nothing usable is stored.
    pub fn read(self) -> JsValue {
        let stored = || JSON::parse(&storage()?.get_item(self.0).ok()??).ok();
        stored().filter(|value| value.is_object() && !Array::is_array(value)).unwrap_or_else(|| Object::new().into())
    }

    /// Changes one field and tells whether it was stored. The rest stays, whichever tab or release wrote it.
    pub fn write(self, field: &str, value: &JsValue) -> bool {
        let record = self.read();
        if dom::get(&record, "version").as_f64().is_none() {
            dom::set(&record, "version", &FORMAT_VERSION.into());
        }
        dom::set(&record, field, value);
        let store = || storage()?.set_item(self.0, &String::from(JSON::stringify(&record).ok()?)).ok();
        store().is_some()
    }
}

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}
