//! The controls screen, where every key and pad button can be changed.

use controls::{Bindings, Device};
use stage::hud::Hud;

const BUTTON: &str = "#controls .binding";
const HELP: &str = "Choose a key or button, then press its replacement. Esc cancels.";
const REFUSAL: &str = "Ctrl, Alt and Cmd cannot be used: with them, other keys would be the browser's shortcuts.";

/// `rebinding` is the index of the binding that waits for a press. `has_refused` if the last press was a modifier.
pub fn show(bindings: &Bindings, rebinding: Option<usize>, has_refused: bool, hud: &mut Hud) {
    hud.text("#controls-help", 0, if has_refused { REFUSAL } else { HELP });
    let mut index = 0;
    for (row, of_control) in bindings.all.chunk_by(|one, next| one.control.id == next.control.id).enumerate() {
        let mut note = String::new();
        for binding in of_control {
            let label = match binding.device() {
                _ if rebinding != Some(index) => binding.source.label(&hud.hints.layout),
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
