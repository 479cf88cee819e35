//! Real characters with their skins taken off, against the joints that their artists placed.
//! `--nocapture` prints the table of `docs/create/fitting.md`.

use std::{fmt::Write, fs};

use character::{Animator, Bounds, Model, Source, orientation};
use glam::{Mat4, Vec3};
use models::{File, Import};
use motion::HumanBone::{self, *};
use motion::Motion;

use crate::{
    fitting::{HINGES, joint},
    real_files::folder,
    support::obj,
};

/// It has rigid parts and no elbows or knees.
const KENNEY: &str = "gltf/kenney/character.glb";
const KENNEY_NODES: [(HumanBone, &str); 4] = [
    (LeftUpperArm, "arm-left"),
    (RightUpperArm, "arm-right"),
    (LeftUpperLeg, "leg-left"),
    (RightUpperLeg, "leg-right"),
];

fn open(name: &str) -> Import {
    let path = folder().join(name);
    let file = File { name: path.file_name().unwrap().to_string_lossy().into(), bytes: fs::read(&path).unwrap() };
    models::import_with(file, &|other| fs::read(path.with_file_name(str::from_utf8(other).ok()?)).ok().map(Ok), None)
        .unwrap()
}

/// Where the bones were when the mesh was modelled.
fn bind_pose(model: &Model) -> Vec<Mat4> {
    let mut bones: Vec<Mat4> = Vec::new();
    for (bone, index) in model.bones.iter().zip(0..) {
        let joints = model.joints.iter().filter(|joint| joint.bone == index);
        let bound = joints.map(|joint| Mat4::from_cols_array_2d(&joint.inverse_bind)).find(|it| *it != Mat4::IDENTITY);
        let carried = bone.parent.map_or(Mat4::IDENTITY, |parent| bones[parent as usize]) * bone.rest.matrix();
        bones.push(bound.map_or(carried, |inverse| inverse.inverse()));
    }
    bones
}

/// The visible triangles as a bare OBJ, with the bones in these places.
fn without_skin(Import { model, vertices, indices, .. }: &Import, bones: &[Mat4]) -> Import {
    let matrices = model.joints.iter().map(|it| bones[it.bone as usize] * Mat4::from_cols_array_2d(&it.inverse_bind));
    let (palette, mut text) = (matrices.collect::<Vec<_>>(), String::new());
    for at in vertices.iter().map(|vertex| vertex.skinned(&palette)) {
        writeln!(text, "v {} {} {}", at.x, at.y, at.z).unwrap();
    }
    for run in model.visible_runs(&model.suggested) {
        for [a, b, c] in indices[run.start as usize..run.end as usize].as_chunks().0 {
            writeln!(text, "f {} {} {}", a + 1, b + 1, c + 1).unwrap();
        }
    }
    obj(&text)
}

#[test]
#[ignore = "needs ../shared/models"]
fn fitted_joints_are_within_a_twentieth_of_the_height_from_the_artists() {
    // Two of the files rest in the middle of a move, so their meshes are taken as they were modelled.
    let files = [
        ("humanoids/Godette.vrm", false),
        ("humanoids/boxman.glb", false),
        ("humanoids/cool_loops.vrm", false),
        ("humanoids/mannequiny.glb", true),
        ("humanoids/quaternius-cyberpunk.glb", true),
        ("humanoids/rigify-def.glb", false),
        ("humanoids/unreal-male.glb", false),
        ("humanoids/valid-avatar.glb", false),
        ("gltf/CesiumMan.glb", false),
        ("gltf/Knight.glb", false),
        ("gltf/RobotExpressive.glb", false),
        (KENNEY, false),
    ];
    let mut misses = Vec::new();
    for (name, as_modelled) in files {
        let rigged = open(name);
        let bones = if as_modelled { bind_pose(&rigged.model) } else { rigged.model.rest_pose() };
        let bare = without_skin(&rigged, &bones);
        let upright = orientation(&bare.model.suggested);
        let points = bare.vertices.iter().map(|vertex| upright * Vec3::from(vertex.position));
        let height = points.fold(Bounds::EMPTY, Bounds::including).size().y;

        let artists = |bone| match name {
            KENNEY => {
                let (_, node) = KENNEY_NODES.into_iter().find(|it| it.0 == bone)?;
                rigged.model.bones.iter().position(|it| it.name == node)
            }
            _ => rigged.model.humanoid.as_ref().unwrap().map.get(bone),
        };
        let miss = |bone| Some(100.0 * bones[artists(bone)?].w_axis.truncate().distance(joint(&bare, bone)) / height);
        let pairs = HINGES.as_chunks().0.iter().map(|&[left, right]| Some(miss(left)?.midpoint(miss(right)?)));
        let pairs: Vec<_> = pairs.collect();
        let mean = pairs.iter().flatten().sum::<f32>() / pairs.iter().flatten().count() as f32;
        let cells: Vec<_> = pairs.iter().map(|pair| pair.map_or("none".into(), |it| format!("{it:.1}"))).collect();
        println!("| `{name}` | {} | {mean:.1} |", cells.join(" | "));
        misses.extend((mean > 5.0).then_some((name, mean)));
    }
    assert_eq!(misses, []);
}

/// As tools that make a mesh from a photo give them: the arms hang by the body, and the figure faces any way.
/// With no colours to go by, a figure needs shoes to tell its front.
#[test]
#[ignore = "needs ../shared/models"]
fn long_run_a_standing_figure_faces_forward_however_it_is_turned_and_however_large_its_head() {
    let mut misses = Vec::new();
    for name in ["mannequiny.glb", "rigify-def.glb", "unreal-male.glb", "valid-avatar.glb"] {
        let rigged = open(&format!("humanoids/{name}"));
        let (model, mut animator) = (&rigged.model, Animator::new(&rigged.model, None));
        animator.show(model, &[(Source::Pose(&Motion::Stand.pose(0.0)), 1.0)]);
        let [head, left, right] =
            [Head, LeftUpperLeg, RightUpperLeg].map(|it| model.humanoid.as_ref().unwrap().map.get(it).unwrap());
        for (degrees, head_size) in [(180.0f32, 1.0), (90.0, 2.6), (40.0, 1.0), (205.0, 3.4)] {
            let neck = animator.bones()[head].w_axis.truncate();
            let swelling =
                Mat4::from_translation(neck) * Mat4::from_scale(Vec3::splat(head_size)) * Mat4::from_translation(-neck);
            let turn = Mat4::from_rotation_y(degrees.to_radians()) * Mat4::from_mat3(orientation(&model.suggested));
            let is_in_head = |bone: usize| {
                std::iter::successors(Some(bone), |&it| Some(model.bones[it].parent? as usize)).any(|it| it == head)
            };
            let place = |(index, bone): (usize, &Mat4)| turn * if is_in_head(index) { swelling * *bone } else { *bone };
            let bones: Vec<_> = animator.bones().iter().enumerate().map(place).collect();
            let bare = without_skin(&rigged, &bones);
            let across = (bones[left].w_axis - bones[right].w_axis).truncate().normalize();
            let agreement = bare
                .model
                .humanoid
                .as_ref()
                .map(|_| (joint(&bare, LeftUpperLeg) - joint(&bare, RightUpperLeg)).normalize().dot(across));
            let is_upright = bare.model.suggested.up == character::UpAxis::Y;
            misses.extend(
                (!is_upright || agreement.is_none_or(|it| it < 0.9)).then_some((name, degrees, is_upright, agreement)),
            );
        }
    }
    assert_eq!(misses, []);
}

#[test]
#[ignore = "needs ../shared/models"]
fn the_fox_the_cow_and_the_bottle_are_not_fitted() {
    for name in ["gltf/Fox.glb", "gltf/RiggedSimple.glb", "gltf/InterpolationTest.glb", "zip/spot.zip", "zip/fuze.zip"]
    {
        let import = open(name);
        let bare = without_skin(&import, &import.model.rest_pose());
        assert!(import.model.humanoid.is_none() && bare.model.humanoid.is_none(), "{name}");
    }
}
