//! Training's hit boxes and hurt boxes, from the rules' own values.

use glam::Vec3;
use render::{Frame, Glow, GlowStyle};
use sim::main_event::Fight;
use sim::main_event::tables::Area;

use super::point;
use crate::scene::{BODY_MARK, reach_mark};

/// In front of the fighters, and still near enough to line up with them.
const DEPTH: f32 = 0.5;

pub fn draw(fight: &Fight, frame: &mut Frame) {
    for fighter in &fight.fighters {
        for area in fighter.hurt_boxes().filter(|_| fighter.is_vulnerable()) {
            outline(area, BODY_MARK, frame);
        }
        for area in [fighter.hit_box(), fighter.shot_box()].into_iter().flatten() {
            outline(area, reach_mark(false), frame);
        }
    }
}

fn outline(Area { left, bottom, right, top }: Area, color: Vec3, frame: &mut Frame) {
    // Moved along the line of sight, a corner covers the same spot of the picture.
    let eye = frame.camera.eye;
    let corners =
        [(left, bottom), (right, bottom), (right, top), (left, top)].map(|(x, y)| point(x, y).lerp(eye, DEPTH / eye.z));
    for (index, &from) in corners.iter().enumerate() {
        frame.glow(
            Glow::new(GlowStyle::Mark, from, 0.016, color, 1.0).filled(1.0).stretched_to(corners[(index + 1) % 4]),
        );
    }
}
