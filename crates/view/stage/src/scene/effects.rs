//! Draws the feedback that lives in the world: particles, lights and the marks of a wind-up.

use feedback::ease::cubic_out;
use feedback::{Particle, ParticleKind, Telegraph};
use glam::Vec3;
use render::{Frame, Glow, GlowStyle, rgb};
use sim::{Side, Threat};

use super::Moment;

const DANGER: Vec3 = rgb(0xff_22_22);
const LANE_HALF_WIDTH: f32 = 0.6;
/// A spark is smeared over the way that it flies in this many seconds.
const SMEAR: f32 = 0.05;

pub fn draw(moment: &Moment, frame: &mut Frame) {
    for side in Side::BOTH {
        if let Some(telegraph) = moment.feedback.telegraph(side) {
            frame.glow(floor_mark(&telegraph, moment.feet(side).with_y(0.0)));
        }
    }
    // A cartoon draws the particles in its own way.
    if frame.is_cartoon {
        return;
    }
    for particle in moment.feedback.particles() {
        frame.glow(glow_of(particle));
    }
    for light in moment.feedback.lights() {
        frame.light(light.at, rgb(light.color), light.intensity());
    }
}

fn floor_mark(telegraph: &Telegraph, feet: Vec3) -> Glow {
    let (radius, end) = match telegraph.threat {
        Threat::Circle { range, .. } => (range.to_f32(), feet),
        Threat::Lane { target, .. } => (LANE_HALF_WIDTH, Vec3::from(target.to_f32()).with_y(0.0)),
    };
    let mark = Glow::new(GlowStyle::Mark, feet, radius * telegraph.floor_scale(), DANGER, Telegraph::OUTLINE);
    mark.stretched_to(end).filled(telegraph.floor_fill()).laid_flat()
}

fn glow_of(particle: &Particle) -> Glow {
    let Particle { at, size, velocity, .. } = *particle;
    let (color, left) = (rgb(particle.color), particle.left());
    let spread = size * cubic_out(1.0 - left);
    match particle.kind {
        ParticleKind::Spark => Glow::new(GlowStyle::Spark, at, size * (0.45 + 0.7 * left), color, cubic_out(left))
            .stretched_to(at - velocity * SMEAR),
        ParticleKind::Puff => Glow::halo(at, size * (0.4 + left), color, left),
        ParticleKind::Shock | ParticleKind::Sign(..) => {
            Glow::new(GlowStyle::Mark, at, spread, color.lerp(Vec3::ONE, 0.6), left)
        }
        ParticleKind::Ripple => Glow::new(GlowStyle::Bubble, at.with_y(0.0), spread, color, left).laid_flat(),
    }
}
