//! Gamepads, which the browser only lets a page poll.

use controls::{Device, PadInputs, PadReading, Pads, Source};
use feedback::Rumble;
use glam::Vec2;
use js_sys::{Array, Object};
use sim::{Game, Phase};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Gamepad, GamepadButton};

use crate::app::App;
use crate::dom;

const SOUTH: Source = Source::Button(0);
const EAST: Source = Source::Button(1);

/// Menus follow the stick and the d-pad, and whatever has been bound in their place.
const DIRECTIONS: [(&str, Vec2); 4] =
    [("duel.up", Vec2::NEG_Y), ("duel.down", Vec2::Y), ("duel.left", Vec2::NEG_X), ("duel.right", Vec2::X)];

/// It is missing on plain HTTP in some browsers, and throws in a frame that is not allowed pads.
fn slots() -> Option<Array> {
    dom::window().navigator().get_gamepads().ok()
}

/// Tells whether anything has changed.
pub fn poll_pads(app: &mut App) -> bool {
    let mut readings = Vec::new();
    for pad in slots().iter().flat_map(Array::iter).filter(JsValue::is_truthy) {
        let pad: Gamepad = pad.unchecked_into();
        let buttons = pad.buttons().into_iter().map(|button| button.unchecked_ref::<GamepadButton>().value());
        let axes = pad.axes().into_iter().map(|axis| axis.as_f64().unwrap_or(0.0));
        readings.push(PadReading { index: pad.index(), model: pad.id(), inputs: PadInputs::read(buttons, axes) });
    }
    let changes = app.controls.pads.update(&readings);
    if changes.unplugged {
        app.interrupt();
    }
    let for_menus = changes.pressed.first().is_some() && work_menus(app, changes.pressed);
    if for_menus {
        app.let_go();
    } else if changes.moved {
        app.controls.refresh();
    }
    changes.moved
}

/// Tells whether the press was the menus', and not the game's.
fn work_menus(app: &mut App, pressed: PadInputs) -> bool {
    app.note_use_of(Device::Pad);
    let is = |app: &App, id| app.controls.bindings.sources(id, Device::Pad).any(|source| pressed.has(source));
    if app.menus.rebinding.is_some() {
        app.capture(pressed.first());
    } else if app.menu_in_use().is_some() {
        if pressed.has(&SOUTH) {
            app.press_focused();
        } else if pressed.has(&EAST) || is(app, "pause") {
            app.escape();
        } else if let Some((_, direction)) = DIRECTIONS.into_iter().find(|(id, _)| is(app, id)) {
            app.move_focus(direction);
        }
    } else {
        // Between rounds Start has other work, so Back opens the menu wherever it has none of its own.
        let opens_menu = match app.phase() {
            Phase::Playing => is(app, "pause"),
            Phase::Over(_) if app.game() == Some(Game::AlienFighter) => false,
            _ => is(app, "back"),
        };
        app.use_shortcut(&|source| pressed.has(source));
        app.set_paused(opens_menu);
        return opens_menu;
    }
    true
}

pub fn rumble(pads: &Pads, rumble: Rumble) -> Option<()> {
    let actuator = dom::get(&slots()?.get(pads.index(rumble.side)?), "vibrationActuator");
    let effect = Object::new().into();
    for (name, value) in
        [("duration", rumble.lasts * 1000.0), ("strongMagnitude", rumble.strength), ("weakMagnitude", rumble.strength)]
    {
        dom::set(&effect, name, &value.into());
    }
    dom::when_settled(&dom::call(&actuator, "playEffect", &[&"dual-rumble".into(), &effect])?, Box::new(|_, _| {}));
    Some(())
}
