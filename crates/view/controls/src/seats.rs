//! Whose pad is whose. A pad takes a seat when somebody presses something on it.

use sim::Side;

use crate::layouts::vendor_of;
use crate::pads::{PadInputs, PadReading};
use crate::source::PAD_BUTTONS;

const BUTTONS: u64 = (1 << PAD_BUTTONS) - 1;
const LEFT_STICK: u64 = 0b1111 << PAD_BUTTONS;
/// A driver's copy of a pad repeats its presses within this many readings.
const ECHO_WITHIN: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadChanges {
    /// What went down on any pad.
    pub pressed: PadInputs,
    /// Whether anything went down or came up.
    pub moved: bool,
    pub unplugged: bool,
}

struct SeatedPad {
    pad: PadReading,
    connected: bool,
    /// Held since before the game last let go of everything.
    ignored: u64,
    readings_since_press: u8,
}

/// A seat waits for a pad that has been unplugged.
#[derive(Default)]
pub struct Pads {
    seats: [Option<SeatedPad>; 2],
    /// The last reading of each pad that has no seat.
    unseated: Vec<PadReading>,
    /// Whether somebody is playing each side on its keys.
    keys_in_use: [bool; 2],
}

impl Pads {
    pub fn update(&mut self, readings: &[PadReading]) -> PadChanges {
        let mut changes = PadChanges::default();
        for seat in self.seats.iter_mut().flatten() {
            match readings.iter().find(|reading| is_same_pad(reading, &seat.pad)) {
                Some(reading) => seat.take(reading, &mut changes),
                None if seat.connected => {
                    (seat.connected, seat.pad.inputs) = (false, PadInputs::default());
                    (changes.unplugged, changes.moved) = (true, true);
                }
                None => {}
            }
        }
        let unseated = std::mem::take(&mut self.unseated);
        for reading in readings {
            if self.seats.iter().flatten().any(|seat| is_same_pad(reading, &seat.pad)) {
                continue;
            }
            let earlier = unseated.iter().find(|earlier| is_same_pad(earlier, reading));
            // Triggers and pedals may rest at one end, so on first sight only a standard left stick counts as pushed.
            let at_rest = reading.inputs.0 & !BUTTONS & if reading.is_standard { !LEFT_STICK } else { u64::MAX };
            let before = PadInputs(earlier.map_or(at_rest, |earlier| earlier.inputs.0));
            let is_pressed = reading.inputs.0 & !before.0 != 0 && !self.is_echo(reading);
            let returning = self.seat_waiting_for(reading).filter(|_| earlier.is_none());
            let Some(side) = returning.or_else(|| self.free_seat().filter(|_| is_pressed)) else {
                self.unseated.push(reading.clone());
                continue;
            };
            let pad = PadReading { inputs: before, ..reading.clone() };
            let seat = SeatedPad { pad, connected: true, ignored: 0, readings_since_press: u8::MAX };
            self.seats[side].insert(seat).take(reading, &mut changes);
        }
        changes
    }

    /// The browser's index of the pad in a seat.
    pub fn index(&self, side: Side) -> Option<u32> {
        self.seats[side].as_ref().filter(|seat| seat.connected).map(|seat| seat.pad.index)
    }

    pub fn has_keys(&self, side: Side) -> bool {
        self.keys_in_use[side]
    }

    /// Notes that somebody plays `side` on its keys. With `may_move_pad`, a lone pad there goes to the other seat.
    pub(crate) fn claim_with_keys(&mut self, side: Side, may_move_pad: bool) {
        let is_other_free = self.seats[side.other()].is_none() && !self.keys_in_use[side.other()];
        if !std::mem::replace(&mut self.keys_in_use[side], true) && is_other_free && may_move_pad {
            self.seats.swap(0, 1);
        }
    }

    pub(crate) fn forget_keys(&mut self) {
        self.keys_in_use = [false; 2];
    }

    /// Each player goes to the other side. One who plays on the keys moves to that side's keys.
    pub fn swap(&mut self) {
        self.seats.swap(0, 1);
        self.keys_in_use.swap(0, 1);
    }

    /// All that is down on a seat's pad, and the part of that which is not being ignored.
    pub(crate) fn held(&self, side: Side) -> [PadInputs; 2] {
        let (down, ignored) = self.seats[side].as_ref().map_or((0, 0), |seat| (seat.pad.inputs.0, seat.ignored));
        [down, down & !ignored].map(PadInputs)
    }

    /// The button that closes a menu must not also act in the game.
    pub(crate) fn ignore_held(&mut self) {
        self.seats.iter_mut().flatten().for_each(|seat| seat.ignored = seat.pad.inputs.0);
    }

    /// A pad may come back under another index.
    fn seat_waiting_for(&self, reading: &PadReading) -> Option<Side> {
        let waits = |seat: &SeatedPad| !seat.connected && seat.pad.model == reading.model;
        Side::BOTH.into_iter().find(|&side| self.seats[side].as_ref().is_some_and(waits))
    }

    /// Best is a seat that nobody plays on the keys, and then one that no pad is expected back in.
    fn free_seat(&self) -> Option<Side> {
        let free = Side::BOTH.into_iter().filter(|&side| self.index(side).is_none());
        free.min_by_key(|&side| (self.keys_in_use[side], self.seats[side].is_some()))
    }

    /// Some drivers list one pad twice: as itself, and as a pad of another make.
    fn is_echo(&self, reading: &PadReading) -> bool {
        self.seats.iter().flatten().any(|SeatedPad { pad, readings_since_press, .. }| {
            let is_other_make =
                pad.is_standard != reading.is_standard || vendor_of(&pad.model) != vendor_of(&reading.model);
            is_other_make && *readings_since_press < ECHO_WITHIN
        })
    }
}

impl SeatedPad {
    fn take(&mut self, reading: &PadReading, changes: &mut PadChanges) {
        let (now, before) = (reading.inputs.0, self.pad.inputs.0);
        changes.pressed.0 |= now & !before;
        changes.moved |= now != before;
        self.readings_since_press = if now & !before == 0 { self.readings_since_press.saturating_add(1) } else { 0 };
        (self.connected, self.ignored, self.pad.inputs) = (true, self.ignored & now, reading.inputs);
    }
}

fn is_same_pad(one: &PadReading, other: &PadReading) -> bool {
    one.index == other.index && one.model == other.model
}
