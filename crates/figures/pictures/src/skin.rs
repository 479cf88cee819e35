//! A Minecraft skin, as the blocky figure that it describes. Lengths are in the skin's own pixels, of which it has 64 across.

use character::UpAxis;
use glam::{Vec2, Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};
use motion::HumanBone::{self, *};
use motion::SIDES;
use rigging::FitHints;

use crate::body::{Weights, between, ramp, vertex};
use crate::{Body, Surface};

const HEIGHT: f32 = 32.0;
/// Each pixel becomes many texels, so that filtering leaves it square.
const TEXTURE_SIDE: u32 = 1024;
/// The left, top, width and height of the sides of the head, the trunk, and the right arm and leg.
const ALWAYS_USED: [[u32; 4]; 2] = [[0, 8, 32, 8], [0, 20, 54, 12]];
const NEVER_USED: [[u32; 4]; 7] =
    [[0, 0, 8, 8], [24, 0, 16, 8], [56, 0, 8, 8], [0, 16, 4, 4], [12, 16, 8, 4], [36, 16, 8, 4], [56, 16, 8, 16]];
/// A slim arm leaves this blank.
const WIDE_ARM: [u32; 4] = [54, 20, 2, 12];
const HAT: [u32; 4] = [32, 0, 32, 16];

struct Skin<'a> {
    picture: &'a RgbaImage,
    /// Pixels in one of the usual 64.
    fineness: u32,
    /// The colour that stands for nothing, in a skin that has no transparency.
    blank: Option<Rgba<u8>>,
}

struct Block {
    low: Vec3,
    size: Vec3,
    /// The top left corner of its faces in the skin, and of the clothes over them.
    corners: [Vec2; 2],
    is_mirrored: bool,
    /// The bones from the top down, and the heights at which each gives way to the next.
    bones: [HumanBone; 3],
    bends: [f32; 2],
}

/// `None` unless the picture is laid out as a skin. The figure is 1 high.
pub fn body(picture: &RgbaImage, hints: &FitHints) -> Option<Body> {
    let skin = Skin::of(picture)?;
    let (is_old, is_slim) = (picture.height() < picture.width(), skin.blank_share(&[WIDE_ARM]) > 0.95);
    let arm = if is_slim && !is_old { 3.0 } else { 4.0 };
    // Old skins often have paint all over the hat, which the game ignores.
    let has_hat = skin.blank.is_none() && skin.blank_share(&[HAT]) > 0.0;

    let texture = RgbaImage::from_fn(TEXTURE_SIDE, TEXTURE_SIDE, |x, y| {
        let [x, y] = [x, y].map(|at| at * picture.width() / TEXTURE_SIDE);
        picture.get_pixel_checked(x, y).copied().unwrap_or(Rgba([0; 4]))
    });
    let mut surface = Surface { texture, vertices: Vec::new(), indices: Vec::new() };
    for (index, block) in blocks(arm, is_old).iter().enumerate() {
        block.add_to(&mut surface, 0, 0.0);
        if if index == 0 { has_hat } else { !is_old && skin.blank.is_none() } {
            // Each has a size of its own, so that those that overlap do not flicker.
            block.add_to(&mut surface, 1, if index == 0 { 0.5 } else { 0.22 + 0.02 * index as f32 });
        }
    }

    let mut joints = HumanBone::ALL.map(|bone| joint(bone, arm) / HEIGHT);
    for &(bone, at) in hints.joints.iter().filter(|it| Vec3::from(it.1).is_finite()) {
        joints[bone as usize] = Vec3::from(at).clamp(Vec3::NEG_ONE, Vec3::splat(2.0));
    }
    Some(Body {
        surfaces: vec![surface],
        joints: Some(joints),
        orientation: (UpAxis::Y, 0),
        is_flat: false,
        doubt: None,
    })
}

impl<'a> Skin<'a> {
    fn of(picture: &'a RgbaImage) -> Option<Self> {
        let (width, height) = picture.dimensions();
        if width < 64 || !width.is_multiple_of(64) || (height != width && 2 * height != width) {
            return None;
        }
        let is_opaque = picture.pixels().all(|pixel| pixel[3] >= 128);
        let skin = Self { picture, fineness: width / 64, blank: is_opaque.then(|| picture[(0, 0)]) };
        let (used, unused) = (skin.blank_share(&ALWAYS_USED), skin.blank_share(&NEVER_USED));
        (if is_opaque { used < 0.3 && unused > 0.85 } else { used < 0.12 && unused > 0.4 }).then_some(skin)
    }

    fn blank_share(&self, areas: &[[u32; 4]]) -> f32 {
        let pixels = areas.iter().flat_map(|area| {
            let [left, top, width, height] = area.map(|it| it * self.fineness);
            (top..top + height).flat_map(move |y| (left..left + width).map(move |x| self.picture[(x, y)]))
        });
        pixels.clone().filter(|&pixel| pixel[3] < 128 || Some(pixel) == self.blank).count() as f32
            / pixels.count() as f32
    }
}

/// The head comes first. An old skin has one arm and one leg, which are mirrored for the left.
fn blocks(arm: f32, is_old: bool) -> [Block; 6] {
    let block = |low, size, corners: [[f32; 2]; 2], bones, bends| Block {
        low,
        size,
        corners: corners.map(Vec2::from),
        is_mirrored: false,
        bones,
        bends,
    };
    let arm_at = |x, corners, bones| block(vec3(x, 12.0, -2.0), vec3(arm, 12.0, 4.0), corners, bones, [18.0, -9.0]);
    let leg_at = |x, corners, bones| block(vec3(x, 0.0, -2.0), vec3(4.0, 12.0, 4.0), corners, bones, [6.5, 2.5]);
    let right_arm = arm_at(-4.0 - arm, [[40.0, 16.0], [40.0, 32.0]], [RightUpperArm, RightLowerArm, RightHand]);
    let right_leg = leg_at(-4.0, [[0.0, 16.0], [0.0, 32.0]], [RightUpperLeg, RightLowerLeg, RightFoot]);
    let left = |own: Block, right: &Block| {
        if is_old { Block { corners: right.corners, is_mirrored: true, ..own } } else { own }
    };
    [
        block(vec3(-4.0, 24.0, -4.0), Vec3::splat(8.0), [[0.0, 0.0], [32.0, 0.0]], [Head; 3], [0.0; 2]),
        block(
            vec3(-4.0, 12.0, -2.0),
            vec3(8.0, 12.0, 4.0),
            [[16.0, 16.0], [16.0, 32.0]],
            [Chest, Spine, Hips],
            [19.0, 15.0],
        ),
        left(arm_at(4.0, [[32.0, 48.0], [48.0, 48.0]], [LeftUpperArm, LeftLowerArm, LeftHand]), &right_arm),
        left(leg_at(0.0, [[16.0, 48.0], [0.0, 48.0]], [LeftUpperLeg, LeftLowerLeg, LeftFoot]), &right_leg),
        right_arm,
        right_leg,
    ]
}

fn joint(bone: HumanBone, arm: f32) -> Vec3 {
    let shoulder = 4.0 + arm / 2.0;
    let arms = [vec3(3.0, 22.5, 0.0), vec3(shoulder, 22.5, 0.0), vec3(shoulder, 18.0, 0.0), vec3(shoulder, 13.5, 0.0)];
    let legs = [vec3(2.0, 12.0, 0.0), vec3(2.0, 6.5, 0.0), vec3(2.0, 1.5, 0.0), vec3(2.0, 0.5, 1.5)];
    let on_side = |side: usize| {
        let limbs = HumanBone::ARMS[side].into_iter().zip(arms).chain(HumanBone::LEGS[side].into_iter().zip(legs));
        limbs.into_iter().find(|it| it.0 == bone).map(|(_, at)| at * vec3(SIDES[side], 1.0, 1.0))
    };
    on_side(0).or(on_side(1)).unwrap_or_else(|| Vec3::Y * [12.0, 15.0, 19.0, 21.0, 23.5, 24.0][bone as usize])
}

impl Block {
    /// `layer` is 0 for the body, and 1 for the clothes, which are larger by `swelling`.
    fn add_to(&self, surface: &mut Surface, layer: usize, swelling: f32) {
        let Vec3 { x: width, y: height, z: depth } = self.size;
        // Where each face is in the skin, which way it looks, and which ways the skin's right and down go on it.
        let faces = [
            (vec2(depth, 0.0), Vec3::Y, Vec3::X, Vec3::Z),
            (vec2(depth + width, 0.0), Vec3::NEG_Y, Vec3::X, Vec3::Z),
            (vec2(0.0, depth), Vec3::NEG_X, Vec3::Z, Vec3::NEG_Y),
            (vec2(depth, depth), Vec3::Z, Vec3::X, Vec3::NEG_Y),
            (vec2(depth + width, depth), Vec3::X, Vec3::NEG_Z, Vec3::NEG_Y),
            (vec2(2.0 * depth + width, depth), Vec3::NEG_Z, Vec3::NEG_X, Vec3::NEG_Y),
        ];
        let mirror = vec3(if self.is_mirrored { -1.0 } else { 1.0 }, 1.0, 1.0);
        for (offset, normal, right, down) in faces {
            let (extent, first) =
                (vec2(self.size.dot(right.abs()), self.size.dot(down.abs())), surface.vertices.len() as u32);
            let rows = if normal.y == 0.0 { height as u32 } else { 1 };
            for share in (0..=rows).flat_map(|row| [0.0, 1.0].map(|x| vec2(x, row as f32 / rows as f32))) {
                let outward = (normal + right * (2.0 * share.x - 1.0) + down * (2.0 * share.y - 1.0)) * mirror;
                let place = self.low + self.size / 2.0 + outward * (self.size / 2.0 + swelling);
                // Just inside, so that a face shows nothing of its neighbour in the skin.
                let uv = (self.corners[layer] + offset + 0.1 + share * (extent - 0.2)) / 64.0;
                surface.vertices.push(vertex(place / HEIGHT, normal * mirror, uv.into(), self.weights(place.y)));
            }
            let is_clockwise = (down.cross(right).dot(normal) < 0.0) != self.is_mirrored;
            let corners = if is_clockwise { [0, 1, 2, 1, 3, 2] } else { [0, 2, 1, 1, 2, 3] };
            surface.indices.extend((0..rows).flat_map(|row| corners.map(|corner| first + 2 * row + corner)));
        }
    }

    fn weights(&self, height: f32) -> Weights {
        let passed = |bend: usize| ramp(self.bends[bend] + 1.5, self.bends[bend] - 1.5, height);
        if passed(1) > 0.0 {
            between(self.bones[1], self.bones[2], passed(1))
        } else {
            between(self.bones[0], self.bones[1], passed(0))
        }
    }
}
