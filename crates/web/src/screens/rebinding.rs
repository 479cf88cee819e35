//! The controls screen, where every key and pad button can be changed.

use controls::{Bindings, Device, Source};
use sim::Game;
use wasm_bindgen::UnwrapThrowExt;

use crate::app::App;
use crate::dom::{self, add};
use crate::storage::Settings;

const BUTTON: &str = "#controls .binding";

/// Fills the tables the first time that the screen opens: a row a control, in the order of the bindings.
pub fn prepare(app: &App) {
    if dom::find(BUTTON).is_some() {
        return;
    }
    let mut cells = None;
    for (index, binding) in app.controls.bindings.all.iter().enumerate() {
        if binding.slot == 0 {
            let table = dom::element(&["#bindings-", binding.control.game.map_or("shared", Game::id)].concat());
            let row = add(&table, "tr");
            let heading = add(&row, "th");
            heading.set_text_content(Some(binding.control.name));
            add(&heading, "small");
            cells = Some([add(&row, "td"), add(&row, "td")]);
        }
        let button = add(&cells.as_ref().unwrap_throw()[usize::from(binding.device() == Device::Pad)], "button");
        dom::set_attribute(&button, "class", "binding");
        dom::set_attribute(&button, "data-action", &format!("rebind {index}"));
    }
}

pub fn show(app: &mut App) {
    let (bindings, hud) = (&app.controls.bindings, &mut app.hud);
    let mut index = 0;
    for (row, of_control) in bindings.all.chunk_by(|one, next| one.control.id == next.control.id).enumerate() {
        let mut note = String::new();
        for binding in of_control {
            let label = match binding.device() {
                _ if app.menus.rebinding != Some(index) => binding.source.label(&hud.hints.layout),
                Device::Pad => "Press a button…".into(),
                _ => "Press a key…".into(),
            };
            let conflict = bindings.conflict_of(binding);
            if let Some(other) = conflict {
                note = format!("⚠ {} is also “{}”", binding.source.label(&hud.hints.layout), other.name);
            }
            hud.text(BUTTON, index, &label);
            hud.attribute(BUTTON, index, "aria-label", format_args!("{}: {label}", binding.control.name));
            hud.attribute(BUTTON, index, "data-conflict", conflict.is_some());
            index += 1;
        }
        hud.text("#controls small", row, note);
    }
}

impl App {
    /// Gives a press to the binding that waits for one. Escape, or a press on the other kind of device, cancels.
    pub fn capture(&mut self, source: Option<Source>) {
        let waiting = self.menus.rebinding.take().and_then(|index| self.controls.bindings.all.get_mut(index));
        let (Some(binding), Some(source)) = (waiting, source) else { return };
        if (binding.control.id == "pause" || !source.is_key("Escape")) && binding.rebind(source) {
            self.bindings_changed();
        }
    }

    pub(super) fn reset_bindings(&mut self) {
        (self.controls.bindings, self.menus.rebinding) = (Bindings::default(), None);
        self.bindings_changed();
    }

    fn bindings_changed(&mut self) {
        Settings::keep_bindings(&self.controls.bindings);
        self.hud.hints.refresh(&self.controls.bindings);
    }
}
