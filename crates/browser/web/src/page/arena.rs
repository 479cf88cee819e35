//! The part of the window that is free for the fighters. The styles decide it, by laying out an empty `.arena`.

use glam::{Vec2, vec2};
use js_sys::{Array, Function, Reflect};
use stage::Viewport;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::dom;

const ARENA: &str = ".arena";

/// The last arena that shows is the one in front.
pub fn viewport_of(canvas: &Element) -> Viewport {
    let size = place_of(canvas)[1].max(Vec2::ONE);
    let front = dom::all(ARENA).map(|arena| place_of(&arena)).filter(|[_, extent]| *extent != Vec2::ZERO).last();
    front.map_or(Viewport::whole(size), |[corner, extent]| Viewport::new(size, corner, extent))
}

/// Calls `on_change` whenever an arena appears, goes or changes its size.
pub fn watch_arenas(on_change: Function) {
    // Forcing a layout from inside an observer can change a size again, which browsers report as an error.
    let afterwards = dom::function(Box::new(move |_| _ = dom::call(&dom::window(), "setTimeout", &[&on_change])));
    let class: Function = dom::get(&dom::window(), "ResizeObserver").unchecked_into();
    let observer = Reflect::construct(&class, &Array::of1(&afterwards)).unwrap_throw();
    for arena in dom::all(ARENA) {
        dom::call(&observer, "observe", &[&arena]);
    }
}

/// The top left corner and the size.
fn place_of(element: &Element) -> [Vec2; 2] {
    let area = element.get_bounding_client_rect();
    [vec2(area.x() as f32, area.y() as f32), vec2(area.width() as f32, area.height() as f32)]
}
