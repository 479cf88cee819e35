//! A few seconds of Main Event that show a move or a problem. Unlike a replay it can start anywhere, and is never stored.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use sim::main_event::{Fight, FighterId, ROSTER};
use sim::{Intent, Side};

/// It is about P1. P2 is on the roster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub start: Fight,
    pub ticks: Vec<[Intent; 2]>,
}

impl Scene {
    pub fn still(start: Fight) -> Self {
        Self { start, ticks: Vec::new() }
    }

    /// They leave out who P1 is.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.clone().starring(ROSTER[0])).expect("its list has a length")
    }

    pub fn from_bytes(bytes: &[u8], id: FighterId) -> Option<Self> {
        Some(postcard::from_bytes::<Self>(bytes).ok()?.starring(id))
    }

    fn starring(mut self, id: FighterId) -> Self {
        self.start.fighters[Side::P1].id = id;
        self
    }
}
