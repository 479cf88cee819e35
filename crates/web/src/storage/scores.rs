//! The player's bests.

use sim::Game;

use super::Record;
use crate::dom;

const RECORD: Record = Record("ringside.scores");

pub struct Scores {
    /// In Trump vs Biden.
    pub best_score: Best,
    best_runs: [Best; 2],
}

impl Scores {
    pub fn load() -> Self {
        Self {
            best_score: Best::load("trump-vs-biden"),
            best_runs: ["alien-fighter-arcade", "model-duel-arcade"].map(Best::load),
        }
    }

    /// The points of a duel's best arcade run.
    pub fn best_run(&mut self, game: Game) -> &mut Best {
        &mut self.best_runs[usize::from(game == Game::ModelDuel)]
    }
}

pub struct Best {
    field: &'static str,
    pub value: u32,
}

impl Best {
    fn load(field: &'static str) -> Self {
        let stored = dom::get(&RECORD.read(), field).as_f64().filter(|&value| f64::from(value as u32) == value);
        Self { field, value: stored.unwrap_or(0.0) as u32 }
    }

    /// Keeps `value` if it beats the best, also one that another tab has set meanwhile.
    pub fn offer(&mut self, value: u32) {
        self.value = self.value.max(Self::load(self.field).value);
        if value > self.value {
            self.value = value;
            RECORD.write(self.field, &value.into());
        }
    }
}
