//! Rigs of many builds are matched alike by their names and by their shape alone.

use std::f32::consts::FRAC_PI_2;

use character::{Choices, MapSource, UpAxis, orientation};
use glam::{Mat4, Quat, Vec3, vec3};
use motion::HumanBone::{self, *};
use oorandom::Rand32;

use crate::{
    bodies::{person, with_arms_lowered, with_chains, with_fingers},
    rig::Rig,
};

#[track_caller]
fn check(rig: &Rig, case: &str) {
    check_but(&[], rig, case);
}

#[track_caller]
fn check_but(left_out: &[HumanBone], rig: &Rig, case: &str) {
    let bones = || HumanBone::ALL.into_iter().filter(|bone| !left_out.contains(bone));
    rig.assert_matches(bones(), &format!("{case}, named"));
    let map = rig.clone().numbered().assert_matches(bones(), &format!("{case}, numbered"));
    assert_eq!(map.from, MapSource::Tree);
}

#[test]
fn arms_may_rest_at_any_angle() {
    for degrees in [-30.0, 0.0, 45.0, 80.0] {
        check(&with_arms_lowered(person(), degrees), &format!("{degrees}°"));
        check(&with_arms_lowered(with_fingers(person()), degrees), &format!("{degrees}° with fingers"));
    }
}

#[test]
fn hands_and_feet_may_hang_from_the_root() {
    check(&person().hanging("*Foot", "root"), "feet");
    check(&person().hanging("*Foot", "root").hanging("*Hand", "root"), "feet and hands");
}

#[test]
fn every_bone_may_hang_from_the_root() {
    check(&HumanBone::ALL.iter().fold(person(), |rig, bone| rig.hanging(bone.name(), "root")), "flat");
}

#[test]
fn legs_may_hang_from_the_spine_and_collarbones_from_the_neck() {
    check(&person().hanging("*UpperLeg", "spine").hanging("*Shoulder", "neck"), "as Biped has them");
}

#[test]
fn twist_bones_may_lie_in_a_limb_or_beside_it() {
    check(&person().split("*LowerArm"), "forearms");
    check(&person().split("*UpperArm").split("*LowerArm").split("*UpperLeg").split("*LowerLeg"), "all");
    let beside = person()
        .with_pair("*ArmTwist", "*UpperArm", [0.32, 1.44, 0.0], [0.44, 1.44, 0.0], 0.06)
        .with_pair("*WristTwist", "*LowerArm", [0.6, 1.44, 0.0], [0.7, 1.44, 0.0], 0.05)
        .with_pair("*ThighTwist", "*UpperLeg", [0.1, 0.7, 0.0], [0.1, 0.55, 0.0], 0.085);
    check(&beside, "beside");
}

#[test]
fn bones_may_be_missing() {
    for missing in [
        &["*Toes"][..],
        &["*Shoulder"],
        &["*Hand"],
        &["*Hand", "*Foot", "*Toes"],
        &["upperChest", "neck"],
        &["chest", "upperChest", "neck", "*Shoulder", "*Toes"],
    ] {
        check(&person().without(missing), &format!("without {missing:?}"));
    }
}

#[test]
fn a_limb_may_be_one_piece() {
    let blocks = Rig::default()
        .with("hips", "", [0.0, 0.7, 0.0], [0.0, 1.4, 0.0], 0.25)
        .with("head", "hips", [0.0, 1.4, 0.0], [0.0, 1.9, 0.0], 0.3)
        .with_pair("*UpperArm", "hips", [0.32, 1.32, 0.0], [0.36, 0.7, 0.0], 0.12)
        .with_pair("*UpperLeg", "hips", [0.13, 0.7, 0.0], [0.13, 0.0, 0.0], 0.13);
    check(&blocks, "blocks");
}

#[test]
fn wings_hair_skirts_tails_and_weapons_are_not_limbs() {
    let wings = [[0.06, 1.38, -0.14], [0.4, 1.6, -0.3], [0.8, 1.7, -0.35], [1.2, 1.5, -0.4]];
    let pigtails = [[0.12, 1.74, -0.04], [0.24, 1.45, -0.1], [0.28, 1.15, -0.12], [0.3, 0.95, -0.12]];
    let skirt = [[0.15, 0.98, 0.0], [0.22, 0.75, 0.0], [0.28, 0.52, 0.0], [0.3, 0.42, 0.0]];
    let cape = [[0.1, 1.46, -0.15], [0.16, 1.05, -0.22], [0.2, 0.6, -0.28], [0.22, 0.3, -0.3]];
    let extras = [
        ("Wing", "upperChest", wings),
        ("Hair", "head", pigtails),
        ("Skirt", "hips", skirt),
        ("Cape", "upperChest", cape),
    ];
    let mut all = person()
        .with("tail", "hips", [0.0, 0.95, -0.12], [0.0, 0.7, -0.5], 0.06)
        .with("tailEnd", "tail", [0.0, 0.7, -0.5], [0.0, 0.6, -1.0], 0.04)
        .with("sword", "rightHand", [-0.8, 1.44, 0.0], [-0.8, 1.44, 1.2], 0.04)
        .with("shield", "leftLowerArm", [0.6, 1.5, 0.0], [0.6, 1.53, 0.0], 0.35);
    check(&all, "a tail, a sword and a shield");
    for (id, parent, points) in extras {
        check(&with_chains(person(), id, parent, &points, 0.07), id);
        all = with_chains(all, id, parent, &points, 0.07);
    }
    check(&all, "everything");
}

#[test]
fn proportions_may_be_a_toddlers_or_an_apes() {
    let squat = person().bent(&[""], |at| vec3(at.x * 0.6, if at.y < 0.92 { at.y * 0.4 } else { at.y - 0.552 }, at.z));
    let big_head = squat.without(&["head"]).with("head", "neck", [0.0, 1.03, 0.0], [0.0, 1.7, 0.0], 0.4);
    check(&big_head, "toddler");

    let long_arms = person().bent(&["Arm", "Hand"], |at| at.with_x(at.x * 1.6));
    let hips = Vec3::Y * 0.92;
    let upper_body = ["spine", "hest", "neck", "head", "Shoulder", "Arm", "Hand"];
    check(&long_arms.bent(&upper_body, |at| hips + Quat::from_rotation_x(0.45) * (at - hips)), "ape");
}

#[test]
fn up_and_facing_follow_from_the_bones_at_any_size() {
    for (up, quarter_turns) in UpAxis::ALL.into_iter().flat_map(|up| (0..4).map(move |turns| (up, turns))) {
        let upright = orientation(&Choices { up, quarter_turns, ..Choices::default() });
        let scale = Mat4::from_scale(Vec3::splat([0.001, 1.0, 100.0, 5e4][usize::from(quarter_turns)]));
        let rig =
            person().moved(scale * Mat4::from_mat3(upright.transpose()) * Mat4::from_translation(vec3(3.0, -1.0, 2.0)));
        for rig in [rig.clone(), rig.numbered()] {
            let map = rig.assert_matches(HumanBone::ALL, &format!("{up:?} up, {quarter_turns} turns"));
            assert_eq!(rigging::upright(&rig.build().model, &map), (up, quarter_turns));
        }
    }
}

#[test]
fn a_figure_saved_sitting_is_matched_as_its_skin_was_bound() {
    let mut built = person().numbered().build();
    let thighs = [LeftUpperLeg, RightUpperLeg].map(|bone| built.ids.iter().position(|id| id == bone.name()).unwrap());
    for thigh in thighs {
        built.model.bones[thigh].rest.0[1] = Quat::from_rotation_x(-FRAC_PI_2).into();
    }
    let map = built.matched().unwrap();
    assert_eq!([LeftUpperLeg, RightUpperLeg].map(|bone| map.get(bone)), thighs.map(Some));
}

#[test]
fn people_of_many_proportions_are_matched_with_their_bones_in_any_order() {
    let mut random = Rand32::new(12);
    for case in 0..60 {
        let mut between = |low: f32, high: f32| low + (high - low) * random.rand_float();
        let (wide, legs, trunk, arms) = (between(0.8, 1.6), between(0.55, 1.25), between(0.8, 1.3), between(0.7, 1.3));
        let long_arms = with_fingers(person())
            .bent(&["Arm", "Hand", "Finger"], |at| at.with_x((0.18 + (at.x.abs() - 0.18) * arms).copysign(at.x)));
        let mut rig = with_arms_lowered(long_arms, between(0.0, 70.0))
            .bent(&[""], |at| vec3(at.x * wide, (at.y - 0.92) * if at.y < 0.92 { legs } else { trunk }, at.z));
        for id in ["*UpperArm", "*LowerArm", "*UpperLeg", "*LowerLeg"] {
            rig = if random.rand_range(0..4) == 0 { rig.split(id) } else { rig };
        }
        rig.0.sort_by_cached_key(|_| random.rand_u32());
        check(&rig, &format!("case {case}"));
    }
}
