//! A picture of a figure, which the `pictures` crate makes a body of.

mod cutting;

use character::{Vertex, Wrap};
use image::RgbaImage;
use pictures::{Body, Cut, Doubt, Mends};
use rigging::FitHints;

pub use self::cutting::{CutOut, cut_out};
use crate::{
    builder::Builder,
    images::{self, Decoded},
    xml,
};

/// Pixels with less alpha are holes.
const CUTOFF: u8 = 128;

pub fn decode(bytes: &[u8]) -> Result<Decoded, String> {
    match xml::has_root(bytes, "svg") {
        #[cfg(not(target_family = "wasm"))]
        true => crate::svg::decode(bytes),
        #[cfg(target_family = "wasm")]
        true => Err(text::picture_svg_not_drawn().into()),
        false => images::decode(bytes),
    }
}

/// The picture that a puppet was cut from.
pub struct Original {
    /// Upright, and perhaps scaled down.
    pub pixels: RgbaImage,
    pub cut: Cut,
    /// The figure's left, top, right and bottom in the upright picture, at its full size.
    pub cut_out: [u32; 4],
    /// The player should be shown the cut.
    pub is_unsure: bool,
}

/// Gives nothing for a Minecraft skin, which is not cut.
pub fn read(
    decoded: Decoded,
    name: &str,
    hints: &FitHints,
    mends: &Mends,
    builder: &mut Builder,
) -> Result<Option<Original>, String> {
    let Decoded { pixels, full_size } = decoded;
    if let Some(body) = pictures::skin::body(&pixels, hints) {
        return add(body, name, builder).map(|()| None);
    }
    let cut = pictures::cut(&pixels, mends).ok_or(text::model_there_no_figure())?;
    let body = pictures::puppet(&pixels, &cut, mends, hints);
    let is_unsure = cut.doubt.is_some() || (cut.is_guessed && body.doubt.is_some());
    cut.doubt.into_iter().chain(body.doubt).for_each(|doubt| builder.warnings.add(warning(doubt)));
    add(body, name, builder)?;
    let shares = cut.area.shares_of(&pixels);
    let cut_out = std::array::from_fn(|side| (shares[side] * full_size[side % 2]).round() as u32);
    Ok(Some(Original { pixels, cut, cut_out, is_unsure }))
}

fn add(body: Body, name: &str, builder: &mut Builder) -> Result<(), String> {
    let first_joint = builder.model.joints.len() as u16;
    builder.fitted = body.joints.map(|joints| rigging::append_bones(&mut builder.model, &joints));
    let suggested = &mut builder.model.suggested;
    ((suggested.up, suggested.quarter_turns), suggested.flat) = (body.orientation, body.is_flat);
    builder.begin_part(text::picture(), None);
    for surface in body.surfaces {
        let texture = builder.textures.add(name, images::encode(&surface.texture), &mut builder.warnings);
        let finished = |vertex: Vertex| Vertex {
            joints: vertex.joints.map(|bone| if body.joints.is_some() { first_joint + bone } else { 0 }),
            texture,
            alpha_cutoff: CUTOFF,
            wrap: [Wrap::Clamp as u8; 2],
            ..vertex
        };
        builder.add_surface(surface.vertices.into_iter().map(finished).collect(), surface.indices)?;
    }
    Ok(())
}

fn warning(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::NoFigure => text::model_no_figure_stands(),
        Doubt::SeveralFigures => text::picture_several_figures(),
        Doubt::UnclearEdge => text::picture_unclear_edge(),
        Doubt::NoLimbs => text::picture_no_limbs(),
        Doubt::HiddenLimbs => text::picture_hidden_limbs(),
    }
}
