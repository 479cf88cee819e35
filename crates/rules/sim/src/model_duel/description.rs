//! What the rest of the product knows about Model Duel.

use crate::{Best, Buttons, Control, Description, ExtraMode, FieldTouch, Phase, Seats};

pub const DESCRIPTION: Description = Description {
    id: "model-duel",
    title: text::game_model_duel,
    rules_version: 1,
    first_phase: Phase::Playing,
    seats: Seats::OneAndGuest,
    modes: &[ExtraMode::Arcade, ExtraMode::Training, ExtraMode::Online],
    best: Best::ArcadeRun("model-duel-arcade"),
    controls: &[
        Control::new("duel.up", text::control_away, Buttons::UP, "KeyW axis:1- button:12"),
        Control::new("duel.down", text::control_nearer, Buttons::DOWN, "KeyS axis:1+ button:13"),
        Control::new("duel.left", text::control_left, Buttons::LEFT, "KeyA axis:0- button:14"),
        Control::new("duel.right", text::control_right, Buttons::RIGHT, "KeyD axis:0+ button:15"),
        Control::new("duel.jump", text::control_jump, Buttons::JUMP, "Space button:0"),
        Control::new("duel.light", text::control_attack, Buttons::ATTACK, "KeyJ button:2"),
        Control::new("duel.heavy", text::control_heavy_attack, Buttons::SPECIAL, "KeyK button:1"),
    ],
    actions: &[
        (Buttons::JUMP, text::action_jump),
        (Buttons::ATTACK, text::action_attack),
        (Buttons::SPECIAL, text::action_heavy),
    ],
    field_touch: FieldTouch::Rematch,
    download: None,
};
