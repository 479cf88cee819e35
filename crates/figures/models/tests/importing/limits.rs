use models::limits::check_sizes;
use serde_json::json;

use crate::{document::Document, support::*};

/// A small archive whose directory claims another unpacked size.
fn claiming(size: u32) -> Vec<u8> {
    let mut archive = zip(&[("hero.obj", TRIANGLE.as_bytes())]);
    let header = archive.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    archive[header + 24..][..4].copy_from_slice(&size.to_le_bytes());
    archive
}

#[test]
fn files_are_judged_by_size_before_they_are_read() {
    assert!(check_sizes([("a.glb", 100_000_000); 4]).is_ok());
    let refusal = |files: &[(&str, u64)]| check_sizes(files.iter().copied()).unwrap_err().to_string();
    assert_eq!(refusal(&[("a.glb", 100_000_001)]), "a.glb: it is over the limit of 100 MB a file");
    assert!(refusal(&[("a.glb", 90_000_000); 5]).contains("400 MB"));
}

#[test]
fn an_archive_is_held_to_its_unpacked_size_whatever_it_claims() {
    assert_refused("big.zip", claiming(400_000_001), "400 MB unpacked");
    assert_refused("big.zip", claiming(100_000_000), "200 times its packed size");
    assert_refused("big.zip", claiming(10), "damaged");
}

#[test]
fn an_archive_has_at_most_ten_thousand_entries() {
    let names: Vec<_> = (0..10_000).map(|number| number.to_string()).collect();
    let mut entries: Vec<Named> = vec![("hero.obj", TRIANGLE.as_bytes())];
    entries.extend(names.iter().map(|name| (name.as_str(), &[][..])));
    assert_refused("many.zip", zip(&entries), "10,000 entries");
    assert_eq!(import(&[("many.zip", &zip(&entries[..10_000]))]).triangles(), 1);
}

#[test]
fn triangles_are_counted_before_they_are_built() {
    assert_refused("big.obj", format!("{TRIANGLE}f{}", " 1".repeat(2_000_002)), "2 million triangles");

    let mut instanced = Document::triangle();
    instanced.json["accessors"][0]["count"] = json!(3 * 1_000_001);
    instanced.json["nodes"] = json!([{ "mesh": 0, "children": [1] }, { "mesh": 0 }]);
    assert_refused("big.glb", instanced.glb(), "2 million triangles");
}

#[test]
fn an_accessor_without_data_cannot_ask_for_endless_memory() {
    let mut document = Document::bender();
    document.json["accessors"][2] = json!({ "type": "VEC4", "componentType": 5126, "count": 1u64 << 40 });
    assert_refused("big.glb", document.glb(), "400 MB unpacked");
}

#[test]
fn parts_past_the_limit_join_the_last() {
    let groups: String = (0..300).map(|number| format!("g {number}\nf 1 2 3\n")).collect();
    let parts = obj(&format!("{TRIANGLE}{groups}")).model.parts;
    assert_eq!((parts.len(), parts[255].index_count), (256, 3 * 46));
}

#[test]
fn exactly_256_parts_keep_their_names() {
    let groups: String = (1..256).map(|number| format!("g {number}\nf 1 2 3\n")).collect();
    assert_eq!(obj(&format!("{TRIANGLE}{groups}")).model.parts[255].name, "255");
}

#[test]
fn an_entry_may_inflate_freely_up_to_20_mb() {
    assert_refused("big.zip", claiming(20_000_000), "damaged");
    assert_refused("big.zip", claiming(20_000_001), "200 times its packed size");
}

#[test]
fn exactly_two_million_triangles_are_within_the_limit() {
    let mut document = Document::triangle();
    document.json["accessors"][0]["count"] = json!(6_000_000);
    assert_refused("big.glb", document.glb(), "truncated");
    document.json["accessors"][0]["count"] = json!(6_000_003);
    assert_refused("big.glb", document.glb(), "2 million triangles");
}

/// A skin of `count` joints, each at the x of its number, with a triangle on each.
fn with_joints(count: u16) -> Document {
    let mut document = Document::triangle();
    let corners = 3 * usize::from(count);
    let joints: Vec<u16> = (0..count).flat_map(|joint| [joint, 0, 0, 0].repeat(3)).collect();
    document.primitive()["attributes"] = json!({
        "POSITION": document.floats("VEC3", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].repeat(count.into())),
        "JOINTS_0": document.accessor("VEC4", 5123, corners, bytemuck::cast_slice(&joints)),
        "WEIGHTS_0": document.floats("VEC4", &[1.0, 0.0, 0.0, 0.0].repeat(corners)),
    });
    let nodes = (0..count).map(|joint| json!({ "translation": [joint, 0, 0] }));
    document.json["nodes"] = [json!({ "mesh": 0, "skin": 0 })].into_iter().chain(nodes).collect();
    document.json["skins"] = json!([{ "joints": (1..=count).collect::<Vec<_>>() }]);
    document
}

#[test]
fn exactly_2048_joints_import_and_each_moves_its_own_vertices() {
    let import = with_joints(2048).import();
    assert_eq!(import.model.joints.len(), character::MAX_JOINTS);
    let first_corners: Vec<_> = posed(&import, None, 0.0).iter().step_by(3).map(|corner| corner.x as u16).collect();
    assert_eq!(first_corners, (0..2048).collect::<Vec<_>>());
    assert_refused("big.glb", with_joints(2049).glb(), "2,048 joints");
}

#[test]
fn the_parts_that_never_move_count_as_one_joint() {
    let with_still_part = |joints| {
        let mut document = with_joints(joints);
        document.json["nodes"].as_array_mut().unwrap().push(json!({ "mesh": 0 }));
        document.json["scenes"][0]["nodes"] = json!([0, joints + 1]);
        document
    };
    assert_eq!(with_still_part(2047).import().model.joints.len(), 2048);
    assert_refused("big.glb", with_still_part(2048).glb(), "still parts counted as one");
}

#[test]
fn exactly_ten_thousand_bones_import() {
    let chain = |bones: usize| {
        let mut document = Document::triangle();
        let links = (1..bones).map(|child| json!({ "children": [child], "translation": [1, 0, 0] }));
        document.json["nodes"] = links.chain([json!({ "mesh": 0 })]).collect();
        document.clip("a", 0, "scale", "STEP", &[1.0; 6]);
        document
    };
    assert_eq!(posed(&chain(10_000).import(), None, 0.0)[0].x, 9999.0);
    assert_refused("big.glb", chain(10_001).glb(), "10,000 bones");
}

#[test]
fn exactly_a_thousand_clips_import() {
    let mut document = Document::bender();
    let clip = document.json["animations"][0].clone();
    document.json["animations"] = json!(vec![&clip; 1000]);
    assert_eq!(document.import().model.clips.len(), 1000);
    document.json["animations"] = json!(vec![&clip; 1001]);
    assert_refused("big.glb", document.glb(), "1,000 clips");
}

#[test]
fn a_texture_may_be_exactly_16384_pixels_wide() {
    let with_width = |width| import(&[("a.obj", TRIANGLE.as_bytes()), ("a.png", &png_of_width(width))]);
    assert_eq!(with_width(16_384).images.len(), 1);
    assert_warned(&with_width(16_385), "16,384 pixels a side");
}

/// The triangle's JSON, with `list` in place of the string `"LIST"` in `field`.
fn with_list(field: &str, value: serde_json::Value, list: &str) -> Vec<u8> {
    let mut document = Document::triangle();
    document.json[field] = value;
    document.json.to_string().replace("\"LIST\"", list).into()
}

fn zeros(count: usize) -> String {
    format!("[{}0]", "0,".repeat(count - 1))
}

#[test]
fn a_huge_list_is_refused_before_its_items_are_read() {
    // Each item is a number where an object belongs, so reading one would give another refusal.
    let too_many = zeros(500_001);
    for (field, value) in [("nodes", json!("LIST")), ("animations", json!([{ "channels": "LIST" }]))] {
        assert_refused("big.gltf", with_list(field, value, &too_many), "limit of 500,000 nodes, meshes or other");
    }
    assert_refused("big.gltf", with_list("nodes", json!("LIST"), &zeros(500_000)), "a value is missing or wrong");
}

#[test]
fn many_long_lists_are_refused_together() {
    let meshes = json!(vec![json!({ "primitives": "LIST" }); 8]);
    assert_refused(
        "big.gltf",
        with_list("meshes", meshes, &zeros(500_000)),
        "limit of 4,000,000 nodes, meshes and other",
    );
}

#[test]
fn a_huge_list_of_the_authors_own_data_is_skipped() {
    let mut document = Document::triangle();
    document.json["extras"] = json!(vec![0; 500_001]);
    assert_eq!(document.import().triangles(), 1);
}
