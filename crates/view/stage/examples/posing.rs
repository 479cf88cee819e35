//! Times the posing of two figures of 100 bones through every motion, and counts what it allocates.
//!
//! `cargo xtask bench posing`

use std::hint::black_box;
use std::time::Instant;

use character::{Bone, BoneMap, Clip, Interpolation, Joint, MapSource, Model, Property, Role, Track, Transform};
use glam::{Mat4, Vec3};
use motion::{HumanBone, Motion, Skeleton};
use render::{Frame, Material};
use stage::{Actor, AnimatedModel, Fit, ImportedFigure};

const BONES: usize = 100;
const FRAMES: usize = 100_000;
const FIT: Fit = Fit { size: 2.5, cut_out_lean: 0.0, matches_boxes: false };

/// A built-in figure's skeleton, with more bones hung on it, and an idle clip that moves every one.
fn model() -> Model {
    let standing = Skeleton::solve(stage::built_in_figures()[0].build, &Motion::Stand.pose(0.0));
    let bone = |index: usize| {
        let human = HumanBone::ALL.get(index);
        let parent = human.map_or_else(|| Some(index - HumanBone::COUNT), |bone| Some(bone.parent()? as usize));
        let at = |index: usize| standing.0[index % HumanBone::COUNT].translation;
        let mut rest = Transform::IDENTITY;
        rest.0[Property::Translation as usize] = (at(index) - parent.map_or(Vec3::ZERO.into(), at)).extend(0.0).into();
        Bone { name: String::new(), parent: parent.map(|parent| parent as u32), rest }
    };
    let track = |bone| Track {
        bone,
        property: Property::Rotation,
        interpolation: Interpolation::Linear,
        times: vec![0.0, 1.0],
        values: vec![[0.0, 0.0, 0.0, 1.0], [0.6, 0.0, 0.0, 0.8]],
    };
    let mut model = Model {
        bones: (0..BONES).map(bone).collect(),
        joints: (0..BONES as u32).map(|bone| Joint { bone, inverse_bind: Mat4::IDENTITY.to_cols_array_2d() }).collect(),
        clips: vec![Clip { name: "Idle".into(), seconds: 1.0, tracks: (0..BONES as u32).map(track).collect() }],
        ..Model::default()
    };
    let map = BoneMap { from: MapSource::Names, bones: std::array::from_fn(|index| Some(index as u32)) };
    model.humanoid = Some(rigging::measure(&model, &[], &[], map));
    model
}

fn main() {
    println!("two figures of {BONES} bones  µs a frame  allocations");
    for (title, idle, weight) in [("our motions", None, 1.0), ("mixed with a clip", Some(0), 0.5)] {
        let mut figures = [0, 1].map(|slot| {
            let model = model();
            let mut choices = model.suggested.clone();
            choices.clips[Role::Idle as usize] = idle;
            AnimatedModel::new(slot, model, choices, false)
        });
        let mut frame = Frame::default();
        let mut show = |index: usize| {
            let mut actor =
                Actor::showing(Motion::ALL[index / 60 % Motion::ALL.len()], (index % 60) as f32 / 60.0, 1.0);
            actor.acting.action.weight = weight;
            for figure in &mut figures {
                figure.pose(&actor, FIT);
                figure.draw(&actor, Vec3::ZERO, 1.0, FIT, &Material::default(), black_box(&mut frame));
            }
        };
        // The first frame makes room for the palettes.
        show(0);
        let began = Instant::now();
        let allocations = allocation_counter::measure(|| (0..FRAMES).for_each(&mut show)).count_total;
        println!("{title:24} {:11.1} {allocations:12}", began.elapsed().as_secs_f64() * 1e6 / FRAMES as f64);
    }
}
