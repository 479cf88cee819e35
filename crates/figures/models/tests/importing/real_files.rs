//! Files as people published them, with counts from other readers.

use std::{
    fs,
    path::{Path, PathBuf},
};

use character::{Bounds, Choices, Vertex};
use glam::Vec3;
use models::{File, Import};

use crate::support::{import, posed};

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/models")
}

fn read(name: &str) -> Import {
    import(&[(name, &fs::read(folder().join(name)).unwrap())])
}

#[test]
#[ignore = "needs ../shared/models"]
fn every_real_file_matches_its_manifest() {
    let models = folder();
    let manifest = fs::read_to_string(models.join("MANIFEST.tsv")).expect("../shared/models should be there");
    let rows: Vec<Vec<_>> = manifest.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let [name, _, _, _, triangles, clips, textured, _] = row[..] else { panic!("a short row: {row:?}") };
        let file = File { name: name.into(), bytes: fs::read(models.join(name)).unwrap() };
        let outcome =
            models::import_with(file, &|path| fs::read(models.join(str::from_utf8(path).ok()?)).ok().map(Ok), None);
        let import = outcome.unwrap();
        let found = (import.triangles(), import.model.clips.len(), !import.images.is_empty());
        assert_eq!(found, (triangles.parse().unwrap(), clips.parse().unwrap(), textured == "yes"), "{name}");
        if !import.model.clips.is_empty() {
            let mut clips = 0..import.model.clips.len() as u16;
            assert!(
                clips.any(|clip| posed(&import, Some(clip), 0.0) != posed(&import, Some(clip), 0.6)),
                "{name} is still"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/models"]
fn real_figures_stand_where_their_authors_put_them() {
    for name in [
        "gltf/Knight.glb",
        "gltf/RobotExpressive.glb",
        "humanoids/Godette.vrm",
        "humanoids/boxman.glb",
        "humanoids/cool_loops.vrm",
        "humanoids/mannequiny.glb",
        "humanoids/quaternius-cyberpunk.glb",
        "humanoids/rigify-def.glb",
        "humanoids/unreal-male.glb",
        "humanoids/valid-avatar.glb",
    ] {
        let model = read(name).model;
        // With every part showing, the knight holds a two-handed sword.
        let origin = model.placement(&Choices::default()).centred.w_axis;
        assert!(origin.x.hypot(origin.z) < 0.2, "{name} is off by {origin}");
    }
}

#[test]
#[ignore = "needs ../shared/models"]
fn the_fbx_robot_is_the_same_figure_as_its_gltf() {
    let [fbx, gltf] = ["humanoids/Robot.fbx", "gltf/RobotExpressive.glb"].map(read);
    // The corners of each polygon less 2, summed by a script of its own. The glTF lacks one triangle.
    assert_eq!((fbx.triangles(), fbx.model.clips.len()), (3238, gltf.model.clips.len()));
    assert_eq!(fbx.warnings, [""; 0]);
    for name in ["UpperArm.L", "LowerArm.L", "UpperLeg.L", "LowerLeg.L"] {
        assert!(fbx.model.bones.iter().any(|bone| bone.name == name), "{name}");
    }
    let bounds = |import: &Import, name: &str| {
        let clip = import.model.clips.iter().position(|clip| clip.name.ends_with(name)).unwrap();
        let bounds = posed(import, Some(clip as u16), 0.5).into_iter().fold(Bounds::EMPTY, Bounds::including);
        [bounds.min, bounds.max].map(Vec3::from)
    };
    for name in ["Idle", "Punch", "Death", "Wave"] {
        let (found, expected) = (bounds(&fbx, name), bounds(&gltf, name));
        // The robot is 4.5 tall.
        assert!(found.iter().zip(expected).all(|(a, b)| a.distance(b) < 0.1), "{name}: {found:?}, {expected:?}");
    }
}

#[test]
#[ignore = "needs ../shared/models"]
fn real_avatars_are_textured_all_over_and_blend_only_where_they_say() {
    for (name, triangles, blends) in [("humanoids/Godette.vrm", 3439, true), ("humanoids/cool_loops.vrm", 2764, false)]
    {
        let import = read(name);
        assert_eq!((import.triangles(), import.warnings.len()), (triangles, 0));
        assert!(import.vertices.iter().all(|vertex| vertex.texture > 0 && vertex.color == [255; 4]));
        let count = |cutoff| import.vertices.iter().filter(|vertex| vertex.alpha_cutoff == cutoff).count();
        assert_eq!((count(0) > 0, count(Vertex::BLENDED) > 0), (true, blends), "{name}");
    }
}
