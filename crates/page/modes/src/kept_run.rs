//! An arcade run as it is stored, so that a reload goes on from its present match.

use sim::{Side, State};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptRun {
    /// It decides the order of the opponents.
    pub seed: u64,
    pub fighter: String,
    pub color: u32,
    pub difficulty: u32,
    pub cleared: u32,
    pub points: u32,
    pub continues: u32,
    pub has_lost: bool,
    pub is_patched: bool,
}

impl KeptRun {
    /// With the seed and the player's fighter, and nothing won.
    pub fn begun_in(state: &State) -> Self {
        Self { seed: state.arena.seed, fighter: state.rules.choice_of(Side::P1).into(), ..Self::default() }
    }
}
