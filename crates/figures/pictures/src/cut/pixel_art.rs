//! Small pictures in few colours, whose pixels are meant to be seen.

use std::collections::HashSet;

use image::{Rgba, RgbaImage};

use crate::mask::Mask;
use crate::view::Area;

pub fn is_it(picture: &RgbaImage) -> bool {
    let colors = || picture.pixels().filter(|pixel| pixel[3] > 0).collect::<HashSet<_>>().len();
    match picture.width().max(picture.height()) {
        ..=64 => colors() <= 128,
        65..=320 => colors() <= 64,
        _ => false,
    }
}

/// `solid` is what is not transparent, if anything is. `None` unless the ground is clear or of one colour.
pub fn figure(picture: &RgbaImage, solid: Option<&Mask>) -> Option<Mask> {
    let matching = |wanted: &dyn Fn(&Rgba<u8>) -> bool| {
        Mask::from_places(Area::of(picture).high, |place| wanted(&picture[(place.x as u32, place.y as u32)]))
    };
    let keyed = || {
        let other = matching(&|pixel| *pixel != picture[(0, 0)]);
        let edge = other.all().filter(|&at| other.is_on_edge(at));
        (2 * edge.clone().filter(|&at| other[at]).count() < edge.count()).then(|| other.filled())
    };
    let figure = solid.cloned().or_else(keyed)?;
    let colored = matching(&|pixel| pixel.0[..3].iter().any(|&channel| channel > 12)).and(&figure);
    Some(without_shadow(figure, &colored))
}

/// A sprite may have a black shadow drawn beside it, which would fight as a limb.
fn without_shadow(mut figure: Mask, colored: &Mask) -> Mask {
    let Some((body, whole)) = colored.area().zip(figure.area()) else { return figure };
    let (outlined, count) = (colored.filled().grown(1.0), figure.count());
    let black = figure.and(&outlined.inverted());
    let Some((area, shadow)) =
        black.pieces().first().and_then(|it| figure.area_of(it.iter().copied()).zip(Some(it.len())))
    else {
        return figure;
    };
    let is_beside = (area.centre().x - body.centre().x).abs() > 0.25 * body.size().x;
    let lies_on_floor = area.high.y > whole.high.y - 0.2 * whole.size().y && body.high.y >= whole.high.y - 2.0;
    if is_beside && lies_on_floor && (count / 25..count / 3).contains(&shadow) {
        black.covered().filter(|&at| black.place(at).y > area.low.y).for_each(|at| figure[at] = false);
    }
    figure
}
