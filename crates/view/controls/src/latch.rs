//! Keeps presses that come and go between two ticks.

use sim::{Buttons, Input};

/// How many presses of one button can wait their turn.
const QUEUE: usize = 3;

#[derive(Default)]
pub struct Latch {
    held: Buttons,
    /// The presses due in each of the coming ticks.
    due: [Buttons; QUEUE],
    last_sent: Buttons,
}

impl Latch {
    pub fn hold(&mut self, held: Buttons) {
        self.press(held.without(self.held));
        self.held = held;
    }

    pub fn press(&mut self, mut buttons: Buttons) {
        for due in &mut self.due {
            (*due, buttons) = (*due | buttons, *due & buttons);
        }
    }

    /// The rules still know what was last sent, so a press that follows at once must be marked as a new one.
    pub fn release(&mut self) {
        *self = Self { last_sent: self.last_sent, ..Self::default() };
    }

    pub fn take(&mut self) -> Input {
        let [pressed, second, third] = self.due;
        self.due = [second, third, Buttons::NONE];
        let input = Input { held: self.held | pressed, repressed: pressed & self.last_sent };
        self.last_sent = input.held;
        input
    }
}
