//! The camera, which stays as close as the two fighters allow.

use glam::{Vec2, Vec3, vec2, vec3};
use render::{Atmosphere, Camera};
use sim::main_event::MainEvent;
use sim::main_event::Revision;
use sim::{Phase, Side};

use super::drama::{self, Drama};
use crate::figure::actor::approach;
use crate::scene::Moment;

/// Half the view's width and height at a distance of 1, at most.
const LENS: Vec2 = vec2(0.46, 0.24);
const LOOKS_DOWN: f32 = 0.1;
/// Room beside a fighter's middle that is always in frame, which one who lies flat needs, and the room that the camera would like.
const LEAST_MARGIN: f32 = 1.35;
const MARGIN: f32 = 1.7;
/// Room below the floor and above a fighter's feet that is always in frame.
const BELOW: f32 = 0.45;
const ABOVE: f32 = 2.45;
/// The height to which the camera sees while both fighters are on the floor.
const HEADROOM: f32 = 3.5;

#[derive(Default)]
pub struct FightCamera {
    /// The left edge, the right edge and the top of what is in view.
    edges: Option<Vec3>,
    /// How far it has gone into a close-up, from 0 to 1, and the eye and the target of that.
    closeness: f32,
    close_up: [Vec3; 2],
    /// How far the stage has darkened round a super, from 0 to 1.
    darkness: f32,
}

impl FightCamera {
    pub fn follow(&mut self, moment: &Moment, seconds: f32) {
        let wanted = wanted_edges(moment);
        self.edges = Some(self.edges.map_or(wanted, |edges| edges.lerp(wanted, approach(7.0, seconds))));

        let drama = MainEvent::of(moment.state).and_then(|rules| Some((rules, drama::of(rules, &moment.state.arena)?)));
        let drama = drama.filter(|_| !moment.feedback.reduced_motion);
        let is_super = matches!(drama, Some((_, (Drama::Super, _))));
        let share = approach(if is_super { 40.0 } else { 9.0 }, seconds);
        self.darkness += (f32::from(is_super) - self.darkness) * share;
        if let Some((rules, (drama, side))) = drama {
            let wanted = close_up(drama, moment.feet(side), rules.fight.fighters[side].ahead() as f32);
            self.close_up =
                [0, 1].map(|it| self.close_up[it].lerp(wanted[it], if self.closeness < 0.02 { 1.0 } else { share }));
        }
        self.closeness += (f32::from(drama.is_some()) - self.closeness) * share;
    }

    pub fn dim(&self, atmosphere: &mut Atmosphere) {
        let light = 1.0 - 0.75 * self.darkness;
        (atmosphere.sky, atmosphere.haze) = (atmosphere.sky * light, atmosphere.haze * light);
        atmosphere.fog += 0.25 * self.darkness;
    }

    pub fn view(&self, moment: &Moment) -> Camera {
        let (mut camera, [eye, target]) = (self.wide_view(moment), self.close_up);
        (camera.eye, camera.target) =
            (camera.eye.lerp(eye, self.closeness), camera.target.lerp(target, self.closeness));
        camera
    }

    fn wide_view(&self, moment: &Moment) -> Camera {
        let (eased, least) = (self.edges.unwrap_or_else(|| wanted_edges(moment)), edges(moment, LEAST_MARGIN, 0.0));
        let (left, right, top) = (eased.x.min(least.x), eased.y.max(least.y), eased.z.max(least.z));
        let shape = vec2(moment.aspect, 1.0);
        let spread = shape * (LENS / shape).min_element();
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

/// The eye and the target, for a fighter who faces right if `ahead` is 1.
fn close_up(drama: Drama, feet: Vec3, ahead: f32) -> [Vec3; 2] {
    let (eye, target) = match drama {
        Drama::Entrance => (vec3(2.8, 1.3, 6.2), vec3(0.2, 1.55, 0.0)),
        Drama::Super => (vec3(2.2, 1.1, 4.6), vec3(0.4, 1.35, 0.0)),
        Drama::KnockOut => (vec3(-1.2, 1.0, 6.6), vec3(0.6, 1.1, 0.0)),
        Drama::Win => (vec3(1.4, 1.0, 6.2), vec3(0.0, 1.4, 0.0)),
    };
    [eye, target].map(|offset| feet + offset.with_x(offset.x * ahead))
}

fn wanted_edges(moment: &Moment) -> Vec3 {
    match moment.state.arena.phase {
        Phase::Select | Phase::Ready => edges(moment, LEAST_MARGIN, 2.9),
        Phase::Playing => edges(moment, MARGIN, HEADROOM),
        Phase::Over(_) => edges(moment, 2.0, 2.9),
    }
}

fn edges(moment: &Moment, margin: f32, headroom: f32) -> Vec3 {
    let [one, other] = Side::BOTH.map(|side| moment.feet(side));
    vec3(one.x.min(other.x) - margin, one.x.max(other.x) + margin, headroom.max(one.y.max(other.y) + ABOVE))
}
