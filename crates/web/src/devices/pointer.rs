//! Fingers and the mouse: on-screen sticks and buttons, and the open field.
//!
//! A touch keeps the target that it came down on, so each event tells which stick or button it belongs to.

use controls::{Control, Device, stick_buttons};
use glam::{Vec2, vec2};
use sim::{Buttons, Game, Phase, Side};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use crate::app::App;
use crate::dom;

/// In seconds.
const STRAY_TAPS_LAST: f64 = 0.8;

pub fn listen() {
    let window = dom::window();
    dom::listen(&window, "pointerdown", down);
    dom::listen(&window, "pointermove", moved);
    dom::listen(&window, "pointerup", up);
    dom::listen(&window, "pointercancel", up);
    dom::listen(&window, "contextmenu", |app, event| {
        if app.hud.hints.is_touch() && app.game().is_some() && !app.is_paused() {
            event.prevent_default();
        }
    });
}

pub fn rest_all() {
    dom::all("[data-hold],[data-stick]").for_each(|element| rest(&element));
}

impl App {
    /// Whether a thumb is still fighting, just after the round has ended.
    pub fn is_stray_tap(&self, event: &Event) -> bool {
        let is_soon = self.clock.time_of(event.time_stamp()) - self.clock.last_fought < STRAY_TAPS_LAST;
        is_soon && self.hud.hints.is_touch() && self.phase().outcome().is_some() && self.menu_in_use().is_none()
    }

    pub fn control(&self, id: &str) -> Option<&'static Control> {
        self.controls.bindings.all.iter().map(|binding| binding.control).find(|control| control.id == id)
    }
}

fn down(app: &mut App, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let id = pointer.pointer_id();
    app.note_use_of(if pointer.pointer_type() == "mouse" { Device::Keyboard } else { Device::Touch });
    if let Some((button, control)) = dom::marked(event, "data-hold").and_then(|(at, id)| Some((at, app.control(&id)?)))
    {
        button.style().set_css_text("--held:1");
        app.controls.touches.press(id, control.side.unwrap_or_default(), control.buttons);
    } else if let Some((stick, side)) = dom::marked(event, "data-stick") {
        app.controls.touches.press(id, if side == "p2" { Side::P2 } else { Side::P1 }, push(&stick, pointer));
    } else if dom::marked(event, "data-field").is_some() && pointer.button() == 0 && !app.is_stray_tap(event) {
        match (app.game(), app.phase()) {
            (Some(Game::TrumpVsBiden), Phase::Playing) => {
                app.controls.touches.press_field(id, half_of(app, pointer), app.clock.time_of(event.time_stamp()));
            }
            (Some(Game::TrumpVsBiden), _) => app.controls.tap(Side::P1, Buttons::ATTACK),
            (Some(Game::ModelDuel), Phase::Over(_)) => app.controls.tap(Side::P1, Buttons::REMATCH),
            _ => {}
        }
    }
    app.controls.refresh();
}

fn moved(app: &mut App, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    if pointer.buttons() == 0 {
        return;
    }
    if let Some((stick, _)) = dom::marked(event, "data-stick") {
        app.controls.touches.slide(pointer.pointer_id(), push(&stick, pointer));
    } else if dom::marked(event, "data-field").is_some() {
        app.controls.touches.slide(pointer.pointer_id(), half_of(app, pointer));
    }
    app.controls.refresh();
}

fn up(app: &mut App, event: &Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    if event.type_() == "pointerup" {
        // A finger counts as a user's gesture only as it lifts.
        app.audio.unlock();
        app.controls.touches.lift(id, app.clock.time_of(event.time_stamp()));
    }
    app.controls.touches.cancel(id);
    app.controls.refresh();
    if let Some((element, _)) = dom::marked(event, "data-hold").or_else(|| dom::marked(event, "data-stick")) {
        rest(&element);
    }
}

fn half_of(app: &App, pointer: &PointerEvent) -> Buttons {
    if (pointer.client_x() as f32) < app.picture.size.x * 0.5 { Buttons::LEFT } else { Buttons::RIGHT }
}

/// Moves the stick's knob under the finger, and gives the directions that it then holds.
fn push(stick: &HtmlElement, pointer: &PointerEvent) -> Buttons {
    let area = stick.get_bounding_client_rect();
    let offset = vec2(pointer.client_x() as f32 - area.x() as f32, pointer.client_y() as f32 - area.y() as f32);
    let push: Vec2 = offset * 2.0 / area.width() as f32 - 1.0;
    let [x, y] = (push * 60.0 / push.length().max(1.0)).to_array().map(|percent| percent as i32);
    stick.style().set_css_text(&format!("--held:1;--push:{x}% {y}%"));
    stick_buttons(push.x, push.y)
}

fn rest(element: &HtmlElement) {
    element.style().set_css_text("");
}
