//! Which surfaces are blended, and the materials of VRM avatars.

use character::Vertex;
use serde_json::{Value, json};

use crate::{document::Document, support::*};

/// A triangle with this material, vertex colours of half-transparent red, and two textures: 7 and 9 wide.
fn painted(material: Value) -> Document {
    let mut document = Document::triangle();
    let attributes = [("TEXCOORD_0", "VEC2", &[1.0, 1.0][..]), ("COLOR_0", "VEC4", &[1.0, 0.0, 0.0, 0.5])];
    for (name, kind, value) in attributes {
        document.primitive()["attributes"][name] = json!(document.floats(kind, &value.repeat(3)));
    }
    document.primitive()["material"] = json!(0);
    document.json["materials"] = json!([material]);
    document.json["textures"] = json!([{ "source": 0 }, { "source": 1 }]);
    document.json["images"] = [7, 9].map(|width| json!({ "bufferView": document.view(&png_of_width(width)) })).into();
    document
}

pub fn vrm_0(settings: Value) -> Document {
    let mut document = painted(json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }));
    document.json["extensions"] = json!({ "VRM": { "materialProperties": [settings] } });
    document
}

#[test]
fn only_a_blended_material_has_the_alpha_of_its_colours() {
    for (mode, expected) in [("OPAQUE", (255, 0)), ("MASK", (255, 128)), ("BLEND", (102, Vertex::BLENDED))] {
        let material = json!({ "alphaMode": mode, "pbrMetallicRoughness": { "baseColorFactor": [1, 1, 1, 0.8] } });
        let vertex = painted(material).import().vertices[0];
        assert_eq!((vertex.color[3], vertex.alpha_cutoff), expected, "{mode}");
    }
}

#[test]
fn an_obj_is_blended_only_where_its_material_has_a_map_of_opacity() {
    let obj = format!("usemtl a\n{TRIANGLE}");
    for (more, cutoff) in [("", 64), ("map_d a.png", Vertex::BLENDED)] {
        let mtl = format!("newmtl a\nmap_Kd a.png\n{more}");
        let import = import(&[("a.obj", obj.as_bytes()), ("a.mtl", mtl.as_bytes()), ("a.png", PNG)]);
        assert_eq!(import.vertices[0].alpha_cutoff, cutoff);
    }
}

#[test]
fn a_vrm_1_toon_material_has_its_base_colour_and_ignores_vertex_colours() {
    let mut document = painted(json!({
        "alphaMode": "BLEND",
        "pbrMetallicRoughness": { "baseColorFactor": [1, 0.214, 1, 0.8], "baseColorTexture": { "index": 1 } },
        "extensions": { "VRMC_materials_mtoon": { "specVersion": "1.0" }, "KHR_materials_unlit": {} },
    }));
    document.json["extensionsRequired"] = json!(["VRMC_materials_mtoon", "KHR_materials_unlit"]);
    let import = import(&[("avatar.vrm", &document.glb())]);
    assert_eq!((import.vertices[0].color, texture_widths(&import)), ([255, 127, 255, 204], vec![9]));
    assert!(import.warnings.is_empty());
}

#[test]
fn a_vrm_0_material_follows_its_shader_and_not_its_fallback() {
    let import = vrm_0(json!({
        "shader": "VRM/MToon",
        "floatProperties": { "_BlendMode": 2.0 },
        "vectorProperties": { "_Color": [1, 0.4, 0, 0.8], "_MainTex": [0.25, 0.125, 2, 0.5] },
        "textureProperties": { "_MainTex": 1 },
    }))
    .import();
    let vertex = import.vertices[0];
    assert_eq!((vertex.color, vertex.alpha_cutoff, vertex.uv), ([255, 102, 0, 204], Vertex::BLENDED, [2.25, 0.875]));
    assert_eq!(texture_widths(&import), [9]);

    for (shader, cutoff) in [("UnlitTexture", 0), ("UnlitCutout", 51), ("UnlitTransparent", Vertex::BLENDED)] {
        let import =
            vrm_0(json!({ "shader": format!("VRM/{shader}"), "floatProperties": { "_Cutoff": 0.2 } })).import();
        assert_eq!((import.vertices[0].alpha_cutoff, texture_widths(&import)), (cutoff, vec![7]), "{shader}");
    }
}

#[test]
fn the_fallback_stands_where_a_vrm_0_shader_is_unknown_or_damaged() {
    for shader in [json!("VRM_USE_GLTFSHADER"), json!(3)] {
        let import = vrm_0(json!({ "shader": shader, "textureProperties": { "_MainTex": 1 } })).import();
        assert_eq!((import.vertices[0].color, texture_widths(&import)), ([255, 0, 0, 255], vec![7]));
    }
}
