//! How well the figure is found. `--nocapture` prints the figures of `docs/create/pictures.md`.

use std::{fs, path::Path};

use glam::{Vec2, Vec3, vec2};
use motion::Skeleton;
use pictures::{Doubt, Mends};
use rayon::prelude::*;

use crate::measures::{joint_error, made, overlap};
use crate::page::page;
use crate::shapes::{self, RED};

struct Judged {
    overlap: f32,
    joint_error: f32,
    is_doubted: bool,
    about: String,
}

#[test]
fn nine_in_ten_made_pages_are_cut_well_and_their_joints_are_near_the_true_ones() {
    assert_cut_well(20);
}

#[test]
fn long_run_so_are_nine_in_ten_of_200_pages() {
    assert_cut_well(200);
}

fn assert_cut_well(pages: usize) {
    let judge = |seed: u64| {
        let page = page(seed);
        let (cut, body) = made(&page.photo, &Mends::default());
        let (overlap, joint_error) =
            (overlap(&cut, &page.mask, page.photo.width()), joint_error(&cut, &body, &page.joints));
        Judged { overlap, joint_error, is_doubted: cut.doubt.is_some(), about: page.about }
    };
    let results: Vec<_> = (0..pages as u64).into_par_iter().map(judge).collect();
    let poor: Vec<_> = results.iter().filter(|it| it.overlap < 0.85).map(|it| (it.is_doubted, &it.about)).collect();
    let mean = |of: fn(&Judged) -> f32| results.iter().map(of).sum::<f32>() / pages as f32;
    let (overlap, joint_error) = (mean(|it| it.overlap), mean(|it| it.joint_error));
    println!("{} cut well; overlap {overlap:.2}; joints {:.1}%; {poor:#?}", pages - poor.len(), 100.0 * joint_error);
    assert!(poor.len() <= pages / 10, "{poor:#?}");
    assert!(joint_error < 0.06 && mean(|it| it.is_doubted.into()) < 0.1);
}

#[test]
#[ignore = "needs ../shared/pictures"]
fn real_drawings_are_cut_and_jointed_as_their_annotators_did() {
    for name in ["marker", "pencil"] {
        let path = |ending: &str| {
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../../../shared/pictures/{name}{ending}"))
        };
        let (picture, mask) =
            (image::open(path(".png")).unwrap().into_rgba8(), image::open(path("-mask.png")).unwrap().into_luma8());
        let notes = fs::read_to_string(path("-joints.yaml")).unwrap();
        let noted = |joint: String| {
            let numbers = notes.split(&format!("name: {joint}")).next().unwrap().split_whitespace().rev();
            let numbers: Vec<f32> = numbers.filter_map(|word| word.parse().ok()).take(2).collect();
            vec2(numbers[1], numbers[0])
        };
        let limb = |limb: usize| {
            let joints = [["shoulder", "elbow", "hand"], ["hip", "knee", "foot"]][limb / 2];
            Skeleton::limb(limb)
                .into_iter()
                .zip(joints.map(|it| noted(format!("{}_{it}", ["left", "right"][limb % 2]))))
        };
        let (cut, body) = made(&picture, &Mends::default());
        let overlap = overlap(&cut, &Vec::from_iter(mask.pixels().map(|it| it[0] > 127)), picture.width());
        let error = joint_error(&cut, &body, &Vec::from_iter((0..4).flat_map(limb)));
        println!("{name}: overlap {overlap:.2}; joints {:.1}%", 100.0 * error);
        assert!(overlap > 0.85 && error < 0.06, "{name}: {overlap} {error}");
    }
}

#[test]
fn trousers_near_the_colour_of_the_wall_stay() {
    for (wall, slope) in [(0.8, 0.0), (0.85, 0.1), (0.3, 0.05)] {
        let ground = move |place: Vec2| Vec3::splat(wall - slope * place.y);
        let mut parts = shapes::person();
        parts.iter_mut().filter(|it| it.ends[1].y > 0.7).for_each(|it| it.color = ground(vec2(0.0, 0.8)) - 0.05);
        parts.extend(shapes::capsules(&[[0.33, 0.92, 0.43, 0.92, 0.02], [0.57, 0.92, 0.67, 0.92, 0.02]]));
        let truth = shapes::mask(&parts);
        let (cut, body) = made(&shapes::on(ground, &parts), &Mends::default());
        assert!(
            overlap(&cut, &truth, shapes::SIDE) > 0.9 && body.joints.is_some(),
            "{wall}: {}",
            overlap(&cut, &truth, shapes::SIDE)
        );
    }
}

#[test]
fn a_second_figure_as_large_as_the_first_is_a_doubt() {
    let twin = |x: f32| {
        shapes::person().into_iter().map(move |it| shapes::Capsule {
            ends: it.ends.map(|at| at * vec2(0.5, 1.0) + vec2(x, 0.0)),
            color: RED,
            ..it
        })
    };
    let picture = shapes::on(|_| Vec3::ONE, &Vec::from_iter(twin(0.0).chain(twin(0.5))));
    assert_eq!(made(&picture, &Mends::default()).0.doubt, Some(Doubt::SeveralFigures));
}

#[test]
fn a_drawing_that_lies_on_its_side_stands_up() {
    let (_, body) = made(&image::imageops::rotate90(&page(0).photo), &Mends::default());
    assert_eq!((body.orientation, body.doubt), ((character::UpAxis::X, 0), None));
}

/// On grey paper, with a ring for a head. The ring is open between the two angles.
fn stick_figure(neck_gap: f32, opening: [i32; 2], more: &[[f32; 5]]) -> pictures::Cut {
    let on_ring = |degrees: i32| vec2(0.5, 0.2 - neck_gap) + 0.08 * Vec2::from_angle((degrees as f32).to_radians());
    let ring = (opening[1]..opening[0] + 360).step_by(10).map(|degrees| [degrees, degrees + 10].map(on_ring));
    let lines = [
        [0.5, 0.28, 0.5, 0.6],
        [0.5, 0.38, 0.28, 0.45],
        [0.5, 0.38, 0.72, 0.45],
        [0.5, 0.6, 0.38, 0.88],
        [0.5, 0.6, 0.62, 0.88],
    ];
    let rows = ring.map(|[a, b]| [a.x, a.y, b.x, b.y]).chain(lines).map(|[a, b, c, d]| [a, b, c, d, 0.004]);
    let parts = shapes::capsules(&Vec::from_iter(rows.chain(more.iter().copied())));
    made(&shapes::on(|place| Vec3::splat(0.85 - 0.1 * place.x), &parts), &Mends::default()).0
}

#[test]
fn a_head_that_floats_or_is_left_open_keeps_its_face() {
    for cut in [stick_figure(0.05, [0, 0], &[]), stick_figure(0.0, [-20, 20], &[])] {
        assert_eq!((cut.covers(200, 70), cut.covers(200, 330), cut.doubt), (true, false, None));
    }
}

#[test]
fn a_drawn_floor_is_left_out_and_is_a_doubt() {
    let cut = stick_figure(0.0, [0, 0], &[[0.15, 0.885, 0.85, 0.885, 0.004]]);
    assert_eq!((cut.covers(80, 354), cut.covers(200, 330), cut.doubt), (false, false, Some(Doubt::UnclearEdge)));
}
