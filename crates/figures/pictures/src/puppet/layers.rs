//! Paints each part on a layer of its own, with what the other parts hid of it.

use glam::{Vec2, Vec3};
use image::{RgbaImage, imageops};
use motion::HumanBone::Neck;

use super::art::Art;
use super::joints::Joints;
use super::shares::{self, Part};
use crate::grid::Grid;
use crate::mask::Mask;
use crate::view::{Area, to_pixel};

pub struct Layer {
    pub part: Part,
    /// As large as the art.
    pub texture: RgbaImage,
    /// Where it is not clear.
    pub painted: Mask,
    /// Half the thickness of a limb.
    pub radius: f32,
}

struct Painting<'a> {
    art: &'a Art,
    covered: Mask,
    colors: Grid<Vec3>,
}

pub fn of(art: &Art, joints: Option<&Joints>) -> Vec<Layer> {
    let painting = |covered: Mask| Painting { art, covered, colors: art.colors.clone() };
    let Some(joints) = joints else {
        return Vec::from_iter(painting(art.painted.clone()).finished(Part::Trunk, 0.0));
    };
    let shares = shares::of(&art.shape, joints);
    let owned = |part: Part| shares.owners.map(|owner| owner == Some(part)).and(&art.painted);
    let layer = |part: Part| {
        let (mut painting, mut radius) = (painting(owned(part)), 0.0);
        match part {
            Part::Trunk => {
                painting.close_behind(
                    &owned(Part::Limb(0)).or(&owned(Part::Limb(1))),
                    shares.radii[0].max(shares.radii[1]),
                );
                if joints.has_head {
                    let down = (joints[Neck] - joints.face).normalize_or(Vec2::Y);
                    painting.extend([joints[Neck], joints[Neck] + down * 6.0], shares.neck_radius);
                }
            }
            Part::Head => {}
            Part::Limb(limb) => {
                let [root, middle, _] = joints.limb(limb);
                radius = shares.radii[limb];
                painting.extend([root, middle], 1.1 * radius + 1.0);
            }
        }
        painting.finished(part, radius)
    };
    let limbs = (0..4).filter(|&limb| joints.has_limb[limb]).map(Part::Limb);
    [Part::Trunk].into_iter().chain(joints.has_head.then_some(Part::Head)).chain(limbs).filter_map(layer).collect()
}

impl Painting<'_> {
    /// Carries the part back along a bone to a round end at its first joint, so that no gap opens as it turns.
    fn extend(&mut self, ends: [Vec2; 2], radius: f32) {
        let (own, way) = (self.covered.clone(), (ends[1] - ends[0]).normalize_or_zero());
        let steps = (ends[0].distance(ends[1]) + 2.0 * radius) as usize;
        for at in own.capsule(ends, radius).filter(|&at| !own[at] && self.art.shape[at]) {
            let onward = (1..steps).map(|step| own.place(at) + way * step as f32);
            // The first few pixels are often the outline of what hid it.
            if let Some(source) = onward.filter(|&place| own.get(place) == Some(true)).take(5).last() {
                (self.covered[at], self.colors[at]) = (true, self.art.colors.at(source));
            }
        }
    }

    /// Fills the hollows that arms of this radius leave in the trunk.
    fn close_behind(&mut self, arms: &Mask, radius: f32) {
        let hidden = self.covered.grown(2.0 * radius).filled().shrunk(2.0 * radius).and(arms);
        if hidden.count() > 0 {
            let guessed = self.colors.filled_in(&self.covered);
            hidden.covered().for_each(|at| (self.covered[at], self.colors[at]) = (true, guessed[at]));
        }
    }

    /// A sticker's border never covers another part, or it would cut the lines where they join.
    fn finished(self, part: Part, radius: f32) -> Option<Layer> {
        let (art, whole) = (self.art, Area { low: Vec2::ZERO, high: self.covered.size() });
        let area = self.covered.area()?.grown(art.border + 6.0).within(whole);
        let (colors, figure, steps) =
            (self.colors.cropped(area), art.painted.cropped(area), self.covered.cropped(area).nearest());
        let gap = |at: usize| steps[at].as_vec2().length();
        let is_free = |at: usize| !figure[at] || gap(at) <= 1.5;
        let alphas = steps.like(|at| f32::from(gap(at) <= art.border && is_free(at)));
        let alphas = if art.is_crisp { alphas } else { alphas.blurred() };
        let patch = RgbaImage::from_fn(steps.width as u32, steps.height as u32, |x, y| {
            let at = y as usize * steps.width + x as usize;
            let color = match art.border > 0.0 {
                true if is_free(at) => colors[at],
                true => Vec3::ONE,
                false => colors.at(colors.place(at) + steps[at].as_vec2()),
            };
            to_pixel(color.extend(alphas[at]))
        });
        let mut texture = RgbaImage::new(self.covered.width as u32, self.covered.height as u32);
        imageops::replace(&mut texture, &patch, area.low.x as i64, area.low.y as i64);
        let painted = Mask { cells: texture.pixels().map(|it| it[3] >= 128).collect(), ..self.covered };
        Some(Layer { part, texture, painted, radius })
    }
}
