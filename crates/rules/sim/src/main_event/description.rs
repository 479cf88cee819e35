//! What the rest of the product knows about Main Event.

use super::commands::{DASH, HEAVY, LIGHT, SPECIAL, SUPER, THROW};
use super::tables::FINGERPRINT;
use crate::Side::{P1, P2};
use crate::{Best, Buttons, Control, Description, ExtraMode, FieldTouch, Phase, Seats};

pub const DESCRIPTION: Description = Description {
    id: "main-event",
    title: "Main Event",
    rules_version: 1,
    first_phase: Phase::Select,
    seats: Seats::Two,
    modes: &[ExtraMode::Arcade, ExtraMode::Training, ExtraMode::Online, ExtraMode::Lesson, ExtraMode::Trial],
    best: Best::ArcadeRun("main-event-arcade"),
    controls: &[
        Control::new("main.p1.left", "P1 left", Buttons::LEFT, "KeyA axis:0- button:14").of(P1),
        Control::new("main.p1.right", "P1 right", Buttons::RIGHT, "KeyD axis:0+ button:15").of(P1),
        Control::new("main.p1.up", "P1 jump", Buttons::UP, "KeyW axis:1- button:12").of(P1),
        Control::new("main.p1.down", "P1 crouch", Buttons::DOWN, "KeyS axis:1+ button:13").of(P1),
        Control::new("main.p1.light", "P1 light, lock", LIGHT, "KeyF button:2").of(P1),
        Control::new("main.p1.heavy", "P1 heavy", HEAVY, "KeyG button:3").of(P1).in_play(),
        Control::new("main.p1.special", "P1 special", SPECIAL, "KeyH button:0").of(P1),
        Control::new("main.p1.throw", "P1 throw", THROW, "KeyT button:1").of(P1),
        Control::new("main.p1.dash", "P1 dash", DASH, "KeyE button:6").of(P1),
        Control::new("main.p1.super", "P1 super", SUPER, "KeyY button:7").of(P1),
        Control::new("main.p2.left", "P2 left", Buttons::LEFT, "ArrowLeft axis:0- button:14").of(P2),
        Control::new("main.p2.right", "P2 right", Buttons::RIGHT, "ArrowRight axis:0+ button:15").of(P2),
        Control::new("main.p2.up", "P2 jump", Buttons::UP, "ArrowUp axis:1- button:12").of(P2),
        Control::new("main.p2.down", "P2 crouch", Buttons::DOWN, "ArrowDown axis:1+ button:13").of(P2),
        Control::new("main.p2.light", "P2 light, lock", LIGHT, "KeyK button:2").of(P2),
        Control::new("main.p2.heavy", "P2 heavy", HEAVY, "KeyL button:3").of(P2).in_play(),
        Control::new("main.p2.special", "P2 special", SPECIAL, "Semicolon button:0").of(P2),
        Control::new("main.p2.throw", "P2 throw", THROW, "KeyO button:1").of(P2),
        Control::new("main.p2.dash", "P2 dash", DASH, "KeyI button:6").of(P2),
        Control::new("main.p2.super", "P2 super", SUPER, "Quote button:7").of(P2),
    ],
    actions: &[(LIGHT, "L"), (HEAVY, "H"), (SPECIAL, "S"), (THROW, "T"), (DASH, "Dash"), (SUPER, "Super")],
    field_touch: FieldTouch::Nothing,
    download: Some(FINGERPRINT),
};
