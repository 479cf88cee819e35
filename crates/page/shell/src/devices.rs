//! Decides what a key, a pad or a finger means just now: input for the game, or a [`Command`] for the shell.

use controls::{Controls, Device, PadInputs, Source};
use glam::Vec2;
use sim::{Buttons, FieldTouch, Game, Phase, Side};

const SOUTH: Source = Source::Button(0);
const EAST: Source = Source::Button(1);

/// Menus follow the stick and the d-pad, and whatever has been bound in their place.
const DIRECTIONS: [(&str, Vec2); 4] =
    [("duel.up", Vec2::NEG_Y), ("duel.down", Vec2::Y), ("duel.left", Vec2::NEG_X), ("duel.right", Vec2::X)];

pub struct KeyPress<'a> {
    /// A `KeyboardEvent.code`.
    pub code: &'a str,
    pub is_repeat: bool,
    /// Ctrl or Alt is held with it.
    pub has_modifier: bool,
    pub focus: Focus,
}

/// The kind of element that has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    TextField,
    Button,
    Other,
}

/// A finger, or the mouse.
pub struct Pointer<'a> {
    pub id: i32,
    /// The event's time stamp, in milliseconds.
    pub stamp: f64,
    /// What it came down on.
    pub target: Target<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target<'a> {
    /// An on-screen button, with its control's id.
    Button(&'a str),
    /// An on-screen stick, with the directions that it holds.
    Stick(Side, Buttons),
    /// The arena, with the direction of the half that is touched.
    Field(Buttons),
    Elsewhere,
}

/// What decides the meaning of a press.
#[derive(Clone, Copy)]
pub struct Situation {
    /// `None` at home.
    pub game: Option<Game>,
    pub phase: Phase,
    /// Keys and pads work a menu, and do not play the game.
    pub is_in_menu: bool,
    /// That menu is the replay viewer's.
    pub is_in_viewer: bool,
    pub is_rebinding: bool,
}

pub enum Command {
    /// Closes the menu in front, or else opens the pause menu.
    Escape,
    MoveFocus(Vec2),
    PressFocused,
    /// Gives this source to the binding that waits for one.
    Bind(Option<Source>),
    /// Does what a button with this `data-action` would.
    Act(&'static str),
}

/// Gives a key's command, and whether to keep the key from the browser.
pub fn key_down(key: &KeyPress, situation: Situation, controls: &mut Controls) -> (Option<Command>, bool) {
    let KeyPress { code, is_repeat, focus, .. } = *key;
    controls.key_is_held(code);
    let is_pause = controls.bindings.sources("pause", Device::Keyboard).any(|source| source.is_key(code));
    let command = match (situation.is_in_menu, code) {
        _ if situation.is_rebinding => return ((!is_repeat).then(|| Command::Bind(Source::parse(code))), true),
        // A key that is still held from the fight must not work the menu that has just come up.
        (true, "Enter" | "Space" | "Escape") if is_repeat => return (None, true),
        (true, "Escape") => Command::Escape,
        (true, "ArrowUp") => Command::MoveFocus(Vec2::NEG_Y),
        (true, "ArrowDown") => Command::MoveFocus(Vec2::Y),
        (true, _) if focus == Focus::TextField => return (None, false),
        (true, "ArrowLeft") => Command::MoveFocus(Vec2::NEG_X),
        (true, "ArrowRight") => Command::MoveFocus(Vec2::X),
        (true, _) if is_pause => Command::Escape,
        // The keys of a video player.
        (true, "Comma") if situation.is_in_viewer => Command::Act("step-back"),
        (true, "Period") if situation.is_in_viewer => Command::Act("step"),
        (true, "Space") if situation.is_in_viewer && focus != Focus::Button => Command::Act("freeze"),
        (true, _) => return (None, false),
        (false, "Enter" | "Space") if focus == Focus::Button => return (None, false),
        (false, _) if is_repeat => return (None, controls.is_bound(code)),
        (false, _) if is_pause => Command::Escape,
        (false, _) => return (shortcut(situation, controls, &|source| source.is_key(code)), controls.key(code, true)),
    };
    (Some(command), true)
}

/// Gives the command of what went down on the pads, and whether the press is the menus' and not the game's.
pub fn pad_down(pressed: PadInputs, situation: Situation, controls: &Controls) -> (Option<Command>, bool) {
    let is = |id| controls.bindings.sources(id, Device::Pad).any(|source| pressed.has(source));
    if situation.is_rebinding {
        return (Some(Command::Bind(pressed.first())), true);
    }
    if situation.is_in_menu {
        let direction = DIRECTIONS.into_iter().find(|(id, _)| is(id));
        let command = match direction {
            _ if pressed.has(&SOUTH) => Some(Command::PressFocused),
            _ if pressed.has(&EAST) || is("pause") => Some(Command::Escape),
            direction => direction.map(|(_, way)| Command::MoveFocus(way)),
        };
        return (command, true);
    }
    // Between rounds Start has other work, so Back opens the menu, except where it leads to player select.
    let has_select = situation.game.is_some_and(|game| game.description().first_phase == Phase::Select);
    let opens_menu = match situation.phase {
        Phase::Playing => is("pause"),
        Phase::Over(_) if has_select => false,
        Phase::Over(_) | Phase::Select | Phase::Ready => is("back"),
    };
    if opens_menu {
        (Some(Command::Escape), true)
    } else {
        (shortcut(situation, controls, &|it| pressed.has(it)), false)
    }
}

/// A shortcut's verb is the last part of its id: `training.save` stands for `save`.
fn shortcut(situation: Situation, controls: &Controls, is_pressed: &dyn Fn(&Source) -> bool) -> Option<Command> {
    let mut shortcuts = controls.bindings.of(situation.game).filter(|it| it.control.buttons == Buttons::NONE);
    let pressed = shortcuts.find(|it| {
        it.phases.include(situation.phase) && is_pressed(&it.source) && controls.bindings.works_in(it, situation.game)
    })?;
    pressed.control.id.rsplit('.').next().map(Command::Act)
}

/// `now` is in seconds.
pub fn pointer_down(pointer: &Pointer, now: f64, situation: Situation, controls: &mut Controls) {
    let field_touch = situation.game.map(Game::description).map_or(FieldTouch::Nothing, |it| it.field_touch);
    match (pointer.target, field_touch, situation.phase) {
        (Target::Button(id), ..) => {
            if let Some(control) = controls.bindings.control(id) {
                controls.touches.press(pointer.id, control.side.unwrap_or_default(), control.buttons);
            }
        }
        (Target::Stick(side, directions), ..) => controls.touches.press(pointer.id, side, directions),
        (Target::Field(half), FieldTouch::SteerAndAttack, Phase::Playing) => {
            controls.touches.press_field(pointer.id, half, now);
        }
        (Target::Field(_), FieldTouch::SteerAndAttack, _) => controls.tap(Side::P1, Buttons::ATTACK),
        (Target::Field(_), FieldTouch::Rematch, Phase::Over(_)) => controls.tap(Side::P1, Buttons::REMATCH),
        (Target::Field(_) | Target::Elsewhere, ..) => {}
    }
    controls.refresh();
}
