//! The local player's input on its way into the session: its delay, and presses made during a stall.

use sim::{Buttons, Input};

use super::session::Session;
use crate::Millis;

pub const MAX_DELAY: u8 = 8;

/// The input delay in ticks for a round trip: 2 up to 130 ms, then one more for each tick that a packet takes, to 6.
pub fn delay_for(round_trip: Millis) -> u8 {
    (2 + round_trip.saturating_sub(130).div_ceil(33)).min(6) as u8
}

#[derive(Default)]
pub struct InputDelay {
    /// The delay in force.
    pub delay: u8,
    /// The last input that the session took, and for which tick.
    taken: Option<(Input, u32)>,
    /// Pressed since then.
    missed: Buttons,
}

impl InputDelay {
    /// The input to give the session for `tick`, after moving the delay toward `wanted_delay`.
    pub fn offer(&mut self, mut input: Input, tick: u32, wanted_delay: u8, session: &mut Session) -> Input {
        if let Some((last, last_tick)) = self.taken {
            // A stalled session keeps the first input that it was given for the tick.
            if last_tick == tick {
                self.missed |= input.held.without(last.held) | input.repressed;
                return last;
            }
            let missed = std::mem::take(&mut self.missed);
            input = Input { held: input.held | missed, repressed: input.repressed | (missed & last.held) };
            // A change repeats or drops one input, so it waits for one that changes nothing. It also goes one tick at
            // a time: GGRS sends inputs that it does not play when the delay rises before a fall has taken effect.
            if wanted_delay != self.delay && input == last && input.repressed == Buttons::NONE {
                self.delay = if wanted_delay > self.delay { self.delay + 1 } else { self.delay - 1 };
                session.set_delay(self.delay);
            }
        }
        self.taken = Some((input, tick));
        input
    }
}
