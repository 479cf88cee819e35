//! Cropping, brushing and moving joints.

use glam::Vec3;
use motion::HumanBone::LeftLowerArm;
use pictures::{Doubt, Mends, Stroke};
use rigging::FitHints;

use crate::measures::made;
use crate::shapes::{self, capsules};

fn stroke(adds: bool, points: &[[f32; 2]]) -> Stroke {
    Stroke { adds, radius: 0.015, points: points.into() }
}

/// A person who holds a balloon by its string.
fn with_balloon() -> image::RgbaImage {
    let balloon = capsules(&[[0.8, 0.42, 0.88, 0.15, 0.006], [0.88, 0.12, 0.88, 0.12, 0.06]]);
    shapes::on(|_| Vec3::ONE, &Vec::from_iter(shapes::person().into_iter().chain(balloon)))
}

#[test]
fn one_line_parts_a_doodle_from_the_figure_and_another_adds_to_it() {
    assert!(made(&with_balloon(), &Mends::default()).0.covers(352, 48));
    let strokes = vec![stroke(false, &[[0.78, 0.33], [0.9, 0.33]]), stroke(true, &[[0.2, 0.42], [0.1, 0.42]])];
    let (cut, _) = made(&with_balloon(), &Mends { strokes, ..Mends::default() });
    assert_eq!([cut.covers(352, 48), cut.covers(320, 168), cut.covers(45, 168)], [false, true, true]);
}

#[test]
fn a_crop_chooses_the_figure() {
    let (cut, _) = made(&with_balloon(), &Mends { crop: Some([0.75, 0.0, 1.0, 0.25]), ..Mends::default() });
    assert_eq!([cut.covers(352, 48), cut.covers(200, 200)], [true, false]);
}

#[test]
fn joints_stay_in_their_places_in_the_picture_when_the_cut_changes() {
    let (picture, elbow) = (with_balloon(), [0.2, 0.7, 0.0]);
    let (cut, whole) = made(&picture, &Mends::default());
    let mends = Mends {
        strokes: vec![stroke(false, &[[0.78, 0.33], [0.9, 0.33]])],
        frame: Some(cut.area.shares_of(&picture)),
        crop: None,
    };
    let hints = FitHints { joints: vec![(LeftLowerArm, elbow)], ..FitHints::default() };
    let joints = pictures::puppet(&picture, &pictures::cut(&picture, &mends).unwrap(), &mends, &hints).joints.unwrap();
    assert!(joints[LeftLowerArm as usize].distance(elbow.into()) < 0.001);
    assert!(joints[0].distance(whole.joints.unwrap()[0]) < 0.02);
}

#[test]
fn any_mends_and_joints_leave_something_to_mend() {
    let all =
        Stroke { adds: false, radius: 9.0, points: (0..12).map(|row| [(row % 2) as f32, row as f32 / 11.0]).collect() };
    assert_eq!(made(&with_balloon(), &Mends { strokes: vec![all], ..Mends::default() }).0.doubt, Some(Doubt::NoFigure));
    for odd in [f32::NAN, f32::INFINITY, -1e30, 0.0, 0.999] {
        let strokes = vec![Stroke { adds: true, radius: odd, points: vec![[odd; 2], [0.5; 2]] }];
        let mends = Mends { crop: Some([odd, 0.0, 1.0, odd]), strokes, frame: Some([0.0, odd, odd, 1.0]) };
        let hints =
            FitHints { joints: motion::HumanBone::ALL.map(|bone| (bone, [odd; 3])).into(), ..FitHints::default() };
        let body = pictures::puppet(&with_balloon(), &pictures::cut(&with_balloon(), &mends).unwrap(), &mends, &hints);
        assert!(body.surfaces[0].vertices.iter().all(|it| Vec3::from(it.position).is_finite()), "{odd}");
    }
}

#[test]
fn pictures_of_any_shape_give_a_body() {
    for (width, height) in [(1, 2), (2, 2), (1, 900), (900, 1), (3, 1500), (65, 66), (330, 7)] {
        for alpha in [255, 0] {
            let picture = image::RgbaImage::from_fn(width, height, |x, y| {
                image::Rgba([(7 * x) as u8, (13 * y) as u8, 0, if (x + y) % 5 == 4 { alpha } else { 255 }])
            });
            assert!(!made(&picture, &Mends::default()).1.surfaces.is_empty(), "{width} by {height}");
        }
    }
}

#[test]
fn a_stick_figure_outlasts_the_shield_that_is_cut_from_it() {
    let parts = capsules(&[[0.5, 0.1, 0.5, 0.9, 0.006], [0.2, 0.3, 0.8, 0.42, 0.006], [0.85, 0.45, 0.85, 0.45, 0.1]]);
    let strokes = vec![stroke(false, &[[0.68, 0.25], [0.68, 0.5]])];
    let (cut, _) = made(&shapes::on_clear(&parts), &Mends { strokes, ..Mends::default() });
    assert_eq!([cut.covers(200, 160), cut.covers(340, 180)], [true, false]);
}
