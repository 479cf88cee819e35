//! Finds the figure in a picture, and makes a jointed body of it. `docs/create/pictures.md` describes the method.
#![forbid(unsafe_code)]

mod body;
mod cut;
mod grid;
mod mask;
mod polygon;
mod puppet;
pub mod skin;
mod view;

pub use body::{Body, Surface};
pub use cut::{Cut, Mends, Stroke, cut};
pub use puppet::puppet;
pub use view::{Area, scaled_down};

/// Why the player should look at the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// The whole picture is used.
    NoFigure,
    SeveralFigures,
    /// The figure may be joined to something else, or be cut off.
    UnclearEdge,
    /// It moves as one piece.
    NoLimbs,
    /// They were placed by usual proportions, or left out.
    HiddenLimbs,
}
