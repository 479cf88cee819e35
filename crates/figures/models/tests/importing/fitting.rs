//! A human shape with no skeleton gets one. Any other shape is left alone.

use character::{Animator, Choices, MapSource, Source, UpAxis, Vertex, orientation};
use glam::{Mat3, Vec3, vec3};
use models::{File, FitHints, Import};
use motion::{
    HumanBone::{self, *},
    Motion,
};
use oorandom::Rand32;

use crate::{
    figure::{Capsule, HEIGHT, as_obj, person},
    support::*,
};

pub const HINGES: [HumanBone; 8] = [
    LeftUpperArm,
    RightUpperArm,
    LeftLowerArm,
    RightLowerArm,
    LeftUpperLeg,
    RightUpperLeg,
    LeftLowerLeg,
    RightLowerLeg,
];

fn solid(capsules: &[Capsule]) -> Import {
    obj(&as_obj(capsules, 8, Mat3::IDENTITY))
}

#[track_caller]
pub fn joint(import: &Import, bone: HumanBone) -> Vec3 {
    let map = &import.model.humanoid.as_ref().expect("it should be humanoid").map;
    import.model.rest_pose()[map.get(bone).unwrap()].w_axis.truncate()
}

/// `to_figure` leads from the file's coordinates to those of the capsules.
#[track_caller]
pub fn assert_fits(import: &Import, capsules: &[Capsule], to_figure: impl Fn(Vec3) -> Vec3) {
    for capsule in capsules.iter().filter(|capsule| HINGES.contains(&capsule.bone)) {
        let miss = to_figure(joint(import, capsule.bone)).distance(capsule.from) / HEIGHT;
        assert!(miss < 0.05, "{:?} is off by {miss} of the height", capsule.bone);
    }
}

/// How much of a vertex these bones move, from 0 to 1.
pub fn share(import: &Import, vertex: &Vertex, bones: &[HumanBone]) -> f32 {
    let map = &import.model.humanoid.as_ref().unwrap().map;
    let is_among = |joint: u16| {
        bones.iter().any(|&bone| map.get(bone) == Some(import.model.joints[usize::from(joint)].bone as usize))
    };
    let weights = vertex.joints.into_iter().zip(vertex.weights).filter(|&(joint, _)| is_among(joint));
    weights.map(|(_, weight)| f32::from(weight) / 255.0).sum()
}

/// The least and the most that the bones move any vertex in a region.
#[track_caller]
fn shares_in(import: &Import, bones: &[HumanBone], is_in: impl Fn(Vec3) -> bool) -> (f32, f32) {
    let inside = import.vertices.iter().filter(|vertex| is_in(vertex.position.into()));
    let shares = inside.map(|vertex| share(import, vertex, bones)).map(|share| (share, share));
    shares.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).expect("the region should have vertices")
}

#[test]
fn a_figure_in_a_t_pose_or_an_a_pose_is_fitted_and_is_no_cut_out() {
    for droop in [0.0, 30.0, 50.0, 70.0] {
        let import = solid(&person(droop));
        assert_fits(&import, &person(droop), |at| at);
        assert_eq!(import.model.humanoid.as_ref().unwrap().map.from, MapSource::Fitted);
        assert!(!import.model.suggested.flat);
        assert_eq!(import.triangles(), 128 * person(droop).len());
    }
}

#[test]
fn it_may_lie_along_any_axis_and_face_any_way() {
    for (up, quarter_turns) in UpAxis::ALL.into_iter().flat_map(|up| (0..4).map(move |turns| (up, turns))) {
        let upright = orientation(&Choices { up, quarter_turns, ..Choices::default() });
        let figure = person(if quarter_turns < 2 { 0.0 } else { 45.0 });
        let import = obj(&as_obj(&figure, 6, upright.transpose()));
        assert_eq!((import.model.suggested.up, import.model.suggested.quarter_turns), (up, quarter_turns));
        assert_fits(&import, &figure, |at| upright * at);
    }
}

#[test]
fn holes_and_gaps_do_not_matter() {
    let mut random = Rand32::new(1);
    let whole = as_obj(&person(40.0), 12, Mat3::IDENTITY);
    let holed: Vec<_> = whole.lines().filter(|line| !line.starts_with('f') || random.rand_float() > 0.1).collect();
    assert_fits(&obj(&holed.join("\n")), &person(40.0), |at| at);

    let shortened = |it: Capsule| match HINGES.contains(&it.bone) {
        true => Capsule { from: it.from.move_towards(it.to, 2.0 * it.radius + 0.04), ..it },
        false => it,
    };
    assert_fits(&solid(&person(40.0).into_iter().map(shortened).collect::<Vec<_>>()), &person(40.0), |at| at);
}

#[test]
fn a_sword_is_not_an_arm_and_goes_with_the_hand() {
    let mut figure = person(0.0);
    figure.push(Capsule { bone: RightHand, from: vec3(-0.82, 1.43, -0.1), to: vec3(-0.82, 1.43, 0.9), radius: 0.04 });
    let import = solid(&figure);
    assert_fits(&import, &figure, |at| at);
    assert_eq!(shares_in(&import, &[RightHand], |at| at.z > 0.3).0, 1.0);
}

#[test]
fn only_the_pieces_that_bend_get_more_triangles() {
    let mut figure = person(0.0);
    figure.push(Capsule { bone: RightHand, from: vec3(-0.82, 1.43, 0.1), to: vec3(-0.82, 1.43, 0.9), radius: 0.04 });
    let import = solid(&figure);
    let is_of_sword = |index: &u32| {
        let [x, _, z] = import.vertices[*index as usize].position;
        x < -0.7 && z > 0.055
    };
    let of_sword = import.indices.as_chunks::<3>().0.iter().filter(|it| it.iter().all(is_of_sword)).count();
    assert_eq!(of_sword, 128);
    assert!(import.indices.len() / 3 > 128 * figure.len());
}

#[test]
fn an_arm_does_not_drag_the_ribs_nor_one_leg_the_other() {
    // The arms hang a finger's width from the ribs, and the thighs touch.
    let thicker = |it: Capsule| if it.radius == 0.075 { Capsule { radius: 0.1, ..it } } else { it };
    let import = solid(&person(80.0).into_iter().map(thicker).collect::<Vec<_>>());
    let arms = [&HumanBone::ARMS[0][1..], &HumanBone::ARMS[1][1..]].concat();
    assert_eq!(shares_in(&import, &arms, |at| at.x.abs() < 0.164 && at.y < 1.28).1, 0.0);
    assert_eq!(shares_in(&import, &arms, |at| at.x.abs() > 0.22 && at.y < 1.28).0.round(), 1.0);
    for (side, sign) in [1.0, -1.0].into_iter().enumerate() {
        let is_on_leg = |at: Vec3| (0.01..0.21).contains(&(sign * at.x)) && at.y < 0.72;
        assert_eq!(shares_in(&import, &HumanBone::LEGS[1 - side], is_on_leg).1, 0.0);
        // The hips blend into the top of the thigh.
        let (least, _) = shares_in(&import, &HumanBone::LEGS[side], |at| is_on_leg(at) && at.y < 0.66);
        assert!(least > 0.999, "{least}");
    }
}

#[test]
fn a_kick_lifts_one_foot() {
    let import = solid(&person(40.0));
    let mut animator = Animator::new(&import.model, None);
    animator.show(&import.model, &[(Source::Pose(&Motion::Kick.pose(Motion::Kick.peak())), 1.0)]);
    let mut lowest = [1.0, -1.0].map(|sign| {
        let foot = import.vertices.iter().filter(|it| it.position[1] < 0.1 && sign * it.position[0] > 0.0);
        foot.map(|vertex| vertex.skinned(animator.palette()).y).fold(f32::MAX, f32::min)
    });
    lowest.sort_by(f32::total_cmp);
    assert!(lowest[0].abs() < 0.05 && lowest[1] > 0.3, "{lowest:?}");
}

/// The longest edge of each triangle that is all in a region, as a share of the figure's height.
fn longest_edges(import: &Import, is_in: impl Fn(Vec3) -> bool) -> Vec<f32> {
    let corner = |index: u32| Vec3::from(import.vertices[index as usize].position);
    let triangles = import.indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(corner));
    let inside = triangles.filter(|corners| corners.iter().all(|&at| is_in(at)));
    inside.map(|[a, b, c]| a.distance(b).max(b.distance(c)).max(c.distance(a)) / HEIGHT).collect()
}

#[test]
fn a_coarse_limb_gets_vertices_to_bend_at_and_what_stays_straight_gets_none() {
    // Each leg is one piece from hip to ankle, while each forearm stays a piece of its own.
    let mut parts = person(0.0);
    parts.retain(|part| ![LeftLowerLeg, RightLowerLeg].contains(&part.bone));
    for thigh in parts.iter_mut().filter(|part| [LeftUpperLeg, RightUpperLeg].contains(&part.bone)) {
        thigh.to.y = 0.09;
    }
    let import = obj(&as_obj(&parts, 4, Mat3::IDENTITY));
    let knee = joint(&import, LeftLowerLeg).y;
    let knees = longest_edges(&import, |at| (at.y - knee).abs() < 0.07);
    assert!(knees.len() > 40 && knees.iter().all(|&edge| edge < 0.05), "{knees:?}");
    assert!(longest_edges(&import, |at| (0.15..0.35).contains(&at.y)).iter().any(|&edge| edge > 0.05));
    let forearms = longest_edges(&import, |at| (0.47..0.75).contains(&at.x.abs()));
    assert!(forearms.iter().any(|&edge| edge > 0.05), "{forearms:?}");
}

#[test]
fn cutting_some_triangles_and_not_their_neighbours_opens_no_crack() {
    for sides in [4, 5, 8] {
        let mut parts = person(30.0);
        parts.retain(|part| ![LeftLowerLeg, RightLowerLeg].contains(&part.bone));
        parts
            .iter_mut()
            .filter(|part| [LeftUpperLeg, RightUpperLeg].contains(&part.bone))
            .for_each(|it| it.to.y = 0.09);
        let import = obj(&as_obj(&parts, sides, Mat3::IDENTITY));
        assert!(import.indices.len() > 3 * import.triangles());
        let place =
            |index: u32| (Vec3::from(import.vertices[index as usize].position) * 1e4).round().as_ivec3().to_array();
        let edges =
            import.indices.as_chunks().0.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]].map(|it| it.map(place)));
        let edges: std::collections::HashSet<_> = edges.collect();
        assert!(edges.iter().all(|&[from, to]| edges.contains(&[to, from])), "{sides} sides");
    }
}

fn shape(parts: &[([f32; 3], [f32; 3], f32)]) -> Vec<Capsule> {
    let capsule =
        |&(from, to, radius): &(_, _, _)| Capsule { bone: Hips, from: Vec3::from(from), to: Vec3::from(to), radius };
    parts.iter().map(capsule).collect()
}

fn bottle() -> Vec<Capsule> {
    shape(&[([0.0, 0.3, 0.0], [0.0, 1.0, 0.0], 0.3), ([0.0, 1.0, 0.0], [0.0, 1.8, 0.0], 0.1)])
}

#[test]
fn other_shapes_are_not_forced_into_a_human_skeleton() {
    let legs = [[0.2, 0.5], [-0.2, 0.5], [0.2, -0.5], [-0.2, -0.5]].map(|[x, z]| ([x, 0.9, z], [x, 0.07, z], 0.07));
    let body = [([0.0, 1.0, -0.5], [0.0, 1.0, 0.5], 0.3), ([0.0, 1.2, 0.6], [0.0, 1.5, 1.0], 0.15)];
    let teapot = shape(&[
        ([0.0, 0.5, 0.0], [0.0, 0.55, 0.0], 0.5),
        ([0.0, 1.0, 0.0], [0.0, 1.12, 0.0], 0.07),
        ([0.4, 0.4, 0.0], [0.95, 0.95, 0.0], 0.07),
        ([-0.4, 0.8, 0.0], [-0.85, 0.75, 0.0], 0.05),
        ([-0.85, 0.75, 0.0], [-0.4, 0.25, 0.0], 0.05),
    ]);
    let cross = shape(&[([0.0, 0.0, 0.0], [0.0, 1.8, 0.0], 0.08), ([-0.6, 1.3, 0.0], [0.6, 1.3, 0.0], 0.08)]);
    let cow = shape(&[&legs[..], &body].concat());
    for (name, capsules) in [("cow", cow), ("teapot", teapot), ("bottle", bottle()), ("cross", cross)] {
        let import = solid(&capsules);
        assert!(import.model.humanoid.is_none(), "the {name} was fitted");
        let upright = FitHints { orientation: Some((UpAxis::Y, 0)), ..FitHints::default() };
        assert!(hinted(&capsules, &upright, &mut |_| ()).model.humanoid.is_none(), "the upright {name} was fitted");
        assert_eq!((import.model.joints.len(), import.indices.len()), (1, 3 * import.triangles()));
    }
}

fn hinted(capsules: &[Capsule], hints: &FitHints, progress: &mut dyn FnMut(f32)) -> Import {
    let file = File { name: "hero.obj".into(), bytes: as_obj(capsules, 8, Mat3::IDENTITY).into() };
    models::import_using(
        &models::Readers::all(),
        vec![file],
        &models::Wishes { hints: hints.clone(), ..Default::default() },
        progress,
    )
    .unwrap()
}

#[test]
fn the_player_may_say_that_a_shape_is_human() {
    let import = hinted(&bottle(), &FitHints { is_human: true, ..FitHints::default() }, &mut |_| ());
    assert!(joint(&import, Head).y > joint(&import, Hips).y);
}

#[test]
fn progress_goes_on_rising_through_the_fit() {
    let mut shares = Vec::new();
    hinted(&person(0.0), &FitHints::default(), &mut |share| shares.push(share));
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    shares.dedup();
    assert!(shares.iter().filter(|&&share| share > models::READING_SHARE).count() >= 5, "{shares:?}");
}

#[test]
fn weights_follow_a_dragged_joint() {
    let import = solid(&person(0.0));
    let (is_under_old_elbow, knee) = (|at: Vec3| (0.53..0.56).contains(&at.x), joint(&import, LeftLowerLeg));
    assert!(shares_in(&import, &[LeftLowerArm], is_under_old_elbow).0 > 0.8);

    let joints = vec![(LeftLowerArm, [0.62, 1.43, 0.0])];
    let moved = hinted(&person(0.0), &FitHints { joints, ..FitHints::default() }, &mut |_| ());
    assert!(joint(&moved, LeftLowerLeg).distance(knee) < 1e-4);
    assert!(joint(&moved, LeftLowerArm).distance(vec3(0.62, 1.43, 0.0)) < 1e-4);
    assert!(shares_in(&moved, &[LeftUpperArm], is_under_old_elbow).0 > 0.8);
}

#[test]
fn any_shape_with_any_joints_is_safe_to_draw() {
    for seed in 0..24 {
        let mut random = Rand32::new(seed);
        let mut point = |size: f32| Vec3::from([0; 3].map(|_| size * (random.rand_float() - 0.5)));
        let mut bent = |it: Capsule| Capsule { from: it.from + point(0.05 * seed as f32), ..it };
        let capsules: Vec<_> = person(40.0).into_iter().skip(seed as usize % 18).map(&mut bent).collect();
        let size = [0.0, 2.0, 1e30, f32::NAN][seed as usize % 4];
        let joints = HumanBone::ALL.map(|bone| (bone, point(size).into())).into();
        let import = hinted(&capsules, &FitHints { is_human: true, joints, orientation: None }, &mut |_| ());

        let mut animator = Animator::new(&import.model, None);
        animator.show(&import.model, &[(Source::Pose(&Motion::Cross.pose(0.4)), 1.0)]);
        for vertex in &import.vertices {
            assert_eq!(vertex.weights.iter().sum::<u8>(), 255);
            assert!(vertex.skinned(animator.palette()).is_finite(), "seed {seed}");
        }
    }
}

#[test]
fn a_figure_that_faces_between_two_axes_is_fitted_where_it_stands() {
    for degrees in [30.0f32, 135.0, 250.0] {
        let turn = Mat3::from_rotation_y(degrees.to_radians());
        assert_fits(&obj(&as_obj(&person(60.0), 8, turn)), &person(60.0), |at| turn.transpose() * at);
    }
}

#[test]
fn a_figure_with_round_feet_and_a_huge_head_faces_the_way_that_its_eyes_are_painted() {
    let mut capsules = person(65.0);
    capsules.iter_mut().filter(|it| matches!(it.bone, LeftFoot | RightFoot)).for_each(|it| it.to = it.from);
    capsules[1] = Capsule { bone: Head, from: Vec3::Y * 2.0, to: Vec3::Y * 2.05, radius: 0.48 };
    for degrees in [0.0f32, 90.0, 180.0, 270.0] {
        let turn = Mat3::from_rotation_y(degrees.to_radians());
        let painted = |line: &str| match Vec::from_iter(line.split(' ').filter_map(|word| word.parse().ok()))[..] {
            [x, y, z] if line.starts_with("v ") => {
                let at = turn.transpose() * vec3(x, y, z);
                format!(
                    "{line} {}\n",
                    if at.z > 0.0 && (at.x.abs() - 0.18).abs() < 0.06 { "0 0 0" } else { "1 0.8 0.6" }
                )
            }
            _ => format!("{line}\n"),
        };
        let import = obj(&String::from_iter(as_obj(&capsules, 16, turn).lines().map(painted)));
        assert!(import.model.humanoid.is_some(), "{degrees}");
        let facing = orientation(&import.model.suggested) * turn * Vec3::Z;
        assert!(facing.z > 0.99, "{degrees}: {facing}");
    }
}
