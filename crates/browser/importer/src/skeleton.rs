//! A model's skeleton as the joint editor shows it, and the player's corrections to it.

use character::{Humanoid, UpAxis};
use motion::{HumanBone, Motion};
use rigging::Outline;
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A joint that this release does not know is passed over.
#[wasm_bindgen]
pub struct Corrections(pub(crate) rigging::Corrections);

#[wasm_bindgen]
impl Corrections {
    #[wasm_bindgen(constructor)]
    pub fn new(is_human: Option<bool>) -> Self {
        Self(rigging::Corrections { is_human, ..Default::default() })
    }

    pub fn orient(&mut self, up: usize, quarter_turns: u8) {
        self.0.orientation = UpAxis::ALL.get(up).map(|&up| (up, quarter_turns));
    }

    #[wasm_bindgen(js_name = pickBone)]
    pub fn pick_bone(&mut self, joint: &str, bone: Option<String>) {
        self.0.bones.extend(HumanBone::named(joint).map(|joint| (joint, bone)));
    }

    #[wasm_bindgen(js_name = moveJoint)]
    pub fn move_joint(&mut self, joint: &str, x: f32, y: f32, z: f32) {
        self.0.joints.extend(HumanBone::named(joint).map(|joint| (joint, [x, y, z])));
    }
}

#[wasm_bindgen(js_name = motionTitles)]
pub fn motion_titles() -> Vec<String> {
    Motion::ALL.map(|motion| motion.title().to_owned()).into()
}

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct Skeleton {
    /// A `character::MapSource`, if the model is humanoid.
    from: Option<&'static str>,
    /// Those that it has, by their names in VRM.
    #[serde(serialize_with = "in_order")]
    #[tsify(type = "Record<string, Joint>")]
    joints: Vec<(&'static str, Joint)>,
    /// The model's own, each by a name that no other has. A fitted skeleton has none.
    bones: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct Joint {
    bone: Option<String>,
    at: [f32; 3],
}

impl Skeleton {
    pub fn of(outline: &Outline, humanoid: Option<&Humanoid>) -> Self {
        let joints =
            outline.joints.iter().map(|it| (it.joint.name(), Joint { bone: it.bone.clone(), at: it.at.into() }));
        Self { from: humanoid.map(|it| it.map.from.name()), joints: joints.collect(), bones: outline.bones.clone() }
    }
}

fn in_order<S: Serializer>(joints: &[(&str, Joint)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(joints.iter().map(|(name, joint)| (name, joint)))
}
