//! Finds the figure in a picture that has no transparency to go by.

use glam::{Vec2, Vec3};
use image::RgbaImage;

use super::ground::{self, Ground, contrast, is_pale};
use super::paper::Paper;
use super::{CLEAR_REACH, Found, SEARCHED_SIDE, choosing, colors, ink, moved};
use crate::Doubt;
use crate::grid::{Grid, quantiles};
use crate::mask::Mask;
use crate::polygon::Polygon;
use crate::view::{Area, View, lightness};

/// A mark is part of the figure if it is within this share of the figure's size of another.
const REACH: f32 = 0.04;
/// Half the widest gap in an outline that still holds the paper inside it, as a share of the figure's size.
const GAP: f32 = 0.014;

/// `page`, in the picture's pixels, is where to look if an earlier search has found one.
pub fn find(picture: &RgbaImage, area: Area, page: Option<&Polygon>) -> Option<Found> {
    let view = View::fitting(area, SEARCHED_SIDE);
    let colors = colors(picture, view).blurred();
    let inside =
        |page| moved(page, |place| view.to_view(place)).mask(&colors).shrunk(0.02 * colors.size().max_element());
    let allowed = page.map_or_else(|| colors.map(|_| true), inside);
    let smooth = ink::erased(&colors);
    let ground = ground::find(&smooth, &allowed)?;
    let ink = ink::find(&colors, &smooth, &ground);
    let lines = ink.strength.map(|it| it > 0.0);

    // On a page that was drawn on a screen there is no dirt, and nothing shows through.
    let is_spotless =
        ground.bare.covered().filter(|&at| smooth[at].min_element() > 0.995).count() > ground.bare.count() * 9 / 10;
    let reach = if is_spotless { CLEAR_REACH } else { REACH };
    let patches = patches(&smooth, &ground);
    let (marks, has_rival) =
        choosing::figure_among(&patches.or(&lines).and(&intruders(&patches, &ground).inverted()), reach)?;
    let floor = drawn_floor(&marks);
    let marks = marks.like(|at| marks[at] && floor.is_none_or(|top| marks.place(at).y < top));
    let size = marks.area()?.size().max_element();
    let outlined = within_outlines(&marks, GAP * size);
    if let Some(inner) = page_around(&outlined, &smooth).filter(|_| page.is_none())
        && let Some(found) = find_on_page(picture, view, &inner)
    {
        return Some(found);
    }
    if size < 0.08 * colors.size().max_element() {
        return None;
    }

    let share = |of: &Mask, that: &Mask| of.and(that).count() as f32 / of.count() as f32;
    let (rim, blank) = (outlined.and(&outlined.shrunk(2.0).inverted()), ground.bare.and(&lines.inverted()));
    // The thin limbs of a person in dark clothes are lines too, but wider ones than a pen draws.
    let pen = (0.011 * size).max(3.0);
    let has_outline = share(&rim, &lines.and(&lines.shrunk(pen).grown(2.0 * pen).inverted())) > 0.6
        || share(&outlined, &blank) > 0.25;
    let is_drawing = has_outline && is_pale(ground.colors.at(outlined.area()?.centre()));
    let mask = if is_drawing {
        with_open_rings(outlined, 3.0 * GAP * size).grown(0.003 * size)
    } else {
        without_gaps(within_outlines(&marks, 1.5), &colors, &ground)
    };

    // Against the table, or the edge of the picture.
    let inner = ground.sheet.shrunk(2.0);
    let touching = mask.covered().filter(|&at| mask.is_on_edge(at) || !inner[at]).count();
    let is_large = size > 0.8 * colors.size().max_element();
    let is_ragged = rim.count() as f32 > 26.0 * size || 3 * ground.sheet.count() < allowed.count() / 2;
    let doubt = match has_rival {
        true => Some(Doubt::SeveralFigures),
        false => (touching as f32 > if is_large { 0.45 } else { 0.04 } * size || is_ragged || floor.is_some())
            .then_some(Doubt::UnclearEdge),
    };
    let paper = is_drawing.then(|| Paper::new(view, &smooth, &ground, &ink, &mask));
    Some(Found { view, mask, doubt, paper })
}

/// The outline of a shape that is a page, and not a figure: it has four sides, and most of it is one pale colour.
pub fn page_around(shape: &Mask, colors: &Grid<Vec3>) -> Option<Polygon> {
    let hull = Polygon::around(shape, shape.covered());
    let middle = |channel: usize| quantiles(shape.covered().step_by(5).map(|at| colors[at][channel]), [0.5])[0];
    let is_blank = || {
        let paper = Vec3::from_array([0, 1, 2].map(middle));
        is_pale(paper) && 2 * shape.covered().filter(|&at| contrast(paper, colors[at]) < 0.2).count() > shape.count()
    };
    (hull.is_four_sided() && 10 * shape.count() > 9 * hull.mask(shape).count() && is_blank()).then_some(hull)
}

/// `page` is in the cells of `view`.
pub fn find_on_page(picture: &RgbaImage, view: View, page: &Polygon) -> Option<Found> {
    let page = moved(page, |place| view.to_picture(place));
    let area = Area::around(page.0.iter().copied())?.within(view.area);
    area.size().cmpge(Vec2::splat(32.0)).all().then(|| find(picture, area, Some(&page)))?
}

/// Where something wider than a line covers the ground.
fn patches(smooth: &Grid<Vec3>, ground: &Ground) -> Mask {
    let covered = ground.sheet.and(&ground.bare.inverted());
    let contrasts = smooth.like(|at| if covered[at] { contrast(ground.colors[at], smooth[at]) } else { 0.0 });
    // A JPEG has faint ripples beside each strong edge, which unlike pale clothes are narrow.
    let strongest = contrasts.spread(10, f32::max);
    let faint = covered.like(|at| covered[at] && contrasts[at] < 0.12 * strongest[at]);
    let wide = covered.like(|at| (0.035..0.15).contains(&contrasts[at])).shrunk(6.0).grown(9.0);
    let covered = covered.like(|at| covered[at] && (!faint[at] || wide[at]));
    let (peaks, deep) = (contrasts.spread(2, f32::max), covered.shrunk(3.0));
    // Its edge is where it has half its contrast. A faint thin band is the edge of a fold.
    let (is_patch, near_deep) = (|at: usize| covered[at] && contrasts[at] > 0.45 * peaks[at], deep.grown(4.0));
    smooth.like(|at| deep[at] || (is_patch(at) && (near_deep[at] || peaks[at] > 0.15)))
}

/// What reaches in from the edge, but stays far from the middle: a thumb, or things beside the page.
fn intruders(patches: &Mask, ground: &Ground) -> Mask {
    let (side, inner) = (patches.size().max_element(), ground.sheet.shrunk(2.0));
    let middle = Area { low: 0.22 * patches.size(), high: 0.78 * patches.size() };
    let is_intruder = |patch: &Vec<usize>| {
        let touching = patch.iter().filter(|&&at| patches.is_on_edge(at) || !inner[at]).count();
        let is_long = patches.area_of(patch.iter().copied()).is_some_and(|it| it.size().max_element() > 0.18 * side);
        is_long && touching as f32 > 0.06 * side && !patch.iter().any(|&at| middle.contains(patches.place(at)))
    };
    patches.mask_of(patches.pieces().into_iter().filter(is_intruder).flatten()).grown(0.015 * side)
}

/// Takes out the ground that shows through, as between an arm and a hip. White and black stay, since eyes and clothes have them.
fn without_gaps(mut figure: Mask, colors: &Grid<Vec3>, ground: &Ground) -> Mask {
    let is_ground =
        |at: usize| contrast(ground.colors[at], colors[at]) < 0.012 && (0.05..0.93).contains(&lightness(colors[at]));
    let (matching, least) = (figure.like(|at| figure[at] && is_ground(at)), figure.count() / 300);
    let gaps = matching.shrunk(1.5).pieces().into_iter().filter(|gap| gap.len() > least).flatten();
    figure.mask_of(gaps).grown(2.5).covered().for_each(|at| figure[at] = false);
    figure
}

/// Fills a head whose line does not meet itself: something round and high, with only a small opening.
fn with_open_rings(mut figure: Mask, gap: f32) -> Mask {
    let (closed, whole) = (figure.grown(gap).filled().shrunk(gap), figure.area());
    for pocket in closed.and(&figure.inverted()).pieces().iter().take(6).filter(|it| it.len() as f32 > 2.0 * gap * gap)
    {
        let pocket = figure.mask_of(pocket.iter().copied()).filled();
        let around: Vec<_> = pocket.covered().flat_map(|at| pocket.beside(at)).filter(|&at| !pocket[at]).collect();
        let is_round = pocket.count() as f32 > 0.034 * (around.len() as f32).powi(2);
        let is_high =
            pocket.area().zip(whole).is_some_and(|(it, whole)| it.centre().y < whole.low.y + 0.3 * whole.size().y);
        if is_round && is_high && 8 * around.iter().filter(|&&at| !figure[at]).count() < around.len() {
            figure = figure.or(&pocket);
        }
    }
    figure
}

/// The top of the grass or the line that a figure stands on: one low strip, which is wider than the rest of it.
fn drawn_floor(marks: &Mask) -> Option<f32> {
    let area = marks.area()?;
    let low = marks.like(|at| marks[at] && marks.place(at).y > area.high.y - 0.2 * area.size().y);
    let body = marks.and(&low.inverted()).area()?;
    let is_wide = |piece: &Vec<usize>| {
        marks.area_of(piece.iter().copied()).is_some_and(|it| it.size().x > body.size().x.max(0.6 * area.size().y))
    };
    let strip = low.pieces().into_iter().find(is_wide)?;
    let beside =
        strip.into_iter().map(|at| marks.place(at)).filter(|place| !(body.low.x..body.high.x).contains(&place.x));
    Some(beside.map(|place| place.y).reduce(f32::min)? - 1.0)
}

/// The marks with all that they enclose, even where an outline has gaps of up to twice `gap`.
fn within_outlines(marks: &Mask, gap: f32) -> Mask {
    let closed = |radius: f32| marks.grown(radius).filled().shrunk(radius);
    let narrow = closed((0.3 * gap).max(1.5)).or(marks);
    // Closing the gaps also puts a web between the legs and under the arms, which encloses nothing.
    let wide = marks.grown(gap);
    let inside = wide.filled().and(&wide.inverted()).grown(1.5 * gap);
    narrow.or(&inside.and(&closed(gap))).filled()
}
