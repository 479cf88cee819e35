//! What is not a person is never forced into a human skeleton.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec3};
use oorandom::Rand32;

use crate::{
    bodies::{dog, person, with_chains},
    rig::Rig,
};

#[track_caller]
fn assert_not_humanoid(rig: Rig, case: &str) {
    assert_eq!(rig.build().matched(), None, "{case}, named");
    assert_eq!(rig.numbered().build().matched(), None, "{case}, numbered");
}

#[test]
fn a_dog_is_not_humanoid_whatever_its_bones_are_called() {
    assert_not_humanoid(dog(), "y up");
    assert_not_humanoid(dog().moved(Mat4::from_rotation_x(FRAC_PI_2)), "z up");
}

#[test]
fn nor_is_a_spider() {
    let body = Rig::default().with("body", "", [0.0, 0.3, -0.4], [0.0, 0.3, 0.3], 0.2);
    let spider = [-0.3f32, -0.1, 0.1, 0.3].into_iter().enumerate().fold(body, |rig, (pair, z)| {
        let points = [[0.15, 0.3, z], [0.5, 0.5, 2.0 * z], [0.8, 0.2, 3.0 * z], [0.9, 0.0, 3.3 * z]];
        with_chains(rig, &format!("Leg{pair}_"), "body", &points, 0.04)
    });
    assert_not_humanoid(spider, "");
}

#[test]
fn nor_is_a_body_that_lacks_a_pair_of_limbs() {
    assert_not_humanoid(person().without(&["*Shoulder", "*UpperArm", "*LowerArm", "*Hand"]), "no arms");
    assert_not_humanoid(person().without(&["*UpperLeg", "*LowerLeg", "*Foot", "*Toes"]), "no legs");
}

#[test]
fn a_heap_of_bones_gives_a_sound_map_or_none() {
    let mut random = Rand32::new(12);
    let mut below = |end: usize| random.rand_range(0..end as u32) as usize;
    for _ in 0..300 {
        let mut rig = person();
        for _ in 0..=below(11) {
            let (piece, other) = (1 + below(rig.0.len() - 1), below(rig.0.len()));
            match below(4) {
                0 => rig.0[piece].parent = rig.0[other.min(piece - 1)].id.clone(),
                1 => rig.0[piece].name = rig.0[other].name.clone(),
                2 => rig.0[piece].ends = rig.0[other].ends,
                _ => rig.0[piece].ends[0] = Vec3::splat([0.0, 1e30, f32::NAN, f32::INFINITY][other % 4]),
            }
        }
        let built = rig.build();
        let Some(map) = built.matched() else { continue };
        let mut used: Vec<_> = map.bones.iter().flatten().collect();
        used.sort_unstable();
        assert!(used.is_sorted_by(|a, b| a < b) && used.len() >= 4, "{map:?}");
        rigging::measure(&built.model, &built.vertices, &built.indices, map);
    }
}
