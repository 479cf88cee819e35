//! MagicaVoxel, MikuMikuDance, COLLADA and KTX2.

use character::MapSource;
use glam::{Vec3, vec3};
use motion::HumanBone::{self, *};
use oorandom::Rand32;
use serde_json::json;

use crate::{
    document::Document,
    figure::person,
    fitting::{assert_fits, joint},
    support::*,
};

fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|it| it.to_le_bytes()).collect()
}

fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|it| it.to_le_bytes()).collect()
}

/// Each voxel is x, y, z and a colour. The first colour is red.
pub fn vox(voxels: &[[u8; 4]]) -> Vec<u8> {
    let chunk = |name: &[u8], body: Vec<u8>| [name, &words(&[body.len() as u32, 0]), &body].concat();
    let chunks = [
        chunk(b"SIZE", words(&[60, 20, 60])),
        chunk(b"XYZI", [&words(&[voxels.len() as u32]), voxels.as_flattened()].concat()),
        chunk(b"RGBA", [255, 0, 0, 255].repeat(256)),
    ]
    .concat();
    [b"VOX ", &words(&[150])[..], b"MAIN", &words(&[0, chunks.len() as u32]), &chunks].concat()
}

#[test]
fn a_voxel_person_stands_up_faces_forward_and_is_fitted() {
    let capsules = person(40.0);
    let is_inside = |&[x, y, z, _]: &[u8; 4]| {
        let at = vec3(f32::from(x) - 29.5, f32::from(z) + 0.5, 9.5 - f32::from(y)) / 30.0;
        capsules.iter().any(|it| (0..=10).any(|step| at.distance(it.from.lerp(it.to, step as f32 / 10.0)) < it.radius))
    };
    let all = (0..60).flat_map(|x| (0..20).flat_map(move |y| (0..60).map(move |z| [x, y, z, 1])));
    let import = import(&[("hero.vox", &vox(&Vec::from_iter(all.filter(is_inside))))]);
    assert_fits(&import, &capsules, |at| at / 30.0 + Vec3::Y);
    assert_eq!((import.vertices[0].color, import.model.suggested.quarter_turns), ([255, 0, 0, 255], 0));
}

#[test]
fn faces_between_two_voxels_are_left_out() {
    assert_eq!(import(&[("a.vox", &vox(&[[0, 0, 0, 1], [1, 0, 0, 1]]))]).triangles(), 20);
}

/// One triangle that hangs from the left arm. In the file, the figure faces −z.
pub fn pmx() -> Vec<u8> {
    let text = |text: &str| [&words(&[text.len() as u32]), text.as_bytes()].concat();
    let mut file =
        [b"PMX ", &floats(&[2.0])[..], &[8, 1, 0, 1, 1, 1, 1, 1, 1], &text("").repeat(4), &words(&[3])].concat();
    for corner in [[2.0, 15.0, -1.0], [3.0, 16.0, -1.0], [4.0, 15.0, -1.0]] {
        file.extend([floats(&corner), floats(&[0.0, 0.0, -1.0, 0.0, 0.0]), vec![0, 1], floats(&[1.0])].concat());
    }
    file.extend(
        [words(&[3]), vec![0, 1, 2], words(&[1]), text("tex\\肌.png"), words(&[1]), text("服"), text("")].concat(),
    );
    file.extend(
        [floats(&[1.0; 11]), vec![0], floats(&[0.0; 5]), vec![0, 255, 0, 1, 0], text(""), words(&[3])].concat(),
    );
    let bones = [
        ("下半身", 0.0, 10.0),
        ("左腕", 2.0, 15.0),
        ("右腕", -2.0, 15.0),
        ("左足", 1.0, 9.0),
        ("右足", -1.0, 9.0),
        ("左足D", 1.0, 9.0),
    ];
    file.extend(words(&[bones.len() as u32]));
    for (index, (name, x, y)) in bones.into_iter().enumerate() {
        let (parent, has_chain) = (if index == 0 { 255 } else { 0 }, index == 5);
        file.extend(
            [
                text(name),
                text(""),
                floats(&[x, y, 0.0]),
                vec![parent],
                words(&[0]),
                vec![if has_chain { 0x21 } else { 1 }, 0, 255],
            ]
            .concat(),
        );
        file.extend(if has_chain { [vec![3], words(&[1, 0, 1]), vec![3, 0]].concat() } else { Vec::new() });
    }
    file
}

#[test]
fn a_pmx_has_its_texture_and_its_standard_bones_and_faces_forward() {
    let import = import(&[("hero.pmx", &pmx()), ("tex/肌.png", PNG)]);
    let map = &import.model.humanoid.as_ref().unwrap().map;
    let name = |bone: HumanBone| import.model.bones[map.get(bone).unwrap()].name.as_str();
    assert_eq!(
        (map.from, name(RightUpperArm), name(LeftUpperLeg), name(RightUpperLeg)),
        (MapSource::Table, "右腕", "左足D", "右足")
    );
    assert_near(&posed(&import, None, 0.0), &[vec3(2.0, 15.0, 1.0), vec3(4.0, 15.0, 1.0), vec3(3.0, 16.0, 1.0)]);
    assert_eq!((texture_widths(&import), import.model.suggested.quarter_turns), (vec![4], 0));
    assert_eq!(joint(&import, LeftUpperArm), vec3(2.0, 15.0, 0.0));
}

/// A textured square that a joint carries one unit up, and a green triangle. Z is up.
pub const DAE: &str = r##"<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.0"><asset><up_axis>Z_UP</up_axis></asset>
<library_images><image id="i"><init_from>my%20skin.png</init_from></image></library_images>
<library_effects>
  <effect id="e"><newparam sid="u"><surface><init_from>i</init_from></surface></newparam>
    <newparam sid="s"><sampler2D><source>u</source></sampler2D></newparam><phong><diffuse><texture texture="s"/></diffuse></phong></effect>
  <effect id="f"><lambert><diffuse><color>0 1 0 1</color></diffuse></lambert></effect></library_effects>
<library_materials><material id="m"><instance_effect url="#e"/></material><material id="n"><instance_effect url="#f"/></material></library_materials>
<geometry id="g"><mesh><source id="p"><float_array>0 0 0 1 0 0 1 0 1 0 0 1</float_array><accessor stride="3"/></source>
  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
  <polylist material="a"><input semantic="VERTEX" source="#v" offset="0"/><vcount>4</vcount><p>0 1 2 3</p></polylist>
  <triangles material="n"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
<controller id="c"><skin source="#g"><source id="j"><Name_array>arm</Name_array></source>
  <source id="b"><float_array>1 0 0 0 0 1 0 0 0 0 1 -2 0 0 0 1</float_array></source><source id="w"><float_array>1</float_array></source>
  <joints><input semantic="JOINT" source="#j"/><input semantic="INV_BIND_MATRIX" source="#b"/></joints>
  <vertex_weights><input semantic="JOINT" source="#j" offset="0"/><input semantic="WEIGHT" source="#w" offset="1"/>
    <vcount>1 1 1 1</vcount><v>0 0 0 0 0 0 0 0</v></vertex_weights></skin></controller>
<visual_scene id="scene"><node sid="arm" type="JOINT"><translate>0 0 3</translate></node>
  <node name="Body"><instance_controller url="#c"><instance_material symbol="a" target="#m"/></instance_controller></node></visual_scene>
</COLLADA>"##;

#[test]
fn a_dae_has_its_materials_and_its_skin_and_stands_up_however_it_is_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{DAE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [DAE.as_bytes(), format!("\u{feff}{}", DAE.replace('\n', "\r\n")).as_bytes(), &utf16] {
        let import = import(&[("hero.dae", bytes), ("my skin.png", PNG)]);
        assert_eq!((texture_widths(&import), import.vertices.last().unwrap().color), (vec![4, 4, 0], [0, 255, 0, 255]));
        assert_near(&posed(&import, None, 0.0)[..3], &[vec3(0.0, 1.0, 0.0), vec3(1.0, 1.0, 0.0), vec3(1.0, 2.0, 0.0)]);
    }
}

#[test]
fn a_strip_in_a_dae_has_all_its_triangles_face_one_way() {
    let import = import(&[("a.dae", DAE.replace("polylist", "tristrips").replace("0 1 2 3", "0 1 3 2").as_bytes())]);
    assert_eq!(import.triangles(), 3);
    assert!(import.vertices.iter().all(|it| it.normal == import.vertices[0].normal));
}

#[test]
fn a_bad_dae_is_refused_with_the_cause() {
    assert_refused("a.dae", &DAE[..DAE.len() / 2], "it is damaged");
    assert_refused("a.dae", DAE.replace("0 1 2 3", "0 1 2 9"), "vertex index is out of range");
    assert_refused("a.dae", DAE.replace("<translate>", "<instance_node url='#scene'/><translate>"), "100,000 objects");
    assert_refused("a.dae", format!("<COLLADA>{}", "<node>".repeat(100_000)), "200 elements inside each other");
    assert_refused("a.dae", "<html>", "it is a web page");
}

/// Four by four texels of one colour, as one block of UASTC.
pub fn ktx2([red, green, blue]: [u8; 3]) -> Vec<u8> {
    let header = words(&[0, 1, 4, 4, 0, 0, 1, 1, 0, 104, 44, 0, 0, 0, 0, 0, 0, 160, 0, 16, 0, 16, 0]);
    let format = words(&[44, 0, 0x28_0002, 0x02_01a6, 0x0303, 16, 0, 0x7f_0000, 0, 0, u32::MAX, 0, 0, 0]);
    let block = 0x17 | u128::from(u32::from_le_bytes([red, green, blue, 255])) << 5;
    [b"\xabKTX 20\xbb\r\n\x1a\n", &header[..], &format, &block.to_le_bytes()].concat()
}

pub fn with_ktx2() -> Vec<u8> {
    let mut document = Document::triangle();
    document.json["extensionsRequired"] = json!(["KHR_texture_basisu"]);
    document.json["images"] = json!([{ "uri": "skin.ktx2" }]);
    document.json["textures"] = json!([{ "extensions": { "KHR_texture_basisu": { "source": 0 } } }]);
    document.json["materials"] = json!([{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }]);
    document.primitive()["material"] = json!(0);
    document.glb()
}

#[test]
fn a_ktx2_texture_becomes_one_that_a_browser_reads() {
    let good = import(&[("a.glb", &with_ktx2()), ("skin.ktx2", &ktx2([200, 100, 50]))]);
    let texture = image::load_from_memory(&good.images[0].bytes).unwrap().into_rgba8();
    assert_eq!((texture.dimensions(), texture[(3, 3)].0, good.warnings), ((4, 4), [200, 100, 50, 255], vec![]));
    assert_warned(&import(&[("a.glb", &with_ktx2()), ("skin.ktx2", &ktx2([0; 3])[..60])]), "the image is damaged");
}

#[test]
fn a_tga_texture_becomes_one_that_a_browser_reads() {
    let tga = [&[0, 0, 2][..], &[0; 9], &[1, 0, 1, 0, 24, 0], &[50, 100, 200]].concat();
    let model = format!("mtllib a.mtl\nusemtl a\n{TRIANGLE}");
    let import = import(&[("a.obj", model.as_bytes()), ("a.mtl", b"newmtl a\nmap_Kd a.tga"), ("a.tga", &tga)]);
    assert_eq!(image::load_from_memory(&import.images[0].bytes).unwrap().into_rgb8()[(0, 0)].0, [200, 100, 50]);
}

#[test]
fn each_is_refused_or_read_when_it_is_damaged() {
    for (name, good) in [("a.vox", vox(&[[0, 0, 0, 1], [1, 0, 0, 1]])), ("a.pmx", pmx()), ("a.dae", DAE.into())] {
        let is_refused = |&seed: &u64| {
            try_import(&[(name, &crate::mutations::damage(&good, &mut Rand32::new(seed)))], None).is_err()
        };
        assert!((0..80).filter(is_refused).count() > 8, "{name}");
    }
    // The library would set aside 100 GB for so many links.
    let mut endless = pmx();
    let count = endless.len() - 6;
    endless[count..][..4].fill(255);
    assert_refused("a.pmx", endless, "it is damaged");
}

#[test]
fn what_cannot_be_read_is_named_with_what_to_save_it_as() {
    assert_refused("IMG_1.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "it is a HEIC photo");
    assert_refused("renamed.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "save it as a JPEG or a PNG");
    assert_refused(
        "miku.pmd",
        b"Pmd\0\0\x80\x3f",
        "PMD files are not supported; open it in PMX Editor, and save it as .pmx",
    );
    assert_refused("hero.blend", b"BLENDER-v401", "in Blender, choose File, Export, glTF 2.0");
}
