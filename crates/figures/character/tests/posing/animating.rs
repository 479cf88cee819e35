use std::f32::consts::FRAC_PI_2;

use character::{Interpolation::*, *};
use glam::{Mat4, Quat, Vec3};

fn along_x(x: f32) -> [f32; 4] {
    [x, 0.0, 0.0, 0.0]
}

fn clip(property: Property, interpolation: Interpolation, values: &[[f32; 4]]) -> Clip {
    let track = Track { bone: 0, property, interpolation, times: vec![0.0, 2.0], values: values.to_vec() };
    Clip { name: String::new(), seconds: 2.0, tracks: vec![track] }
}

fn slide(interpolation: Interpolation, values: &[f32]) -> Clip {
    clip(Property::Translation, interpolation, &values.iter().copied().map(along_x).collect::<Vec<_>>())
}

/// A root, and a hand 1 above it.
fn arm(clips: Vec<Clip>) -> Model {
    let mut raised = Transform::IDENTITY;
    raised.0[Property::Translation as usize][1] = 1.0;
    Model {
        bones: vec![
            Bone { name: String::new(), parent: None, rest: Transform::IDENTITY },
            Bone { name: String::new(), parent: Some(0), rest: raised },
        ],
        joints: vec![Joint { bone: 1, inverse_bind: Mat4::IDENTITY.to_cols_array_2d() }],
        clips,
        ..Model::default()
    }
}

#[track_caller]
fn assert_hand(animator: &Animator, x: f32, y: f32) {
    let hand = animator.palette()[0].transform_point3(Vec3::ZERO);
    assert!(hand.abs_diff_eq(Vec3::new(x, y, 0.0), 1e-3), "{hand}");
}

fn after(seconds: f32, clip: Clip) -> Animator {
    let model = Model::decode(&arm(vec![clip]).encode()).unwrap();
    let mut animator = Animator::new(&model, None);
    animator.show(&model, &[(Source::Clip(Some(0), seconds), 1.0)]);
    animator
}

#[test]
fn each_interpolation_gives_the_value_of_the_gltf_formula() {
    assert_hand(&after(0.5, slide(Step, &[1.0, 9.0])), 1.0, 1.0);
    assert_hand(&after(0.5, slide(Linear, &[1.0, 9.0])), 3.0, 1.0);
    // At t = 1/4 the Hermite weights are 27/32, 9/64, 5/32 and −3/64; tangents are scaled by the 2 s between keys.
    let expected = 27.0 / 32.0 + 9.0 / 64.0 * 2.0 * 4.0 + 5.0 / 32.0 * 9.0 - 3.0 / 64.0 * 2.0 * 6.0;
    assert_hand(&after(0.5, slide(CubicSpline, &[50.0, 1.0, 4.0, 6.0, 9.0, 70.0])), expected, 1.0);
}

#[test]
fn a_rotation_takes_the_short_way_at_an_even_speed() {
    let keys = [Quat::IDENTITY, -Quat::from_rotation_z(FRAC_PI_2)].map(|key| key.to_array());
    let (sine, cosine) = (FRAC_PI_2 / 4.0).sin_cos();
    assert_hand(&after(0.5, clip(Property::Rotation, Linear, &keys)), -sine, cosine);
}

#[test]
fn a_clip_holds_past_its_end() {
    assert_hand(&after(2.5, slide(Linear, &[0.0, 8.0])), 8.0, 1.0);
}

#[test]
fn sources_mix_by_their_weights_whatever_was_shown_before_and_allocate_nothing() {
    let model = arm(vec![slide(Step, &[8.0, 8.0])]);
    let mut animator = Animator::new(&model, None);
    let allocations = allocation_counter::measure(|| {
        for share in [0.25, 1.0, 0.5, 0.0, 0.25] {
            animator.show(&model, &[(Source::Clip(Some(99), 0.0), 1.0 - share), (Source::Clip(Some(0), 0.0), share)]);
            assert_hand(&animator, 8.0 * share, 1.0);
        }
    });
    assert_eq!(allocations.count_total, 0);
}
