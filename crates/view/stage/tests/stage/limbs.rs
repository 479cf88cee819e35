//! Over every motion, on every body: planted feet stay put, and knees and elbows bend the right way.

use std::{fs, iter::successors, path::Path};

use character::{Animator, Source, Vertex};
use glam::{Affine3A, Vec3, Vec3Swizzles, vec3};
use models::{File, Import};
use motion::{Build, HumanBone, Motion, Pose, Skeleton};

const STEPS: usize = 120;
/// A point of a sole is planted while it is this near the floor, as a share of the body's height.
const PLANTED_UNDER: f32 = 0.004;
const LONGEST_SLIDE: f32 = 0.02;
/// The sine of the angle that a joint may seem to go past straight, since a rest pose is seldom exactly straight.
const MOST_OVERSTRETCH: f32 = 0.1;

/// What is seen of a body in one pose, in its own space.
struct Seen {
    soles: Vec<Vec3>,
    /// For each knee and elbow, the sine of its bend, which is negative if it bends backward.
    bends: Vec<(HumanBone, f32)>,
}

fn faults(name: &str, height: f32, build: &Build, mut see: impl FnMut(&Pose) -> Seen) -> Vec<String> {
    let (mut faults, mut longest, mut contacts) = (Vec::new(), 0f32, 0);
    for motion in Motion::ALL {
        let (mut slide, mut bend, mut planted_at) = (0f32, (HumanBone::Hips, 0f32), Vec::new());
        // A loop is followed over its seam.
        for step in 0..=STEPS * (1 + usize::from(motion.loops())) {
            let share = step as f32 / STEPS as f32;
            let (seen, travelled) = (see(&motion.pose(share)), Vec3::Z * share * motion.travel() * build.leg_length());
            planted_at.resize(seen.soles.len(), None);
            for (point, planted_at) in seen.soles.iter().zip(&mut planted_at) {
                let place = (*point + travelled).xz();
                let is_planted = point.y < PLANTED_UNDER * height && !motion.leaps();
                *planted_at = is_planted.then(|| planted_at.unwrap_or(place));
                slide = slide.max(planted_at.map_or(0.0, |first| first.distance(place) / height));
                contacts += usize::from(is_planted);
            }
            bend = seen.bends.into_iter().fold(bend, |worst, bend| if bend.1 < worst.1 { bend } else { worst });
        }
        longest = longest.max(slide);
        if slide >= LONGEST_SLIDE {
            faults.push(format!("{name}, {motion:?}: a foot slides {:.1}%", 100.0 * slide));
        }
        if bend.1 < -MOST_OVERSTRETCH {
            faults.push(format!("{name}, {motion:?}: {:?} bends backward by {:.2}", bend.0, -bend.1));
        }
    }
    if contacts < STEPS * Motion::ALL.len() {
        faults.push(format!("{name} hardly touches the floor"));
    }
    println!("{name}: a planted foot slides at most {:.1}% of the height", 100.0 * longest);
    faults
}

/// Each limb's three joints, and 1 if its lower half folds to the front of its upper half, or −1 to the back.
fn limbs() -> impl Iterator<Item = ([HumanBone; 3], f32)> {
    let arms = HumanBone::ARMS.map(|[_, upper, lower, hand]| ([upper, lower, hand], 1.0));
    arms.into_iter().chain(HumanBone::LEGS.map(|[upper, lower, foot, _]| ([upper, lower, foot], -1.0)))
}

fn bend([start, middle, end]: [Vec3; 3], fold: Vec3) -> f32 {
    (end - middle).normalize().dot(fold.reject_from(middle - start).normalize())
}

#[test]
fn slow_run_built_in_figures_plant_their_feet_and_bend_the_right_way() {
    let check = |figure: stage::BuiltIn| {
        faults(figure.name, figure.height, figure.build, |pose| {
            let (skeleton, leg) = (Skeleton::solve(figure.build, pose), figure.build.legs[0]);
            let sole = |foot| [leg.toe, -leg.heel].map(|z| skeleton[foot].transform_point3(vec3(0.0, -leg.ankle, z)));
            let bend = |(bones, fold): ([HumanBone; 3], f32)| {
                let joints = bones.map(|bone| skeleton[bone].translation.into());
                (bones[1], bend(joints, Vec3::from(skeleton[bones[0]].z_axis) * fold))
            };
            Seen {
                soles: HumanBone::LEGS.iter().flat_map(|leg| sole(leg[2])).collect(),
                bends: limbs().map(bend).collect(),
            }
        })
    };
    let faults: Vec<_> = stage::built_in_figures().into_iter().flat_map(check).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Reads the skinned mesh and the model's own bones, and not the skeleton that they were posed from.
fn faults_of_model(name: &str, Import { model, vertices, indices, .. }: Import) -> Vec<String> {
    let humanoid = model.humanoid.as_ref().unwrap_or_else(|| panic!("{name} is not humanoid"));
    let (mut animator, from_scene) = (Animator::new(&model, None), humanoid.to_scene.inverse());
    animator.show(&model, &[(Source::Pose(&Motion::Stand.pose(0.0)), 1.0)]);
    let runs = model.visible_runs(&model.suggested);
    let mut shown: Vec<_> = runs.iter().flat_map(|run| &indices[run.start as usize..run.end as usize]).collect();
    shown.sort_unstable();
    shown.dedup();
    let place = |index: u32, animator: &Animator| {
        from_scene.transform_point3(vertices[index as usize].skinned(animator.palette()))
    };
    let height = shown.iter().map(|&&index| place(index, &animator).y).fold(0.0, f32::max);
    // A sword may touch the floor too.
    let is_of_a_leg = |vertex: &Vertex| {
        let strongest = vertex.joints[(0..4).max_by_key(|&slot| vertex.weights[slot]).unwrap()];
        let mut inward =
            successors(Some(model.joints[usize::from(strongest)].bone), |&bone| model.bones[bone as usize].parent);
        inward.any(|bone| {
            HumanBone::LEGS.as_flattened().iter().any(|&leg| humanoid.map.bones[leg as usize] == Some(bone))
        })
    };
    shown.retain(|&&index| {
        place(index, &animator).y < 2.0 * PLANTED_UNDER * height && is_of_a_leg(&vertices[index as usize])
    });
    let soles: Vec<u32> = shown.iter().step_by(shown.len() / 100 + 1).map(|&&index| index).collect();

    animator.show(&model, &[(Source::Clip(None, 0.0), 1.0)]);
    let frames = |animator: &Animator, bones: [HumanBone; 3]| {
        let frame = |bone| Some(from_scene * Affine3A::from_mat4(animator.bones()[humanoid.map.get(bone)?]));
        Some([frame(bones[0])?, frame(bones[1])?, frame(bones[2])?])
    };
    let joints = |frames: [Affine3A; 3]| frames.map(|frame| Vec3::from(frame.translation));
    // The way that each limb folds, in the axes of its upper bone: the way that it rests, if it is clearly bent.
    let fold_of = |(bones, fold): ([HumanBone; 3], f32)| {
        let rest = frames(&animator, bones)?;
        let [start, middle, end] = joints(rest);
        let resting = (end - middle).normalize().reject_from(middle - start);
        let fold = if resting.length() > 0.4 { resting } else { Vec3::Z * fold };
        Some((bones, rest[0].inverse().transform_vector3(fold)))
    };
    let folds: Vec<_> = limbs().filter_map(fold_of).collect();
    faults(name, height, &humanoid.build, |pose| {
        animator.show(&model, &[(Source::Pose(pose), 1.0)]);
        let bend = |&(bones, fold): &([HumanBone; 3], Vec3)| {
            let frames = frames(&animator, bones).unwrap();
            (bones[1], bend(joints(frames), frames[0].transform_vector3(fold)))
        };
        Seen {
            soles: soles.iter().map(|&index| place(index, &animator)).collect(),
            bends: folds.iter().map(bend).collect(),
        }
    })
}

#[test]
#[ignore = "needs ../shared/models"]
fn long_run_real_humanoids_plant_their_feet_and_bend_the_right_way() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/models");
    let mut paths: Vec<_> =
        fs::read_dir(folder.join("humanoids")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.ends_with("MANIFEST.tsv"));
    let others = ["CesiumMan.glb", "Knight.glb", "RobotExpressive.glb", "kenney/character.glb"];
    paths.extend(others.map(|name| folder.join("gltf").join(name)));
    let check = |path: &std::path::PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap();
        let file = File { name: name.into(), bytes: fs::read(path).unwrap() };
        match models::import(vec![file], None, &mut |_| ()) {
            Ok(import) => faults_of_model(name, import),
            Err(error) => vec![error.to_string()],
        }
    };
    let faults: Vec<_> = paths.iter().flat_map(check).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}
