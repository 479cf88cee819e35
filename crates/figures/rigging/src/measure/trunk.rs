//! The joints from the hips to the head, and the bulk round them.

use glam::{Affine3A, Vec3};
use motion::Bulk;
use motion::HumanBone::{self, *};

use super::samples::quantiles;
use super::{Body, Frames};

/// A bulk leaves out this share of the surface at each side, which is hair, tails and hems.
const LEFT_OUT: f32 = 0.05;

/// Sets the trunk's frames, and returns `Build::trunk`. A joint that the model lacks is put on one that it has, so
/// that nothing bends where the model cannot.
pub fn joints(body: &Body, rest: &mut Frames) -> [Vec3; 4] {
    let between = |pair: [HumanBone; 2]| pair.iter().filter_map(|&bone| body.joint(bone)).sum::<Vec3>() / 2.0;
    let hips = between([LeftUpperLeg, RightUpperLeg]);
    let chest = body.joint(Chest).or(body.joint(UpperChest)).or(body.joint(Spine)).unwrap_or(hips);
    let spine = body.joint(Spine).unwrap_or(chest);
    let head = body.joint(Head).or(body.joint(Neck)).unwrap_or(between([LeftUpperArm, RightUpperArm]));
    let neck = body.joint(Neck).unwrap_or(head);
    for (frame, at) in rest.iter_mut().zip([hips, spine, chest, chest, neck, head]) {
        *frame = Affine3A::from_translation(at);
    }
    [spine - hips, chest - spine, neck - chest, head - neck]
}

pub fn bulks(body: &Body, owners: &[HumanBone], rest: &Frames) -> [Bulk; 3] {
    [&[Hips, Spine][..], &[Chest], &[Head]].map(|bones| {
        let samples = body.samples.on(|bone| bones.contains(&owners[bone]));
        let mut bulk = Bulk::default();
        for axis in 0..3 {
            let joint = rest[bones[0] as usize].translation[axis];
            let [low, high] =
                quantiles(&samples, [LEFT_OUT, 1.0 - LEFT_OUT], |at| at[axis] - joint).unwrap_or_default();
            (bulk.centre[axis], bulk.radii[axis]) = (low.midpoint(high), (high - low) / 2.0);
        }
        bulk
    })
}
