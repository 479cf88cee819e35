//! What the player says of a skeleton prevails over what was matched.

use character::{Animator, Bounds, MapSource, Source, UpAxis};
use glam::Vec3;
use motion::{HumanBone::*, Motion};
use rigging::{Corrections, Outline};

use crate::{
    bodies::{dog, person},
    rig::{Built, Rig},
};

fn corrected(rig: &Rig, corrections: &Corrections) -> (Built, Outline) {
    let mut built = rig.build();
    let map = built.matched();
    let Built { model, vertices, indices, .. } = &mut built;
    model.parts[0].bounds = vertices.iter().fold(Bounds::EMPTY, |all, vertex| all.including(vertex.position.into()));
    model.humanoid = map.map(|map| rigging::measure(model, vertices, indices, map));
    let outline = rigging::correct(model, vertices, indices, corrections);
    (built, outline)
}

fn picking(picks: &[(motion::HumanBone, Option<&str>)]) -> Corrections {
    Corrections {
        bones: picks.iter().map(|&(joint, bone)| (joint, bone.map(Into::into))).collect(),
        ..Default::default()
    }
}

fn bone_of(outline: &Outline, joint: motion::HumanBone) -> Option<&str> {
    outline.joints.iter().find(|it| it.joint == joint)?.bone.as_deref()
}

#[test]
fn a_moved_knee_is_where_the_leg_bends() {
    let knee = Vec3::new(0.1, 0.7, 0.015);
    let (built, outline) =
        corrected(&person(), &Corrections { joints: vec![(LeftLowerLeg, knee.into())], ..Default::default() });
    assert_eq!(outline.joints[LeftLowerLeg as usize].at, knee);
    let (model, humanoid) = (&built.model, built.model.humanoid.as_ref().unwrap());
    assert!((humanoid.build.legs[0].upper - 0.22).abs() < 0.005 && (humanoid.build.legs[1].upper - 0.41).abs() < 0.005);

    let mut animator = Animator::new(model, None);
    animator.show(model, &[(Source::Pose(&Motion::Crouch.pose(0.0)), 1.0)]);
    let parting = |at: Vec3| {
        let [thigh, shin] =
            [LeftUpperLeg, LeftLowerLeg].map(|bone| animator.palette()[humanoid.map.get(bone).unwrap()]);
        thigh.transform_point3(at).distance(shin.transform_point3(at))
    };
    assert!(parting(knee) < 0.001 && parting(knee.with_y(0.51)) > 0.1);
}

#[test]
fn a_picked_bone_leaves_its_other_joint_and_an_unknown_one_changes_nothing() {
    let (built, outline) =
        corrected(&person(), &picking(&[(LeftLowerArm, Some("leftHand")), (Neck, None), (Head, Some("hat"))]));
    assert_eq!(
        [LeftLowerArm, LeftHand, Neck, Head].map(|it| bone_of(&outline, it)),
        [Some("leftHand"), None, None, Some("head")]
    );
    assert_eq!(built.ids[built.model.humanoid.unwrap().map.get(LeftLowerArm).unwrap()], "leftHand");
}

#[test]
fn a_rig_that_was_not_matched_is_humanoid_once_it_is_given_four_limbs() {
    let limbs = [LeftUpperArm, RightUpperArm, LeftUpperLeg, RightUpperLeg].map(|joint| (joint, Some(joint.name())));
    let (built, outline) = corrected(&dog(), &picking(&limbs[..3]));
    assert!(built.model.humanoid.is_none() && outline.joints.len() == 3);
    let (built, _) = corrected(&dog(), &picking(&limbs));
    assert_eq!(built.model.humanoid.unwrap().map.from, MapSource::Picked);
}

#[test]
fn bones_of_one_name_can_be_told_apart() {
    let (_, outline) =
        corrected(&person().named(|index, _| ["a", "a (2)", ""][index % 3].into()), &Corrections::default());
    let mut labels = outline.bones.clone();
    labels.sort();
    labels.dedup();
    assert_eq!(labels.len(), person().0.len());
}

#[test]
fn turning_a_figure_round_swaps_its_sides_only_if_they_were_guessed() {
    let turned = Corrections { orientation: Some((UpAxis::Y, 2)), ..Default::default() };
    for (rig, left_arm, turns) in [(person().numbered(), "rightUpperArm", 2), (person(), "leftUpperArm", 0)] {
        let (Built { model, ids, .. }, _) = corrected(&rig, &turned);
        assert_eq!(model.suggested.quarter_turns, turns);
        assert_eq!(ids[model.humanoid.unwrap().map.get(LeftUpperArm).unwrap()], left_arm);
    }
}

#[test]
fn any_place_for_a_joint_gives_a_finite_pose() {
    for joint in motion::HumanBone::ALL {
        for at in [[f32::NAN; 3], [f32::MAX; 3], [0.0; 3], [0.1, 0.92, 0.0], [0.18, 1.44, 0.0], [-0.1, 0.92, 0.0]] {
            let (Built { model, .. }, _) =
                corrected(&person(), &Corrections { joints: vec![(joint, at)], ..Default::default() });
            let mut animator = Animator::new(&model, None);
            animator.show(&model, &[(Source::Pose(&Motion::Kick.pose(0.4)), 1.0)]);
            assert!(animator.palette().iter().all(|matrix| matrix.is_finite()), "{joint:?} at {at:?}");
        }
    }
}
