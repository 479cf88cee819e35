//! Each test reads the same file as text and as binary.

use character::Vertex;
use glam::{Vec3, vec3};
use models::{Import, limits};

use crate::{
    document::Document,
    fbx_document::{Fbx, Value, group, leaf, properties, text},
    support::*,
};

#[track_caller]
fn imports(fbx: &Fbx) -> [Import; 2] {
    fbx.both().map(|bytes| import(&[("hero.fbx", &bytes)]))
}

#[track_caller]
fn assert_corners(fbx: &Fbx, expected: [Vec3; 3]) {
    imports(fbx).iter().for_each(|import| assert_near(&posed(import, None, 0.0), &expected));
}

fn placed(placing: &[(&str, &[f64])]) -> Fbx {
    let mut fbx = Fbx::triangle();
    fbx.set(Fbx::MESH, properties(placing));
    fbx
}

#[test]
fn a_skin_and_its_clip_pose_as_they_do_in_a_gltf() {
    let gltf = Document::bender().import();
    for import in [7400, 7700].into_iter().flat_map(|version| imports(&Fbx { version, ..Fbx::bender() })) {
        for seconds in [0.0, 0.4, 1.0] {
            assert_near(&posed(&import, Some(0), seconds), &posed(&gltf, Some(0), seconds));
        }
        let names: Vec<_> = import.model.bones.iter().map(|bone| &bone.name).filter(|it| !it.is_empty()).collect();
        assert_eq!(names, ["mixamorig:Hips", "mixamorig:Spine"]);
        assert_eq!((&*import.model.clips[0].name, import.model.clips[0].seconds), ("Bend", 1.0));
        assert_eq!((&*import.model.parts[0].name, import.warnings.len()), ("Body", 0));
    }
}

#[test]
fn a_mesh_without_a_skin_follows_its_node() {
    let mut fbx = Fbx::triangle();
    fbx.clip("Rise", (Fbx::MESH, "Lcl Translation"), "d|Y", [0.0, 2.0]);
    for import in imports(&fbx) {
        assert_near(&posed(&import, Some(0), 0.5), &[Vec3::Y, vec3(1.0, 1.0, 0.0), Vec3::Y * 2.0]);
    }
}

#[test]
fn units_become_metres_and_up_becomes_y() {
    let mut fbx = Fbx::triangle();
    fbx.settings = properties(&[("UnitScaleFactor", &[30.48])]);
    assert_corners(&fbx, [Vec3::ZERO, Vec3::X * 0.3048, Vec3::Y * 0.3048]);
    // As 3ds Max writes it: z is up, and y points away from the viewer.
    fbx.settings = properties(&[
        ("UnitScaleFactor", &[100.0]),
        ("UpAxis", &[2.0]),
        ("FrontAxis", &[1.0]),
        ("FrontAxisSign", &[-1.0]),
    ]);
    assert_corners(&fbx, [Vec3::ZERO, Vec3::X, Vec3::NEG_Z]);
}

#[test]
fn a_node_turns_in_its_own_order_about_its_pivot() {
    let turn: (&str, &[f64]) = ("Lcl Rotation", &[90.0, 0.0, 90.0]);
    assert_corners(&placed(&[turn]), [Vec3::ZERO, Vec3::Y, Vec3::Z]);
    assert_corners(&placed(&[turn, ("RotationOrder", &[5.0])]), [Vec3::ZERO, Vec3::Z, Vec3::NEG_X]);
    let about_corner = placed(&[("PreRotation", &[0.0, 0.0, 90.0]), ("RotationPivot", &[1.0, 0.0, 0.0])]);
    assert_corners(&about_corner, [vec3(1.0, -1.0, 0.0), Vec3::X, Vec3::NEG_Y]);
    let shifted = placed(&[("GeometricTranslation", &[0.0, 0.0, 1.0]), ("Lcl Scaling", &[2.0; 3])]);
    assert_corners(&shifted, [Vec3::ZERO, Vec3::X, Vec3::Y].map(|it| 2.0 * (it + Vec3::Z)));
}

#[test]
fn a_mirrored_mesh_still_faces_outward() {
    for import in imports(&placed(&[("Lcl Scaling", &[-1.0, 1.0, 1.0])])) {
        assert!(import.vertices.iter().all(|vertex| vertex.normal == [0.0, 0.0, 1.0]));
    }
}

#[test]
fn each_polygon_has_its_own_material() {
    let mut fbx = Fbx::triangle();
    let points = vec![0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0];
    fbx.set(Fbx::GEOMETRY, leaf("Vertices", Value::Numbers(points)));
    fbx.set(Fbx::GEOMETRY, leaf("PolygonVertexIndex", Value::Indices(vec![0, 1, 2, !3, 2, 1, !0])));
    let slots = vec![leaf("MappingInformationType", text("ByPolygon")), leaf("Materials", Value::Indices(vec![1, 0]))];
    fbx.set(Fbx::GEOMETRY, group("LayerElementMaterial", slots));
    fbx.material(&[("DiffuseColor", &[1.0, 0.214, 0.0])]);
    fbx.material(&[("DiffuseColor", &[0.0, 0.0, 1.0]), ("Opacity", &[0.4])]);
    for import in imports(&fbx) {
        let firsts = import.indices.iter().step_by(3).map(|&index| import.vertices[index as usize]);
        let glass = ([0, 0, 255, 102], Vertex::BLENDED);
        let found: Vec<_> = firsts.map(|it| (it.color, it.alpha_cutoff)).collect();
        assert_eq!(found, [([255, 127, 0, 255], 0), glass, glass]);
    }
}

#[test]
fn a_texture_is_taken_from_inside_the_file_or_from_beside_it() {
    let textured = |embedded| {
        let mut fbx = Fbx::triangle();
        let material = fbx.material(&[("DiffuseColor", &[0.5; 3])]);
        fbx.texture((material, "NormalMap"), "bumps.png", Some(PNG));
        fbx.texture((material, "DiffuseColor"), r"C:\Art\hero.fbm\Skin.tga", embedded);
        fbx
    };
    let (inside, beside) = (png_of_width(7), png_of_width(9));
    for import in imports(&textured(Some(&inside))) {
        assert_eq!((texture_widths(&import), import.images.len()), (vec![7], 1));
        assert_eq!(import.vertices.iter().map(|it| it.uv).collect::<Vec<_>>(), [[0.0, 1.0], [1.0, 1.0], [0.0, 0.0]]);
        assert_eq!(import.vertices[0].color, [255; 4]);
    }
    for bytes in textured(None).both() {
        let archive = zip(&[("source/hero.FBX", &bytes), ("textures/skin.png", &beside)]);
        assert_eq!(texture_widths(&import(&[("pack.zip", &archive)])), [9]);
        assert_warned(&import(&[("hero.fbx", &bytes)]), "the texture Skin.tga is missing");
    }
}

#[test]
fn a_texture_is_blended_only_where_it_also_gives_the_transparency() {
    let mut fbx = Fbx::triangle();
    let material = fbx.material(&[]);
    let texture = fbx.texture((material, "DiffuseColor"), "hair.png", Some(PNG));
    assert_eq!(imports(&fbx).map(|it| it.vertices[0].alpha_cutoff), [64; 2]);
    fbx.connect(texture, (material, "TransparentColor"));
    assert_eq!(imports(&fbx).map(|it| it.vertices[0].alpha_cutoff), [Vertex::BLENDED; 2]);
}

#[track_caller]
fn refused(cause: &str, damage: impl Fn(&mut Fbx)) {
    let mut fbx = Fbx::bender();
    damage(&mut fbx);
    fbx.both().iter().for_each(|bytes| assert_refused("hero.fbx", bytes, cause));
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    let corners = |indices: &[i32]| leaf("PolygonVertexIndex", Value::Indices(indices.into()));
    refused("FBX 6 or older", |it| it.version = 6100);
    refused("vertex index is out of range", |it| it.set(Fbx::GEOMETRY, corners(&[0, 1, !3])));
    refused("a skeleton but no triangles", |it| it.set(Fbx::GEOMETRY, corners(&[])));
    refused("cycle", |it| it.connect(3, (4, "")));
    for bytes in Fbx::bender().both() {
        for length in [30, bytes.len() / 2, bytes.len() - 40] {
            assert_refused("hero.fbx", &bytes[..length], "truncated");
        }
    }
    assert_refused("hero.fbx", TRIANGLE, "it is not an FBX model");
    let mut fbx = Fbx::triangle();
    fbx.set(Fbx::GEOMETRY, leaf("Vertices", Value::Numbers(vec![f64::NAN; 9])));
    assert_refused("hero.fbx", fbx.binary(), "NaN");
}

#[test]
fn the_limits_hold() {
    refused("1,000 clips", |it| {
        (0..limits::CLIPS).for_each(|_| _ = it.add(["AnimationStack", "", ""], (0, ""), vec![]))
    });
    refused("10,000 bones", |it| (0..limits::BONES).for_each(|_| _ = it.node("", "LimbNode", 0, &[])));
    refused("32 records inside each other", |it| {
        it.set(Fbx::MESH, (0..40).fold(leaf("End", text("")), |inner, _| group("Nest", vec![inner])));
    });
    let mut fbx = Fbx::triangle();
    let corners = [vec![0; limits::TRIANGLES + 2], vec![!0]].concat();
    fbx.set(Fbx::GEOMETRY, leaf("PolygonVertexIndex", Value::Indices(corners)));
    assert_refused("hero.fbx", fbx.binary(), "2 million triangles");
}

#[test]
fn a_small_file_cannot_ask_for_one_mesh_without_end() {
    let mut fbx = Fbx::triangle();
    fbx.set(Fbx::GEOMETRY, leaf("Vertices", Value::Numbers(vec![0.0; 300_000])));
    for _ in 0..200 {
        let copy = fbx.node("Copy", "Mesh", 0, &[]);
        fbx.connect(Fbx::GEOMETRY, (copy, ""));
    }
    assert_refused("hero.fbx", fbx.binary(), "400 MB unpacked");
}
