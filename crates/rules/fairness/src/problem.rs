//! What makes a fighter unfair.

use std::fmt;

#[derive(Debug, PartialEq)]
pub struct Problem {
    /// The input of the move that is most to blame.
    pub move_: &'static str,
    pub fault: Fault,
}

/// A route is the inputs of a combo or a string, in order. Shares are percentages.
#[derive(Debug, PartialEq)]
pub enum Fault {
    EndlessCombo {
        route: String,
    },
    DamagingCombo {
        route: String,
        share: i32,
        most: i32,
    },
    StringWithoutGap {
        route: String,
    },
    QuickOverhead {
        ticks: u8,
        least: u8,
    },
    SafeAndUnbeatable,
    ThrowLoop,
    WinsAlone {
        share: u32,
    },
    WinsTooOften {
        share: u32,
        most: u32,
    },
    WinsTooRarely {
        share: u32,
        least: u32,
    },
    /// The search has proved nothing.
    OutOfBudget,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::EndlessCombo { route } => text::unfair_endless_combo(route).fmt(out),
            Self::DamagingCombo { route, share, most } => text::unfair_damage(route, share, most).fmt(out),
            Self::StringWithoutGap { route } => text::unfair_no_gap(route).fmt(out),
            Self::QuickOverhead { ticks, least } => text::unfair_quick_overhead(ticks, least).fmt(out),
            Self::SafeAndUnbeatable => text::unfair_safe_and_unbeatable().fmt(out),
            Self::ThrowLoop => text::unfair_throw_loop().fmt(out),
            Self::WinsAlone { share } => text::unfair_wins_alone(share).fmt(out),
            Self::WinsTooOften { share, most } => text::unfair_too_strong(share, most).fmt(out),
            Self::WinsTooRarely { share, least } => text::unfair_too_weak(share, least).fmt(out),
            Self::OutOfBudget => text::unfair_out_of_budget().fmt(out),
        }
    }
}
