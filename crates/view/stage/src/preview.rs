//! The turntable beside the character screen.

use character::Role;
use glam::{Affine3A, Vec3, vec3};
use motion::Motion;
use render::{Atmosphere, Frame, Glow, GlowStyle, Material, Shape, rgb};

use crate::figure::acting::{Acting, Layer};
use crate::figure::actor::Actor;
use crate::figure::imported::{Fit, ImportedFigure};
use crate::figure::joint;
use crate::scene::framing;
use crate::viewport::Viewport;

const ATMOSPHERE: Atmosphere = Atmosphere {
    sky: rgb(0x0a_10_28),
    haze: rgb(0x1c_2c_5c),
    stars: 0.0,
    fog: 0.16,
    ambient: rgb(0xa8_a8_bc),
    sun: rgb(0xe8_e4_dc),
    toward_sun: vec3(0.4, 1.0, 0.8),
    shadow_reach: 5.0,
};
const FLOOR: Material = Material { gloss: 0.15, tiles: 1.0, ..Material::matt(rgb(0x34_3c_60)) };
const ACCENT: Vec3 = rgb(0x2e_e0_ff);
const FIT: Fit = Fit { size: 2.5, cut_out_lean: -0.2, matches_boxes: false };
/// Radians a second.
const TURN_RATE: f32 = 0.6;
/// Seconds between two showings of a motion that does not loop.
const PAUSE: f32 = 0.7;
const LEAP_HEIGHT: f32 = 0.55;

/// What shows off each [`Role`].
const MOTIONS: [Motion; Role::ALL.len()] = {
    use Motion::*;
    [Stand, Run, Jump, Cross, Smash, Hit, KnockOut, Point, Clap, Dance, Twist, Talk]
};

/// Where the camera stands, and what it must keep in view.
#[derive(Clone, Copy)]
pub struct Shot {
    eye: Vec3,
    target: Vec3,
    corners: [Vec3; 2],
}

impl Shot {
    /// With room for the arrow as it goes round, and for raised arms.
    pub const TURNTABLE: Self =
        Self { eye: vec3(0.0, 3.2, 8.0), target: Vec3::Y, corners: [vec3(1.6, 0.0, 2.0), vec3(2.2, 3.2, 0.0)] };
    pub const FRONT: Self = Self::close_up(Vec3::Z, Vec3::X);
    pub const SIDE: Self = Self::close_up(Vec3::NEG_X, Vec3::Z);

    /// Level and from afar, so that a joint inside the figure shows where it is.
    const fn close_up(toward: Vec3, across: Vec3) -> Self {
        let (middle, half, far) = (FIT.size / 2.0, FIT.size * 0.57, 24.0);
        let (x, z) = (across.x * half, across.z * half);
        let corners = [vec3(x, middle - half, z), vec3(x, middle + half, z)];
        Self { eye: vec3(toward.x * far, middle, toward.z * far), target: vec3(0.0, middle, 0.0), corners }
    }
}

pub struct Preview {
    pub shot: Shot,
    pub figure: Option<Box<dyn ImportedFigure>>,
    actor: Actor,
    /// `None` holds the rest pose, facing the camera.
    motion: Option<Motion>,
    time: f32,
    height: f32,
}

impl Default for Preview {
    fn default() -> Self {
        Self {
            shot: Shot::TURNTABLE,
            figure: None,
            actor: Actor::default(),
            motion: Some(Motion::Stand),
            time: 0.0,
            height: 0.0,
        }
    }
}

impl Preview {
    /// The motion that shows off the role at this index.
    pub fn motion_of(role: usize) -> Motion {
        MOTIONS[role % MOTIONS.len()]
    }

    /// Starts again from the front. `None` holds the rest pose.
    pub fn demonstrate(&mut self, motion: Option<Motion>) {
        (self.motion, self.time) = (motion, 0.0);
        self.advance(0.0);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.time += seconds;
        (self.actor, self.height) = Default::default();
        if let Some(motion) = self.motion {
            let lasts = motion.seconds() + PAUSE;
            let seconds = if motion.loops() { self.time } else { self.time - (self.time / lasts).floor() * lasts };
            self.show(motion, seconds, self.time * TURN_RATE);
        }
        self.figure.iter_mut().for_each(|figure| figure.pose(&self.actor, FIT));
    }

    fn show(&mut self, motion: Motion, seconds: f32, yaw: f32) {
        let action = Layer::held(motion, seconds);
        let acting = Acting { stance: Layer::held(Motion::Stand, self.time), action, ..Acting::default() };
        self.actor = Actor { acting, yaw, ..Actor::default() };
        self.height =
            f32::from(motion.leaps()) * LEAP_HEIGHT * (4.0 * action.share() * (1.0 - action.share())).max(0.0);
    }

    pub fn compose(&self, viewport: Viewport, frame: &mut Frame) {
        frame.clear();
        frame.camera = framing(self.shot.eye, self.shot.target, &self.shot.corners, viewport.aspect());
        viewport.extend(&mut frame.camera);
        frame.atmosphere = ATMOSPHERE;
        frame.block(Shape::Box, Vec3::NEG_Y * 0.5, vec3(90.0, 1.0, 90.0), &FLOOR);
        frame.glow(Glow::new(GlowStyle::Mark, Vec3::ZERO, 1.5, ACCENT, 0.6).filled(0.05).laid_flat());
        let Some(figure) = &self.figure else { return };
        let material = figure.material(rgb(0x44_88_ff), rgb(0x11_22_44));
        figure.draw(&self.actor, Vec3::Y * self.height, 1.0, FIT, &material, frame);
        if !figure.is_cut_out() {
            // An arrow points the way that the character will fight.
            let ahead = joint(&Affine3A::IDENTITY, Vec3::ZERO, Vec3::Y * self.actor.yaw);
            let arrow = joint(&ahead, vec3(0.0, 0.03, 1.72), Vec3::X * std::f32::consts::FRAC_PI_2);
            frame.solid(Shape::Cone, &(arrow * Affine3A::from_scale(vec3(0.5, 0.4, 0.05))), &Material::glowing(ACCENT));
        }
    }
}
