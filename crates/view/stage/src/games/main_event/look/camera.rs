//! The camera, which stays as close as the two fighters allow.

use feedback::ease::unit;
use glam::{Vec2, Vec3, vec2, vec3};
use render::Camera;
use sim::main_event::{Activity, Fighter, MainEvent, Revision};
use sim::{Phase, Side};

use super::super::drama::{self, Drama};
use crate::figure::actor::approach;
use crate::scene::Moment;

/// Half the view's width and height at a distance of 1, at most.
const LENS: Vec2 = vec2(0.46, 0.24);
const LOOKS_DOWN: f32 = 0.05;
/// How much further back a fighter reaches when it lies flat.
const LYING: f32 = 0.9;
/// Room beside a fighter's middle that is always in frame, and the room that the camera would like.
const LEAST_MARGIN: f32 = 1.35;
const MARGIN: f32 = 1.7;
/// Room below the floor and above a fighter's feet that is always in frame.
const BELOW: f32 = 0.28;
const ABOVE: f32 = 2.7;
/// Half the width and the height that a close-up needs, at a distance of 1.
const CLOSE_SPREAD: Vec2 = vec2(0.25, 0.24);
/// The height to which the camera sees while both fighters are on the floor.
const HEADROOM: f32 = 2.72;

#[derive(Default)]
pub struct FightCamera {
    /// The left edge, the right edge and the top of what is in view.
    edges: Option<Vec3>,
    /// How far it has gone into a close-up, from 0 to 1, and [`close_up`] of that.
    closeness: f32,
    close_up: [Vec3; 2],
}

impl FightCamera {
    pub fn follow(&mut self, moment: &Moment, rules: &MainEvent, seconds: f32) {
        let wanted = wanted_edges(moment);
        self.edges = Some(self.edges.map_or(wanted, |edges| edges.lerp(wanted, approach(7.0, seconds))));

        let drama = drama::of(rules, &moment.state.arena).filter(|_| !moment.feedback.reduced_motion);
        let wanted = drama.and_then(|(drama, side)| close_up(drama, side, moment, rules));
        let share =
            approach(if matches!(drama, Some((Drama::Super | Drama::KnockOut, _))) { 30.0 } else { 9.0 }, seconds);
        if let Some(wanted) = wanted {
            self.close_up =
                [0, 1].map(|it| self.close_up[it].lerp(wanted[it], if self.closeness < 0.02 { 1.0 } else { share }));
        }
        self.closeness += (f32::from(wanted.is_some()) - self.closeness) * share;
    }

    pub fn is_close(&self) -> bool {
        self.closeness > 0.9
    }

    pub fn view(&self, moment: &Moment) -> Camera {
        let (mut camera, [offset, target]) = (self.wide_view(moment), self.close_up);
        // A narrow view steps back, so that the same width is in it.
        let eye = target + offset * (CLOSE_SPREAD / camera.spread).max_element();
        (camera.eye, camera.target) =
            (camera.eye.lerp(eye, self.closeness), camera.target.lerp(target, self.closeness));
        camera
    }

    fn wide_view(&self, moment: &Moment) -> Camera {
        let (eased, least) = (self.edges.unwrap_or_else(|| wanted_edges(moment)), edges(moment, LEAST_MARGIN, 0.0));
        let (left, right, top) = (eased.x.min(least.x), eased.y.max(least.y), eased.z.max(least.z));
        let spread = lens(moment.aspect);
        let distance = (vec2(right - left, top + BELOW) * 0.5 / spread).max_element();
        // Some of what a wide window would show beyond a wall is better spent on the stage.
        let half = spread * distance;
        let furthest = (Revision::CURRENT.tuning().wall as f32 / 1000.0 + MARGIN.max(0.55 * half.x) - half.x).max(0.0);
        let middle = ((left + right) * 0.5).max(-furthest).min(furthest).max(right - half.x).min(left + half.x);
        // Spare height goes mostly above the fighters.
        let spare = half.y - 0.5 * (top + BELOW);
        let target = vec3(middle, 0.5 * (top - BELOW) + 0.3 * spare, 0.0);
        Camera { eye: target + vec3(0.0, LOOKS_DOWN, 1.0) * distance, target, spread, shift: Vec2::ZERO }
    }
}

fn lens(aspect: f32) -> Vec2 {
    let shape = vec2(aspect, 1.0);
    shape * (LENS / shape).min_element()
}

/// A camera that looks straight at a point, and sees at least `half` to each side of it and above it.
pub fn facing(target: Vec3, half: Vec2, aspect: f32) -> Camera {
    let spread = lens(aspect);
    Camera { eye: target + vec3(0.0, 0.02, 1.0) * (half / spread).max_element(), target, spread, shift: Vec2::ZERO }
}

/// The way from the target to the eye, and the target.
fn close_up(drama: Drama, side: Side, moment: &Moment, rules: &MainEvent) -> Option<[Vec3; 2]> {
    let (feet, other) = (moment.feet(side), moment.feet(side.other()));
    let mirror = vec3(rules.fight.fighters[side].ahead() as f32, 1.0, 1.0);
    Some(match drama {
        Drama::Versus => return None,
        Drama::Super => [vec3(1.3, -0.35, 4.2) * mirror, feet + vec3(0.3, 1.45, 0.0) * mirror],
        // Both are in the picture, unless the blow came from afar.
        Drama::KnockOut => {
            let gap = if feet.distance(other) < 3.4 { other - feet } else { Vec3::ZERO };
            [vec3(-0.9, -0.1, 6.0 + 0.4 * gap.length()) * mirror, feet + 0.5 * gap + Vec3::Y * 1.0]
        }
        Drama::Win => [vec3(0.5, -0.1, 6.3) * mirror, feet.with_y(1.36)],
    })
}

fn wanted_edges(moment: &Moment) -> Vec3 {
    match moment.state.arena.phase {
        Phase::Select | Phase::Ready => edges(moment, LEAST_MARGIN, 2.9),
        // An upright window has no width to spare.
        Phase::Playing => edges(moment, if moment.aspect < 1.0 { LEAST_MARGIN } else { MARGIN }, HEADROOM),
        Phase::Over(_) => edges(moment, 2.0, 2.9),
    }
}

/// From upright at 0 to lying at 1.
fn flatness(fighter: &Fighter) -> f32 {
    match fighter.activity {
        Activity::Launched => unit(f32::from(fighter.tick) / 14.0),
        Activity::KnockedDown | Activity::StayingDown => 1.0,
        Activity::Rising | Activity::Rolling => unit(1.0 - f32::from(fighter.tick) / 14.0),
        _ => 0.0,
    }
}

fn edges(moment: &Moment, margin: f32, headroom: f32) -> Vec3 {
    let [one, other] = Side::BOTH.map(|side| moment.feet(side));
    let room = |side: Side| {
        let fighter = MainEvent::of(moment.state).map(|rules| &rules.fight.fighters[side]);
        margin.max(LEAST_MARGIN + LYING * fighter.map_or(0.0, flatness))
    };
    let (left, right) = if one.x < other.x { (Side::P1, Side::P2) } else { (Side::P2, Side::P1) };
    vec3(one.x.min(other.x) - room(left), one.x.max(other.x) + room(right), headroom.max(one.y.max(other.y) + ABOVE))
}
