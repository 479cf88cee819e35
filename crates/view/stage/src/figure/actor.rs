//! One fighter as it is drawn: what it is doing, and how it is turned.

use std::f32::consts::TAU;

use feedback::ease::{bounce_out, unit};
use glam::{Affine3A, Vec3, vec3};
use motion::Motion;
use render::{Material, rgb};

use super::acting::{Acting, Layer};
use super::joint;

const FALL_LASTS: f32 = 0.9;
/// How fast a figure turns to a new direction. See [`approach`].
const TURN_RATE: f32 = 24.0;

/// A game works one out from its state alone, so it goes back with a rollback or a seek.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Actor {
    pub acting: Acting,
    /// About y; 0 faces the camera.
    pub yaw: f32,
    /// About the world's z.
    pub roll: f32,
    /// Its direction is part of its pose, and is not eased.
    pub turns_at_once: bool,
}

impl Actor {
    /// Out of any game, `seconds` into one motion.
    pub fn showing(motion: Motion, seconds: f32, yaw: f32) -> Self {
        let (stance, action) = (Layer::held(Motion::Stand, seconds), Layer::held(motion, seconds));
        Self { acting: Acting { stance, action, ..Acting::default() }, yaw, ..Self::default() }
    }

    /// Takes the pose of `wanted` at once, and turns toward its direction for `seconds`.
    pub fn follow(&mut self, wanted: &Self, seconds: f32) {
        let share = if wanted.turns_at_once { 1.0 } else { approach(TURN_RATE, seconds) };
        let action = wanted.acting.action;
        // A blow points the right way from its first picture.
        let is_striking = action.weight > 0.0 && action.motion.peak() > 0.0;
        self.acting = wanted.acting;
        self.yaw += shortest_turn(wanted.yaw - self.yaw) * if is_striking { 1.0 } else { share };
        self.roll += (wanted.roll - self.roll) * share;
    }

    /// From upright at 0 to flat on its back at 1.
    pub fn fallen(&self) -> f32 {
        let action = self.acting.action;
        match action.motion {
            _ if action.weight == 0.0 => 0.0,
            Motion::KnockOut => bounce_out(unit(action.seconds / FALL_LASTS)),
            Motion::KnockDown => unit(1.6 * action.share()),
            Motion::Rise => unit(1.0 - 1.3 * action.share()),
            _ => 0.0,
        }
    }

    /// The figure's place in the world. `stretch` is a factor on its height.
    pub fn root(&self, feet: Vec3, stretch: f32) -> Affine3A {
        let rolled = joint(&Affine3A::IDENTITY, feet, Vec3::Z * self.roll);
        let girth = 1.0 / stretch.sqrt();
        joint(&rolled, Vec3::ZERO, Vec3::Y * self.yaw) * Affine3A::from_scale(vec3(girth, stretch, girth))
    }
}

/// The same direction, within half a turn of 0.
pub fn shortest_turn(turn: f32) -> f32 {
    turn - TAU * (turn / TAU + 0.5).floor()
}

/// The share of a gap to close in `seconds`, for a follower that behaves alike at any frame rate.
pub fn approach(rate: f32, seconds: f32) -> f32 {
    // A rational stand-in for 1 - e^-x, close enough for the eye.
    let x = rate * seconds;
    1.0 - 1.0 / (1.0 + x + 0.5 * x * x)
}

/// A material under a body flash, if there is one.
pub fn tinted(material: Material, tint: Option<u32>) -> Material {
    tint.map(rgb).map_or(material, |tint| Material {
        color: material.color.lerp(tint, 0.8) * 0.7,
        emission: tint * 0.75,
        rim: tint,
        ..material
    })
}
