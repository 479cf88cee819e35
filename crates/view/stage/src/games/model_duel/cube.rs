//! The floating green cube, whose faces open while a fighter is behind it.

use glam::{Vec3, vec3};
use render::{Frame, Glow, Material, Shape, rgb};
use sim::Side;

use crate::scene::Moment;

const MIDDLE: Vec3 = vec3(0.0, 2.0, 3.0);
const GREEN: Vec3 = rgb(0x22_dd_55);
const CHEST: Vec3 = vec3(0.0, 1.25, 0.0);
/// A chest this near the line of sight through the cube opens it fully. It closes over the next half unit.
const HIDES_WITHIN: f32 = 1.6;
const THINNEST_EDGE: f32 = 0.07;

/// It is twelve bars along its edges, which meet when they are half as thick as the cube.
pub fn draw(moment: &Moment, frame: &mut Frame) {
    let [one, other] = Side::BOTH.map(|side| edge_thickness(frame.camera.eye, moment.feet(side)));
    let thickness = one.min(other);
    let material = Material { emission: GREEN * (0.85 - thickness), gloss: 0.5, ..Material::matt(GREEN) };
    for edge in 0..12 {
        let [along, across, up] = [0, 1, 2].map(|turn| Vec3::AXES[(edge + turn) % 3]);
        let corner = across * if edge & 1 == 0 { 0.5 } else { -0.5 } + up * if edge < 6 { 0.5 } else { -0.5 };
        frame.block(Shape::Box, MIDDLE + corner * (1.0 - thickness), along + (across + up) * thickness, &material);
    }
    frame.glow(Glow::halo(MIDDLE, 1.7, GREEN, 0.3));
}

fn edge_thickness(eye: Vec3, feet: Vec3) -> f32 {
    let (sight, chest) = ((MIDDLE - eye).normalize(), feet + CHEST - MIDDLE);
    // The line of sight counts only from the cube on: a fighter in front is not hidden.
    let aside = chest.distance(sight * chest.dot(sight).max(0.0));
    (aside - HIDES_WITHIN).clamp(THINNEST_EDGE, 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cube_is_solid_unless_a_fighter_is_behind_it() {
        let thickness = |x, z| edge_thickness(vec3(0.0, 15.5, 27.0), vec3(x, 0.0, z));
        assert_eq!([thickness(0.0, 0.0), thickness(1.0, 1.5), thickness(0.0, 3.0)], [THINNEST_EDGE; 3]);
        assert_eq!([thickness(-4.0, 0.0), thickness(0.0, 7.0), thickness(0.0, -6.0)], [0.5; 3]);
    }
}
