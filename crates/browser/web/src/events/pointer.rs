//! Fingers and the mouse: on-screen sticks and buttons, and the open field.
//!
//! A touch keeps the target that it came down on, so each event tells which stick or button it belongs to.

use controls::{Device, stick_buttons};
use glam::{Vec2, vec2};
use shell::{Pointer, Target};
use sim::{Buttons, Side};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::listener::on;
use crate::app::App;
use crate::dom;

pub fn listen() {
    on("pointerdown", down);
    on("pointermove", moved);
    on("pointerup", up);
    on("pointercancel", up);
    // On iOS, styles alone do not stop the magnifier or the double-tap zoom.
    on("touchstart", |_, event| {
        if ["data-field", "data-hold", "data-stick"].iter().any(|mark| dom::marked(event, mark).is_some()) {
            event.prevent_default();
        }
    });
    on("contextmenu", |app, event| {
        if app.shell.context_menu() {
            event.prevent_default();
        }
    });
}

fn down(app: &mut App, event: &Event) {
    let (event, held) = (event.unchecked_ref::<PointerEvent>(), dom::marked(event, "data-hold"));
    let target = match &held {
        Some((button, control)) => {
            button.style().set_css_text("--held:1");
            Target::Button(control)
        }
        None if event.button() == 0 => steering(app, event),
        None => Target::Elsewhere,
    };
    if dom::marked(event, "data-grab").is_some() {
        app.shell.act("grab");
    }
    let device = if event.pointer_type() == "mouse" { Device::Keyboard } else { Device::Touch };
    app.shell.pointer_down(&pointer_of(event, target), device);
}

fn moved(app: &mut App, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    if event.buttons() != 0 {
        app.shell.pointer_moved(&pointer_of(event, steering(app, event)));
    }
}

fn up(app: &mut App, event: &Event) {
    app.shell.act("let-go");
    app.shell.pointer_up(&pointer_of(event.unchecked_ref(), Target::Elsewhere), event.type_() == "pointerup");
    if let Some((element, _)) = dom::marked(event, "data-hold").or_else(|| dom::marked(event, "data-stick")) {
        element.style().set_css_text("");
    }
}

fn pointer_of<'a>(event: &PointerEvent, target: Target<'a>) -> Pointer<'a> {
    Pointer { id: event.pointer_id(), stamp: event.time_stamp(), target }
}

/// The stick or the half of the field that the pointer is on.
fn steering(app: &App, event: &PointerEvent) -> Target<'static> {
    if let Some((stick, side)) = dom::marked(event, "data-stick") {
        Target::Stick(if side == "p2" { Side::P2 } else { Side::P1 }, push(&stick, event))
    } else if dom::marked(event, "data-field").is_some() {
        Target::Field(if (event.client_x() as f32) < app.picture.viewport.size.x * 0.5 {
            Buttons::LEFT
        } else {
            Buttons::RIGHT
        })
    } else {
        Target::Elsewhere
    }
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
