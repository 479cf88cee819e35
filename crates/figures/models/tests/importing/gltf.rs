use base64::{Engine, engine::general_purpose::STANDARD};
use glam::{Vec3, vec3};
use serde_json::{Value, json};

use crate::{document::Document, support::*};

fn textured() -> Document {
    let mut document = Document::triangle();
    document.primitive()["attributes"]["TEXCOORD_0"] = json!(document.floats("VEC2", &[0.0, 0.0, 1.0, 0.0, 0.0, 1.0]));
    document.primitive()["material"] = json!(0);
    document.json["materials"] = json!([{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }]);
    document.json["textures"] = json!([{ "extensions": { "EXT_texture_webp": { "source": 0 } } }]);
    document.json["images"] = json!([{ "bufferView": document.view(WEBP) }]);
    document
}

#[test]
fn a_skin_follows_its_joints_by_weight() {
    let import = Document::bender().import();
    assert_near(&posed(&import, None, 0.0), &[Vec3::ZERO, Vec3::X, Vec3::Y]);
    assert_near(&posed(&import, Some(0), 1.0), &[Vec3::ZERO, vec3(0.75, 0.75, 0.0), vec3(-0.5, 0.5, 0.0)]);
}

#[test]
fn a_rigid_part_follows_its_parent_with_each_interpolation() {
    let mut document = Document::triangle();
    document.json["nodes"] = json!([{ "children": [1] }, { "mesh": 0, "translation": [0, 5, 0] }]);
    let (still, moved) = ([0.0; 3], [32.0, 0.0, 0.0]);
    document.clip("a", 0, "translation", "STEP", &[still, moved].concat());
    document.clip("b", 0, "translation", "LINEAR", &[still, moved].concat());
    document.clip("c", 0, "translation", "CUBICSPLINE", &[still, still, still, still, moved, still].concat());
    let import = document.import();
    let corners = [0, 1, 2].map(|clip| posed(&import, Some(clip), 0.25)[0]);
    assert_near(&corners, &[0.0, 8.0, 5.0].map(|x| vec3(x, 5.0, 0.0)));
}

#[test]
fn a_mirrored_node_keeps_its_normals_on_the_front_of_its_triangles() {
    let mut document = Document::triangle();
    document.json["nodes"][0]["scale"] = json!([-1, 1, 1]);
    let fixed = document.import();
    document.clip("a", 0, "translation", "STEP", &[0.0; 6]);
    for import in [fixed, document.import()] {
        assert_near(&posed(&import, None, 0.0), &[Vec3::ZERO, Vec3::Y, Vec3::NEG_X]);
        assert_eq!(import.vertices[0].normal, [0.0, 0.0, 1.0]);
    }
}

#[test]
fn strips_fans_and_sparse_accessors_are_read() {
    let mut document = Document::triangle();
    let (place, value) = (document.view(&[2]), document.view(bytemuck::cast_slice(&[0f32, 7.0, 0.0])));
    document.json["accessors"][0]["sparse"] = json!({ "count": 1, "indices": { "bufferView": place, "componentType": 5121 }, "values": { "bufferView": value } });
    document.primitive()["indices"] = json!(document.accessor("SCALAR", 5121, 4, &[0, 1, 2, 0]));
    let (a, b, c) = (Vec3::ZERO, Vec3::X, 7.0 * Vec3::Y);
    for (mode, corners) in [(5, [a, b, c, b, a, c]), (6, [b, c, a, c, a, a])] {
        document.primitive()["mode"] = json!(mode);
        assert_near(&posed(&document.import(), None, 0.0), &corners);
    }
}

#[test]
fn a_buffer_may_be_embedded_or_a_file_but_is_never_fetched() {
    let mut document = Document::triangle();
    let binary = document.binary.clone();
    let mut naming = |uri: &str| {
        document.json["buffers"][0]["uri"] = json!(uri);
        document.json.to_string().into_bytes()
    };
    let embedded = naming(&format!("data:application/octet-stream;base64,{}", STANDARD.encode(&binary)));
    assert_eq!(import(&[("a.gltf", &embedded)]).triangles(), 1);
    let archive = zip(&[("pack/a.gltf", &naming("my%20data.bin")), ("pack/my data.bin", &binary)]);
    assert_eq!(import(&[("a.zip", &archive)]).triangles(), 1);
    assert_refused("a.gltf", naming("http://127.0.0.1/a.bin"), "http://127.0.0.1/a.bin is missing");
}

#[test]
fn a_material_gives_a_colour_a_texture_and_its_transform_but_never_hides() {
    let mut document = textured();
    let material = &mut document.json["materials"][0];
    material["alphaMode"] = json!("BLEND");
    material["pbrMetallicRoughness"]["baseColorFactor"] = json!([1, 0.214, 0, 0]);
    material["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] =
        json!({ "KHR_texture_transform": { "offset": [0.5, 0], "scale": [2, 2] } });
    let import = document.import();
    let vertex = import.vertices[1];
    assert_eq!((vertex.color, vertex.uv, vertex.texture), ([255, 127, 0, 255], [2.5, 0.0], 1));
    assert_eq!((import.images[0].mime, import.images[0].alpha_cutoff), ("image/webp", 64));
}

#[test]
fn a_missing_texture_and_damaged_keys_are_warnings() {
    let mut document = textured();
    document.json["images"][0] = json!({ "uri": "gone.png" });
    document.clip("Odd", 0, "scale", "LINEAR", &[f32::NAN; 6]);
    let import = document.import();
    assert_warned(&import, "gone.png is left out: the file is missing");
    assert_warned(&import, "Odd has damaged keys");
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    let refused = |cause, damage: fn(&mut Document)| {
        let mut document = Document::bender();
        damage(&mut document);
        assert_refused("hero.glb", document.glb(), cause);
    };
    refused("Draco", |it| {
        it.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
        it.primitive()["extensions"] = json!({ "KHR_draco_mesh_compression": { "bufferView": 0, "attributes": {} } });
    });
    refused("cycle", |it| it.json["nodes"][2]["children"] = json!([1]));
    refused("cycle", |it| it.json["nodes"][2]["children"] = json!([2]));
    refused("mesh index 9 is out of range", |it| it.json["nodes"][0]["mesh"] = json!(9));
    refused("joint index 1 is out of range", |it| it.json["skins"][0]["joints"] = json!([1]));
    refused("vertex index 3 is out of range", |it| {
        it.primitive()["indices"] = json!(it.accessor("SCALAR", 5121, 3, &[0, 1, 3]))
    });
    refused("NaN", |it| it.binary[..4].copy_from_slice(&f32::NAN.to_le_bytes()));
    refused("truncated", |it| it.binary.truncate(8));

    let whole = Document::bender().glb();
    (0..whole.len()).for_each(|length| assert_refused("hero.glb", &whole[..length], "truncated"));
}

#[test]
fn what_the_specification_allows_is_imported() {
    let changes: [fn(&mut Value); 11] = [
        |it| it["scenes"] = json!([{ "nodes": [0, 1] }, { "name": "Empty" }]),
        |it| it["scenes"] = json!([{}, { "nodes": [0, 1] }]),
        |it| it["scenes"] = json!([{}]),
        |it| {
            let pointer = json!({ "KHR_animation_pointer": { "pointer": "/materials/0/emissiveFactor" } });
            let channel = json!({ "sampler": 0, "target": { "path": "pointer", "extensions": pointer } });
            it["animations"][0]["channels"].as_array_mut().unwrap().insert(0, channel);
        },
        |it| {
            let channel = json!({ "sampler": 0, "target": { "path": "rotation" } });
            it["animations"][0]["channels"].as_array_mut().unwrap().push(channel);
        },
        |it| it["nodes"][0]["extras"] = json!("any JSON value"),
        |it| it["extras"] = json!([1, null, true]),
        |it| it["accessors"][0]["count"] = json!(3.0),
        |it| it["nodes"][0]["mesh"] = json!(0.0),
        // Fields that the importer does not use cannot stop it.
        |it| it["cameras"] = json!([{ "type": "perspective", "perspective": { "yfov": null } }]),
        |it| it["materials"] = json!([{ "normalTexture": {}, "occlusionTexture": { "index": -1 } }]),
    ];
    let expected = posed(&Document::bender().import(), Some(0), 1.0);
    for (number, change) in changes.into_iter().enumerate() {
        let mut document = Document::bender();
        change(&mut document.json);
        let import = document.import();
        assert_eq!((&posed(&import, Some(0), 1.0), import.warnings), (&expected, vec![]), "{number}");
    }
}

#[test]
fn a_clip_that_moves_no_node_keeps_its_number() {
    let mut document = Document::triangle();
    ["Glow", "Walk"].into_iter().for_each(|name| document.clip(name, 0, "scale", "LINEAR", &[1.0; 6]));
    document.json["animations"][0]["channels"][0]["target"] = json!({ "path": "pointer" });
    assert_eq!(document.import().model.suggested.clip(character::Role::Walk), Some(1));
}

#[test]
fn an_unknown_chunk_is_ignored() {
    let mut document = Document::triangle();
    document.json["buffers"][0]["uri"] = json!("a.bin");
    let mut glb = document.glb();
    let kind = glb.windows(4).rposition(|it| it == b"BIN\0").unwrap();
    glb[kind..][..4].copy_from_slice(b"XTRA");
    assert_eq!(import(&[("a.glb", &glb), ("a.bin", &document.binary)]).triangles(), 1);
}

#[test]
fn text_saved_another_way_gives_the_same_mesh() {
    let mut document = Document::triangle();
    document.json["buffers"][0]["uri"] = json!("a.bin");
    document.json["nodes"][0]["name"] = json!("caf?");
    let text = document.json.to_string();
    for saved in [
        format!("\u{feff}{text}").into_bytes(),
        format!("{text}\0\0").into_bytes(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.bytes().map(|byte| if byte == b'?' { 0xe9 } else { byte }).collect(),
    ] {
        assert_eq!(
            import(&[("a.gltf", &saved), ("a.bin", &document.binary)]).vertices,
            Document::triangle().import().vertices
        );
    }
}
