//! Main Event on screen. It is downloaded with that game.

pub mod acting;
pub mod bodies;
pub mod roster;

mod band;
mod boxes;
mod camera;
mod drama;
mod energy;
mod fighters;
mod portraits;
pub mod stages;

use crate::hud::Hud;
use feedback::Music;
use glam::{Vec3, vec3};
use render::Frame;
use sim::main_event::commands::{HEAVY, LIGHT, SPECIAL};
use sim::main_event::{FighterId, MainEvent};
use sim::{Buttons, Phase, Side, State};

use super::view::{Caption, GameView, Poster};
use crate::figure::actor::Actor;
use crate::figure::imported::Fit;
use crate::scene::Moment;

/// The height to which the boxes are made.
pub const FIT: Fit = Fit { size: 2.25, cut_out_lean: 0.0, matches_boxes: true };

pub trait Views: Sync {
    fn new_view(&self) -> Box<dyn GameView>;
    /// Fills `frame` with the square picture for a fighter's card.
    fn compose_portrait(&self, id: FighterId, frame: &mut Frame);
}

struct Downloaded;

impl Views for Downloaded {
    fn new_view(&self) -> Box<dyn GameView> {
        Box::<View>::default()
    }

    fn compose_portrait(&self, id: FighterId, frame: &mut Frame) {
        portraits::compose(id, frame);
    }
}

parts::slot! {
    pub static VIEWS: dyn Views = Downloaded, in MainEvent;
    pub fn register();
}

/// A place in the rules' thousandths.
fn point(x: i32, y: i32) -> Vec3 {
    vec3(x as f32, y as f32, 0.0) / 1000.0
}

#[derive(Default)]
struct View {
    camera: camera::FightCamera,
    /// Those whose moves the move list holds.
    listed: std::cell::Cell<Option<[FighterId; 2]>>,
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
        stages::of(rules).draw(Side::BOTH.map(|side| moment.feet(side)), moment.feedback.reduced_motion, frame);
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
        let ids = rules.choices.map(|choice| choice.id);
        if self.listed.replace(Some(ids)) != Some(ids) {
            roster::show_move_lists(ids, hud);
        }
        match moment.state.arena.phase {
            Phase::Select => roster::show_choices(rules, caption, hud),
            _ => band::show(moment, rules, caption, hud),
        }
    }

    fn pace(&self, state: &State) -> f32 {
        MainEvent::of(state).map_or(1.0, |rules| drama::pace(rules, &state.arena))
    }

    fn music(&self, state: &State) -> Music {
        Music::Stage(MainEvent::of(state).map_or(0, |rules| stages::of(rules).music))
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
