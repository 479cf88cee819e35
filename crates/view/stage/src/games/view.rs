//! What each game's view provides.

use crate::hud::Hud;
use feedback::Music;
use glam::{Vec2, Vec3};
use render::{Camera, Frame};
use sim::{Buttons, Side, State};

use crate::figure::actor::Actor;
use crate::figure::imported::Fit;
use crate::scene::Moment;

pub trait GameView {
    /// What a fighter is doing, read from the state alone.
    fn actor(&self, moment: &Moment, side: Side) -> Actor;

    /// How large imported characters are, and how cut-outs lean.
    fn fit(&self) -> Fit {
        Fit { size: 2.5, cut_out_lean: 0.0, matches_boxes: false }
    }

    /// Lets game time pass, for a view that remembers something between frames.
    fn advance(&mut self, _moment: &Moment, _seconds: f32) {}

    /// Sets the camera and the atmosphere, and adds the stage and both fighters.
    fn draw(&self, moment: &Moment, actors: &[Actor; 2], frame: &mut Frame);

    /// Marks what can hit and be hit, from the rules' own values.
    fn draw_ranges(&self, _moment: &Moment, _frame: &mut Frame) {}

    fn show_hud(&self, moment: &Moment, caption: &Caption, hud: &mut Hud);

    /// `None` for a game that has no card at home.
    fn poster(&self) -> Option<Poster> {
        None
    }

    /// The share of the usual speed at which a local game is shown.
    fn pace(&self, _state: &State) -> f32 {
        1.0
    }

    /// What plays during a round.
    fn music(&self, _state: &State) -> Music {
        Music::Gameplay
    }
}

/// The picture on a game's card at home: a scene that is really played, and where it is seen from.
pub struct Poster {
    /// For how many ticks each pair of buttons is held.
    pub script: &'static [(u8, [Buttons; 2])],
    pub eye: Vec3,
    pub target: Vec3,
}

/// What a game's HUD shows that is not in its state.
#[derive(Clone, Copy, Default)]
pub struct Caption<'a> {
    pub best_score: u32,
    pub next_round: NextRound,
    /// Who plays each side, where that is worth saying.
    pub names: [&'a str; 2],
    /// The rounds that each side has won in an online match, for a game whose rules do not count them.
    pub wins: Option<[u32; 2]>,
}

/// What the Rematch control leads to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum NextRound {
    #[default]
    Rematch,
    NextFight,
    NewRun,
    Continue,
    Nothing,
}

impl NextRound {
    /// For its button.
    pub fn label(self) -> &'static str {
        match self {
            Self::Rematch => text::next_rematch(),
            Self::NextFight => text::next_fight(),
            Self::NewRun => text::next_new_run(),
            Self::Continue => text::next_continue(),
            Self::Nothing => "",
        }
    }
}

impl Caption<'_> {
    /// The words that name a winner who is a known person.
    pub fn win_of(&self, side: Side) -> Option<String> {
        match self.names[side] {
            "" => None,
            name if name == text::you() => Some(text::result_you_win().into()),
            name => Some(text::result_wins(name).to_string()),
        }
    }
}

/// Stands in for the view of a game that has still to be downloaded.
pub struct Blank;

impl GameView for Blank {
    fn actor(&self, _: &Moment, _: Side) -> Actor {
        Actor::default()
    }

    fn draw(&self, _: &Moment, _: &[Actor; 2], frame: &mut Frame) {
        frame.camera = Camera { eye: Vec3::Z, spread: Vec2::ONE, ..Camera::default() };
    }

    fn show_hud(&self, _: &Moment, _: &Caption, _: &mut Hud) {}
}
