//! Main Event's picture: its fighters, stages and effects, as a cartoon. Player select does not wait for its download.

pub mod acting;
pub mod face;
pub mod figure;

mod boxes;
mod camera;
mod cards;
mod energy;
mod fighters;
mod motifs;
mod particles;
mod scenery;
mod shows;

use glam::{Vec3, vec3};
use render::Frame;
use render::cartoon::Cartoon;
use sim::main_event::look::Colors;
use sim::main_event::{Fighter, FighterId, MainEvent};
use sim::{Outcome, Phase, Side};

use super::drama::{self, Drama};
use super::stages;
use crate::figure::actor::{Actor, approach};
use crate::figure::imported::{Fit, ImportedFigure};
use crate::scene::Moment;

/// The height to which the boxes are made.
pub const FIT: Fit = Fit { size: 2.25, cut_out_lean: 0.0, matches_boxes: true };

pub trait Look: Sync {
    fn new_picture(&self) -> Box<dyn Picture>;
    /// The middles of a fighter's own hands and then its feet.
    fn limbs(&self, fighter: &Fighter) -> [Vec3; 4];
    /// Fills `frame` with a square picture of a fighter's head, or that of the character who stands in for it.
    fn compose_portrait(
        &self,
        sitter: Sitter,
        imported: Option<&mut (dyn ImportedFigure + 'static)>,
        frame: &mut Frame,
    );
}

#[derive(Clone, Copy, PartialEq)]
pub struct Sitter {
    pub id: FighterId,
    pub colors: Colors,
    /// It looks the way that this side starts.
    pub side: Side,
}

pub trait Picture {
    fn actor(&self, moment: &Moment, rules: &MainEvent, side: Side) -> Actor;
    fn advance(&mut self, moment: &Moment, rules: &MainEvent, seconds: f32);
    fn draw(&self, moment: &Moment, rules: &MainEvent, actors: &[Actor; 2], frame: &mut Frame);
    fn draw_boxes(&self, rules: &MainEvent, frame: &mut Frame);
}

struct Downloaded;

impl Look for Downloaded {
    fn new_picture(&self) -> Box<dyn Picture> {
        Box::<Scene>::default()
    }

    fn limbs(&self, fighter: &Fighter) -> [Vec3; 4] {
        let figure =
            figure::Figure::new(fighter, &acting::fighting(fighter, 0, 0.0, 0.0), point(fighter.x, fighter.y), 1.0);
        std::array::from_fn(|limb| figure.end_of(limb))
    }

    fn compose_portrait(
        &self,
        sitter: Sitter,
        imported: Option<&mut (dyn ImportedFigure + 'static)>,
        frame: &mut Frame,
    ) {
        cards::compose_portrait(sitter, imported, frame);
    }
}

parts::slot! {
    pub static LOOK: dyn Look = Downloaded, in Look;
    pub fn register();
}

/// A place in the rules' thousandths.
fn point(x: i32, y: i32) -> Vec3 {
    vec3(x as f32, y as f32, 0.0) / 1000.0
}

/// A number from 0 to 1 for each index, evenly spread. Each of three `kinds` gives another.
fn scatter(index: u16, kind: usize) -> f32 {
    ([0.819_173, 0.671_044, 0.549_7][kind] * f32::from(index + 1)).fract()
}

#[derive(Default)]
struct Scene {
    camera: camera::FightCamera,
    show: shows::Show,
    trails: [fighters::Trail; 2],
    /// How wild the crowd is, from 0 to 1.
    cheer: f32,
}

impl Picture for Scene {
    fn actor(&self, moment: &Moment, rules: &MainEvent, side: Side) -> Actor {
        acting::in_match(moment, rules, side)
    }

    fn advance(&mut self, moment: &Moment, rules: &MainEvent, seconds: f32) {
        self.camera.follow(moment, rules, seconds);
        self.show.follow(moment, rules);
        Side::BOTH.into_iter().for_each(|side| self.trails[side].follow(&rules.fight.fighters[side], seconds));
        let hits = rules.fight.fighters.iter().map(|it| if it.combo.ended_for < 40 { it.combo.hits } else { 0 }).max();
        let is_decided = rules.fight.fighters.iter().any(|it| it.health == 0);
        let wanted = if is_decided { 1.0 } else { (f32::from(hits.unwrap_or(0).saturating_sub(1)) / 3.0).min(1.0) };
        self.cheer += (wanted - self.cheer) * approach(if wanted > self.cheer { 10.0 } else { 1.5 }, seconds);
    }

    fn draw(&self, moment: &Moment, rules: &MainEvent, actors: &[Actor; 2], frame: &mut Frame) {
        let (arena, is_still) = (&moment.state.arena, moment.feedback.reduced_motion);
        let (time, detail) = (if is_still { 1.0 } else { frame.time }, 1.0 - 1.2 * frame.strain);
        let place = &scenery::PLACES[stages::of(rules)];
        let is_versus = matches!(drama::of(rules, arena), Some((Drama::Versus, _)));
        let is_on_card = is_versus || arena.phase == Phase::Select;
        let turn = moment.framing.and_then(|framing| framing.turn);
        let (camera, spots) = match is_on_card {
            true => cards::staging(is_versus, rules.part_ticks, moment),
            false => {
                let fixed = moment.framing.map(|it| camera::facing(it.middle.extend(0.0), it.half, moment.aspect));
                let camera = fixed.unwrap_or_else(|| self.camera.view(moment));
                (camera, Side::BOTH.map(|side| moment.drawn_feet(side, &camera)))
            }
        };
        frame.camera = camera;
        let backdrop = &mut Cartoon::begin(frame).backdrop;
        if is_on_card {
            cards::draw_backdrop(rules, spots, time, backdrop);
        } else if let Some(framing) = moment.framing {
            cards::draw_showroom(rules, framing, time, backdrop);
        } else {
            if !self.show.hides_stage() {
                place.draw(&moment.as_shown(camera), [time, detail, self.cheer * f32::from(!is_still)], backdrop);
            }
            self.show.draw(rules, &camera, time, backdrop);
        }
        // The result's picture is the winner's alone.
        let has_lost = |side: Side| arena.phase == Phase::Over(Outcome::Winner(side.other())) && self.camera.is_close();
        for side in Side::BOTH.into_iter().filter(|&side| !has_lost(side) && (side == Side::P1 || turn.is_none())) {
            let own = &rules.fight.fighters[side];
            let is_choosing = arena.phase == Phase::Select && !rules.choices[side].is_locked;
            let fighter = &if is_choosing { acting::at_select(own, side, arena) } else { *own };
            let drawn = fighters::Drawn {
                side,
                fighter,
                actor: &Actor { yaw: actors[side].yaw + turn.unwrap_or(0.0), ..actors[side] },
                feet: spots[side],
                trail: self.trails[side],
                time,
            };
            drawn.draw(moment, rules, place, frame);
            if !is_on_card {
                energy::draw(moment, rules, side, time, Cartoon::of(frame));
            }
        }
        if !is_on_card {
            particles::draw(moment.feedback.particles(), Cartoon::of(frame));
        }
    }

    fn draw_boxes(&self, rules: &MainEvent, frame: &mut Frame) {
        boxes::draw(&rules.fight, frame);
    }
}
