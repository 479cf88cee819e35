//! The bodies that the tests begin with.

use glam::{Quat, Vec3, vec3};

use crate::rig::Rig;

/// In a T-pose, facing +z, with every bone of the humanoid skeleton.
pub fn person() -> Rig {
    Rig::default()
        .with("root", "", [0.0; 3], [0.0, 0.1, 0.0], 0.0)
        .with("hips", "root", [0.0, 0.96, 0.0], [0.0, 1.06, 0.0], 0.16)
        .with("spine", "hips", [0.0, 1.06, 0.0], [0.0, 1.18, 0.0], 0.15)
        .with("chest", "spine", [0.0, 1.18, 0.0], [0.0, 1.32, 0.0], 0.16)
        .with("upperChest", "chest", [0.0, 1.32, 0.0], [0.0, 1.5, 0.0], 0.17)
        .with("neck", "upperChest", [0.0, 1.5, 0.0], [0.0, 1.58, 0.0], 0.05)
        .with("head", "neck", [0.0, 1.58, 0.0], [0.0, 1.8, 0.0], 0.11)
        .with_pair("*Shoulder", "upperChest", [0.04, 1.45, 0.0], [0.18, 1.44, 0.0], 0.05)
        .with_pair("*UpperArm", "*Shoulder", [0.18, 1.44, 0.0], [0.46, 1.44, -0.01], 0.055)
        .with_pair("*LowerArm", "*UpperArm", [0.46, 1.44, -0.01], [0.72, 1.44, 0.0], 0.045)
        .with_pair("*Hand", "*LowerArm", [0.72, 1.44, 0.0], [0.88, 1.44, 0.0], 0.04)
        .with_pair("*UpperLeg", "hips", [0.1, 0.92, 0.0], [0.1, 0.51, 0.015], 0.08)
        .with_pair("*LowerLeg", "*UpperLeg", [0.1, 0.51, 0.015], [0.1, 0.09, -0.01], 0.06)
        .with_pair("*Foot", "*LowerLeg", [0.1, 0.09, -0.01], [0.1, 0.03, 0.11], 0.04)
        .with_pair("*Toes", "*Foot", [0.1, 0.03, 0.11], [0.1, 0.03, 0.18], 0.03)
}

pub fn with_fingers(rig: Rig) -> Rig {
    let palms = rig.bent(&["Hand"], |at| at.with_x(at.x.clamp(-0.8, 0.8)));
    (0..15).fold(palms, |rig, bone| {
        let (x, z) = (0.8 + 0.03 * (bone % 3) as f32, 0.02 * (bone / 3 - 2) as f32);
        let parent = if bone % 3 == 0 { "*Hand".into() } else { format!("*Finger{}", bone - 1) };
        rig.with_pair(&format!("*Finger{bone}"), &parent, [x, 1.44, z], [x + 0.03, 1.44, z], 0.009)
    })
}

/// Adds a pair of chains through the points.
pub fn with_chains(rig: Rig, id: &str, parent: &str, points: &[[f32; 3]], girth: f32) -> Rig {
    points.windows(2).enumerate().fold(rig, |rig, (link, ends)| {
        let parent = if link == 0 { parent.into() } else { format!("*{id}{}", link - 1) };
        rig.with_pair(&format!("*{id}{link}"), &parent, ends[0], ends[1], girth)
    })
}

pub fn with_arms_lowered(rig: Rig, degrees: f32) -> Rig {
    rig.bent(&["Arm", "Hand", "Finger"], |at| {
        let shoulder = vec3(0.18f32.copysign(at.x), 1.44, 0.0);
        shoulder + Quat::from_axis_angle(Vec3::NEG_Z * at.x.signum(), degrees.to_radians()) * (at - shoulder)
    })
}

/// It stands on all fours, and its bones are named as a person's, as riggers often name them.
pub fn dog() -> Rig {
    Rig::default()
        .with("hips", "", [0.0, 0.6, -0.35], [0.0, 0.62, -0.1], 0.13)
        .with("spine", "hips", [0.0, 0.62, -0.1], [0.0, 0.62, 0.15], 0.13)
        .with("chest", "spine", [0.0, 0.62, 0.15], [0.0, 0.64, 0.38], 0.15)
        .with("neck", "chest", [0.0, 0.64, 0.38], [0.0, 0.8, 0.5], 0.07)
        .with("head", "neck", [0.0, 0.8, 0.5], [0.0, 0.78, 0.75], 0.08)
        .with("tail", "hips", [0.0, 0.62, -0.42], [0.0, 0.7, -0.75], 0.03)
        .with_pair("*UpperArm", "chest", [0.1, 0.55, 0.32], [0.1, 0.32, 0.28], 0.05)
        .with_pair("*LowerArm", "*UpperArm", [0.1, 0.32, 0.28], [0.1, 0.08, 0.31], 0.035)
        .with_pair("*Hand", "*LowerArm", [0.1, 0.08, 0.31], [0.1, 0.01, 0.38], 0.03)
        .with_pair("*UpperLeg", "hips", [0.1, 0.56, -0.35], [0.1, 0.34, -0.28], 0.07)
        .with_pair("*LowerLeg", "*UpperLeg", [0.1, 0.34, -0.28], [0.1, 0.13, -0.42], 0.04)
        .with_pair("*Foot", "*LowerLeg", [0.1, 0.13, -0.42], [0.1, 0.01, -0.35], 0.03)
}
