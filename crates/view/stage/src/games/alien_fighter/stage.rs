//! The platform in space, and the camera that tracks the fight.

use glam::{Vec2, Vec3, vec2, vec3};
use render::{Atmosphere, Camera, Frame, Material, rgb};
use sim::{Phase, Side};

use crate::figure::actor::approach;
use crate::scene::{Moment, Platform};

const ATMOSPHERE: Atmosphere = Atmosphere {
    sky: rgb(0x030616),
    haze: rgb(0x14_1f_52),
    stars: 0.9,
    fog: 0.03,
    ambient: rgb(0x80_90_b8),
    sun: rgb(0xdc_e2_ea),
    toward_sun: vec3(-0.35, 1.0, 0.55),
    shadow_reach: 13.5,
};

const PLATFORM: Platform = Platform {
    size: vec3(24.0, 0.9, 6.0),
    material: Material { gloss: 0.5, tiles: 2.0, ..Material::matt(rgb(0x2a_4c_8c)) },
    rim: rgb(0x20_e4_ff),
};

/// Half the view's width and height at a distance of 1, at most. A wider lens would stretch the fighters.
const LENS: Vec2 = vec2(0.5, 0.3);
const LOOKS_DOWN: f32 = 0.24;
/// Room beside a fighter's middle that is always in frame, and the room that the camera would like.
const LEAST_MARGIN: f32 = 1.5;
const MARGIN: f32 = 2.6;
const FALLEN_MARGIN: f32 = 3.6;
/// At player select the fighters stand at the very sides, clear of the panel.
const SELECT_MARGIN: f32 = 1.0;
/// Room below the floor and above a fighter's feet that is always in frame.
const BELOW: f32 = 0.7;
const ABOVE: f32 = 3.0;
/// The height of a jump, for which the camera need not move.
const JUMP: f32 = 2.2;

pub fn draw(frame: &mut Frame) {
    frame.atmosphere = ATMOSPHERE;
    PLATFORM.draw(0.6, frame);
}

#[derive(Default)]
pub struct TrackingCamera {
    /// The middle of the view along x, half its width, and the share of a fight's room for jumps and blows that it keeps.
    framing: Option<Vec3>,
}

impl TrackingCamera {
    pub fn follow(&mut self, moment: &Moment, seconds: f32) {
        let wanted = wanted_framing(moment);
        self.framing = Some(self.framing.map_or(wanted, |framing| framing.lerp(wanted, approach(5.0, seconds))));
    }

    pub fn view(&self, moment: &Moment) -> Camera {
        let [middle, half_width, fighting] = self.framing.unwrap_or_else(|| wanted_framing(moment)).to_array();
        let farthest = Side::BOTH.map(|side| (moment.feet(side).x - middle).abs());
        let least_margin = SELECT_MARGIN + (LEAST_MARGIN - SELECT_MARGIN) * fighting;
        let half_width = half_width.max(farthest[0].max(farthest[1]) + least_margin);
        let top = moment.feet(Side::P1).y.max(moment.feet(Side::P2).y).max(JUMP * fighting) + ABOVE;
        let shape = vec2(moment.aspect, 1.0);
        let spread = shape * (LENS / shape).min_element();
        let distance = (vec2(half_width, (top + BELOW) * 0.5) / spread).max_element();
        let target = vec3(middle, (top - BELOW) * 0.5, 0.0);
        Camera { eye: target + vec3(0.0, LOOKS_DOWN, 1.0) * distance, target, spread, shift: Vec2::ZERO }
    }
}

fn wanted_framing(moment: &Moment) -> Vec3 {
    let [one, other] = Side::BOTH.map(|side| moment.feet(side).x);
    let (margin, fighting) = match moment.state.arena.phase {
        Phase::Select => (SELECT_MARGIN, 0.0),
        Phase::Over(_) => (FALLEN_MARGIN, 0.3),
        Phase::Ready | Phase::Playing => (MARGIN, 1.0),
    };
    vec3((one + other) * 0.5, (one - other).abs() * 0.5 + margin, fighting)
}
