//! Main Event on screen. Its HUD is downloaded with that game, and its picture, the [`look`], after it.

pub mod look;
pub mod roster;
pub mod stages;

mod band;
mod drama;

use feedback::Music;
use look::{LOOK, Picture};
use render::Frame;
use sim::main_event::MainEvent;
use sim::{Phase, Side, State};

use super::view::{Blank, Caption, GameView};
use crate::figure::actor::Actor;
use crate::figure::imported::Fit;
use crate::hud::Hud;
use crate::scene::Moment;

pub trait Views: Sync {
    fn new_view(&self) -> Box<dyn GameView>;
}

struct Downloaded;

impl Views for Downloaded {
    fn new_view(&self) -> Box<dyn GameView> {
        Box::new(View { picture: LOOK.get().ok().map(|it| it.new_picture()) })
    }
}

parts::slot! {
    pub static VIEWS: dyn Views = Downloaded, in MainEvent;
    pub fn register();
}

struct View {
    /// `None` while it is still on its way.
    picture: Option<Box<dyn Picture>>,
}

impl GameView for View {
    fn actor(&self, moment: &Moment, side: Side) -> Actor {
        let parts = self.picture.as_ref().zip(MainEvent::of(moment.state));
        parts.map_or(Actor::default(), |(picture, rules)| picture.actor(moment, rules, side))
    }

    fn fit(&self) -> Fit {
        look::FIT
    }

    fn advance(&mut self, moment: &Moment, seconds: f32) {
        if let Some((picture, rules)) = self.picture.as_mut().zip(MainEvent::of(moment.state)) {
            picture.advance(moment, rules, seconds);
        }
    }

    fn draw(&self, moment: &Moment, actors: &[Actor; 2], frame: &mut Frame) {
        match self.picture.as_ref().zip(MainEvent::of(moment.state)) {
            Some((picture, rules)) => picture.draw(moment, rules, actors, frame),
            None => Blank.draw(moment, actors, frame),
        }
    }

    fn draw_ranges(&self, moment: &Moment, frame: &mut Frame) {
        if let Some((picture, rules)) = self.picture.as_ref().zip(MainEvent::of(moment.state)) {
            picture.draw_boxes(rules, frame);
        }
    }

    fn show_hud(&self, moment: &Moment, caption: &Caption, hud: &mut Hud) {
        let Some(rules) = MainEvent::of(moment.state) else { return };
        match moment.state.arena.phase {
            Phase::Select => roster::show_choices(moment, rules, caption, hud),
            _ => band::show(moment, rules, caption, hud),
        }
    }

    fn pace(&self, state: &State) -> f32 {
        MainEvent::of(state).map_or(1.0, |rules| drama::pace(rules, &state.arena))
    }

    fn music(&self, state: &State) -> Music {
        Music::Stage(MainEvent::of(state).map_or(0, |rules| stages::ALL[stages::of(rules)].1))
    }
}
