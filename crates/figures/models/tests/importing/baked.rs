//! Characters that travel in a room.

use character::{Animator, Source};
use glam::Mat3;
use models::Import;
use models::baked::{self, Look};
use motion::Motion;
use oorandom::Rand32;
use serde_json::json;

use crate::document::Document;
use crate::figure::{as_obj, person};
use crate::mutations::damage;
use crate::support::*;

fn bake(import: &Import, triangles: usize) -> Result<Vec<u8>, String> {
    let look = Look { choices: import.model.suggested.clone(), is_tinted: true };
    baked::bake(import, &look, vec![PNG.into(); import.images.len()], triangles)
}

fn humanoid(sides: usize) -> Import {
    obj(&as_obj(&person(0.6), sides, Mat3::IDENTITY))
}

#[test]
fn a_copy_has_fewer_triangles_the_same_skeleton_and_size_and_no_names() {
    let original = humanoid(48);
    let (copy, look) = baked::read(&bake(&original, 1500).unwrap()).unwrap();
    assert!(original.indices.len() > 3 * 4000 && (3 * 1000..3 * 2250).contains(&copy.indices.len()));
    assert!(look.is_tinted && copy.model.bones.iter().all(|bone| bone.name.is_empty()));
    let [before, after] = [&original, &copy].map(|it| it.model.humanoid.as_ref().unwrap().map.clone());
    assert_eq!(before, after);
    let [before, after] =
        [&original, &copy].map(|it| posed(it, None, 0.0).into_iter().reduce(glam::Vec3::max).unwrap());
    assert!(before.distance(after) < 0.03 * before.length(), "{before} and {after}");
}

#[test]
fn a_hidden_part_stays_behind() {
    let original = obj("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\ng body\nf 1 2 3\ng secret\nf 2 4 3\n");
    let mut look = Look::default();
    look.choices.visible = vec![true, false];
    let (copy, _) = baked::read(&baked::bake(&original, &look, Vec::new(), 100).unwrap()).unwrap();
    assert_eq!((copy.vertices.len(), copy.indices.len()), (3, 3));
}

#[test]
fn a_vrm_travels_only_if_its_licence_allows_it() {
    for (extensions, travels) in [
        (json!({ "VRMC_vrm": { "meta": { "allowRedistribution": true } } }), true),
        (json!({ "VRMC_vrm": { "meta": { "allowRedistribution": false } } }), false),
        (json!({ "VRMC_vrm": { "meta": {} } }), false),
        (json!({ "VRM": { "meta": { "licenseName": "CC_BY" } } }), true),
        (json!({ "VRM": { "meta": { "licenseName": "Redistribution_Prohibited" } } }), false),
        (json!({ "VRM": { "meta": { "otherPermissionUrl": "terms?credit=no&redistribution=disallow" } } }), false),
        (json!({ "VRM": { "meta": { "otherPermissionUrl": "terms?redistribution=allow&use=disallow" } } }), true),
        (json!({ "KHR_lights_punctual": {} }), true),
    ] {
        let mut document = Document::triangle();
        document.json["extensions"] = extensions.clone();
        assert_eq!(bake(&document.import(), 100).is_ok(), travels, "{extensions}");
    }
}

#[test]
fn a_huge_picture_and_a_surface_that_would_cover_the_screen_are_refused() {
    let mut original = obj(TRIANGLE);
    let refusal = |bytes: Result<Vec<u8>, String>| baked::read(&bytes.unwrap()).err().unwrap();
    assert!(refusal(baked::bake(&original, &Look::default(), vec![png_of_width(513)], 100)).contains("512"));
    original.vertices[1].position[0] = 1e6;
    assert_eq!(refusal(bake(&original, 100)), "it would cover the screen");
}

#[test]
fn a_damaged_copy_is_refused_or_takes_every_pose() {
    for bytes in [humanoid(6), Document::bender().import()].map(|it| bake(&it, 30).unwrap()) {
        let survives = |&seed: &u64| {
            let mut random = Rand32::new(seed);
            // Every other one overwrites a byte, which leaves the rest in place and so gets past the decoder.
            let mut damaged = if seed % 2 == 0 { damage(&bytes, &mut random) } else { bytes.clone() };
            let at = random.rand_range(0..damaged.len().min(6000) as u32) as usize;
            damaged[at] = [0, 1, 0x7f, 0xff, random.rand_u32() as u8][seed as usize % 5];
            let Ok((Import { model, .. }, look)) = baked::read(&damaged) else { return false };
            model.visible_runs(&look.choices);
            for mut animator in [Animator::new(&model, None), Animator::flat(&model)] {
                let pose = Motion::ALL[seed as usize % Motion::ALL.len()].pose(0.4);
                animator.show(&model, &[(Source::Pose(&pose), 1.0), (Source::Clip(Some(0), 0.3), 0.5)]);
            }
            true
        };
        let read = (0..6000).filter(survives).count();
        assert!((600..5400).contains(&read), "{read}");
    }
}
