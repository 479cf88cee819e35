//! Which bones real characters are matched to. `crates/figures/rigging/tests` has made-up rigs of many more kinds.

use std::fs;

use character::{MapSource, Model, UpAxis};
use motion::HumanBone::{self, *};
use serde_json::{Value, json};

use crate::{
    document::Document,
    real_files::folder,
    support::{assert_warned, import},
};

const LEFT_LIMBS: [HumanBone; 4] = [LeftUpperArm, LeftLowerArm, LeftUpperLeg, LeftLowerLeg];
const UPPER_LIMBS: [HumanBone; 4] = [LeftUpperArm, RightUpperArm, LeftUpperLeg, RightUpperLeg];

/// Each file, with the names of its `LEFT_LIMBS`. A name is empty where there is no such bone.
fn characters() -> Vec<(String, [String; 4])> {
    let manifest = fs::read_to_string(folder().join("humanoids/MANIFEST.tsv")).unwrap();
    let rows = manifest.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let listed = rows.map(|row| (format!("humanoids/{}", row[0]), [5, 6, 7, 8].map(|column| row[column].into())));
    let others = [
        ("CesiumMan.glb", ["Skeleton_arm_joint_L__4_", "Skeleton_arm_joint_L__3_", "leg_joint_L_1", "leg_joint_L_2"]),
        ("Knight.glb", ["upperarm.l", "lowerarm.l", "upperleg.l", "lowerleg.l"]),
        ("RobotExpressive.glb", ["UpperArm.L", "LowerArm.L", "UpperLeg.L", "LowerLeg.L"]),
        ("kenney/character.glb", ["arm-left", "", "leg-left", ""]),
    ];
    listed.chain(others.map(|(file, names)| (format!("gltf/{file}"), names.map(Into::into)))).collect()
}

fn model_of(file: &str) -> Model {
    import(&[(file, &fs::read(folder().join(file)).unwrap())]).model
}

/// With every node named by its number, and no VRM table.
fn numbered(file: &str) -> Document {
    let mut document = Document::from_glb(&fs::read(folder().join(file)).unwrap());
    document.json["extensions"] = json!({});
    for (number, node) in document.json["nodes"].as_array_mut().unwrap().iter_mut().enumerate() {
        node["name"] = json!(number.to_string());
    }
    document
}

fn name_of(model: &Model, bone: HumanBone) -> &str {
    let map = &model.humanoid.as_ref().expect("it should be humanoid").map;
    map.get(bone).map_or("", |index| &model.bones[index].name)
}

#[test]
#[ignore = "needs ../shared/models"]
fn real_characters_map_to_the_bones_in_their_manifest() {
    for (file, names) in characters() {
        let model = model_of(&file);
        assert!(model.humanoid.is_some(), "{file}");
        assert_eq!(LEFT_LIMBS.map(|bone| name_of(&model, bone)), names.each_ref().map(String::as_str), "{file}");
        let is_vrm = file.ends_with(".vrm");
        assert_eq!(model.humanoid.unwrap().map.from == MapSource::Table, is_vrm, "{file}");
        assert_eq!(
            (model.suggested.up, model.suggested.quarter_turns),
            (UpAxis::Y, if is_vrm { 2 } else { 0 }),
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs ../shared/models"]
fn real_characters_have_the_same_limbs_with_numbers_for_names() {
    for (file, _) in characters().into_iter().filter(|(file, _)| !file.ends_with(".fbx")) {
        let (named, numbered) = (model_of(&file), numbered(&file).import().model);
        assert_eq!(numbered.humanoid.as_ref().map(|it| it.map.from), Some(MapSource::Tree), "{file}");
        let nodes = Document::from_glb(&fs::read(folder().join(&file)).unwrap()).json["nodes"].take();
        let first_name =
            |bone| name_of(&numbered, bone).parse().map_or("", |node: usize| nodes[node]["name"].as_str().unwrap());
        let arms = HumanBone::ARMS.iter().flat_map(|arm| &arm[1..]);
        for &bone in arms.chain(HumanBone::LEGS.iter().flat_map(|leg| &leg[..3])).chain(&[Head]) {
            assert_eq!(first_name(bone), name_of(&named, bone), "{file}: {bone:?}");
        }
        let stance = |model: &Model| (model.suggested.up, model.suggested.quarter_turns);
        assert_eq!(stance(&numbered), stance(&named), "{file}");
    }
}

#[test]
#[ignore = "needs ../shared/models"]
fn a_fox_a_cow_and_a_bottle_are_not_humanoid() {
    for file in ["gltf/Fox.glb", "zip/spot.zip", "zip/fuze.zip", "gltf/RiggedSimple.glb", "gltf/InterpolationTest.glb"]
    {
        assert!(model_of(file).humanoid.is_none(), "{file}");
    }
    assert!(numbered("gltf/Fox.glb").import().model.humanoid.is_none());
}

/// Four loose nodes with a triangle each, which only a table can make limbs of. The left ones are at `left` on x.
fn avatar(left: f32, extensions: Value) -> Document {
    let mut document = Document::triangle();
    let node = |name, x: f32, y| json!({ "name": name, "mesh": 0, "translation": [x, y, 0] });
    document.json["nodes"] = json!([node("a", left, 4), node("b", -left, 4), node("c", left, 1), node("d", -left, 1)]);
    document.json["scenes"][0]["nodes"] = json!([0, 1, 2, 3]);
    document.json["extensions"] = extensions;
    document
}

fn old_table(nodes: [i32; 4]) -> Value {
    let bones: Vec<_> =
        UPPER_LIMBS.iter().zip(nodes).map(|(bone, node)| json!({ "bone": bone.name(), "node": node })).collect();
    json!({ "VRM": { "humanoid": { "humanBones": bones } } })
}

#[test]
fn a_vrm_has_the_bones_of_its_table_and_the_facing_of_its_version() {
    let bones: Value = UPPER_LIMBS.iter().zip(0..).map(|(bone, node)| (bone.name(), json!({ "node": node }))).collect();
    let new_table = json!({ "VRMC_vrm": { "specVersion": "1.0", "humanoid": { "humanBones": bones } } });
    for (document, quarter_turns) in [(avatar(-1.0, old_table([0, 1, 2, 3])), 2), (avatar(1.0, new_table), 0)] {
        let model = document.import().model;
        assert_eq!(UPPER_LIMBS.map(|bone| name_of(&model, bone)), ["a", "b", "c", "d"]);
        assert_eq!((model.suggested.up, model.suggested.quarter_turns), (UpAxis::Y, quarter_turns));
        assert_eq!(model.humanoid.unwrap().map.from, MapSource::Table);
    }
}

#[test]
fn a_faulty_vrm_table_is_a_warning() {
    for (table, cause) in [
        (old_table([0, 1, 2, -1]), "lacks an arm or a leg"),
        (old_table([0, 1, 2, 99]), "lacks an arm or a leg"),
        (old_table([0, 0, 2, 3]), "lacks an arm or a leg"),
        (json!({ "VRM": { "humanoid": { "humanBones": 7 } } }), "is damaged"),
    ] {
        let import = avatar(-1.0, table).import();
        assert_warned(&import, cause);
        assert!(import.model.humanoid.is_none());
    }
}
