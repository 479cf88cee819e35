//! Finds the page or the wall that a figure is on, however it is lit.

use glam::{Vec2, Vec3};

use crate::grid::{Grid, quantiles};
use crate::mask::Mask;
use crate::polygon::Polygon;
use crate::view::lightness;

/// The least difference, as a share of the lightness, that is taken for an edge.
const FAINTEST_EDGE: f32 = 0.018;
/// A shadow changes the hue by less than this.
const SAME_HUE: f32 = 0.06;

pub struct Ground {
    /// The page, with all that is on it.
    pub sheet: Mask,
    /// Where nothing but thin lines covers it.
    pub bare: Mask,
    /// Its colour in the light that falls on each place, also under the figure.
    pub colors: Grid<Vec3>,
}

/// A stretch with no edge in it.
struct Region {
    cells: Vec<usize>,
    color: Vec3,
    /// The share that it has of the picture's edge.
    rim: f32,
}

/// How far one colour is from another, as a share of the first one's lightness. Noise in the dark counts for less.
pub fn contrast(color: Vec3, other: Vec3) -> f32 {
    (color - other).abs().max_element() / (lightness(color) + 0.15)
}

pub fn hue_gap(one: Vec3, other: Vec3) -> f32 {
    let [one, other] = [one, other].map(|color| (color + 0.1) / (lightness(color) + 0.1));
    (one - other).abs().max_element()
}

pub fn is_pale(color: Vec3) -> bool {
    lightness(color) > 0.33 && color.min_element() > 0.55 * color.max_element()
}

/// `smooth` is the picture without its thin dark lines. `None` if no large part of it is plain.
pub fn find(smooth: &Grid<Vec3>, allowed: &Mask) -> Option<Ground> {
    let deep = allowed.shrunk(1.0);
    let (width, height) = (allowed.width, allowed.height);
    let rim = Mask::from_fn(width, height, |x, y| {
        allowed[y * width + x] && (!deep[y * width + x] || x == 0 || y == 0 || x == width - 1 || y == height - 1)
    });
    let (rim_length, least) = (rim.count() as f32, allowed.count() / 14);
    let region = |cells: Vec<usize>| Region {
        color: cells.iter().step_by(4).map(|&at| smooth[at]).sum::<Vec3>() / cells.len().div_ceil(4) as f32,
        rim: cells.iter().filter(|&&at| rim[at]).count() as f32 / rim_length,
        cells,
    };
    let pieces = even_places(smooth, &rim).shrunk(1.0).and(allowed).pieces();
    let mut regions: Vec<_> = pieces.into_iter().filter(|cells| cells.len() >= 12).map(region).collect();
    regions.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    let hull = |region: &Region| Polygon::around(smooth, region.cells.iter().copied());
    let main =
        regions.iter().take(4).find(|it| it.cells.len() > least && (it.rim > 0.08 || hull(it).is_four_sided()))?;

    let mut bare = smooth.mask_of(main.cells.iter().copied());
    let mut outline = hull(main);
    for more in regions.iter().filter(|it| it.is_more_of(main)).take(12) {
        let wider = Polygon::around(smooth, bare.covered().chain(more.cells.iter().copied()));
        // Something beyond the page may have its colour by chance, and would bring in all that lies between.
        if wider.area() - outline.area() < 3.0 * more.cells.len() as f32 {
            more.cells.iter().for_each(|&at| bare[at] = true);
            outline = wider;
        }
    }
    let mut sheet = outline.mask(smooth).and(allowed);
    // The table shows where the page's edge curves in.
    for table in regions.iter().filter(|it| it.rim > 0.01 && !bare[it.cells[0]]) {
        if 2 * table.cells.iter().filter(|&&at| sheet[at]).count() < table.cells.len() {
            table.cells.iter().for_each(|&at| sheet[at] = false);
        }
    }
    let colors = smooth.filled_in(&bare);
    let bare = with_shadows_edges(smooth, &bare, &colors);
    Some(Ground { sheet: sheet.shrunk(0.012 * smooth.size().max_element()), bare, colors })
}

impl Region {
    /// A page is paler than the table under it, and often smaller.
    fn merit(&self) -> f32 {
        let paleness = (self.color.min_element() + 0.05) / (self.color.max_element() + 0.05);
        self.cells.len() as f32 * (0.2 + lightness(self.color)).powi(2) * (0.4 + 0.6 * paleness)
    }

    /// Whether it is the same ground, beyond the figure or in a hard shadow.
    fn is_more_of(&self, main: &Self) -> bool {
        let light = (lightness(self.color) + 0.05) / (lightness(main.color) + 0.05);
        let is_same = self.rim > 0.0 && contrast(main.color, self.color) < if self.rim > 0.03 { 0.05 } else { 0.015 };
        is_same || (self.rim > 0.05 && (0.5..2.0).contains(&light) && hue_gap(self.color, main.color) < SAME_HUE)
    }
}

/// Where the picture has no edge. A shadow's is not one, because it is soft and keeps the hue.
fn even_places(smooth: &Grid<Vec3>, rim: &Mask) -> Mask {
    let change = |x: usize, y: usize, step: usize| {
        Vec2::from(smooth.across(x, y, step).map(|[before, after]| contrast(before.max(after), before.min(after))))
            .length()
    };
    let sharp = Grid::from_fn(smooth.width, smooth.height, |x, y| change(x, y, 1));
    let [usual] = quantiles(sharp.cells.iter().copied().step_by(7), [0.7]);
    let least = FAINTEST_EDGE.max(3.5 * usual).min(0.08);

    // A faint edge stands out from the noise better over a few pixels, once those along it are averaged.
    let soft = smooth.blurred().blurred();
    let broad = |x: usize, y: usize, step: usize| {
        Vec2::from(soft.across(x, y, step).map(|[one, other]| contrast(one.max(other), one.min(other)))).length()
    };
    let faint = Grid::from_fn(smooth.width, smooth.height, |x, y| broad(x, y, 2));
    let least_faint = (3.0 * quantiles(faint.cells.iter().copied().step_by(7), [0.7])[0]).max(1.3 * FAINTEST_EDGE);

    // Beside a strong edge, nothing tells a soft one from a sharp one.
    let is_near_strong = sharp.map(|it| it > 0.14).spread(6, |a, b| a | b);

    // On a ground that is exactly one colour, any other is the figure's, however softly it begins.
    let middle = |channel: usize| quantiles(rim.covered().map(|at| smooth[at][channel]), [0.5])[0];
    let plain = Vec3::from_array([0, 1, 2].map(middle));
    let [spread] = quantiles(rim.covered().map(|at| contrast(plain, smooth[at])), [0.85]);
    Mask::from_fn(smooth.width, smooth.height, |x, y| {
        let at = y * smooth.width + x;
        let is_sudden = || {
            let changes_hue =
                |step, most| smooth.across(x, y, step).iter().any(|&[before, after]| hue_gap(before, after) > most);
            // What lies beyond the page may be out of focus.
            let wide = change(x, y, 5);
            is_near_strong[at] || sharp[at] > 0.42 * wide || wide > 0.4 || changes_hue(1, 0.035) || changes_hue(5, 0.1)
        };
        let is_faint_edge = faint[at] > least_faint && (is_near_strong[at] || faint[at] > 0.65 * broad(x, y, 6));
        !(is_faint_edge
            || sharp[at] > least && is_sudden()
            || spread < 0.005 && contrast(plain, smooth[at]) > FAINTEST_EDGE)
    })
}

/// Adds the places whose colour lies between those of the ground near them.
fn with_shadows_edges(smooth: &Grid<Vec3>, bare: &Mask, colors: &Grid<Vec3>) -> Mask {
    // The lightest and, negated, the darkest.
    let ranges =
        smooth.like(|at| if bare[at] { lightness(smooth[at]) * Vec2::new(1.0, -1.0) } else { Vec2::splat(-9.0) });
    let ranges = ranges.spread(9, Vec2::max);
    smooth.like(|at| {
        let is_between = (-ranges[at].y - 0.012..ranges[at].x + 0.012).contains(&lightness(smooth[at]));
        bare[at] || (is_between && hue_gap(smooth[at], colors[at]) < SAME_HUE)
    })
}
