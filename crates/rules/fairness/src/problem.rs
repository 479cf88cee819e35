//! What makes a fighter unfair.

use std::fmt;

use replay::Scene;

/// These stand for a move in a problem that is about none, as players write them.
pub const BACK_DASH: &str = "44";
pub const JUMP: &str = "8";

#[derive(Clone, PartialEq)]
pub struct Problem {
    /// The input of the move that is most to blame.
    pub move_: &'static str,
    pub fault: Fault,
    /// It shows the problem.
    pub scene: Scene,
}

impl fmt::Debug for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {:?}", self.move_, self.fault)
    }
}

/// A route is the inputs of a combo or a string, in order. Shares are percentages.
#[derive(Clone, Debug, PartialEq)]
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
    /// The distance is in thousandths of a unit.
    TooFarTooSoon {
        distance: i32,
        ticks: i32,
        least: i32,
    },
    SafeAndUnbeatable,
    ThrowLoop,
    /// Whoever has the lead can repeat it until time is up.
    CannotBeCaught,
    Stalls {
        ticks: u32,
        most: u32,
    },
    TooSwift,
    TooQuick,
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
            &Self::TooFarTooSoon { distance, ticks, least } => {
                text::unfair_outreach(f64::from(distance) / 1000.0, ticks, least).fmt(out)
            }
            Self::SafeAndUnbeatable => text::unfair_safe_and_unbeatable().fmt(out),
            Self::ThrowLoop => text::unfair_throw_loop().fmt(out),
            Self::CannotBeCaught => text::unfair_cannot_be_caught().fmt(out),
            Self::Stalls { ticks, most } => text::unfair_stalls(ticks, most).fmt(out),
            Self::TooQuick => text::unfair_too_quick().fmt(out),
            Self::TooSwift => text::unfair_too_swift().fmt(out),
            Self::WinsAlone { share } => text::unfair_wins_alone(share).fmt(out),
            Self::WinsTooOften { share, most } => text::unfair_too_strong(share, most).fmt(out),
            Self::WinsTooRarely { share, least } => text::unfair_too_weak(share, least).fmt(out),
            Self::OutOfBudget => text::unfair_out_of_budget().fmt(out),
        }
    }
}
