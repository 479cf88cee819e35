//! Makes a photo of a drawing look as if it were scanned.

use glam::{Vec2, Vec3};

use super::ground::{Ground, hue_gap};
use super::ink::Ink;
use crate::grid::{Grid, quantiles};
use crate::mask::Mask;
use crate::view::View;

/// How dark the boldest lines become.
const BOLD: f32 = 0.8;
const MOST_GAIN: f32 = 4.0;

pub struct Paper {
    view: View,
    /// As it is lit.
    colors: Grid<Vec3>,
    ruled: Grid<f32>,
    /// Darkness up to this is the paper's grain.
    grain: f32,
    gain: f32,
}

impl Paper {
    pub(super) fn new(view: View, smooth: &Grid<Vec3>, ground: &Ground, ink: &Ink, figure: &Mask) -> Self {
        // Inside the figure, a pale crayon with soft edges may have passed for paper.
        let around = smooth.filled_in(&ground.bare.and(&figure.inverted()));
        let is_paper = smooth.like(|at| ground.bare[at] && hue_gap(smooth[at], around[at]) < 0.04);
        let darkness =
            |at: usize| ink.strength[at].max((1.0 - smooth[at] / around[at].max(Vec3::splat(0.05))).max_element());
        let marked = figure.covered().filter(|&at| ink.strength[at] > 0.0 || !ground.bare[at]);
        let [boldest] = quantiles(marked.map(darkness), [0.9]);
        let pen = ink.strength.map(|it| it > 0.0);
        Self {
            view,
            colors: smooth.filled_in(&is_paper),
            ruled: ink.ruled.grown(1.5).and(&pen.inverted()).map(f32::from),
            grain: 1.2 * ink.faintest,
            gain: (BOLD / boldest.max(0.01)).clamp(1.0, MOST_GAIN),
        }
    }

    /// `place` is in the picture's pixels.
    pub fn whitened(&self, color: Vec3, place: Vec2) -> Vec3 {
        let place = self.view.to_view(place);
        let darkness = (1.0 - color / self.colors.sample(place).max(Vec3::splat(0.05))).max(Vec3::ZERO);
        let is_marked = (darkness.max_element() / self.grain - 1.0).clamp(0.0, 1.0) * (1.0 - self.ruled.sample(place));
        (1.0 - darkness * self.gain * is_marked).max(Vec3::ZERO)
    }
}
