//! A room's link, as text and as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use stage::hud::Hud;

/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Invitation {
    link: String,
    /// The code's dark modules as an SVG path, and its side with the border.
    squares: String,
    side: i32,
}

impl Invitation {
    pub fn to(link: String) -> Self {
        let (mut squares, mut side) = (String::new(), 0);
        if let Ok(code) = QrCode::encode_text(&link, QrCodeEcc::Low) {
            side = code.size();
            for (x, y) in (0..side * side).map(|at| (at % side, at / side)).filter(|&(x, y)| code.get_module(x, y)) {
                write!(squares, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok();
            }
        }
        Self { link, squares, side: side + 2 * QUIET_ZONE }
    }

    pub fn show(&self, hud: &mut Hud) {
        hud.value("#room-link", 0, &self.link);
        hud.attribute("#room-code", 0, "viewBox", format_args!("0 0 {0} {0}", self.side));
        hud.attribute("#room-code path", 0, "d", &self.squares);
    }
}
