//! Gamepads: what counts as pressed.

use crate::Source;
use crate::source::{PAD_AXES, PAD_BUTTONS};

const DEAD_ZONE: f64 = 0.4;
/// A pad without the standard mapping can report its d-pad as an axis that rests far beyond 1.
const AXIS_END: f64 = 1.1;
const TRIGGER_POINT: f64 = 0.5;

/// A set of buttons and axis ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadInputs(pub(crate) u64);

impl PadInputs {
    /// From the buttons' values (0 to 1) and the axes' (-1 to 1).
    pub fn read(buttons: impl Iterator<Item = f64>, axes: impl Iterator<Item = f64>) -> Self {
        let mut bits = 0;
        for (index, value) in (0..PAD_BUTTONS).zip(buttons) {
            bits |= bit_of(&Source::Button(index)) * u64::from(value > TRIGGER_POINT);
        }
        for (index, value) in (0..PAD_AXES).zip(axes) {
            bits |= bit_of(&Source::Axis(index, value > 0.0)) * u64::from((DEAD_ZONE..AXIS_END).contains(&value.abs()));
        }
        Self(bits)
    }

    pub fn has(self, source: &Source) -> bool {
        self.0 & bit_of(source) != 0
    }

    pub fn first(self) -> Option<Source> {
        let bit = (self.0 != 0).then_some(self.0.trailing_zeros() as u8)?;
        Some(bit.checked_sub(PAD_BUTTONS).map_or(Source::Button(bit), |end| Source::Axis(end / 2, end % 2 == 1)))
    }
}

fn bit_of(source: &Source) -> u64 {
    match *source {
        Source::Key(_) => 0,
        Source::Button(index) => 1 << index,
        Source::Axis(index, positive) => 1 << (PAD_BUTTONS + index * 2 + u8::from(positive)),
    }
}

/// One connected pad, in the standard layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadReading {
    pub index: u32,
    /// The make and model; two pads can have the same.
    pub model: String,
    /// The browser has given it the standard mapping.
    pub is_standard: bool,
    pub inputs: PadInputs,
}
