//! A picture of a figure, or a flat model of one, becomes a cut-out puppet.

use std::io::Cursor;

use character::{Animator, Source};
use glam::{Mat3, Vec3, vec3};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use models::Import;
use motion::{HumanBone::Hips, Motion};
use oorandom::Rand32;

use crate::{
    figure::{Capsule, HEIGHT, as_obj, person},
    fitting::assert_fits,
    support::*,
};

const CLEAR: [u8; 4] = [0; 4];
const WHITE: [u8; 4] = [255; 4];
/// The picture's side, in the figure's units. The figure stands in the middle.
const SIDE: f32 = 2.0;

fn drawn(capsules: &[Capsule], ground: [u8; 4], format: ImageFormat, pixels: u32) -> Vec<u8> {
    let picture = RgbaImage::from_fn(pixels, pixels, |x, y| {
        let [x, y] = [x, y].map(|at| SIDE * ((at as f32 + 0.5) / pixels as f32 - 0.5));
        let at = vec3(x, HEIGHT / 2.0 - y, 0.0);
        let covers = |it: &Capsule| {
            let (from, along) = (it.from.with_z(0.0), (it.to - it.from).with_z(0.0));
            let share = (at - from).dot(along) / along.length_squared().max(1e-9);
            at.distance(from + along * share.clamp(0.0, 1.0)) < it.radius
        };
        Rgba(if capsules.iter().any(covers) { [200, 40, 40, 255] } else { ground })
    });
    let (picture, mut bytes) = (DynamicImage::from(picture), Cursor::new(Vec::new()));
    let picture = if ground == CLEAR { picture } else { picture.into_rgb8().into() };
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn corners(import: &Import) -> impl Iterator<Item = Vec3> {
    import.indices.iter().map(|&index| import.vertices[index as usize].position.into())
}

fn has_holes(import: &Import) -> bool {
    let texture = image::load_from_memory(&import.images[0].bytes).unwrap().into_rgba8();
    texture.get_pixel(0, 0)[3] < import.vertices[0].alpha_cutoff
}

#[test]
fn a_picture_on_a_clear_or_plain_ground_is_fitted() {
    for (name, ground, format) in [
        ("hero.png", CLEAR, ImageFormat::Png),
        ("hero.webp", CLEAR, ImageFormat::WebP),
        ("hero.png", [0, 255, 0, 255], ImageFormat::Png),
        ("hero.JPG", WHITE, ImageFormat::Jpeg),
    ] {
        let import = import(&[(name, &drawn(&person(40.0), ground, format, 160))]);
        assert_fits(&import, &person(40.0), |at| at * HEIGHT);
        assert!(import.model.suggested.flat && has_holes(&import) && import.warnings.is_empty(), "{name}");
    }
}

#[test]
fn a_card_with_a_picture_on_it_is_cut_to_the_figure() {
    let card = "v -1 -0.1 0\nv 1 -0.1 0\nv 1 1.9 0\nv -1 1.9 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
    for ground in [CLEAR, WHITE] {
        let picture = drawn(&person(20.0), ground, ImageFormat::Png, 160);
        let import = import(&[("hero.obj", card.as_bytes()), ("hero.png", &picture)]);
        assert_fits(&import, &person(20.0), |at| at);
        assert!(import.model.suggested.flat && has_holes(&import));
        assert_eq!(import.triangles(), 2);
        assert!(import.model.parts[0].bounds.min[1].abs() < 0.03, "it should stand on its feet, not on the margin");
    }
}

#[test]
fn a_flat_outline_is_fitted() {
    let import = obj(&as_obj(&person(40.0), 8, Mat3::from_diagonal(vec3(1.0, 1.0, 0.0))));
    assert_fits(&import, &person(40.0), |at| at);
    assert!(import.model.suggested.flat);
}

#[test]
fn no_web_stretches_from_a_hand_to_the_thigh_that_it_touches() {
    let import = import(&[("hero.png", &drawn(&person(88.0), CLEAR, ImageFormat::Png, 160))]);
    let (mut animator, pose) = (Animator::flat(&import.model), Motion::Win.pose(0.5).flattened(1.0));
    assert!(import.model.humanoid.is_some());
    animator.show(&import.model, &[(Source::Pose(&pose), 1.0)]);
    let corner = |index: u32| import.vertices[index as usize].skinned(animator.palette());
    let edges = import.indices.as_chunks().0.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
    let longest = edges.map(|(a, b)| corner(a).distance(corner(b))).fold(0.0, f32::max);
    assert!(longest < 0.1, "an edge stretches to {longest} of the height");
}

#[test]
fn a_picture_of_something_else_is_a_plain_cut_out() {
    let ball = Capsule { bone: Hips, from: Vec3::Y, to: Vec3::Y, radius: 0.7 };
    let import = import(&[("ball.png", &drawn(&[ball], WHITE, ImageFormat::Png, 64))]);
    assert!(import.model.humanoid.is_none() && import.model.suggested.flat && has_holes(&import));
    assert_eq!(corners(&import).count(), 6);
}

#[test]
fn a_busy_picture_is_used_whole_with_a_warning() {
    let mut bytes = Cursor::new(Vec::new());
    let busy = RgbaImage::from_fn(32, 32, |x, y| Rgba([8 * x as u8, 8 * y as u8, 0, 255]));
    busy.write_to(&mut bytes, ImageFormat::Png).unwrap();
    assert_warned(&import(&[("photo.png", bytes.get_ref())]), "the whole picture is used");
}

#[test]
fn a_bad_picture_is_refused_with_the_cause() {
    let good = drawn(&person(0.0), CLEAR, ImageFormat::Png, 32);
    assert_refused("hero.png", &good[..good.len() / 2], "damaged or truncated");
    assert_refused("hero.png", drawn(&[], CLEAR, ImageFormat::Png, 8), "transparent all over");
    assert_refused("hero.png", png_of_width(40_000_000), "limit of 64,000,000 pixels");
    assert_refused("hero.jpg", "<html>", "it is a web page, not a PNG, JPEG or WebP picture");
}

#[test]
fn a_texture_does_not_stand_in_for_a_missing_or_foreign_model() {
    let picture = drawn(&person(0.0), CLEAR, ImageFormat::Png, 32);
    assert_refused("pack.zip", zip(&[("hero.blend", b"x"), ("skin.png", &picture)]), "Blender");
    assert_refused("pack.zip", zip(&[("hero.mtl", b"newmtl a"), ("skin.png", &picture)]), "no model");
    assert_eq!(import(&[("pack.zip", &zip(&[("readme.txt", b"x"), ("hero.png", &picture)]))]).picked, "hero.png");
}

#[test]
fn damaged_pictures_never_panic() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let good = drawn(&person(40.0)[..3], WHITE, format, 24);
        let is_refused = |&seed: &u64| {
            let bytes = crate::mutations::damage(&good, &mut Rand32::new(seed));
            try_import(&[("hero.png", &bytes)], None).is_err()
        };
        assert!((0..40).filter(is_refused).count() > 0);
    }
}
