//! A picture of a figure, or a flat model of one, becomes a cut-out puppet.

use std::io::Cursor;

use character::{Animator, Source};
use glam::{Mat3, Vec3, vec3};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use image::{ImageEncoder, codecs::jpeg::JpegEncoder};
use models::{File, Import};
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
        ("hero.gif", CLEAR, ImageFormat::Gif),
        ("hero.bmp", WHITE, ImageFormat::Bmp),
        ("photo", WHITE, ImageFormat::Jpeg),
    ] {
        let import = import(&[(name, &drawn(&person(40.0), ground, format, 160))]);
        assert_fits(&import, &person(40.0), |at| at * HEIGHT);
        assert!(
            import.model.suggested.flat && has_holes(&import) && import.warnings.is_empty(),
            "{name}: {:?}",
            import.warnings
        );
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
fn an_svg_is_drawn_and_jointed_without_reading_the_files_that_it_names() {
    let line = |it: &Capsule| {
        format!("<path d='M{} {}L{} {}' stroke-width='{}'/>", it.from.x, -it.from.y, it.to.x, -it.to.y, 2.0 * it.radius)
    };
    let (lines, nearby) = (
        String::from_iter(person(40.0).iter().map(line)),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/importing/packed/short-palette.png"),
    );
    let svg = format!(
        "<?xml version='1.0'?><!-- By hand -->\n<svg xmlns='http://www.w3.org/2000/svg' width='400' height='400' viewBox='-1 -1.9 2 2'>\
         <image href='{nearby}' x='-1' y='-1.9' width='2' height='2'/><g stroke='red' stroke-linecap='round'>{lines}</g></svg>"
    );
    let import = import(&[("hero.svg", svg.as_bytes())]);
    assert_fits(&import, &person(40.0), |at| at * HEIGHT);
    let [_, top, _, bottom] = import.original.unwrap().cut_out;
    assert!(top.abs_diff(20) <= 1 && bottom.abs_diff(380) <= 1, "{top} {bottom}");
    assert_refused("hero.svg", &svg[..svg.len() / 2], "damaged or truncated");
}

#[test]
fn a_photo_is_turned_as_its_camera_says_and_its_copy_holds_no_metadata() {
    let upright =
        image::load_from_memory(&drawn(&person(40.0), WHITE, ImageFormat::Png, 200)).unwrap().crop_imm(20, 0, 160, 200);
    let (sideways, mut photo) = (upright.rotate270().into_rgb8(), Vec::new());
    let mut encoder = JpegEncoder::new_with_quality(&mut photo, 95);
    // One entry, which says to turn it a quarter clockwise.
    encoder
        .set_exif_metadata(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0 12 Secret Street".to_vec())
        .unwrap();
    encoder.encode_image(&sideways).unwrap();
    let tells_place = |bytes: &[u8]| bytes.windows(6).any(|it| it == b"Secret");

    let copies = models::plain_pictures(vec![File { name: "PXL_20261224_1830.jpg".into(), bytes: photo.clone() }])
        .unwrap()
        .unwrap();
    assert!(tells_place(&photo) && !tells_place(&copies[0].bytes));
    assert_eq!(copies[0].name, "Picture.png");
    let [first, again] = [&photo, &copies[0].bytes].map(|bytes| import(&[("me.jpg", bytes)]));
    assert_fits(&first, &person(40.0), |at| at * HEIGHT);
    assert!(first.vertices == again.vertices && !first.images.iter().any(|it| tells_place(&it.bytes)));
    let [left, top, right, bottom] = first.original.unwrap().cut_out;
    assert!(
        [(left, 8), (top, 10), (right, 152), (bottom, 190)].iter().all(|(found, truth)| found.abs_diff(*truth) <= 4),
        "{left} {top} {right} {bottom}"
    );
    let model =
        vec![File { name: "a.obj".into(), bytes: TRIANGLE.into() }, File { name: "a.jpg".into(), bytes: photo }];
    assert!(models::plain_pictures(model).unwrap().is_none());
}

#[test]
#[ignore = "needs ../shared/pictures"]
fn every_real_picture_gets_joints_with_no_doubt_about_its_cut() {
    for (name, expected) in [
        ("garlic.png", Some([500, 750, 2560, 3140])),
        ("six-arms.png", Some([750, 490, 1280, 1060])),
        ("marker.png", Some([0, 4, 508, 594])),
        ("pencil.png", Some([4, 0, 333, 392])),
        ("sprite.png", Some([5, 0, 24, 32])),
        ("sprite.gif", Some([42, 39, 87, 96])),
        ("skin-64x64.png", None),
        ("skin-64x32.png", None),
    ] {
        let import =
            import(&[(name, &std::fs::read(crate::real_files::folder().join("../pictures").join(name)).unwrap())]);
        assert!(import.model.humanoid.is_some() && import.model.suggested.flat == expected.is_some(), "{name}");
        assert_eq!(import.original.as_ref().map(|it| it.is_unsure), expected.map(|_| false), "{name}");
        for (found, expected) in import.original.map(|it| it.cut_out).into_iter().zip(expected) {
            let slack = (expected[3] - expected[1]) / 30;
            assert!((0..4).all(|side| found[side].abs_diff(expected[side]) <= slack), "{name}: {found:?}");
        }
    }
}

#[test]
fn a_bad_picture_is_refused_with_the_cause() {
    let good = drawn(&person(0.0), CLEAR, ImageFormat::Png, 32);
    assert_refused("hero.png", &good[..good.len() / 2], "damaged or truncated");
    assert_refused("hero.png", drawn(&[], CLEAR, ImageFormat::Png, 8), "transparent all over");
    assert_refused("hero.png", png_of_width(40_000_000), "limit of 64,000,000 pixels");
    assert_refused("hero.jpg", "<html>", "it is a web page, not a PNG, JPEG, WebP, GIF or SVG picture");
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
