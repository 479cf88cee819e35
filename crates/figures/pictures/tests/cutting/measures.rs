//! How near a result is to the truth.

use glam::{Vec2, Vec3, vec2};
use image::RgbaImage;
use motion::HumanBone;
use pictures::{Body, Cut, Mends};
use rigging::FitHints;

pub fn made(picture: &RgbaImage, mends: &Mends) -> (Cut, Body) {
    let cut = pictures::cut(picture, mends).unwrap();
    let body = pictures::puppet(picture, &cut, mends, &FitHints::default());
    (cut, body)
}

/// What both cover, as a share of what either does.
pub fn overlap(cut: &Cut, mask: &[bool], width: u32) -> f32 {
    let pairs = (0..).zip(mask).map(|(at, &is_true)| (cut.covers(at % width, at / width), is_true));
    pairs.clone().filter(|&(a, b)| a && b).count() as f32 / pairs.filter(|&(a, b)| a || b).count() as f32
}

pub fn in_picture(cut: &Cut, at: Vec3) -> Vec2 {
    vec2(cut.area.low.x.midpoint(cut.area.high.x), cut.area.high.y)
        + vec2(at.x, -at.y) * (cut.area.high.y - cut.area.low.y)
}

/// The mean, as a share of the figure's height. A figure that got no joints is wrong by half its height.
pub fn joint_error(cut: &Cut, body: &Body, truth: &[(HumanBone, Vec2)]) -> f32 {
    let Some(joints) = body.joints else { return 0.5 };
    let total: f32 = truth.iter().map(|&(bone, at)| in_picture(cut, joints[bone as usize]).distance(at)).sum();
    total / truth.len() as f32 / (cut.area.high.y - cut.area.low.y)
}
