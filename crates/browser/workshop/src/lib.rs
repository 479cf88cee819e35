//! The Maker's edits and its judge, for `site/maker/`. The page edits with one copy, and a worker judges with another.

mod drafts;
mod judging;
mod stock;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    boundary::language::connect();
    sim::main_event::register();
    bots::main_event::register();
    parts::Part::MainEvent.mark_arrived();
    parts::Part::MainEventSolo.mark_arrived();
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().ok().unwrap_throw()
}
