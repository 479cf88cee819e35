//! What the rest of the product knows about Trump vs Biden.

use crate::{Best, Buttons, Control, Description, FieldTouch, Phase, Seats};

pub const DESCRIPTION: Description = Description {
    id: "trump-vs-biden",
    title: text::game_trump_vs_biden,
    rules_version: 1,
    first_phase: Phase::Ready,
    seats: Seats::One,
    modes: &[crate::ExtraMode::Daily],
    best: Best::Score("trump-vs-biden"),
    controls: &[
        Control::new("dodge.left", text::control_left, Buttons::LEFT, "KeyA ArrowLeft axis:0- button:14"),
        Control::new("dodge.right", text::control_right, Buttons::RIGHT, "KeyD ArrowRight axis:0+ button:15"),
        Control::new("dodge.throw", text::control_throw, Buttons::ATTACK, "Space button:0"),
    ],
    actions: &[(Buttons::ATTACK, text::action_throw)],
    field_touch: FieldTouch::SteerAndAttack,
    download: None,
};
