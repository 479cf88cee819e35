//! What the rest of the product knows about Trump vs Biden.

use crate::{Best, Buttons, Control, Description, FieldTouch, Phase, Seats};

pub const DESCRIPTION: Description = Description {
    id: "trump-vs-biden",
    title: "Trump vs Biden",
    rules_version: 1,
    first_phase: Phase::Ready,
    seats: Seats::One,
    modes: &[crate::ExtraMode::Daily],
    best: Best::Score("trump-vs-biden"),
    controls: &[
        Control::new("dodge.left", "Left", Buttons::LEFT, "KeyA ArrowLeft axis:0- button:14"),
        Control::new("dodge.right", "Right", Buttons::RIGHT, "KeyD ArrowRight axis:0+ button:15"),
        Control::new("dodge.throw", "Throw", Buttons::ATTACK, "Space button:0"),
    ],
    actions: &[(Buttons::ATTACK, "Throw")],
    field_touch: FieldTouch::SteerAndAttack,
    download: None,
};
