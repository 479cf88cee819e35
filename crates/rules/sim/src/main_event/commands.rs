//! Turns buttons into the commands that start moves, and keeps an early one until it can be used.

use serde::{Deserialize, Serialize};

pub use super::tables::{Button, Command, Direction};
use super::tables::{Class, FighterTable, Trigger};
use crate::{Buttons, Intent};

pub const LIGHT: Buttons = Buttons::ATTACK;
pub const HEAVY: Buttons = Buttons::SPECIAL;
pub const SPECIAL: Buttons = Buttons::BLAST;
pub const THROW: Buttons = Buttons::SHIELD;
/// The same as two taps.
pub const DASH: Buttons = Buttons::CARDS[0];
/// The same as heavy and special together.
pub const SUPER: Buttons = Buttons::CARDS[1];
pub const EX: Buttons = SPECIAL.with(THROW);
/// In block stun it is a push-block.
pub const CANCEL: Buttons = LIGHT.with(HEAVY);
pub const BURST: Buttons = LIGHT.with(THROW);

/// A press this many ticks early still counts. Hit stop is not counted.
pub const BUFFER: u8 = 5;
/// Two buttons this many ticks apart are a pair.
pub const TOGETHER: u8 = 3;
/// The most ticks from the first tap of a dash to the second.
const DOUBLE_TAP: u8 = 12;

/// The held direction: x is to the right and y is up, each −1, 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stick {
    pub x: i8,
    pub y: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    pub button: Button,
    /// As it was held at the press.
    pub stick: Stick,
    age: u8,
}

/// What one player's hands are doing. None of it shows on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands {
    pub stick: Stick,
    pub press: Option<Press>,
    /// The ticks left in which another button makes a pair with light, with heavy, with special and with throw.
    pub(super) pairing: [u8; 4],
    /// The way of the last tap, and the ticks left in which another makes a dash of it.
    pub(super) tap: (i8, u8),
}

/// Which pairs mean something just now. The buttons of any other are only themselves.
#[derive(Clone, Copy, Default)]
pub(super) struct Pairs {
    pub super_: bool,
    pub ex: bool,
    pub cancel: bool,
    pub burst: bool,
}

impl Stick {
    /// Opposite directions cancel.
    pub fn of(held: Buttons) -> Self {
        let axis = |less, more| i8::from(held.has(more)) - i8::from(held.has(less));
        Self { x: axis(Buttons::LEFT, Buttons::RIGHT), y: axis(Buttons::DOWN, Buttons::UP | Buttons::JUMP) }
    }

    /// 1 for forward, −1 for back, or 0.
    pub fn ahead(self, facing: i32) -> i32 {
        i32::from(self.x).signum() * facing
    }
}

impl Press {
    pub fn direction(self, facing: i32) -> Direction {
        match self.stick.ahead(facing) {
            _ if self.stick.y < 0 => Direction::Down,
            1 => Direction::Forward,
            -1 => Direction::Back,
            _ => Direction::Neutral,
        }
    }
}

pub trait ButtonsFor {
    /// What to press for the move at this index, for a fighter whose facing is 1 or −1. A riposte needs nothing.
    fn buttons_for(&self, index: u8, facing: i32) -> Buttons;
}

impl ButtonsFor for FighterTable {
    fn buttons_for(&self, index: u8, facing: i32) -> Buttons {
        let move_ = self.get(index);
        match move_.trigger {
            Trigger::Command(command) => buttons_of(command, facing),
            Trigger::FollowUp(_) if move_.class == Class::Light => LIGHT,
            Trigger::FollowUp(_) => SPECIAL,
            Trigger::Burst => BURST,
            Trigger::Riposte(_) => Buttons::NONE,
        }
    }
}

/// What to hold for a command, for a fighter whose facing is 1 or −1.
pub fn buttons_of(Command { direction, button }: Command, facing: i32) -> Buttons {
    let direction = match direction {
        Direction::Forward => toward(facing),
        Direction::Back => toward(-facing),
        Direction::Down => Buttons::DOWN,
        Direction::Neutral | Direction::Air => Buttons::NONE,
    };
    direction | [LIGHT, HEAVY, SPECIAL, THROW, SUPER, DASH, EX, CANCEL, BURST][button as usize]
}

/// Right for a positive `x`, and left for a negative one.
pub fn toward(x: i32) -> Buttons {
    Buttons::RIGHT.when(x > 0) | Buttons::LEFT.when(x < 0)
}

impl Hands {
    /// `is_stopped` is true during hit stop.
    pub(super) fn read(&mut self, intent: Intent, is_stopped: bool, pairs: Pairs) {
        if let Some(press) = &mut self.press {
            press.age = press.age.saturating_add((!is_stopped).into());
            self.press.take_if(|press| press.age > BUFFER);
        }
        let (stick, pressed) = (Stick::of(intent.held), intent.pressed);
        let is_dash = self.read_taps(stick, pressed) || pressed.has(DASH);
        self.stick = stick;
        if pressed == Buttons::NONE {
            self.pairing = self.pairing.map(|left| left.saturating_sub(1));
            return;
        }

        for (left, button) in self.pairing.iter_mut().zip([LIGHT, HEAVY, SPECIAL, THROW]) {
            *left = if pressed.has(button) { TOGETHER + 1 } else { left.saturating_sub(1) };
        }
        let [light, heavy, special, throw] = self.pairing.map(|left| left > 0);
        let button = match () {
            _ if pairs.super_ && (heavy && special && pressed.has(HEAVY | SPECIAL) || pressed.has(SUPER)) => {
                Button::Super
            }
            _ if pairs.burst && light && throw && pressed.has(BURST) => Button::Burst,
            _ if pairs.ex && special && throw && pressed.has(EX) => Button::Ex,
            _ if pairs.cancel && light && heavy && pressed.has(CANCEL) => Button::Cancel,
            _ if pressed.has(THROW) => Button::Throw,
            _ if pressed.has(SPECIAL) => Button::Special,
            _ if pressed.has(HEAVY) => Button::Heavy,
            _ if pressed.has(LIGHT) => Button::Light,
            // Tapping a direction must not take the place of an attack that is waiting.
            _ if is_dash && self.press.is_none_or(|press| press.button == Button::Dash) => Button::Dash,
            _ => return,
        };
        self.press = Some(Press { button, stick, age: 0 });
    }

    /// Tells whether this tick is the second tap of a dash.
    fn read_taps(&mut self, stick: Stick, pressed: Buttons) -> bool {
        let (way, left) = (self.tap.0, if stick.y == 0 { self.tap.1.saturating_sub(1) } else { 0 });
        let is_tap = stick.x != 0 && stick.y == 0 && pressed.has(toward(stick.x.into()));
        let is_second = is_tap && way == stick.x && left > 0;
        self.tap = match (is_tap, is_second) {
            (true, false) => (stick.x, DOUBLE_TAP + 1),
            (true, true) => (0, 0),
            _ => (way, left),
        };
        is_second
    }

    /// Uses up the waiting press, if it is of this button.
    pub(super) fn take(&mut self, button: Button) -> bool {
        self.press.take_if(|press| press.button == button).is_some()
    }
}
