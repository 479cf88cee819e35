//! The computer as P2, against whatever a test presses as P1.

use bots::pairing::Stage;
use bots::{Bot, Level};
use sim::{EventKind, Events, Input, Phase, Side, State};

pub const STAGES: [Stage; 2] = [Stage::AnyAliens, Stage::Duel];

#[derive(Clone)]
pub struct Scene {
    pub state: State,
    pub bot: Bot,
    pub events: Events,
}

impl Scene {
    pub fn new(stage: Stage, level: Level, seed: u64) -> Self {
        Self { state: stage.start(seed), bot: Bot::new(Side::P2, level, seed), events: Events::default() }
    }

    /// Runs one tick, and gives the computer's input.
    pub fn tick(&mut self, p1: Input) -> Input {
        let p2 = self.bot.input(&self.state);
        self.state.step([p1, p2], &mut self.events);
        p2
    }

    pub fn is_playing(&self) -> bool {
        self.state.arena.phase == Phase::Playing
    }

    pub fn saw(&self, wanted: impl Fn(EventKind) -> bool) -> bool {
        self.events.kinds().any(wanted)
    }
}
