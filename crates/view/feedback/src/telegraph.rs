//! The warning that shows through a wind-up.

use sim::Threat;

use crate::ease::swing;

const SWELL: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    pub threat: Threat,
    pub(crate) age: f32,
}

impl Telegraph {
    pub const OUTLINE: f32 = 0.8;

    /// The size of the `!` over the attacker's head.
    pub fn mark_scale(&self) -> f32 {
        1.0 + SWELL * swing(self.age, 0.4)
    }

    /// The size of the shape on the floor; 1 is the attack's true range.
    pub fn floor_scale(&self) -> f32 {
        1.0 + SWELL * swing(self.age, 0.5)
    }

    pub fn floor_fill(&self) -> f32 {
        0.2 + 0.2 * swing(self.age, 0.5)
    }
}
