use character::{Bounds, Choices, Model, Part, UpAxis};
use glam::Vec3;

/// A body 2 wide, 4 tall and 1 deep, a hat within it, and a lance that reaches far out.
fn lancer() -> Model {
    let corners = [[12.0, 14.0, 11.0], [11.0, 11.0, 11.0], [30.0, 11.0, 11.0]];
    let part = |(max, number): ([f32; 3], u32)| Part {
        name: String::new(),
        first_index: 3 * number,
        index_count: 3,
        bounds: Bounds { min: [10.0; 3], max },
    };
    Model { parts: corners.into_iter().zip(0..).map(part).collect(), ..Model::default() }
}

fn showing(visible: &[bool]) -> Choices {
    Choices { visible: visible.to_vec(), ..Choices::default() }
}

#[test]
fn the_visible_parts_are_centred_footed_and_brought_to_one_unit() {
    let placement = lancer().placement(&showing(&[true, true, false]));
    assert_eq!(placement.size, Vec3::new(0.5, 1.0, 0.25));
    assert_eq!(placement.centred.transform_point3(Vec3::new(11.0, 12.0, 10.5)), Vec3::ZERO);
    assert_eq!(placement.footed().transform_point3(Vec3::new(11.0, 10.0, 10.5)), Vec3::ZERO);
    assert!(!placement.is_thin(), "a depth of exactly a quarter is solid");
}

#[test]
fn every_up_axis_ends_up_and_no_turn_mirrors() {
    let axes = [Vec3::Y, Vec3::Z, Vec3::X, Vec3::NEG_Y, Vec3::NEG_Z, Vec3::NEG_X];
    for (up, axis) in UpAxis::ALL.into_iter().zip(axes) {
        for quarter_turns in 0..5 {
            let matrix = lancer().placement(&Choices { up, quarter_turns, ..Choices::default() }).centred;
            assert!(matrix.transform_vector3(axis).normalize().abs_diff_eq(Vec3::Y, 1e-6));
            assert!(matrix.determinant() > 0.0);
        }
    }
}

#[test]
fn a_quarter_turn_is_anticlockwise_from_above() {
    let matrix = lancer().placement(&Choices { quarter_turns: 1, ..Choices::default() }).centred;
    assert!(matrix.transform_vector3(Vec3::NEG_X).normalize().abs_diff_eq(Vec3::Z, 1e-6));
}

#[test]
fn neighbouring_parts_are_one_run_and_hiding_all_hides_none() {
    let runs =
        |visible| lancer().visible_runs(&showing(visible)).iter().map(|it| (it.start, it.end)).collect::<Vec<_>>();
    assert_eq!(runs(&[true, false, true]), [(0, 3), (6, 9)]);
    assert_eq!(runs(&[false]), [(3, 9)]);
    assert_eq!(runs(&[false; 3]), [(0, 9)]);
}
