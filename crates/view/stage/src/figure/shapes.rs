//! The built-in characters: simple shapes on the bones of the humanoid skeleton.

use glam::{Affine3A, Vec3, vec3};
use motion::{Arm, Build, Bulk, HumanBone, Leg, SIDES, Skeleton};
use render::{Frame, Material, Shape, rgb};

use super::acting::Acting;
use super::actor::Actor;
use super::joint;

/// A part of a limb is drawn on both the left and the right one.
#[derive(Clone, Copy)]
pub enum Bone {
    Hips = HumanBone::Hips as isize,
    Chest = HumanBone::Chest as isize,
    Head = HumanBone::Head as isize,
    UpperArm = HumanBone::LeftUpperArm as isize,
    Forearm = HumanBone::LeftLowerArm as isize,
    Thigh = HumanBone::LeftUpperLeg as isize,
    Shin = HumanBone::LeftLowerLeg as isize,
    Foot = HumanBone::LeftFoot as isize,
}

impl Bone {
    const fn is_of_a_limb(self) -> bool {
        self as u8 > Self::Head as u8
    }
}

/// A body whose sides are alike, and whose chest turns about the middle of its hips. `neck` is the head's joint's
/// height over that.
pub const fn build(neck: f32, arm: Arm, leg: Leg, bulks: [Bulk; 3]) -> Build {
    Build { trunk: [Vec3::ZERO, Vec3::ZERO, vec3(0.0, neck, 0.0), Vec3::ZERO], arms: [arm; 2], legs: [leg; 2], bulks }
}

/// `height` is its middle's, over its bone's joint.
pub const fn bulk(height: f32, [x, y, z]: [f32; 3]) -> Bulk {
    Bulk { centre: vec3(0.0, height, 0.0), radii: vec3(x, y, z) }
}

#[derive(Clone, Copy)]
pub struct Part {
    bone: Bone,
    shape: Shape,
    /// An index into the figure's palette.
    paint: u8,
    paired: bool,
    // Hundredths of a unit or of a radian, which keep the tables short.
    at: [i16; 3],
    size: [i16; 3],
    turn: [i16; 3],
}

/// `at` and `size` are in hundredths of a unit.
pub const fn part(bone: Bone, shape: Shape, paint: u8, at: [i16; 3], size: [i16; 3]) -> Part {
    Part { bone, shape, paint, paired: bone.is_of_a_limb(), at, size, turn: [0; 3] }
}

impl Part {
    /// Adds its mirror image.
    pub const fn paired(self) -> Self {
        Self { paired: true, ..self }
    }

    /// Turns it about x, y and z, in hundredths of a radian.
    pub const fn turned(self, turn: [i16; 3]) -> Self {
        Self { turn, ..self }
    }
}

/// A figure in its pose and its place. Side 0 is its left, and side 1 its right.
pub struct Figure {
    skeleton: Skeleton,
    root: Affine3A,
}

impl Figure {
    pub fn new(build: &Build, acting: &Acting, root: Affine3A) -> Self {
        Self { skeleton: Skeleton::solve(build, &acting.pose(build, 1.0)), root }
    }

    fn place(&self, bone: Bone, side: usize) -> Affine3A {
        let to_right = if bone.is_of_a_limb() { HumanBone::ARMS[0].len() } else { 0 };
        self.root * self.skeleton.0[bone as usize + side * to_right]
    }

    /// The world position of a point on a bone.
    pub fn point(&self, bone: Bone, side: usize, at: Vec3) -> Vec3 {
        self.place(bone, side).transform_point3(at)
    }

    pub fn draw(&self, parts: &[Part], palette: &[Material], frame: &mut Frame) {
        let decode = |hundredths: [i16; 3]| Vec3::from(hundredths.map(f32::from)) * 0.01;
        for part in parts {
            for (side, &sign) in SIDES.iter().enumerate().take(1 + usize::from(part.paired)) {
                let (at, turn) = (decode(part.at) * vec3(sign, 1.0, 1.0), decode(part.turn) * vec3(1.0, sign, sign));
                let size = Affine3A::from_scale(decode(part.size));
                let place = joint(&self.place(part.bone, side), at, turn) * size;
                frame.solid(part.shape, &place, &palette[usize::from(part.paint)]);
            }
        }
    }
}

/// A built-in figure on its own, without its game's light and effects.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub name: &'static str,
    pub height: f32,
    pub build: &'static Build,
    pub(crate) parts: [&'static [Part]; 2],
    pub(crate) colors: [u32; 7],
}

impl BuiltIn {
    pub fn draw(&self, actor: &Actor, feet: Vec3, frame: &mut Frame) {
        let figure = Figure::new(self.build, &actor.acting, actor.root(feet, 1.0));
        for parts in self.parts {
            figure.draw(parts, &self.colors.map(|color| Material::matt(rgb(color))), frame);
        }
    }
}
