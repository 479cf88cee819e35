//! Each game's scene and HUD. A new game is one module here and one line in [`view_of`].

mod alien_fighter;
pub mod main_event;
mod model_duel;
mod trump_vs_biden;
mod view;

use sim::Game;
pub use view::{Caption, GameView, NextRound};

use crate::figure::shapes::BuiltIn;

pub fn view_of(game: Game) -> Box<dyn GameView> {
    match game {
        Game::AlienFighter => Box::<alien_fighter::View>::default(),
        Game::ModelDuel => Box::<model_duel::View>::default(),
        Game::TrumpVsBiden => Box::new(trump_vs_biden::View),
        Game::MainEvent => main_event::VIEWS.get().map_or(Box::new(view::Blank), |views| views.new_view()),
    }
}

/// For contact sheets and for the tests of motions.
pub fn built_in_figures() -> Vec<BuiltIn> {
    let aliens = alien_fighter::aliens::figures();
    [&aliens[..], &model_duel::humanoid::figures(), &trump_vs_biden::caricatures::figures()].concat()
}
