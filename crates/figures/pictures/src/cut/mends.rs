//! The player's corrections to a cut.

use glam::Vec2;

use crate::grid::best_by;
use crate::mask::Mask;

/// Places are shares of the upright picture's width and height. Any values are safe.
#[derive(Clone, Default)]
pub struct Mends {
    /// The left, top, right and bottom of the part in which to look.
    pub crop: Option<[f32; 4]>,
    pub strokes: Vec<Stroke>,
    /// The box that is 1 high in the puppet's scene, in place of the figure's own.
    /// With it, joints that the player has placed stay where they are when the cut changes.
    pub frame: Option<[f32; 4]>,
}

#[derive(Clone)]
pub struct Stroke {
    /// Otherwise it removes.
    pub adds: bool,
    /// As a share of the picture's longer side.
    pub radius: f32,
    pub points: Vec<[f32; 2]>,
}

const WIDEST_BRUSH: f32 = 0.1;

impl Mends {
    /// A piece that a stroke parts from the figure goes too, so that one line is enough to be rid of a doodle.
    pub(super) fn brushed(&self, mut mask: Mask) -> Mask {
        if self.strokes.is_empty() {
            return mask;
        }
        let (before, size) = (mask.clone(), mask.size());
        for Stroke { adds, radius, points } in &self.strokes {
            let radius = (radius.min(WIDEST_BRUSH) * size.max_element()).max(0.7);
            let places = points.iter().map(|&point| Vec2::from(point).max(Vec2::ZERO).min(Vec2::ONE) * size);
            for (from, to) in places.clone().take(1).chain(places.clone()).zip(places) {
                mask.capsule([from, to], radius).for_each(|at| mask[at] = *adds);
            }
        }
        // A stick figure has fewer pixels than the balloon that it holds, but takes more room.
        let pieces = mask.pieces();
        let room = |&index: &usize| {
            mask.area_of(pieces[index].iter().copied()).map_or(0.0, |it| it.size().y * it.size().x.sqrt())
        };
        let figure = best_by(0..pieces.len(), room);
        for (_, piece) in pieces.iter().enumerate().filter(|it| Some(it.0) != figure) {
            let is_parted = piece.iter().flat_map(|&at| mask.beside(at)).any(|next| before[next] && !mask[next]);
            if is_parted && piece.iter().all(|&at| before[at]) {
                piece.iter().for_each(|&at| mask[at] = false);
            }
        }
        mask
    }
}
