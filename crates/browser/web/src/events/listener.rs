//! Listeners that last as long as the page.

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event};

use crate::app::{self, App};
use crate::dom;

/// Posts `handler` for each such event anywhere in the page, also in parts that are added later.
pub fn on(name: &str, handler: fn(&mut App, &Event)) {
    on_at_once(name, Box::new(move |event| app::post(move |app| handler(app, event.unchecked_ref()))));
}

/// For an event that must be answered before the browser goes on, even while the app is busy.
pub fn on_at_once(name: &str, handler: Box<dyn Fn(JsValue)>) {
    let options = AddEventListenerOptions::new();
    // Capturing also brings the events that do not bubble.
    options.set_capture(true);
    options.set_passive(false);
    let function = dom::function(handler);
    dom::window()
        .add_event_listener_with_callback_and_add_event_listener_options(name, &function, &options)
        .unwrap_throw();
}
