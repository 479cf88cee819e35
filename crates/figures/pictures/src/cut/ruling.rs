//! Finds the lines that are printed on ruled and squared paper.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;

use super::ground::Ground;
use crate::grid::{Grid, best_by, quantiles};
use crate::mask::Mask;

/// Perspective turns a page's lines by up to this many degrees.
const FAN: i32 = 8;
/// A line is tested at this many places to each side.
const PROBES: i32 = 12;

/// `peaks` is the greatest strength near each place. A pen's line that lies along a printed one stays, if it is bolder.
pub fn find(strength: &Grid<f32>, peaks: &Grid<f32>, ground: &Ground) -> Mask {
    let (lines, mut ruled) = (strength.map(|it| it > 0.0), strength.map(|_| false));
    let Some(area) = ground.sheet.area() else { return ruled };
    // Where the figure's colours or the table hide a line, nothing is known of it.
    let near = lines.spread(1, |a, b| a | b);
    let seen = lines.like(|at| (ground.sheet[at] && (ground.bare[at] || near[at])).then_some(near[at]));
    let (main, side) = (main_direction(strength), area.size().min_element());
    let angles = [main, main + FRAC_PI_2];
    let found = angles.map(|angle| along(&lines, &seen, angle, 0.25 * side));
    let are_rows = [0, 1].map(|way| is_evenly_spaced(&found[way], &ground.sheet, angles[way]));
    if are_rows == [false; 2] {
        return ruled;
    }
    for ((found, angle), is_rows) in found.into_iter().zip(angles).zip(are_rows) {
        // A margin is one line, so it must cross the whole page.
        let found = if is_rows { found } else { along(&found, &seen, angle, 0.7 * side) };
        let [usual] = quantiles(found.covered().map(|at| peaks[at]), [0.6]);
        found.covered().filter(|&at| strength[at] < 1.3 * usual).for_each(|at| ruled[at] = true);
    }
    ruled
}

/// The angle at which most lines lie.
fn main_direction(strength: &Grid<f32>) -> f32 {
    const BINS: usize = 90;
    let mut votes = [0.0; BINS];
    let soft = strength.map(|it| f32::from(it > 0.0)).blurred().blurred();
    for (x, y) in (0..soft.height).flat_map(|y| (0..soft.width).step_by(2).map(move |x| (x, y))) {
        let slope = Vec2::from(soft.across(x, y, 1).map(|[before, after]| after - before));
        if slope.length_squared() > 0.04 {
            votes[(slope.perp().to_angle().rem_euclid(PI) / PI * BINS as f32).round() as usize % BINS] += 1.0;
        }
    }
    let best = best_by(0..BINS, |bin| (0..5).map(|step| votes[(bin + BINS + step - 2) % BINS]).sum());
    best.unwrap_or(0) as f32 * PI / BINS as f32
}

/// Those of `lines` that go straight on for `reach` to both sides, at about this angle.
fn along(lines: &Mask, seen: &Grid<Option<bool>>, angle: f32, reach: f32) -> Mask {
    let steps: Vec<_> =
        (-FAN..=FAN).map(|turn| Vec2::from_angle(angle + turn as f32 * PI / 180.0) * reach / PROBES as f32).collect();
    let goes_on = |place: Vec2, step: Vec2| {
        let mut counts = [0, 0];
        for probe in (1..=PROBES).rev().flat_map(|probe| [probe, -probe]) {
            if let Some(is_line) = seen.get(place + step * probe as f32).flatten() {
                counts[usize::from(is_line)] += 1;
            }
            if counts[0] > 3 {
                return false;
            }
        }
        counts[1] > 4 * (counts[0] + 1)
    };
    lines.like(|at| lines[at] && steps.iter().any(|&step| goes_on(lines.place(at), step)))
}

/// Whether several cuts across the lines each meet many of them, at even gaps. A figure's own long lines do not.
fn is_evenly_spaced(lines: &Mask, sheet: &Mask, angle: f32) -> bool {
    let Some(area) = sheet.area() else { return false };
    let (way, length) = (Vec2::from_angle(angle), area.size().length());
    let is_even = |&cut: &i32| {
        let start = area.centre() + way * cut as f32 * 0.11 * area.size().min_element() - way.perp() * length / 2.0;
        let is_line = |step: usize| lines.get(start + way.perp() * step as f32) == Some(true);
        let met: Vec<_> = (1..length as usize).filter(|&step| is_line(step) && !is_line(step - 1)).collect();
        let gaps = met.windows(2).map(|pair| (pair[1] - pair[0]) as f32);
        let [usual] = quantiles(gaps.clone(), [0.5]);
        let even = gaps.filter(|gap| (gap / usual - 1.0).abs() < 0.2).count();
        even >= 5 && 5 * even > 3 * met.len() && even as f32 * usual > 0.3 * area.size().min_element()
    };
    (-4..=4).filter(is_even).count() >= 2
}
