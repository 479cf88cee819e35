//! A model stands on its body, wherever its weapon reaches.

use character::{Choices, Model, UpAxis};
use glam::{Vec3, vec3};

use crate::support::*;

const BODY: [Vec3; 2] = [vec3(9.7, 0.0, 4.8), vec3(10.3, 1.8, 5.2)];
const FEET: Vec3 = vec3(10.0, 0.0, 5.0);
const LANCE: [Vec3; 2] = [vec3(10.3, 1.0, 5.0), vec3(10.35, 1.05, 8.0)];
const POLE: [Vec3; 2] = [vec3(10.3, 1.0, 5.0), vec3(13.0, 1.05, 5.05)];

fn cuboid([min, max]: [Vec3; 2]) -> String {
    let corner = |number: u8| Vec3::select([1, 2, 4].map(|bit| number & bit > 0).into(), max, min);
    let corners: String = (0..8).map(corner).map(|it| format!("v {} {} {}\n", it.x, it.y, it.z)).collect();
    corners + "f -8 -7 -5 -6\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -5 -1 -2\nf -8 -6 -2 -4\nf -7 -5 -1 -3\n"
}

/// In the file's units, after the trip from the worker to the page.
fn distance_from_ring(text: &str, choices: &Choices, feet: Vec3) -> f32 {
    let model = Model::decode(&obj(text).model.encode()).unwrap();
    model.placement(choices).footed().transform_point3(feet).length() * model.bounds(choices).size().max_element()
}

#[test]
fn a_long_weapon_leaves_its_holder_on_the_spot() {
    for (weapon, group) in [(LANCE, "g weapon\n"), (LANCE, ""), (POLE, "g weapon\n"), (POLE, "")] {
        for quarter_turns in 0..4 {
            let text = format!("{}{group}{}", cuboid(BODY), cuboid(weapon));
            let distance = distance_from_ring(&text, &Choices { quarter_turns, ..Choices::default() }, FEET);
            assert!(distance < 0.05, "{distance} with {weapon:?} and {group:?}");
        }
    }
}

#[test]
fn the_body_is_found_whichever_axis_is_up() {
    let z_up = |point: Vec3| vec3(point.x, -point.z, point.y);
    let text = cuboid(BODY.map(z_up)) + &cuboid(LANCE.map(z_up));
    assert!(distance_from_ring(&text, &Choices { up: UpAxis::Z, ..Choices::default() }, z_up(FEET)) < 0.05);
}

#[test]
fn a_hidden_part_does_not_count() {
    let text = format!("{}g cart\n{}", cuboid(BODY), cuboid([Vec3::ZERO, Vec3::splat(3.0)]));
    assert!(distance_from_ring(&text, &Choices { visible: vec![true, false], ..Choices::default() }, FEET) < 0.01);
}
