//! Any part fits any body.

use bodies::Detail;
use bodies::{JOINTS, Rig};
use fighters::look::{Colors, Size};
use glam::Vec3;

const COLORS: Colors = Colors::from_list([1, 2, 3, 4, 5, 6, 7]);
const SLIGHT: Size = Size {
    head: 12,
    neck: 30,
    stoop: 0,
    trunk: 35,
    chest: 14,
    hips: 12,
    arm: (55, 4),
    leg: (120, 4),
    hand: 7,
    foot: 6,
};
const HUGE: Size = Size {
    head: 40,
    neck: -25,
    stoop: 40,
    trunk: 100,
    chest: 55,
    hips: 45,
    arm: (120, 22),
    leg: (55, 22),
    hand: 26,
    foot: 20,
};

#[test]
fn every_part_is_a_whole_mesh_that_faces_outward_at_every_size() {
    assert!(bodies::part_names().count() > 50);
    for (name, size) in bodies::part_names().flat_map(|name| [Size::default(), SLIGHT, HUGE].map(|size| (name, size))) {
        for detail in [Detail::FULL, Detail::ROUGH] {
            let (vertices, indices) = bodies::mesh(&Rig::new(size), &[name], COLORS, detail);
            for vertex in &vertices {
                assert!(
                    Vec3::from(vertex.position).length() < 4.0 && Vec3::from(vertex.normal).is_normalized(),
                    "{name}"
                );
                assert_eq!(vertex.weights.map(u32::from).iter().sum::<u32>(), 255, "{name}");
                assert!(vertex.joints.iter().all(|&joint| usize::from(joint) < JOINTS), "{name}");
            }
            let corners = |triangle: &[u32; 3]| triangle.map(|index| Vec3::from(vertices[index as usize].position));
            let volume: f32 = indices.as_chunks().0.iter().map(corners).map(|[a, b, c]| a.dot(b.cross(c))).sum();
            assert!(volume > 0.0, "{name} is inside out at {size:?}");
        }
    }
}

#[test]
fn a_part_takes_the_fighter_s_colours() {
    let (vertices, _) = bodies::mesh(&Rig::new(Size::default()), &["Trunks"], COLORS, Detail::FULL);
    assert!(vertices.iter().all(|vertex| vertex.color == [0, 0, 5, 255]));
}
