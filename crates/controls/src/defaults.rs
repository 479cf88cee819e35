//! Every control, with the keys and pad buttons that it starts on.

use sim::{Buttons, Game, Side};

/// What the player last used, which the hints on screen follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Control {
    /// Names it in stored settings and in hints, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// `None` for all games.
    pub game: Option<Game>,
    /// `None` for whoever presses it.
    pub side: Option<Side>,
    pub buttons: Buttons,
    /// Sources as [`crate::Source::parse`] reads them, with spaces between.
    pub(crate) sources: &'static str,
    /// The parts of a round in which it is read. Two controls can share a source unless these overlap.
    pub(crate) read: u8,
}

const BEFORE: u8 = 1;
const DURING: u8 = 2;
const AFTER: u8 = 4;

type Text = &'static str;

const fn shared(id: Text, name: Text, buttons: Buttons, sources: Text, read: u8) -> Control {
    Control { id, name, game: None, side: None, buttons, sources, read }
}

/// A shortcut to a button of the training screen.
const fn tool(id: Text, name: Text, sources: Text) -> Control {
    shared(id, name, Buttons::NONE, sources, DURING)
}

const fn of(game: Game, id: Text, name: Text, buttons: Buttons, sources: Text) -> Control {
    Control { game: Some(game), ..shared(id, name, buttons, sources, BEFORE | DURING | AFTER) }
}

const fn alien(side: Side, id: Text, name: Text, buttons: Buttons, sources: Text) -> Control {
    Control { side: Some(side), ..of(Game::AlienFighter, id, name, buttons, sources) }
}

pub static CONTROLS: [Control; 42] = {
    use Game::{ModelDuel, TrumpVsBiden};
    use Side::{P1, P2};
    [
        alien(P1, "p1.left", "P1 left", Buttons::LEFT, "KeyA axis:0- button:14"),
        alien(P1, "p1.right", "P1 right", Buttons::RIGHT, "KeyD axis:0+ button:15"),
        alien(P1, "p1.jump", "P1 jump", Buttons::JUMP, "KeyW button:0"),
        alien(P1, "p1.strike", "P1 strike, lock", Buttons::ATTACK, "KeyF button:2"),
        alien(P1, "p1.dash", "P1 dash", Buttons::SPECIAL, "KeyG button:1"),
        alien(P1, "p1.blast", "P1 blast", Buttons::BLAST, "KeyH button:7"),
        alien(P1, "p1.shield", "P1 shield", Buttons::SHIELD, "KeyT button:6"),
        alien(P1, "p1.up", "P1 card above", Buttons::UP, "axis:1- button:12"),
        alien(P1, "p1.down", "P1 card below", Buttons::DOWN, "axis:1+ button:13"),
        alien(P2, "p2.left", "P2 left", Buttons::LEFT, "ArrowLeft axis:0- button:14"),
        alien(P2, "p2.right", "P2 right", Buttons::RIGHT, "ArrowRight axis:0+ button:15"),
        alien(P2, "p2.jump", "P2 jump", Buttons::JUMP, "ArrowUp button:0"),
        alien(P2, "p2.strike", "P2 strike, lock", Buttons::ATTACK, "KeyK button:2"),
        alien(P2, "p2.dash", "P2 dash", Buttons::SPECIAL, "KeyL button:1"),
        alien(P2, "p2.blast", "P2 blast", Buttons::BLAST, "Semicolon button:7"),
        alien(P2, "p2.shield", "P2 shield", Buttons::SHIELD, "KeyO button:6"),
        alien(P2, "p2.up", "P2 card above", Buttons::UP, "axis:1- button:12"),
        alien(P2, "p2.down", "P2 card below", Buttons::DOWN, "axis:1+ button:13"),
        of(ModelDuel, "duel.up", "Away", Buttons::UP, "KeyW axis:1- button:12"),
        of(ModelDuel, "duel.down", "Nearer", Buttons::DOWN, "KeyS axis:1+ button:13"),
        of(ModelDuel, "duel.left", "Left", Buttons::LEFT, "KeyA axis:0- button:14"),
        of(ModelDuel, "duel.right", "Right", Buttons::RIGHT, "KeyD axis:0+ button:15"),
        of(ModelDuel, "duel.jump", "Jump", Buttons::JUMP, "Space button:0"),
        of(ModelDuel, "duel.light", "Attack", Buttons::ATTACK, "KeyJ button:2"),
        of(ModelDuel, "duel.heavy", "Heavy attack", Buttons::SPECIAL, "KeyK button:1"),
        of(TrumpVsBiden, "dodge.left", "Left", Buttons::LEFT, "KeyA ArrowLeft axis:0- button:14"),
        of(TrumpVsBiden, "dodge.right", "Right", Buttons::RIGHT, "KeyD ArrowRight axis:0+ button:15"),
        of(TrumpVsBiden, "dodge.throw", "Throw", Buttons::ATTACK, "Space button:0"),
        shared("start", "Start", Buttons::START, "Enter button:9", BEFORE),
        shared("rematch", "Rematch", Buttons::REMATCH, "KeyR button:9", AFTER),
        shared("back", "Player select", Buttons::BACK, "Enter button:8", AFTER),
        shared("pause", "Pause", Buttons::NONE, "Escape button:9", DURING),
        shared("computer", "Fight the computer", Buttons::NONE, "KeyC button:3", BEFORE),
        tool("training.dummy", "Training: dummy", "Digit1 button:3"),
        tool("training.record", "Training: record", "Digit2 button:8"),
        tool("training.save", "Training: save", "Digit3 button:4"),
        tool("training.restore", "Training: restore", "Digit4 button:5"),
        tool("training.freeze", "Training: pause", "Digit5 button:10"),
        tool("training.step", "Training: step", "Digit6 button:11"),
        tool("training.speed", "Training: speed", "Digit7 axis:3+"),
        tool("training.refill", "Training: refill", "Digit8 axis:2-"),
        tool("training.ranges", "Training: ranges", "Digit9 axis:2+"),
    ]
};
