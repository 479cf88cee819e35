//! The player's best in each game.

use inspect::Value;
use sim::Game;

use super::store::Store;

const RECORD: &str = "scores";

pub struct Scores([u32; Game::ALL.len()]);

impl Scores {
    pub fn load(store: &dyn Store) -> Self {
        let record = store.read(RECORD);
        Self(Game::ALL.map(|game| {
            let stored = record.get(game.description().best.key()).as_number();
            stored.filter(|&best| f64::from(best as u32) == best).unwrap_or(0.0) as u32
        }))
    }

    pub fn best(&self, game: Game) -> u32 {
        self.0[game as usize]
    }

    /// Keeps `points` if they beat the best, also one that another tab has set meanwhile.
    pub fn offer(&mut self, game: Game, points: u32, store: &dyn Store) {
        let best = self.best(game).max(Self::load(store).best(game));
        if points > best {
            store.write(RECORD, game.description().best.key(), &Value::Number(points.into()));
        }
        self.0[game as usize] = best.max(points);
    }
}
