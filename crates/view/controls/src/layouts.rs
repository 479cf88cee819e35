//! Gives the pads that the browser leaves unmapped the standard layout, as far as their maker and shape tell it.

use crate::pads::{PadInputs, PadReading};

/// A device as the browser lists it.
#[derive(Clone, Debug, Default)]
pub struct RawPad {
    pub index: u32,
    pub id: String,
    /// The browser has given it the standard mapping.
    pub is_standard: bool,
    pub buttons: Vec<f64>,
    pub axes: Vec<f64>,
}

/// For each of the first twelve standard buttons, the pad's own number. South, East, West and North come first.
type ButtonOrder = [usize; 12];

const ABSENT: usize = usize::MAX;
/// PlayStation pads, and the arcade sticks that copy them.
const PLAYSTATION: ButtonOrder = [1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11];
/// Cheap USB pads and encoders, which number their face buttons clockwise from the top.
const CLOCKWISE: ButtonOrder = [2, 1, 3, 0, 4, 5, 6, 7, 8, 9, 10, 11];
/// Bluetooth pads that follow Android.
const ANDROID: ButtonOrder = [0, 1, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14];
/// An Xbox pad under Linux. Its triggers are axes 2 and 5.
const LINUX_XBOX: ButtonOrder = [0, 1, 2, 3, 4, 5, ABSENT, ABSENT, 6, 7, 9, 10];

/// USB vendor ids: Sony, Hori, Qanba, Mad Catz, Logitech, Razer, Brook, PDP; DragonRise and two like it; 8BitDo.
const MAKERS: [(&[u16], ButtonOrder); 3] = [
    (&[0x054c, 0x0f0d, 0x2c22, 0x0738, 0x046d, 0x1532, 0x0c12, 0x0e6f], PLAYSTATION),
    (&[0x0079, 0x0810, 0x081f], CLOCKWISE),
    (&[0x2dc8], ANDROID),
];

/// The standard d-pad is buttons 12 to 15: up, down, left and right.
const D_PAD: usize = 12;
const HAT_AXIS: usize = 9;

impl RawPad {
    /// `None` for a device that nobody could play with, such as a headset's buttons.
    /// With `keeps_numbers`, only the d-pad is mapped, and the other buttons keep the pad's own numbers.
    pub fn read(&self, keeps_numbers: bool) -> Option<PadReading> {
        if self.axes.is_empty() && self.buttons.len() < D_PAD {
            return None;
        }
        let (mut buttons, mut axes) = (self.buttons.clone(), self.axes.clone());
        if !self.is_standard {
            buttons.resize(buttons.len().max(D_PAD + 4), 0.0);
            if let Some(order) = self.button_order().filter(|_| !keeps_numbers) {
                self.reorder(order, &mut buttons, &mut axes);
            }
            if let Some([right, down]) = self.d_pad() {
                for (button, push) in buttons[D_PAD..].iter_mut().zip([-down, down, -right, right]) {
                    *button = button.max(push);
                }
            }
            if axes.len() == HAT_AXIS + 1 && !keeps_numbers {
                axes.pop();
            }
        }
        let inputs = PadInputs::read(buttons.into_iter(), axes.into_iter());
        Some(PadReading { index: self.index, model: self.id.clone(), is_standard: self.is_standard, inputs })
    }

    fn button_order(&self) -> Option<ButtonOrder> {
        let by_maker = || MAKERS.iter().find(|(ids, _)| vendor_of(&self.id).is_some_and(|id| ids.contains(&id)));
        if (self.buttons.len(), self.axes.len()) == (11, 8) { Some(LINUX_XBOX) } else { by_maker().map(|it| it.1) }
    }

    fn reorder(&self, order: ButtonOrder, buttons: &mut [f64], axes: &mut [f64]) {
        buttons[..D_PAD + 4].fill(0.0);
        for (button, own) in buttons.iter_mut().zip(order) {
            *button = self.buttons.get(own).copied().unwrap_or(0.0);
        }
        if order == LINUX_XBOX {
            (buttons[6], buttons[7]) = (axes[2], axes[5]);
            axes[2..].fill(0.0);
            axes[2..4].copy_from_slice(&self.axes[3..5]);
        }
    }

    /// How far the d-pad is pushed right and down, where it is reported as axes.
    fn d_pad(&self) -> Option<[f64; 2]> {
        match (self.axes.len(), self.axes.last_chunk()) {
            (10, _) => Some(hat(self.axes[HAT_AXIS])),
            (8, last) => last.copied(),
            // On an unknown pad these could as well be triggers, which rest at one end.
            (5..=7, last) if self.button_order().is_some() => last.copied(),
            _ => None,
        }
    }
}

/// A hat gives -1 for up, and 2/7 more for each eighth of a turn clockwise. Any other value is its rest.
fn hat(value: f64) -> [f64; 2] {
    const WAYS: [[i8; 2]; 8] = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
    let is_at = |eighth: usize| (value + 1.0 - eighth as f64 * 2.0 / 7.0).abs() < 0.1;
    (0..WAYS.len()).find(|&eighth| is_at(eighth)).map_or([0.0; 2], |eighth| WAYS[eighth].map(f64::from))
}

/// Chromium writes `Name (Vendor: 054c Product: 05c4)`, and Firefox `054c-05c4-Name`, or on macOS `54c-5c4-Name`.
pub(crate) fn vendor_of(id: &str) -> Option<u16> {
    let mut words = id.split([' ', '(']).skip_while(|word| *word != "Vendor:");
    let digits = words.nth(1).or_else(|| Some(id.split_once('-')?.0))?;
    digits.chars().try_fold(0u16, |number, digit| Some(number.checked_mul(16)? + digit.to_digit(16)? as u16))
}
