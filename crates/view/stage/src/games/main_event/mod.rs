//! Main Event on screen. It is downloaded with that game.

pub mod acting;
pub mod bodies;
pub mod portraits;
pub mod roster;

mod band;
mod boxes;
mod camera;
mod drama;
mod energy;
mod fighters;
mod places;

use feedback::Music;
use glam::{Vec3, vec3};
use crate::hud::Hud;
use render::Frame;
use sim::main_event::MainEvent;
use sim::main_event::commands::{HEAVY, LIGHT, SPECIAL};
use sim::{Buttons, Phase, Side, State, on_use};

use super::view::{Caption, GameView, Poster};
use crate::figure::actor::Actor;
use crate::figure::imported::Fit;
use crate::scene::Moment;

/// The height to which the boxes are made.
pub const FIT: Fit = Fit { size: 2.25, cut_out_lean: 0.0, matches_boxes: true };

type NewView = fn() -> Box<dyn GameView>;

on_use! {
    fn new_view() -> NewView = || Box::<View>::default();
    pub fn install();
}

/// `None` until the game has been downloaded.
pub fn view() -> Option<Box<dyn GameView>> {
    new_view().map(|new| new())
}

/// A place in the rules' thousandths.
fn point(x: i32, y: i32) -> Vec3 {
    vec3(x as f32, y as f32, 0.0) / 1000.0
}

#[derive(Default)]
struct View {
    camera: camera::FightCamera,
}

impl GameView for View {
    fn actor(&self, moment: &Moment, side: Side) -> Actor {
        MainEvent::of(moment.state).map_or(Actor::default(), |rules| acting::in_match(moment, rules, side))
    }

    fn fit(&self) -> Fit {
        FIT
    }

    fn advance(&mut self, moment: &Moment, seconds: f32) {
        self.camera.follow(moment, seconds);
    }

    fn draw(&self, moment: &Moment, actors: &[Actor; 2], frame: &mut Frame) {
        let Some(rules) = MainEvent::of(moment.state) else { return };
        frame.camera = self.camera.view(moment);
        places::of(rules).draw(Side::BOTH.map(|side| moment.feet(side)), moment.feedback.reduced_motion, frame);
        self.camera.dim(&mut frame.atmosphere);
        for side in Side::BOTH {
            fighters::draw(moment, rules, side, &actors[side], frame);
            energy::draw(moment, rules, side, frame);
        }
    }

    fn draw_ranges(&self, moment: &Moment, frame: &mut Frame) {
        MainEvent::of(moment.state).into_iter().for_each(|rules| boxes::draw(&rules.fight, frame));
    }

    fn show_hud(&self, moment: &Moment, caption: &Caption, hud: &mut Hud) {
        let Some(rules) = MainEvent::of(moment.state) else { return };
        roster::show_move_lists(rules, hud);
        match moment.state.arena.phase {
            Phase::Select => roster::show_choices(rules, caption, hud),
            _ => band::show(moment, rules, caption, hud),
        }
    }

    fn pace(&self, state: &State) -> f32 {
        MainEvent::of(state).map_or(1.0, |rules| drama::pace(rules, &state.arena))
    }

    fn music(&self, state: &State) -> Music {
        Music::Stage(MainEvent::of(state).map_or(0, places::index_of))
    }

    fn poster(&self) -> Poster {
        const SCRIPT: &[(u8, [Buttons; 2])] = &[
            (1, [LIGHT.with(Buttons::START); 2]),
            (225, [Buttons::RIGHT, Buttons::LEFT]),
            (4, [Buttons::NONE, HEAVY]),
            (17, [SPECIAL.with(Buttons::RIGHT), Buttons::NONE]),
        ];
        Poster { script: SCRIPT, eye: vec3(-1.2, 1.3, 6.2), target: vec3(0.5, 1.25, 0.0) }
    }
}
