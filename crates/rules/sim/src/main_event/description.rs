//! What the rest of the product knows about Main Event.

use super::commands::{BURST, CANCEL, DASH, EX, HEAVY, LIGHT, SPECIAL, SUPER, THROW};
use super::revision::Revision;
use super::roster::ROSTER_DIGEST;
use crate::Side::{P1, P2};
use crate::{Best, Buttons, Control, Description, ExtraMode, FieldTouch, Phase, Seats};

/// The hash of a few trial matches, so it changes when the engine plays otherwise. A test gives its value.
pub const ENGINE_DIGEST: u64 = 0x0bc7_9967_2d6f_78ff;

pub const DESCRIPTION: Description = Description {
    id: "main-event",
    title: text::game_main_event,
    rules_version: Revision::CURRENT.0,
    first_phase: Phase::Select,
    seats: Seats::Two,
    modes: &[
        ExtraMode::Arcade,
        ExtraMode::Training,
        ExtraMode::Online,
        ExtraMode::Lesson,
        ExtraMode::Trial,
        ExtraMode::Maker,
        ExtraMode::Daily,
        ExtraMode::Ghosts,
        ExtraMode::Survival,
    ],
    best: Best::ArcadeRun("main-event-arcade"),
    controls: &[
        Control::new("main.p1.left", text::control_p1_left, Buttons::LEFT, "KeyA axis:0- button:14").of(P1),
        Control::new("main.p1.right", text::control_p1_right, Buttons::RIGHT, "KeyD axis:0+ button:15").of(P1),
        Control::new("main.p1.up", text::control_p1_jump, Buttons::UP, "KeyW axis:1- button:12").of(P1),
        Control::new("main.p1.down", text::control_p1_crouch, Buttons::DOWN, "KeyS axis:1+ button:13").of(P1),
        Control::new("main.p1.light", text::control_p1_light_lock, LIGHT, "KeyF button:2").of(P1),
        Control::new("main.p1.heavy", text::control_p1_heavy, HEAVY, "KeyG button:3").of(P1).in_play(),
        Control::new("main.p1.special", text::control_p1_special, SPECIAL, "KeyH button:0").of(P1),
        Control::new("main.p1.throw", text::control_p1_throw, THROW, "KeyT button:1").of(P1),
        Control::new("main.p1.dash", text::control_p1_dash, DASH, "KeyE button:6").of(P1),
        Control::new("main.p1.super", text::control_p1_super, SUPER, "KeyY button:7").of(P1),
        Control::new("main.p1.ex", text::control_p1_ex, EX, "KeyB button:5").of(P1).in_play(),
        Control::new("main.p1.cancel", text::control_p1_cancel, CANCEL, "KeyV button:4").of(P1).in_play(),
        Control::new("main.p1.burst", text::control_p1_burst, BURST, "KeyC button:11").of(P1).in_play(),
        Control::new("main.p2.left", text::control_p2_left, Buttons::LEFT, "ArrowLeft axis:0- button:14").of(P2),
        Control::new("main.p2.right", text::control_p2_right, Buttons::RIGHT, "ArrowRight axis:0+ button:15").of(P2),
        Control::new("main.p2.up", text::control_p2_jump, Buttons::UP, "ArrowUp axis:1- button:12").of(P2),
        Control::new("main.p2.down", text::control_p2_crouch, Buttons::DOWN, "ArrowDown axis:1+ button:13").of(P2),
        Control::new("main.p2.light", text::control_p2_light_lock, LIGHT, "KeyK button:2").of(P2),
        Control::new("main.p2.heavy", text::control_p2_heavy, HEAVY, "KeyL button:3").of(P2).in_play(),
        Control::new("main.p2.special", text::control_p2_special, SPECIAL, "Semicolon button:0").of(P2),
        Control::new("main.p2.throw", text::control_p2_throw, THROW, "KeyO button:1").of(P2),
        Control::new("main.p2.dash", text::control_p2_dash, DASH, "KeyI button:6").of(P2),
        Control::new("main.p2.super", text::control_p2_super, SUPER, "Quote button:7").of(P2),
        Control::new("main.p2.ex", text::control_p2_ex, EX, "Period button:5").of(P2).in_play(),
        Control::new("main.p2.cancel", text::control_p2_cancel, CANCEL, "Comma button:4").of(P2).in_play(),
        Control::new("main.p2.burst", text::control_p2_burst, BURST, "KeyP button:11").of(P2).in_play(),
        // The pairs have the pad's shoulder buttons, where the other games' training has this.
        Control::new("main.training.restore", text::control_training_restore, Buttons::NONE, "button:10").in_play(),
    ],
    actions: &[
        (LIGHT, text::action_l),
        (HEAVY, text::action_h),
        (SPECIAL, text::action_s),
        (THROW, text::action_t),
        (DASH, text::action_dash),
        (SUPER, text::action_super),
    ],
    field_touch: FieldTouch::Nothing,
    download: Some(ENGINE_DIGEST ^ ROSTER_DIGEST),
};
