//! The controls that every game has. Each game's own are in its description in `sim`.

use sim::{Buttons, Control, Phase};

/// The parts of a round in which a control is read. Two controls can share a source unless these overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phases(u8);

const BEFORE: Phases = Phases(1);
pub const DURING: Phases = Phases(2);
const AFTER: Phases = Phases(4);

impl Phases {
    pub const ALL: Self = Self(BEFORE.0 | DURING.0 | AFTER.0);

    pub fn overlap(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn include(self, phase: Phase) -> bool {
        self.overlap(match phase {
            Phase::Select | Phase::Ready => BEFORE,
            Phase::Playing => DURING,
            Phase::Over(_) => AFTER,
        })
    }
}

/// A control that presses none of the rules' buttons. The last part of its id is the action that it stands for.
const fn shortcut(id: &'static str, name: text::Message, defaults: &'static str) -> Control {
    Control::new(id, name, Buttons::NONE, defaults)
}

pub static SHARED: [(Control, Phases); 15] = [
    (Control::new("start", text::control_start, Buttons::START, "Enter button:9"), BEFORE),
    (Control::new("rematch", text::control_rematch, Buttons::REMATCH, "KeyR button:9"), AFTER),
    (Control::new("back", text::control_player_select, Buttons::BACK, "Enter button:8"), AFTER),
    (shortcut("pause", text::control_pause, "Escape button:9"), DURING),
    (shortcut("computer", text::control_fight_the_computer, "KeyC button:3"), BEFORE),
    (shortcut("swap", text::control_swap_pads, "KeyX button:4"), BEFORE),
    (shortcut("training.dummy", text::control_training_dummy, "Digit1 button:3 axis:3-"), DURING),
    (shortcut("training.record", text::control_training_record, "Digit2 button:8"), DURING),
    (shortcut("training.save", text::control_training_save, "Digit3 button:4"), DURING),
    (shortcut("training.restore", text::control_training_restore, "Digit4 button:5"), Phases(DURING.0 | AFTER.0)),
    (shortcut("training.freeze", text::control_training_pause, "Digit5 button:10"), DURING),
    (shortcut("training.step", text::control_training_step, "Digit6 button:11"), DURING),
    (shortcut("training.speed", text::control_training_speed, "Digit7 axis:3+"), DURING),
    (shortcut("training.refill", text::control_training_refill, "Digit8 axis:2-"), DURING),
    (shortcut("training.ranges", text::control_training_ranges, "Digit9 axis:2+"), DURING),
];
