//! Makes a flat figure whose head and limbs are layers of their own.

mod art;
mod branches;
mod joints;
mod layers;
mod limbs;
mod mesh;
mod shares;

use character::{Choices, UpAxis, orientation};
use glam::{Affine2, Mat2, Vec2, Vec3Swizzles, vec2};
use image::RgbaImage;
use motion::HumanBone;
use rigging::FitHints;

use self::art::Art;
use self::joints::Joints;
use crate::{Area, Body, Cut, Doubt, Mends};

/// The ways in which a picture may be turned in its own plane, the usual one first.
const UPS: [UpAxis; 4] = [UpAxis::Y, UpAxis::X, UpAxis::MinusX, UpAxis::MinusY];

/// In its scene the figure is 1 high as the picture has it, stands on y = 0, and is centred on x = 0.
pub fn puppet(picture: &RgbaImage, cut: &Cut, mends: &Mends, hints: &FitHints) -> Body {
    let frame = mends.frame.and_then(|frame| Area::from_shares(frame, picture)).unwrap_or(cut.area);
    let picture_to_scene = Affine2::from_scale(vec2(1.0, -1.0) / frame.size().y)
        * Affine2::from_translation(-vec2(frame.centre().x, frame.high.y));
    let art = Art::new(picture, cut);
    let read = |way: (UpAxis, u8), is_human: bool| {
        let art = art.turned(turn_of(way));
        (way, limbs::find(&art.shape, is_human), art)
    };

    let is_human = hints.is_human || !hints.joints.is_empty();
    let given = hints.orientation.filter(|&(up, turns)| UPS.contains(&up) && turns % 2 == 0);
    let is_whole = |limbs: &Option<Joints>| limbs.as_ref().is_some_and(|it| it.is_plain_to_see && it.has_head);
    let mut best = read(given.unwrap_or((UpAxis::Y, 0)), is_human);
    // A page is often photographed on its side.
    if given.is_none() && cut.paper.is_some() && !best.1.as_ref().is_some_and(|it| it.is_plain_to_see) {
        best = UPS[1..].iter().map(|&up| read((up, 0), false)).find(|it| is_whole(&it.1)).unwrap_or(best);
    }
    let (orientation, mut joints, art) = best;

    let to_scene = picture_to_scene * art.to_picture;
    if let Some(joints) = &mut joints {
        let to_art = |at: [f32; 3]| to_scene.inverse().transform_point2(vec2(at[0], at[1]));
        let placed = hints.joints.iter().map(|&(bone, at)| (bone, to_art(at))).filter(|it| it.1.is_finite());
        joints.correct(&Vec::from_iter(placed.map(|(bone, at)| (bone, at.clamp(Vec2::ZERO, art.shape.size())))));
    }
    let toward_viewer = if orientation.1 == 0 { 1.0 } else { -1.0 };
    let layers = layers::of(&art, joints.as_ref());
    let doubt = match &joints {
        None => Some(Doubt::NoLimbs),
        Some(joints) => (!joints.is_plain_to_see && hints.joints.is_empty()).then_some(Doubt::HiddenLimbs),
    };
    Body {
        surfaces: layers.iter().filter_map(|it| mesh::of(it, &art, joints.as_ref(), to_scene, toward_viewer)).collect(),
        joints: joints.map(|joints| HumanBone::ALL.map(|bone| to_scene.transform_point2(joints[bone]).extend(0.0))),
        orientation,
        is_flat: true,
        doubt,
    }
}

/// Takes the picture's directions, in which y is down, to those of the upright figure.
fn turn_of((up, quarter_turns): (UpAxis, u8)) -> Mat2 {
    let (turn, flip) =
        (orientation(&Choices { up, quarter_turns, ..Choices::default() }), Mat2::from_diagonal(vec2(1.0, -1.0)));
    flip * Mat2::from_cols(turn.x_axis.xy(), turn.y_axis.xy()) * flip
}
