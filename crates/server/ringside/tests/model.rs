//! `ringside model`, run as a user runs it.

use std::{
    fs,
    process::{Command, Output},
};

use serde_json::{Value, json};

const SQUARE: &str = "mtllib Paint\\Square.MTL\nusemtl red\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n";

fn run(files: &[(&str, &str)], arguments: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    Command::new(env!("CARGO_BIN_EXE_ringside")).current_dir(&folder).arg("model").args(arguments).output().unwrap()
}

#[test]
fn a_model_is_reported_with_the_files_beside_it() {
    let files = [("square.obj", SQUARE), ("paint/square.mtl", "newmtl red\nKd 1 0 0\n")];
    let report: Value = serde_json::from_slice(&run(&files, &["square.obj", "--json"]).stdout).unwrap();
    assert_eq!(
        report,
        json!({ "triangles": 2, "textured": false, "clips": [], "warnings": [], "humanoid": null, "cutOut": null })
    );
}

#[test]
fn a_humanoid_is_reported_with_its_nodes_and_their_places_in_the_scene() {
    let limbs = [
        ("leftUpperArm", 0.19, 1.0),
        ("rightUpperArm", -0.19, 1.0),
        ("leftUpperLeg", 0.1, 0.0),
        ("rightUpperLeg", -0.1, 0.0),
    ];
    let mut nodes =
        limbs.map(|(bone, x, y)| json!({ "name": bone.to_uppercase(), "mesh": 0, "translation": [x, y, 0] })).to_vec();
    nodes.push(json!({ "children": [0, 1, 2, 3], "translation": [0, 0.5, 2] }));
    let table: Value = limbs.iter().zip(0..).map(|(limb, node)| (limb.0, json!({ "node": node }))).collect();
    let avatar = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [4] }], "nodes": nodes,
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3 }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
        "buffers": [{ "byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA" }],
        "extensions": { "VRMC_vrm": { "humanoid": { "humanBones": table } } },
    });
    let report: Value =
        serde_json::from_slice(&run(&[("a.gltf", &avatar.to_string())], &["a.gltf", "--json"]).stdout).unwrap();
    assert_eq!(report["humanoid"]["from"], "table");
    assert_eq!(report["humanoid"]["bones"].as_object().unwrap().len(), 4);
    assert_eq!(report["humanoid"]["bones"]["leftUpperArm"], json!({ "node": "LEFTUPPERARM", "at": [0.19, 1.5, 2.0] }));
}

#[test]
fn a_format_that_the_page_downloads_on_use_is_built_in() {
    let stl = "solid\nfacet\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendfacet\nendsolid\n";
    let report: Value = serde_json::from_slice(&run(&[("a.stl", stl)], &["a.stl", "--json"]).stdout).unwrap();
    assert_eq!(report["triangles"], 1);
}

#[test]
fn a_missing_material_file_is_only_a_warning() {
    let output = run(&[("square.obj", SQUARE)], &["square.obj"]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(text.contains("Triangles: 2") && text.contains("Square.MTL is missing"), "{text}");
}

#[test]
fn a_material_file_over_the_limit_is_called_too_large_and_not_missing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.obj"), SQUARE.replace("Paint\\Square.MTL", "a.mtl")).unwrap();
    fs::File::create(folder.path().join("a.mtl")).unwrap().set_len(150_000_000).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_ringside")).current_dir(&folder).args(["model", "a.obj"]).output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(text.contains("a.mtl is left out: it is over the limit of 100 MB"), "{text}");
}

#[test]
fn a_failure_is_one_line_with_the_file_and_the_cause() {
    for (name, cause) in [("hero.fbx", "not an FBX"), ("bad.obj", "out of range"), ("absent.glb", "cannot read")] {
        let output = run(&[("hero.fbx", SQUARE), ("bad.obj", "f 1 2 3")], &[name, "--json"]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(message.lines().count() == 1 && message.contains(name) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_named_in_another_code_page_is_found_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    // Кожа in CP1251, and 表 in Shift-JIS, whose second byte is a backslash.
    let obj = b"mtllib C:\\Art\\\xca\xee\xe6\xe0.mtl \x95\\.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    for (name, bytes) in [("a.obj", &obj[..]), ("Кожа.mtl", b"newmtl a"), ("表.mtl", b"newmtl b")] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringside"));
    let output = command.current_dir(&folder).args(["model", "a.obj", "--json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["warnings"], json!([]));
}
