//! Training's hit boxes. A strike or a blast lands exactly when its box touches the opponent's.

use glam::{Vec3, vec3};
use render::{Frame, Glow, GlowStyle};
use sim::Side;
use sim::alien_fighter::AlienFighter;

use crate::scene::{BODY_MARK, Moment, reach_mark};

pub fn draw(moment: &Moment, rules: &AlienFighter, frame: &mut Frame) {
    let tuning = &rules.tuning;
    let (half_width, height) = (tuning.body_width.to_f32() * 0.5, tuning.body_height.to_f32());
    let (reach, rise) = (tuning.strike.reach.to_f32(), tuning.strike.height.to_f32());
    for side in Side::BOTH {
        let (feet, fighter) = (moment.feet(side), &rules.fighters[side]);
        if !fighter.invulnerable.is_running() {
            outline(feet - Vec3::X * half_width, feet + vec3(half_width, height, 0.0), BODY_MARK, frame);
        }
        let ahead = fighter.facing.sign().to_f32();
        let corners = [vec3(ahead * half_width, height - rise, 0.0), vec3(ahead * (reach - half_width), rise, 0.0)];
        let color = reach_mark(rules.strike_reaches(&moment.state.arena, side));
        outline(feet + corners[0], feet + corners[1], color, frame);
    }
    for blast in &moment.state.arena.projectiles {
        let (at, corner) = (moment.place_of(blast), vec3(1.0, 1.0, 0.0) * tuning.blast.radius.to_f32());
        outline(at - corner, at + corner, reach_mark(true), frame);
    }
}

fn outline(from: Vec3, to: Vec3, color: Vec3, frame: &mut Frame) {
    for start in [from, to] {
        for end in [from.with_x(to.x), from.with_y(to.y)] {
            frame.glow(Glow::new(GlowStyle::Mark, start, 0.035, color, 1.0).filled(1.0).stretched_to(end));
        }
    }
}
