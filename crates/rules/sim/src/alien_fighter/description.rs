//! What the rest of the product knows about Alien Fighter.

use crate::Side::{P1, P2};
use crate::{Best, Buttons, Control, Description, ExtraMode, FieldTouch, Phase, Seats};

pub const DESCRIPTION: Description = Description {
    id: "alien-fighter",
    title: "Alien Fighter",
    rules_version: 1,
    first_phase: Phase::Select,
    seats: Seats::Two,
    modes: &[ExtraMode::Arcade, ExtraMode::Training, ExtraMode::Online],
    best: Best::ArcadeRun("alien-fighter-arcade"),
    controls: &[
        Control::new("p1.left", "P1 left", Buttons::LEFT, "KeyA axis:0- button:14").of(P1),
        Control::new("p1.right", "P1 right", Buttons::RIGHT, "KeyD axis:0+ button:15").of(P1),
        Control::new("p1.jump", "P1 jump", Buttons::JUMP, "KeyW button:0").of(P1),
        Control::new("p1.strike", "P1 strike, lock", Buttons::ATTACK, "KeyF button:2").of(P1),
        Control::new("p1.dash", "P1 dash", Buttons::SPECIAL, "KeyG button:1").of(P1),
        Control::new("p1.blast", "P1 blast", Buttons::BLAST, "KeyH button:7").of(P1),
        Control::new("p1.shield", "P1 shield", Buttons::SHIELD, "KeyT button:6").of(P1),
        Control::new("p1.up", "P1 card above", Buttons::UP, "axis:1- button:12").of(P1),
        Control::new("p1.down", "P1 card below", Buttons::DOWN, "axis:1+ button:13").of(P1),
        Control::new("p2.left", "P2 left", Buttons::LEFT, "ArrowLeft axis:0- button:14").of(P2),
        Control::new("p2.right", "P2 right", Buttons::RIGHT, "ArrowRight axis:0+ button:15").of(P2),
        Control::new("p2.jump", "P2 jump", Buttons::JUMP, "ArrowUp button:0").of(P2),
        Control::new("p2.strike", "P2 strike, lock", Buttons::ATTACK, "KeyK button:2").of(P2),
        Control::new("p2.dash", "P2 dash", Buttons::SPECIAL, "KeyL button:1").of(P2),
        Control::new("p2.blast", "P2 blast", Buttons::BLAST, "Semicolon button:7").of(P2),
        Control::new("p2.shield", "P2 shield", Buttons::SHIELD, "KeyO button:6").of(P2),
        Control::new("p2.up", "P2 card above", Buttons::UP, "axis:1- button:12").of(P2),
        Control::new("p2.down", "P2 card below", Buttons::DOWN, "axis:1+ button:13").of(P2),
    ],
    actions: &[
        (Buttons::JUMP, "Jump"),
        (Buttons::ATTACK, "Strike"),
        (Buttons::SPECIAL, "Dash"),
        (Buttons::BLAST, "Blast"),
        (Buttons::SHIELD, "Shield"),
    ],
    field_touch: FieldTouch::Nothing,
    download: None,
};
