//! The layers that a figure is made into.

use std::collections::HashSet;

use glam::Vec3;
use image::{Rgba, RgbaImage, imageops};
use motion::HumanBone::{self, *};
use pictures::{Body, Doubt, Mends, Surface};

use crate::measures::made;
use crate::page::page;
use crate::shapes::{ARMS, HEAD, LEGS, TRUNK, capsules, on_clear, person};

fn body(rows: &[[f32; 5]]) -> Body {
    made(&on_clear(&capsules(rows)), &Mends::default()).1
}

fn layer_of(body: &Body, bone: HumanBone) -> Option<&Surface> {
    body.surfaces
        .iter()
        .find(|it| it.vertices.iter().any(|vertex| (vertex.joints[0], vertex.weights[0]) == (bone as u16, 255)))
}

fn solid(texture: &RgbaImage) -> HashSet<(u32, u32)> {
    texture.enumerate_pixels().filter(|it| it.2[3] >= 128).map(|(x, y, _)| (x, y)).collect()
}

fn is_one_piece(texture: &RgbaImage) -> bool {
    let mut rest = solid(texture);
    let mut waiting = Vec::from_iter(rest.iter().copied().min());
    while let Some((x, y)) = waiting.pop() {
        waiting.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter().filter(|it| rest.remove(it)));
    }
    rest.is_empty()
}

#[test]
fn each_limb_is_one_piece_that_goes_on_under_the_trunk() {
    for picture in [on_clear(&person()), page(0).photo, page(1).photo, page(2).photo] {
        let (_, body) = made(&picture, &Mends::default());
        let trunk = solid(&body.surfaces[0].texture);
        assert_eq!(body.surfaces.len(), 6);
        for layer in &body.surfaces {
            assert!(is_one_piece(&layer.texture) && solid(&layer.texture).intersection(&trunk).count() > 30);
        }
    }
}

#[test]
fn a_drawing_has_white_paper_and_bold_lines_and_a_black_stick_figure_has_a_white_border() {
    let mut sticks = capsules(&[HEAD, TRUNK, ARMS[0], ARMS[1], LEGS[0], LEGS[1]]);
    sticks.iter_mut().skip(1).for_each(|it| it.radius = 0.005);
    sticks.iter_mut().for_each(|it| it.color = Vec3::ZERO);
    for picture in [on_clear(&sticks), page(0).photo, page(4).photo] {
        let (_, body) = made(&picture, &Mends::default());
        let painted: Vec<_> =
            body.surfaces.iter().flat_map(|it| it.texture.pixels()).filter(|it| it[3] >= 128).collect();
        let share =
            |is: fn(&Rgba<u8>) -> bool| painted.iter().filter(|it| is(it)).count() as f32 / painted.len() as f32;
        assert!(
            share(|it| it.0[..3] == [255; 3]) > 0.5 && share(|it| it.0[..3].iter().any(|&channel| channel < 90)) > 0.05
        );
    }
}

#[test]
fn pixel_art_keeps_its_own_colours_and_hard_edges() {
    let mut sprite = imageops::resize(&on_clear(&person()), 40, 40, imageops::Nearest);
    sprite.enumerate_pixels_mut().for_each(|(x, y, pixel)| pixel[2] = ((x + y) % 2 * 200) as u8);
    let (_, body) = made(&sprite, &Mends::default());
    let colors: HashSet<_> = layer_of(&body, LeftUpperLeg).unwrap().texture.pixels().filter(|it| it[3] > 0).collect();
    assert_eq!(colors.len(), 2);
}

#[test]
fn arms_that_lie_against_the_body_are_guessed_and_said_to_be() {
    let body = body(&[HEAD, TRUNK, LEGS[0], LEGS[1], [0.4, 0.27, 0.4, 0.53, 0.028], [0.6, 0.27, 0.6, 0.53, 0.028]]);
    assert_eq!((body.surfaces.len(), body.doubt), (6, Some(Doubt::HiddenLimbs)));
}

#[test]
fn a_figure_with_no_legs_or_no_neck_is_not_cut_where_it_has_none() {
    let ghost = body(&[HEAD, TRUNK, ARMS[0], ARMS[1], [0.5, 0.5, 0.5, 0.75, 0.16]]);
    assert!(layer_of(&ghost, LeftUpperArm).is_some() && layer_of(&ghost, LeftUpperLeg).is_none());
    let egg = body(&[[0.5, 0.3, 0.5, 0.42, 0.17], ARMS[0], ARMS[1], LEGS[0], LEGS[1]]);
    assert!(
        layer_of(&egg, LeftUpperLeg).is_some()
            && layer_of(&egg, LeftUpperArm).is_some()
            && layer_of(&egg, Head).is_none()
    );
}

#[test]
fn an_animal_on_four_legs_stays_in_one_piece() {
    let legs = [0.25, 0.35, 0.6, 0.7].map(|x| [x, 0.5, x, 0.8, 0.022]);
    let rest = [[0.28, 0.48, 0.68, 0.48, 0.1], [0.7, 0.45, 0.82, 0.32, 0.07], [0.2, 0.45, 0.08, 0.3, 0.015]];
    for legs in [&legs[..], &[legs[0], legs[3]]] {
        let dog = body(&[legs, &rest].concat());
        assert_eq!((dog.joints, dog.surfaces.len(), dog.doubt), (None, 1, Some(Doubt::NoLimbs)));
    }
}
