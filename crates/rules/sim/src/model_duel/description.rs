//! What the rest of the product knows about Model Duel.

use crate::{Best, Buttons, Control, Description, ExtraMode, FieldTouch, Phase, Seats};

pub const DESCRIPTION: Description = Description {
    id: "model-duel",
    title: "Model Duel",
    rules_version: 1,
    first_phase: Phase::Playing,
    seats: Seats::OneAndGuest,
    modes: &[ExtraMode::Arcade, ExtraMode::Training, ExtraMode::Online],
    best: Best::ArcadeRun("model-duel-arcade"),
    controls: &[
        Control::new("duel.up", "Away", Buttons::UP, "KeyW axis:1- button:12"),
        Control::new("duel.down", "Nearer", Buttons::DOWN, "KeyS axis:1+ button:13"),
        Control::new("duel.left", "Left", Buttons::LEFT, "KeyA axis:0- button:14"),
        Control::new("duel.right", "Right", Buttons::RIGHT, "KeyD axis:0+ button:15"),
        Control::new("duel.jump", "Jump", Buttons::JUMP, "Space button:0"),
        Control::new("duel.light", "Attack", Buttons::ATTACK, "KeyJ button:2"),
        Control::new("duel.heavy", "Heavy attack", Buttons::SPECIAL, "KeyK button:1"),
    ],
    actions: &[(Buttons::JUMP, "Jump"), (Buttons::ATTACK, "Attack"), (Buttons::SPECIAL, "Heavy")],
    field_touch: FieldTouch::Rematch,
    download: None,
};
