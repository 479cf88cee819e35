//! The controls screen, where every key and pad button can be changed.

use controls::{Bindings, Device};
use stage::hud::Hud;

const BUTTON: &str = "#controls .binding";

/// `rebinding` is the index of the binding that waits for a press. `has_refused` if the last press was a modifier.
pub fn show(bindings: &Bindings, rebinding: Option<usize>, has_refused: bool, hud: &mut Hud) {
    hud.text(
        "#controls-help",
        0,
        if has_refused { text::controls_ctrl_alt_cmd() } else { text::controls_choose_key_button() },
    );
    let mut index = 0;
    for (row, of_control) in bindings.all.chunk_by(|one, next| one.control.id == next.control.id).enumerate() {
        let mut note = String::new();
        for binding in of_control {
            let label = match binding.device() {
                _ if rebinding != Some(index) => binding.source.label(&hud.hints.layout),
                Device::Pad => text::controls_press_a_button().into(),
                _ => text::controls_press_a_key().into(),
            };
            let conflict = bindings.conflict_of(binding);
            if let Some(other) = conflict {
                note = text::controls_conflict(binding.source.label(&hud.hints.layout), (other.name)()).to_string();
            }
            hud.text(BUTTON, index, &label);
            hud.attribute(BUTTON, index, "aria-label", format_args!("{}: {label}", (binding.control.name)()));
            hud.attribute(BUTTON, index, "data-conflict", conflict.is_some());
            index += 1;
        }
        hud.text("#controls small", row, note);
    }
}
