//! Fingers on the screen. Times are in seconds.

use sim::{Buttons, Side};

/// A touch on the field starts to move the player only after this, so that a tap does not spoil the aim.
const MOVES_AFTER: f64 = 0.1;
const TAP_UNDER: f64 = 0.2;
const MOST_WAITING_TAPS: u8 = 2;

/// The directions that an on-screen stick holds when it is pushed by these shares of its radius.
pub fn stick_buttons(right: f32, down: f32) -> Buttons {
    // A thumb is never quite level, so an axis counts only when it is a fair part of the push.
    let least = (right.abs().max(down.abs()) * 0.45).max(0.25);
    Buttons::LEFT.when(right < -least)
        | Buttons::RIGHT.when(right > least)
        | Buttons::UP.when(down < -least)
        | Buttons::DOWN.when(down > least)
}

struct Finger {
    id: i32,
    side: Side,
    buttons: Buttons,
    /// When it came down, if that was on the open field and not on a stick or button.
    on_field_since: Option<f64>,
}

#[derive(Default)]
pub struct Touches {
    fingers: Vec<Finger>,
    waiting_taps: u8,
    now: f64,
}

impl Touches {
    /// A finger comes down on a stick or button.
    pub fn press(&mut self, id: i32, side: Side, buttons: Buttons) {
        self.cancel(id);
        self.fingers.push(Finger { id, side, buttons, on_field_since: None });
    }

    /// A finger comes down on the half of the field that lies toward `direction`.
    pub fn press_field(&mut self, id: i32, direction: Buttons, now: f64) {
        self.cancel(id);
        self.fingers.push(Finger { id, side: Side::P1, buttons: direction, on_field_since: Some(now) });
    }

    /// A finger that is down now holds other buttons.
    pub fn slide(&mut self, id: i32, buttons: Buttons) {
        self.fingers.iter_mut().filter(|finger| finger.id == id).for_each(|finger| finger.buttons = buttons);
    }

    pub fn lift(&mut self, id: i32, now: f64) {
        let is_tap =
            |finger: &Finger| finger.id == id && finger.on_field_since.is_some_and(|since| now - since < TAP_UNDER);
        if self.fingers.iter().any(is_tap) {
            self.waiting_taps = (self.waiting_taps + 1).min(MOST_WAITING_TAPS);
        }
        self.cancel(id);
    }

    pub fn cancel(&mut self, id: i32) {
        self.fingers.retain(|finger| finger.id != id);
    }

    /// Tells whether any finger is down, whose meaning the time may have changed.
    pub(crate) fn advance_to(&mut self, now: f64) -> bool {
        self.now = now;
        !self.fingers.is_empty()
    }

    pub(crate) fn take_tap(&mut self) -> bool {
        let waiting = self.waiting_taps;
        self.waiting_taps = waiting.saturating_sub(1);
        waiting > 0
    }

    pub(crate) fn held(&self, side: Side) -> Buttons {
        let (mut on_controls, mut on_field) = (Buttons::NONE, None);
        for finger in self.fingers.iter().filter(|finger| finger.side == side) {
            match finger.on_field_since {
                None => on_controls |= finger.buttons,
                // While one finger steers, another takes over only once it can no longer be a tap.
                Some(since) if self.now - since >= on_field.map_or(MOVES_AFTER, |_| TAP_UNDER) => {
                    on_field = Some(finger.buttons);
                }
                Some(_) => {}
            }
        }
        on_controls | on_field.unwrap_or_default()
    }
}
