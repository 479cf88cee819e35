//! Each game's scene and HUD. A new game is one module here and one line in [`view_of`].

mod alien_fighter;
mod model_duel;
mod trump_vs_biden;

use glam::Vec3;
use render::Frame;
use sim::{Buttons, EventKind, Game, Side};

use crate::figure::actor::{Actor, Direction};
use crate::hud::Hud;
use crate::scene::Moment;

pub trait GameView {
    /// What a fighter should be doing now.
    fn direct(&self, moment: &Moment, side: Side) -> Direction;

    /// Sets off the gestures that an event calls for.
    fn react(&self, event: EventKind, actors: &mut [Actor; 2]);

    /// Lets game time pass, for a view that remembers something between frames.
    fn advance(&mut self, _moment: &Moment, _seconds: f32) {}

    /// Sets the camera and the atmosphere, and adds the stage and both fighters.
    fn draw(&self, moment: &Moment, actors: &[Actor; 2], frame: &mut Frame);

    /// Marks what can hit and be hit, from the rules' own values.
    fn draw_ranges(&self, _moment: &Moment, _frame: &mut Frame) {}

    fn show_hud(&self, moment: &Moment, hud: &mut Hud);

    fn poster(&self) -> Poster;
}

/// The picture on a game's card at home: a scene that is really played, and where it is seen from.
pub struct Poster {
    /// For how many ticks each pair of buttons is held.
    pub script: &'static [(u8, [Buttons; 2])],
    pub eye: Vec3,
    pub target: Vec3,
}

pub fn view_of(game: Game) -> Box<dyn GameView> {
    match game {
        Game::AlienFighter => Box::<alien_fighter::View>::default(),
        Game::ModelDuel => Box::new(model_duel::View),
        Game::TrumpVsBiden => Box::new(trump_vs_biden::View),
    }
}
