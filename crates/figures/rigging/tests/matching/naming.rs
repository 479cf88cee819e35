//! Bones are found by their names in each common scheme.

use character::MapSource;
use motion::HumanBone;

use crate::{bodies::person, rig::Rig};

/// Each with its words for left and right, and its names for the trunk, an arm and a leg. `*` stands for the side.
const SCHEMES: [(&str, [&str; 2], &str); 10] = [
    (
        "Mixamo, HumanIK",
        ["Left", "Right"],
        "Hips,Spine,Spine1,Spine2,Neck,Head,*Shoulder,*Arm,*ForeArm,*Hand,*UpLeg,*Leg,*Foot,*ToeBase",
    ),
    (
        "Unreal",
        ["l", "r"],
        "pelvis,spine_01,spine_02,spine_03,neck_01,head,clavicle_*,upperarm_*,lowerarm_*,hand_*,thigh_*,calf_*,foot_*,ball_*",
    ),
    (
        "Rigify",
        ["L", "R"],
        "DEF-spine,DEF-spine.001,DEF-spine.002,DEF-spine.003,DEF-spine.004,DEF-spine.006,DEF-shoulder.*,DEF-upper_arm.*,DEF-forearm.*,DEF-hand.*,DEF-thigh.*,DEF-shin.*,DEF-foot.*,DEF-toe.*",
    ),
    (
        "Biped",
        ["L", "R"],
        "Bip01 Pelvis,Bip01 Spine,Bip01 Spine1,Bip01 Spine2,Bip01 Neck,Bip01 Head,Bip01 * Clavicle,Bip01 * UpperArm,Bip01 * Forearm,Bip01 * Hand,Bip01 * Thigh,Bip01 * Calf,Bip01 * Foot,Bip01 * Toe0",
    ),
    (
        "VRM",
        ["left", "right"],
        "hips,spine,chest,upperChest,neck,head,*Shoulder,*UpperArm,*LowerArm,*Hand,*UpperLeg,*LowerLeg,*Foot,*Toes",
    ),
    (
        "VRoid",
        ["L", "R"],
        "J_Bip_C_Hips,J_Bip_C_Spine,J_Bip_C_Chest,J_Bip_C_UpperChest,J_Bip_C_Neck,J_Bip_C_Head,J_Bip_*_Shoulder,J_Bip_*_UpperArm,J_Bip_*_LowerArm,J_Bip_*_Hand,J_Bip_*_UpperLeg,J_Bip_*_LowerLeg,J_Bip_*_Foot,J_Bip_*_ToeBase",
    ),
    (
        "Daz",
        ["l", "r"],
        "hip,abdomenLower,abdomenUpper,chestLower,neckLower,head,*Collar,*ShldrBend,*ForearmBend,*Hand,*ThighBend,*Shin,*Foot,*Toe",
    ),
    (
        "joints",
        ["L", "R"],
        "Root_M,Spine1_M,Spine2_M,Chest_M,Neck_M,Head_M,Scapula_*,Shoulder_*,Elbow_*,Wrist_*,Hip_*,Knee_*,Ankle_*,Toes_*",
    ),
    (
        "capitals",
        ["L", "R"],
        "HIPS,SPINE,CHEST,CHEST2,NECK,HEAD,*CLAVICLE,*UPPERARM,*FOREARM,*HAND,*THIGH,*CALF,*FOOT,*TOE",
    ),
    ("MikuMikuDance", ["左", "右"], "下半身,上半身,上半身2,上半身3,首,頭,*肩,*腕,*ひじ,*手首,*足,*ひざ,*足首,*つま先"),
];

fn in_scheme(rig: Rig, sides: [&str; 2], names: &str, affixes: &str) -> Rig {
    let names: Vec<_> = names.split(',').collect();
    let limbs = |side: usize| {
        let limb_names = names[6..].iter().map(move |name| name.replace('*', sides[side]));
        HumanBone::ARMS[side].into_iter().chain(HumanBone::LEGS[side]).zip(limb_names)
    };
    let trunk = HumanBone::ALL.into_iter().zip(names[..6].iter().map(ToString::to_string));
    let all: Vec<_> = trunk.chain(limbs(0)).chain(limbs(1)).collect();
    rig.named(|index, id| {
        let name = all.iter().find(|(bone, _)| bone.name() == id).map_or(id, |(_, name)| name);
        affixes.replace('#', &index.to_string()).replace('*', name)
    })
}

#[test]
fn every_scheme_is_read_with_any_prefix_or_suffix() {
    for (scheme, sides, names) in SCHEMES {
        for affixes in
            ["*", "mixamorig:*", "mixamorig_*", "Character1_*", "*_Armature", "*_0#", "Iron Hand *", "a|b|*.jnt"]
        {
            let case = format!("{scheme} as {affixes}");
            let map = in_scheme(person(), sides, names, affixes).assert_matches(HumanBone::ALL, &case);
            assert_eq!(map.from, MapSource::Names, "{case}");
        }
    }
}

#[test]
fn controls_and_twist_bones_are_passed_over() {
    let rig = person()
        .split("*UpperArm")
        .split("*LowerLeg")
        .with_pair("ik_*Foot", "root", [0.1, 0.09, -0.01], [0.1, 0.09, 0.1], 0.0)
        .with_pair("*KneePole", "root", [0.1, 0.5, 0.5], [0.1, 0.5, 0.6], 0.0)
        .with_pair("*ShoulderPad", "*Shoulder", [0.18, 1.5, 0.0], [0.3, 1.5, 0.0], 0.08);
    assert_eq!(rig.assert_matches(HumanBone::ALL, "").from, MapSource::Names);
}

#[test]
fn the_feet_say_which_side_is_left_when_the_names_are_mirrored() {
    let mirrored =
        |_, id: &str| if id.contains("left") { id.replace("left", "right") } else { id.replace("right", "left") };
    person().named(mirrored).assert_matches(HumanBone::ALL, "");
}
