//! How an online match begins.

use sim::{ExtraMode, Game, Opponent, State};

/// The state at tick 0, for a game that can be played online.
pub fn opening_state(game: Game, seed: u64) -> Option<State> {
    game.description().has_mode(ExtraMode::Online).then(|| State::against(Opponent::Player, game, seed))
}
