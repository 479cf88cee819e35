//! The `Corrections` and the `Skeleton` of `site/importer.js`.

use character::{Humanoid, UpAxis};
use js_sys::{Array, Object, Reflect};
use motion::{HumanBone, Motion};
use rigging::Outline;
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

pub fn describe(outline: &Outline, humanoid: Option<&Humanoid>) -> Result<JsValue, JsValue> {
    let mut joints = Vec::new();
    for joint in &outline.joints {
        let at: Array = joint.at.to_array().into_iter().map(JsValue::from).collect();
        joints.push((joint.joint.name(), object(&[("bone", joint.bone.as_deref().into()), ("at", at.into())])?));
    }
    object(&[
        ("from", humanoid.map(|humanoid| humanoid.map.from.name()).into()),
        ("joints", object(&joints)?),
        ("bones", outline.bones.iter().map(JsValue::from).collect::<Array>().into()),
    ])
}

fn object(fields: &[(&str, JsValue)]) -> Result<JsValue, JsValue> {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value)?;
    }
    Ok(object.into())
}
