//! What the rest of the product needs to know about a game, as plain data.

use text::Message;

use crate::{Buttons, Phase, Side};

/// One game's facts. Code outside a game's own folder reads these, and does not ask which game it is.
#[derive(Debug)]
pub struct Description {
    /// Names the game in addresses, scripts, markup and files, so it never changes.
    pub id: &'static str,
    pub title: Message,
    /// Raised when the game's set-up gains a value. See `docs/develop/replay-format.md`.
    pub rules_version: u8,
    /// The phase in which the game opens.
    pub first_phase: Phase,
    pub seats: Seats,
    /// What can be played beside the ordinary game.
    pub modes: &'static [ExtraMode],
    pub best: Best,
    pub controls: &'static [Control],
    /// What training's input history calls each action.
    pub actions: &'static [(Buttons, Message)],
    pub field_touch: FieldTouch,
    /// For a game that the page downloads on use, a fingerprint of its tables. Other games are in the first download.
    pub download: Option<u64>,
}

/// Who can play a game's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// One person, against an opponent that is part of the rules.
    One,
    /// One person at this screen. P2 is the standard opponent, unless the computer or an online player takes its place.
    OneAndGuest,
    /// Two people can share the screen, and each has controls of their own.
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraMode {
    Arcade,
    Training,
    Online,
    Lesson,
    Trial,
    Daily,
    Maker,
    Ghosts,
    Survival,
}

/// What a game keeps as the player's best, with its key among the stored scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// P1's score in one round.
    Score(&'static str),
    /// The points of an arcade run.
    ArcadeRun(&'static str),
}

/// What a touch or a click on the arena itself does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldTouch {
    Nothing,
    /// It asks for a rematch once the round is over.
    Rematch,
    /// Holding a half of the screen moves that way, and a tap attacks.
    SteerAndAttack,
}

/// Something that a player can press, with the keys and pad buttons that it starts on.
#[derive(Debug)]
pub struct Control {
    /// Names it in stored settings and in hints, so it never changes.
    pub id: &'static str,
    pub name: Message,
    /// `None` for whoever presses it.
    pub side: Option<Side>,
    pub buttons: Buttons,
    /// Such as `KeyA axis:0- button:14`.
    pub defaults: &'static str,
    /// It does nothing between rounds, so a shortcut may use its key or button there.
    pub is_in_play_only: bool,
}

impl Description {
    pub fn has_mode(&self, mode: ExtraMode) -> bool {
        self.modes.contains(&mode)
    }

    /// Whether P2 can be given to the computer or to another person.
    pub fn is_duel(&self) -> bool {
        self.seats != Seats::One
    }

    pub fn has_action(&self, button: Buttons) -> bool {
        self.actions.iter().any(|&(action, _)| action == button)
    }
}

impl Best {
    pub fn key(self) -> &'static str {
        let (Self::Score(key) | Self::ArcadeRun(key)) = self;
        key
    }
}

impl PartialEq for Control {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Control {}

impl Control {
    pub const fn new(id: &'static str, name: Message, buttons: Buttons, defaults: &'static str) -> Self {
        Self { id, name, side: None, buttons, defaults, is_in_play_only: false }
    }

    pub const fn in_play(self) -> Self {
        Self { is_in_play_only: true, ..self }
    }

    /// The same control, for one side only.
    pub const fn of(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }
}
