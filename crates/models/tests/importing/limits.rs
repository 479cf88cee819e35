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
