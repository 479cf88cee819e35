//! On a strike's first active tick, the limb that its table names is in its hit box.

use std::{fs, path::Path};

use glam::{Mat4, Vec3, vec3};
use models::File;
use motion::{HumanBone, Skeleton};
use render::{Frame, Material};
use sim::Side;
use sim::main_event::{FighterId, ROSTER};
use stage::main_event::look::{FIT, acting};
use stage::{Actor, AnimatedModel, ImportedFigure};

/// `place` gives where a wrist or an ankle is, for a figure whose feet are at a point.
fn faults(name: &str, ids: &[FighterId], mut place: impl FnMut(&Actor, Vec3, HumanBone) -> Vec3) -> Vec<String> {
    let (mut faults, mut strikes) = (Vec::new(), 0);
    for (&id, side) in ids.iter().flat_map(|id| Side::BOTH.map(|side| (id, side))) {
        let table = id.table();
        for (index, move_) in table.numbered().filter(|(_, it)| it.own_blow().is_some() && !it.is_throw()) {
            let (fighter, actor) = acting::in_move(id, side, index, move_.startup.into());
            let bone = Skeleton::limb(move_.limb.unwrap() as usize ^ side as usize)[2];
            let feet = acting::pivoted(&actor, vec3(0.0, fighter.y as f32 / 1000.0, 0.0));
            let (at, area) = ((place(&actor, feet, bone) * 1000.0).as_ivec3(), fighter.hit_box().unwrap());
            if !(area.left..=area.right).contains(&at.x) || !(area.bottom..=area.top).contains(&at.y) {
                faults.push(format!(
                    "{name}, {} {} as {side:?}: {bone:?} is at {at}, outside {area:?}",
                    table.name, move_.input
                ));
            }
            strikes += 1;
        }
    }
    assert!(strikes >= 20 * ids.len());
    faults
}

#[test]
fn on_the_built_in_fighters() {
    let check = |id: FighterId| {
        let build = &bodies::Rig::new(id.table().look.size).build;
        faults(id.name(), &[id], |actor, feet, bone| {
            let skeleton = Skeleton::solve(build, &actor.acting.pose(build, 1.0));
            actor.root(feet, 1.0).transform_point3(skeleton[bone].translation.into())
        })
    };
    let faults: Vec<_> = FighterId::everyone().flat_map(check).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Reads the matrices that are sent to be drawn.
#[test]
#[ignore = "needs ../shared/models"]
fn on_imported_characters_as_every_fighter() {
    let check = |name: &str| {
        let bytes =
            fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/models").join(name)).unwrap();
        let model = models::import(vec![File { name: name.into(), bytes }], None, &mut |_| ()).unwrap().model;
        let (humanoid, joints) = (model.humanoid.clone().unwrap(), model.joints.clone());
        let choices = model.suggested.clone();
        let mut figure = AnimatedModel::new(0, model, choices, false);
        faults(name, &ROSTER, |actor, feet, bone| {
            let (mut frame, own) = (Frame::default(), humanoid.map.get(bone).unwrap());
            figure.pose(actor, FIT);
            figure.draw(actor, feet, 1.0, FIT, &Material::default(), &mut frame);
            let slot = joints.iter().position(|joint| joint.bone as usize == own).unwrap();
            frame.palette_in_world(0)[slot].transform_point3(
                Mat4::from_cols_array_2d(&joints[slot].inverse_bind).inverse().transform_point3(Vec3::ZERO),
            )
        })
    };
    let faults: Vec<_> =
        ["humanoids/Godette.vrm", "humanoids/unreal-male.glb", "humanoids/rigify-def.glb", "humanoids/cool_loops.vrm"]
            .into_iter()
            .flat_map(check)
            .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}
