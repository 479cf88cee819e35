//! What training shows beside the fight: damage and input history.

use sim::{Buttons, EventKind, Events, Fx, Input, Side, Ticks, secs};

/// A hit that comes within this time of the last adds to its combo.
pub const COMBO_GAP: Ticks = secs(1.0);
pub const HISTORY_LENGTH: usize = 12;

/// What the person has done to the dummy. It stays until the next hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub last_hit: Fx,
    pub combo_hits: u32,
    pub combo_total: Fx,
    combo_left: Ticks,
}

impl Damage {
    pub(crate) fn note(&mut self, events: &Events) {
        for kind in events.kinds() {
            if let EventKind::Hit(hit) = kind
                && hit.attacker == Side::P1
            {
                let so_far = if self.combo_left.is_running() { *self } else { Self::default() };
                let (combo_hits, combo_total) = (so_far.combo_hits + 1, so_far.combo_total + hit.amount);
                *self = Self { last_hit: hit.amount, combo_hits, combo_total, combo_left: Ticks(COMBO_GAP.0 + 1) };
            }
        }
        self.combo_left.count_down();
    }
}

/// One line of the input history: these buttons, perhaps none, for this long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub buttons: Buttons,
    pub ticks: Ticks,
}

#[derive(Default)]
pub(crate) struct History {
    newest_first: [Held; HISTORY_LENGTH],
    length: usize,
}

impl History {
    pub fn note(&mut self, input: Input) {
        if self.length == 0 || input.held != self.newest_first[0].buttons || input.repressed != Buttons::NONE {
            self.newest_first.copy_within(..HISTORY_LENGTH - 1, 1);
            self.newest_first[0] = Held { buttons: input.held, ticks: Ticks::ZERO };
            self.length = HISTORY_LENGTH.min(self.length + 1);
        }
        self.newest_first[0].ticks.count_up();
    }

    pub fn lines(&self) -> &[Held] {
        &self.newest_first[..self.length]
    }
}
