//! What the rest of the product knows about Alien Fighter.

use crate::Side::{P1, P2};
use crate::{Best, Buttons, Control, Description, ExtraMode, FieldTouch, Phase, Seats};

pub const DESCRIPTION: Description = Description {
    id: "alien-fighter",
    title: text::game_alien_fighter,
    rules_version: 1,
    first_phase: Phase::Select,
    seats: Seats::Two,
    modes: &[ExtraMode::Arcade, ExtraMode::Training, ExtraMode::Online],
    best: Best::ArcadeRun("alien-fighter-arcade"),
    controls: &[
        Control::new("p1.left", text::control_p1_left, Buttons::LEFT, "KeyA axis:0- button:14").of(P1),
        Control::new("p1.right", text::control_p1_right, Buttons::RIGHT, "KeyD axis:0+ button:15").of(P1),
        Control::new("p1.jump", text::control_p1_jump, Buttons::JUMP, "KeyW button:0").of(P1),
        Control::new("p1.strike", text::control_p1_strike_lock, Buttons::ATTACK, "KeyF button:2").of(P1),
        Control::new("p1.dash", text::control_p1_dash, Buttons::SPECIAL, "KeyG button:1").of(P1),
        Control::new("p1.blast", text::control_p1_blast, Buttons::BLAST, "KeyH button:7").of(P1),
        Control::new("p1.shield", text::control_p1_shield, Buttons::SHIELD, "KeyT button:6").of(P1),
        Control::new("p1.up", text::control_p1_card_above, Buttons::UP, "axis:1- button:12").of(P1),
        Control::new("p1.down", text::control_p1_card_below, Buttons::DOWN, "axis:1+ button:13").of(P1),
        Control::new("p2.left", text::control_p2_left, Buttons::LEFT, "ArrowLeft axis:0- button:14").of(P2),
        Control::new("p2.right", text::control_p2_right, Buttons::RIGHT, "ArrowRight axis:0+ button:15").of(P2),
        Control::new("p2.jump", text::control_p2_jump, Buttons::JUMP, "ArrowUp button:0").of(P2),
        Control::new("p2.strike", text::control_p2_strike_lock, Buttons::ATTACK, "KeyK button:2").of(P2),
        Control::new("p2.dash", text::control_p2_dash, Buttons::SPECIAL, "KeyL button:1").of(P2),
        Control::new("p2.blast", text::control_p2_blast, Buttons::BLAST, "Semicolon button:7").of(P2),
        Control::new("p2.shield", text::control_p2_shield, Buttons::SHIELD, "KeyO button:6").of(P2),
        Control::new("p2.up", text::control_p2_card_above, Buttons::UP, "axis:1- button:12").of(P2),
        Control::new("p2.down", text::control_p2_card_below, Buttons::DOWN, "axis:1+ button:13").of(P2),
    ],
    actions: &[
        (Buttons::JUMP, text::action_jump),
        (Buttons::ATTACK, text::action_strike),
        (Buttons::SPECIAL, text::action_dash),
        (Buttons::BLAST, text::action_blast),
        (Buttons::SHIELD, text::action_shield),
    ],
    field_touch: FieldTouch::Nothing,
    download: None,
};
