//! Keeps loose pieces whole: a helmet or a glove follows one bone, and a breastplate does not follow an arm.

use character::Bounds;
use glam::Vec3;
use motion::HumanBone::{self, *};

use super::{
    influences::{Influences, Limb, Shares},
    surface::Surface,
};
use crate::skeleton::Skeleton;

/// A piece with this share of its area on one bone is rigid.
const MOSTLY: f32 = 0.72;
/// A piece under this share of the figure's height moves as one, with the mean of its weights.
const SMALL: f32 = 0.07;
/// A piece with this share of its area on a limb follows it even without enclosing its bones.
const PARTLY: f32 = 0.3;

#[derive(Clone)]
struct Piece {
    bounds: Bounds,
    /// The area that each bone has the most of.
    areas: Shares,
}

enum Binding {
    Uniform(Influences),
    /// Which limbs it may follow, and the bone for points that follow none of them.
    Limbs([bool; Limb::COUNT], HumanBone),
}

/// Points in the air belong to hidden parts, and have no say unless the whole piece is there.
pub fn keep_whole(surface: &Surface, skeleton: &Skeleton, influences: &mut [Influences], in_air: &[bool]) {
    let mut pieces = vec![Piece { bounds: Bounds::EMPTY, areas: Shares::default() }; surface.pieces];
    let mut means = vec![Shares::default(); surface.pieces];
    for &triangle in &surface.triangles {
        let ([a, b, c], number) = (surface.corners(triangle), surface.piece_of[triangle[0] as usize] as usize);
        let area = (b - a).cross(c - a).length().max(1e-6);
        for point in triangle.map(|point| point as usize) {
            pieces[number].areas[influences[point].main() as usize] += if in_air[point] { 1e-4 * area } else { area };
        }
    }
    for ((&piece, &place), influences) in surface.piece_of.iter().zip(&surface.points).zip(&*influences) {
        pieces[piece as usize].bounds = pieces[piece as usize].bounds.including(place);
        influences.add_to(&mut means[piece as usize], 1.0);
    }

    let bindings: Vec<_> = pieces.iter().zip(&means).map(|(piece, mean)| piece.binding(mean, skeleton)).collect();
    for (influences, &piece) in influences.iter_mut().zip(&surface.piece_of) {
        match bindings[piece as usize] {
            Binding::Uniform(uniform) => *influences = uniform,
            Binding::Limbs(follows, _) if follows == [true; Limb::COUNT] => {}
            Binding::Limbs(follows, fallback) => {
                let mut shares = influences.shares();
                let dropped = HumanBone::ALL.into_iter().filter(|&bone| !follows[Limb::of(bone) as usize]);
                dropped.for_each(|bone| shares[bone as usize] = 0.0);
                let nearest = || {
                    let is_followed = |bone: &HumanBone| follows[Limb::of(*bone) as usize];
                    std::iter::successors(Some(influences.main()), |bone| bone.parent()).find(is_followed)
                };
                *influences = Influences::strongest(&shares).unwrap_or(Influences::only(nearest().unwrap_or(fallback)));
            }
        }
    }
}

impl Piece {
    fn encloses(&self, place: Vec3) -> bool {
        place.cmpge(Vec3::from(self.bounds.min) - 0.5).all() && place.cmple(Vec3::from(self.bounds.max) + 0.5).all()
    }

    fn binding(&self, mean: &Shares, skeleton: &Skeleton) -> Binding {
        let main = Influences::strongest(&self.areas).map_or(Hips, |it| it.main());
        let total: f32 = self.areas.iter().sum();
        let height = skeleton.crown.distance(skeleton[LeftFoot].midpoint(skeleton[RightFoot]));
        let hinges = [LeftLowerArm, RightLowerArm, LeftLowerLeg, RightLowerLeg];
        // One huge head may be most of a figure that is all in one piece.
        let is_body = hinges.into_iter().filter(|&hinge| self.encloses(skeleton[hinge])).count() >= 2;
        // A sword or a shield may brush other limbs.
        let enough = if matches!(main, LeftHand | RightHand) { 0.5 } else { MOSTLY };
        if self.areas[main as usize] >= enough * total && !is_body {
            return Binding::Uniform(Influences::only(main));
        }
        if self.bounds.size().max_element() < SMALL * height {
            let own =
                HumanBone::ALL.map(|bone| if Limb::of(bone) == Limb::of(main) { mean[bone as usize] } else { 0.0 });
            return Binding::Uniform(Influences::strongest(&own).unwrap_or(Influences::only(main)));
        }
        let (mut areas, mut follows) = ([0.0; Limb::COUNT], [false; Limb::COUNT]);
        for bone in HumanBone::ALL {
            let limb = Limb::of(bone) as usize;
            areas[limb] += self.areas[bone as usize];
            let is_inside = self.areas[bone as usize] > 0.0 && self.encloses(skeleton.along(bone, 0.3));
            follows[limb] |= is_inside || areas[limb] >= PARTLY * total || bone == main;
        }
        Binding::Limbs(follows, main)
    }
}
