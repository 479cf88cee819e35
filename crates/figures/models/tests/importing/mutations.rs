//! Damaged files are refused, or give a model that is safe to draw. They never panic.

use std::fs;

use oorandom::Rand32;
use serde_json::{Value, json};

use crate::{document::Document, draco, fbx_document::Fbx, packed, stl, support::*, transparency};

/// `MUTATIONS=100000` searches further.
fn rounds() -> u64 {
    std::env::var("MUTATIONS").map_or(600, |rounds| rounds.parse().unwrap())
}

fn below(random: &mut Rand32, end: usize) -> usize {
    random.rand_range(0..end as u32) as usize
}

/// Returns whether it imported.
fn survives(files: &[Named]) -> bool {
    let Ok(import) = try_import(files, None) else { return false };
    let model = &import.model;
    assert_eq!(model.parts.iter().map(|part| part.index_count as usize).sum::<usize>(), import.indices.len());
    assert!(model.placement(&model.suggested).size.is_finite());
    for vertex in &import.vertices {
        assert!(vertex.joints.iter().all(|&joint| usize::from(joint) < model.joints.len()));
        assert!(usize::from(vertex.texture) <= import.images.len());
        assert_eq!(vertex.weights.iter().sum::<u8>(), 255);
    }
    assert_eq!(posed(&import, Some(0), 0.3).len(), 3 * import.triangles());
    true
}

fn search(mut attempt: impl FnMut(&mut Rand32) -> bool) {
    let imported = (0..rounds()).filter(|&seed| attempt(&mut Rand32::new(seed))).count() as u64;
    assert!(0 < imported && imported < rounds(), "the damage should sometimes matter, and sometimes not");
}

pub fn damage(bytes: &[u8], random: &mut Rand32) -> Vec<u8> {
    const WORDS: [&str; 12] = ["-", "/", "\\\n", " ", "\n", "0", "1e38", "nan", "4294967295", "\u{a0}", "#", "\x0b"];
    let mut bytes = bytes.to_vec();
    for _ in 0..=below(random, 3) {
        let at = below(random, bytes.len());
        match below(random, 8) {
            0 => bytes.truncate(at + 1),
            1 | 2 => drop(bytes.splice(at..at, WORDS[below(random, WORDS.len())].bytes())),
            3 => bytes[at] ^= 1 << below(random, 8),
            _ => bytes[at] = random.rand_u32() as u8,
        }
    }
    bytes
}

#[test]
fn damaged_obj_files_and_archives() {
    let obj = "mtllib a.mtl\nv 2 1 0 1 0 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 1\nvt 0 1\nvn 0 0 1\n\
               g arm\nusemtl skin\nf 1/1/1 2/1/1 -1/-1/-1\ng leg\nf 1 2 3 4 5 6\n";
    let files: [Named; 3] =
        [("a.obj", obj.as_bytes()), ("a.mtl", b"newmtl skin\nKd 1 1 0\nmap_Kd -o 1 a.png"), ("a.png", PNG)];
    search(|random| {
        let damaged = files.map(|(_, bytes)| damage(bytes, random));
        survives(&[0, 1, 2].map(|at| (files[at].0, damaged[at].as_slice())))
    });
    let archive = zip(&files);
    search(|random| survives(&[("a.zip", &damage(&archive, random))]));
}

#[test]
fn damaged_glb_files() {
    let packed = packed::PACKED.map(|(name, _)| fs::read(packed::path(name)).unwrap());
    for glb in packed.into_iter().chain([Document::bender().glb()]) {
        search(|random| survives(&[("a.glb", &damage(&glb, random))]));
        // Most damage to the JSON only stops it parsing, so the binary data is also damaged alone.
        let data = 28 + u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
        search(|random| survives(&[("a.glb", &[&glb[..data], &damage(&glb[data..], random)].concat())]));
    }
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

fn spoil_a_number(json: &mut Value, random: &mut Rand32) {
    let wrong = json!([0, 1, 2, 3, 4, 7, 12, 255, 5120, 5123, 5125, u32::MAX, u64::MAX, -1, 1e38]);
    let mut found = Vec::new();
    numbers(json, &mut found);
    let at = below(random, found.len());
    *found[at] = wrong[below(random, wrong.as_array().unwrap().len())].clone();
}

#[test]
fn gltf_files_with_wrong_numbers() {
    for (name, _) in packed::PACKED.into_iter().chain([draco::PACKED[0]]) {
        let bytes = fs::read(packed::path(name)).unwrap();
        search(|random| {
            let mut document = Document::from_glb(&bytes);
            spoil_a_number(&mut document.json, random);
            survives(&[(name, &document.glb())])
        });
    }
}

fn textured_fbx() -> Fbx {
    let mut fbx = Fbx::bender();
    let material = fbx.material(&[("DiffuseColor", &[1.0; 3]), ("Opacity", &[0.5])]);
    fbx.texture((material, "DiffuseColor"), "a.png", Some(PNG));
    fbx
}

#[test]
fn damaged_fbx_files() {
    for bytes in textured_fbx().both() {
        search(|random| survives(&[("a.fbx", &damage(&bytes, random))]));
    }
}

/// Most damage to the bytes only stops a file parsing.
#[test]
fn fbx_files_with_wrong_numbers_and_connections() {
    const WRONG: [&str; 12] =
        ["0", "1", "2", "3", "4", "7", "-1", "-3", "1e38", "1e308", "2147483647", "9223372036854775807"];
    search(|random| {
        let mut fbx = textured_fbx();
        let [source, target] = [0; 2].map(|_| below(random, fbx.objects.len() + 1));
        fbx.connect(source, (target, ["", "", "Lcl Scaling", "d|X"][below(random, 4)]));
        let text = String::from_utf8(fbx.text()).unwrap();
        let mut words: Vec<_> =
            text.split_inclusive([' ', ',', '\n']).flat_map(|it| <[_; 2]>::from(it.split_at(it.len() - 1))).collect();
        let numbers: Vec<_> = (0..words.len()).filter(|&at| words[at].parse::<f64>().is_ok()).collect();
        for _ in 0..3 {
            words[numbers[below(random, numbers.len())]] = WRONG[below(random, WRONG.len())];
        }
        survives(&[("a.fbx", words.concat().as_bytes())])
    });
}

#[test]
fn damaged_stl_files() {
    for bytes in [stl::text().into(), stl::binary("solid ")] {
        search(|random| survives(&[("a.stl", &damage(&bytes, random))]));
    }
}

#[test]
fn slow_run_damaged_draco_meshes() {
    for (name, _) in draco::PACKED {
        let (document, mesh) = (draco::read(name), draco::mesh_of(draco::read(name)));
        search(|random| survives(&[("a.drc", &damage(&mesh, random))]));
        search(|random| {
            let damaged = Document { json: document.json.clone(), binary: damage(&document.binary, random) };
            survives(&[(name, &damaged.glb())])
        });
    }
}

#[test]
fn damaged_vrm_materials() {
    let settings = json!({
        "shader": "VRM/MToon",
        "floatProperties": { "_BlendMode": 1, "_Cutoff": 0.5 },
        "vectorProperties": { "_Color": [1, 1, 1, 1], "_MainTex": [0, 0, 1, 1] },
        "textureProperties": { "_MainTex": 1 },
    });
    search(|random| {
        let mut document = transparency::vrm_0(settings.clone());
        spoil_a_number(&mut document.json, random);
        survives(&[("a.vrm", &document.glb())])
    });
}
