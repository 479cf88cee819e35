//! Finds the thin dark lines of a drawing.

use glam::{Vec2, Vec3};

use super::ground::{Ground, contrast};
use super::ruling;
use crate::grid::{Grid, quantiles};
use crate::mask::Mask;

/// Half the width of the widest line, as a share of the picture's longer side. A wider one counts as a patch of colour.
const WIDEST: f32 = 0.016;

pub struct Ink {
    /// The share of the light that it takes. It is 0 where there is no line.
    pub strength: Grid<f32>,
    /// Of a line that counts.
    pub faintest: f32,
    /// Where lines that were printed on the page have been taken out.
    pub ruled: Mask,
}

/// The picture as it would be without them. Wider shapes and shadows keep their edges.
pub fn erased(colors: &Grid<Vec3>) -> Grid<Vec3> {
    let radius = (WIDEST * colors.size().max_element()).ceil();
    // Without a margin, a strip of table along the picture's edge would be a line.
    let padded = Grid::from_places(colors.size() + 2.0 * radius, |place| colors.at(place - Vec2::splat(radius)));
    let closed = padded.spread(radius as usize, Vec3::max).spread(radius as usize, Vec3::min);
    Grid::from_places(colors.size(), |place| closed.at(place + radius))
}

pub fn find(colors: &Grid<Vec3>, smooth: &Grid<Vec3>, ground: &Ground) -> Ink {
    let darkness = colors.like(|at| ((smooth[at] - colors[at]) / (smooth[at] + 0.1)).max_element());
    let on_paper = || ground.sheet.covered().filter(|&at| ground.bare[at]);
    let [low, grain] = quantiles(on_paper().step_by(5).map(|at| darkness[at]), [0.1, 0.45]);
    let floor = (3.5 * (grain - low)).max(0.02);
    // A JPEG has faint ripples beside each strong edge.
    let strongest = colors.like(|at| contrast(ground.colors[at], colors[at])).spread(10, f32::max);
    let is_real = |at: usize| ground.sheet[at] && darkness[at] - grain > (0.12 * strongest[at]).min(0.07);
    let strength = darkness.like(|at| if is_real(at) { darkness[at] - grain } else { 0.0 });
    // A line ends where it has half its strength, and not where its blur does.
    let peaks = strength.spread(2, f32::max);
    let mut strength = strength.like(|at| if strength[at] > floor.max(0.45 * peaks[at]) { strength[at] } else { 0.0 });

    let ruled = ruling::find(&strength, &peaks, ground);
    ruled.covered().for_each(|at| strength[at] = 0.0);
    // Beside a bold pen, faint marks are creases and what shows through from the back.
    let [bold] = quantiles(on_paper().map(|at| strength[at]).filter(|&it| it > 0.0), [0.9]);
    let faintest = (0.2 * bold).clamp(floor, 3.0 * floor);
    for line in strength.map(|it| it > faintest).pieces() {
        if line.iter().filter(|&&at| strength[at] > 1.6 * faintest).count() < 3 {
            line.iter().for_each(|&at| strength[at] = 0.0);
        }
    }
    Ink { strength: strength.map(|it| if it > faintest { it } else { 0.0 }), faintest, ruled }
}
