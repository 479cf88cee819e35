//! The figure alone, cleaned, and at the size of its texture.

use glam::{Affine2, Mat2, Vec2, Vec3, Vec4};
use image::RgbaImage;

use crate::Cut;
use crate::grid::{Grid, quantiles};
use crate::mask::Mask;
use crate::view::{View, lightness, on_white, pixel};

/// The figure's longer side, in texels.
const SIDE: f32 = 464.0;
const MARGIN: f32 = 16.0;
/// The width of a sticker's white border.
const BORDER: f32 = 10.0;

#[derive(Clone)]
pub struct Art {
    /// They go on past the figure's edge, so that filtering gives it no halo.
    pub colors: Grid<Vec3>,
    pub painted: Mask,
    /// What is painted, joined into one piece.
    pub shape: Mask,
    /// 0 for none.
    pub border: f32,
    pub is_crisp: bool,
    pub to_picture: Affine2,
}

impl Art {
    pub fn new(picture: &RgbaImage, cut: &Cut) -> Self {
        let scale = SIDE / cut.area.size().max_element();
        let scale = if cut.is_pixel_art { scale.floor().max(1.0) } else { scale };
        let view = View { area: cut.area.grown((MARGIN / scale).ceil()), scale };
        let read = view.read(cut.is_pixel_art, |place| match cut.mask.get(place) {
            Some(true) => {
                let color = on_white(pixel(picture, place));
                cut.paper.as_ref().map_or(color, |paper| paper.whitened(color, place)).extend(1.0)
            }
            _ => Vec4::ZERO,
        });
        let mut painted = read.map(|cell| cell.w >= 0.4);
        if painted.count() == 0 {
            painted = read.map(|cell| cell.w > 0.0);
        }
        let colors = read.map(|cell| cell.truncate() / cell.w.max(1e-6));

        // Lines and dark figures would be lost on a dark stage.
        let [light] = quantiles(painted.covered().map(|at| lightness(colors[at])), [0.75]);
        let (rim, thick) =
            (painted.and(&painted.shrunk(1.0).inverted()), painted.shrunk(0.011 * SIDE).grown(0.025 * SIDE));
        let thin = painted.and(&thick.inverted());
        let is_thin = 2 * rim.and(&thin).count() > rim.count();
        // Chalk would be lost on a white border, so its lines are widened instead.
        let is_chalk = is_thin
            && cut.paper.is_none()
            && quantiles(thin.covered().map(|at| lightness(colors[at])), [0.7])[0] > 0.65;
        let is_lines = cut.paper.is_some() || (is_thin && !is_chalk);
        let (is_sticker, shape) = (is_lines || (light < 0.2 && !is_chalk), painted.clone().bridged(2.0));
        let colors = if is_sticker {
            let on_paper = read.map(|cell| cell.truncate() + (1.0 - cell.w));
            // Thin lines would vanish on a small screen.
            if is_lines && depth_of_lines(&on_paper) < 2.5 { on_paper.spread(1, Vec3::min) } else { on_paper }
        } else {
            // The outermost pixels of a figure that was cut from its ground hold some of that ground.
            let pure =
                Some(painted.shrunk(1.5 * scale.max(1.0))).filter(|it| cut.is_guessed && !is_chalk && it.count() > 0);
            let steps = pure.as_ref().unwrap_or(&painted).nearest();
            colors.like(|at| colors.at(colors.place(at) + steps[at].as_vec2()))
        };
        let shape = match is_chalk {
            true => shape.grown(0.4 * BORDER),
            false if is_sticker && !cut.is_guessed => shape.filled(),
            false => shape,
        };
        Self {
            colors,
            painted: if is_sticker || is_chalk { shape.clone() } else { painted },
            shape,
            border: if is_sticker { BORDER } else { 0.0 },
            is_crisp: cut.is_pixel_art && !is_sticker,
            to_picture: Affine2::from_scale_angle_translation(Vec2::splat(1.0 / scale), 0.0, view.area.low),
        }
    }

    /// `turn` is by quarters, and may mirror.
    pub fn turned(&self, turn: Mat2) -> Self {
        if turn == Mat2::IDENTITY {
            return self.clone();
        }
        let (before, size) = (self.shape.size(), (turn * self.shape.size()).abs());
        let back = Affine2::from_translation(before / 2.0)
            * Affine2::from_mat2(turn.transpose())
            * Affine2::from_translation(-size / 2.0);
        let cells = Grid::from_places(size, |place| self.shape.index_at(back.transform_point2(place)));
        Self {
            colors: cells.map(|at| self.colors[at]),
            painted: cells.map(|at| self.painted[at]),
            shape: cells.map(|at| self.shape[at]),
            to_picture: self.to_picture * back,
            ..*self
        }
    }
}

/// About half their usual width.
fn depth_of_lines(colors: &Grid<Vec3>) -> f32 {
    let depths = colors.map(|color| color.min_element() < 0.7).depths();
    quantiles(depths.cells.into_iter().filter(|&depth| depth > 0.0), [0.7])[0]
}
