//! Photos of pages, with all that makes a figure hard to find.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, RgbaImage};
use motion::HumanBone;

use crate::figure::{Capsule, Dice, Figure, Style};

const SIZE: Vec2 = vec2(480.0, 640.0);

pub struct Page {
    pub photo: RgbaImage,
    /// Row by row.
    pub mask: Vec<bool>,
    /// In pixels.
    pub joints: Vec<(HumanBone, Vec2)>,
    /// What is on it, for a failure's message.
    pub about: String,
}

pub fn page(seed: u64) -> Page {
    let dice = &mut Dice::new(seed);
    let figure = Figure::any([Style::Outline, Style::Coloured, Style::Stick, Style::Painted][seed as usize % 4], dice);
    // The page's own places have the figure's units, and the figure's middle at (0, 0.5).
    let (height, tilt) = (dice.between(0.42, 0.72) * SIZE.y, Vec2::from_angle(dice.between(-0.2, 0.2)));
    let (centre, slant) =
        (SIZE / 2.0 + vec2(dice.between(-25.0, 25.0), dice.between(-35.0, 35.0)), dice.between(-0.12, 0.12));
    let to_page = |pixel: Vec2| {
        let flat = tilt.rotate(pixel - centre) / height;
        flat / (1.0 + slant * flat.y) + vec2(0.0, 0.5)
    };
    let to_pixel = |place: Vec2| {
        let flat = (place - vec2(0.0, 0.5)) / (1.0 - slant * (place.y - 0.5));
        centre + (tilt * vec2(1.0, -1.0)).rotate(flat * height)
    };

    let paper =
        Vec3::splat(dice.between(0.62, 0.95)) * (Vec3::ONE - Vec3::new(0.0, 0.4, 1.0) * dice.between(-0.05, 0.2));
    let light = Vec2::from_angle(dice.between(0.0, TAU)) * dice.between(0.0, 0.35);
    let shadow = dice.chance(0.6).then(|| {
        (
            Vec2::from_angle(dice.between(0.0, TAU)),
            dice.between(-0.1, 0.4),
            dice.between(0.01, 0.12),
            dice.between(0.15, 0.42),
        )
    });
    let table =
        dice.chance(0.5).then(|| (vec2(dice.between(0.58, 0.8), dice.between(0.6, 0.85)), dice.color(0.15, 0.5)));
    let ruling = dice.chance(0.45).then(|| (dice.between(0.045, 0.085), dice.between(0.12, 0.3), dice.chance(0.25)));
    let doodles: Vec<_> = (0..dice.between(0.0, 4.0) as usize)
        .map(|_| {
            let at = vec2(dice.between(0.3, 0.5) * if dice.chance(0.5) { 1.0 } else { -1.0 }, dice.between(-0.1, 1.1));
            Capsule {
                ends: [at, at + vec2(dice.between(-0.05, 0.05), 0.0)],
                radius: dice.between(0.02, 0.07),
                color: figure.ink,
            }
        })
        .filter(|doodle| figure.distance(doodle.ends[0]) > doodle.radius + 0.11)
        .collect();
    let (noise, quality, blur) = (dice.between(0.0, 0.035), dice.between(55.0, 92.0) as u8, 1.3 / height);
    let about =
        format!("{seed}: {:?} in {}, shadow {shadow:?}, table {table:?}, ruling {ruling:?}", figure.style, figure.ink);

    let mut mask = Vec::new();
    let photo = RgbImage::from_fn(SIZE.x as u32, SIZE.y as u32, |x, y| {
        let pixel = vec2(x as f32, y as f32) + 0.5;
        let (place, mut color) = (to_page(pixel), paper);
        let line = |distance: f32, width: f32| (0.5 + (width - distance.abs()) / blur).clamp(0.0, 1.0);
        // No hand draws a straight line.
        let shaky = place + 0.004 * vec2((31.0 * place.y).sin(), (27.0 * place.x).sin());
        let distance =
            if shaky.x.abs() < 0.65 && (-0.2..1.1).contains(&shaky.y) { figure.distance(shaky) } else { 1.0 };
        mask.push(distance < 0.0);
        if let Some((gap, strength, is_squared)) = ruling {
            let from_line = |at: f32| (at.rem_euclid(gap) - gap / 2.0).abs();
            let nearest =
                from_line(place.y + 0.01 * place.x * place.x).min(if is_squared { from_line(place.x) } else { 1.0 });
            color *= 1.0 - Vec3::new(1.0, 0.7, 0.2) * strength * line(nearest, 0.0015);
            color *= 1.0 - Vec3::new(0.1, 1.0, 0.9) * strength * line(place.x + 0.36, 0.0015) * f32::from(!is_squared);
        }
        color *= if distance < 0.02 { figure.paint(shaky, blur) } else { Vec3::ONE };
        doodles.iter().for_each(|it| color *= Vec3::ONE.lerp(it.color, line(it.distance(shaky), figure.pen)));
        if let Some((half, wood)) = table {
            let beyond = ((place - vec2(0.0, 0.5)).abs() - half).max_element();
            let grain = 1.0 + 0.12 * (90.0 * place.y + 3.0 * (7.0 * place.x).sin()).sin();
            color = color.lerp(wood * grain, (0.5 + beyond / blur).clamp(0.0, 1.0));
        }
        if let Some((way, offset, softness, depth)) = shadow {
            let inside = way.dot(place - vec2(0.0, 0.5)) - offset + 0.05 * (6.0 * way.perp_dot(place)).sin();
            color *= 1.0 - depth * (0.5 + inside / softness).clamp(0.0, 1.0);
        }
        let off_centre = pixel / SIZE - 0.5;
        color *= 1.0 + light.dot(off_centre) - 0.25 * off_centre.length_squared();
        Rgb((color + dice.between(-noise, noise)).to_array().map(|channel| (channel * 255.0) as u8))
    });
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(&photo).unwrap();
    let joints = figure.joints.iter().map(|&(bone, at)| (bone, to_pixel(at))).collect();
    Page { photo: image::load_from_memory(&jpeg).unwrap().into(), mask, joints, about }
}
