//! Finds a model's humanoid skeleton, or fits one inside it. It runs in the importer's worker, and not in the page.
#![forbid(unsafe_code)]

mod correcting;
mod fit;
mod matching;
mod measure;
mod refining;
mod skeleton;
mod volume;
mod weights;

pub use correcting::{Corrections, Outline, OutlineJoint, correct};
pub use fit::{FitHints, PlacedJoint, append_bones, fit};
pub use matching::{match_bones, upright};
pub use measure::measure;
pub use refining::refine;
