//! The two stocky, big-headed cartoon figures.

use glam::{Vec3, vec3};
use motion::{Arm, Build, Leg};
use render::Shape::{Box, Cone, RoundedBox, Sphere};
use render::{Frame, Material, rgb};
use sim::Side;

use crate::figure::actor::{Actor, tinted};
use crate::figure::imported::Fit;
use crate::figure::shapes::Bone::{Chest, Foot, Forearm, Head, Hips, Shin, Thigh, UpperArm};
use crate::figure::shapes::{BuiltIn, Figure, Part, build, bulk, part};
use crate::scene::Moment;

const SKIN: u8 = 0;
const HAIR: u8 = 1;
const SUIT: u8 = 2;
const TIE: u8 = 3;
const WHITE: u8 = 4;
const DARK: u8 = 5;
const DETAIL: u8 = 6;

pub const FIT: Fit = Fit { size: 3.4, cut_out_lean: -0.45, matches_boxes: false };

const BUILD: Build = build(
    1.02,
    Arm { collar: vec3(0.5, 0.84, 0.0), shoulder: vec3(0.3, 0.0, 0.0), upper: 0.44, lower: 0.44, girth: 0.16 },
    Leg { hip: vec3(0.34, 0.0, 0.0), upper: 0.34, lower: 0.26, ankle: 0.13, toe: 0.46, heel: 0.24, girth: 0.26 },
    [bulk(0.12, [0.62, 0.24, 0.45]), bulk(0.58, [0.64, 0.48, 0.48]), bulk(0.72, [0.66, 0.64, 0.66])],
);

const BODY: &[Part] = &[
    part(Hips, RoundedBox, SUIT, [0, 12, 0], [136, 50, 96]),
    part(Chest, RoundedBox, SUIT, [0, 58, 0], [146, 104, 104]),
    part(Chest, Cone, WHITE, [0, 70, 49], [62, 76, 16]).turned([0, 0, 314]),
    part(Chest, Sphere, WHITE, [0, 106, 2], [92, 22, 86]),
    part(Chest, RoundedBox, TIE, [0, 92, 56], [19, 17, 12]),
    part(Head, Sphere, SKIN, [0, 72, 4], [150, 146, 138]),
    part(Head, Sphere, SKIN, [75, 66, 2], [20, 34, 24]).paired(),
    part(Head, Sphere, SKIN, [0, 62, 74], [26, 28, 28]),
    part(UpperArm, RoundedBox, SUIT, [2, -16, 0], [42, 66, 46]),
    part(Forearm, RoundedBox, SUIT, [0, -14, 0], [38, 42, 40]),
    part(Forearm, RoundedBox, WHITE, [0, -36, 0], [34, 10, 36]),
    part(Forearm, Sphere, SKIN, [0, -54, 0], [38, 40, 38]),
    part(Thigh, RoundedBox, SUIT, [0, -18, 0], [54, 52, 58]),
    part(Shin, RoundedBox, SUIT, [0, -10, 0], [48, 36, 52]),
    part(Foot, RoundedBox, DARK, [0, -2, 12], [50, 22, 78]),
];

const TRUMP: &[Part] = &[
    part(Chest, RoundedBox, TIE, [0, 40, 55], [24, 102, 8]),
    part(Head, Sphere, SKIN, [0, 36, 16], [128, 74, 108]),
    part(Head, Sphere, HAIR, [0, 116, -4], [164, 82, 152]),
    part(Head, Sphere, HAIR, [-10, 134, 48], [140, 46, 108]).turned([-18, 0, 14]),
    part(Head, Cone, HAIR, [64, 142, 56], [34, 56, 56]).turned([0, 0, -115]),
    part(Head, Sphere, HAIR, [0, 78, -30], [150, 112, 104]),
    part(Head, Sphere, HAIR, [62, 96, -8], [44, 48, 104]).turned([-25, 0, 0]).paired(),
    part(Head, Cone, HAIR, [0, 34, -72], [70, 44, 34]).turned([-235, 0, 0]),
    part(Head, Sphere, WHITE, [29, 80, 63], [36, 20, 14]).turned([0, 38, 0]).paired(),
    part(Head, Sphere, DARK, [29, 79, 69], [12, 13, 7]).paired(),
    part(Head, RoundedBox, HAIR, [30, 95, 64], [40, 10, 12]).turned([0, 38, 20]).paired(),
    part(Head, Sphere, DETAIL, [0, 34, 68], [36, 24, 16]),
    part(Head, Sphere, DARK, [0, 34, 74], [20, 11, 7]),
];

const BIDEN: &[Part] = &[
    part(Chest, RoundedBox, TIE, [0, 58, 55], [20, 62, 8]),
    part(Head, Sphere, SKIN, [0, 28, 26], [92, 64, 86]),
    part(Head, Sphere, HAIR, [0, 120, -10], [138, 70, 132]).turned([-20, 0, 0]),
    part(Head, Sphere, HAIR, [0, 80, -30], [146, 116, 100]),
    part(Head, Sphere, HAIR, [64, 98, -4], [32, 50, 88]).paired(),
    part(Head, Sphere, DETAIL, [31, 78, 66], [56, 48, 12]).turned([0, 28, -25]).paired(),
    part(Head, Sphere, DARK, [31, 78, 69], [50, 42, 14]).turned([0, 28, -25]).paired(),
    part(Head, Box, DETAIL, [0, 96, 73], [64, 4, 4]),
    part(Head, Box, DETAIL, [66, 88, 32], [4, 5, 60]).turned([0, -30, 0]).paired(),
    part(Head, Sphere, DARK, [0, 35, 60], [64, 26, 24]),
    part(Head, Sphere, WHITE, [0, 37, 62], [60, 20, 24]),
];

/// The parts and the palette of each side.
const CARICATURES: [(&[Part], [u32; 7]); 2] = [
    (TRUMP, [0xf4_ac_7c, 0xff_a4_28, 0x2a_30_52, 0xe8_1c_2c, 0xff_ff_ff, 0x16_14_1c, 0xd8_78_6c]),
    (BIDEN, [0xf4_c4_a8, 0xf4_f4_f8, 0x28_52_b8, 0x86_bc_ff, 0xff_ff_ff, 0x12_14_1e, 0xe0_c0_60]),
];

pub fn figures() -> [BuiltIn; 2] {
    Side::BOTH.map(|side| {
        let (name, (features, colors)) = (["Trump", "Biden"][side], CARICATURES[side]);
        BuiltIn { name, height: FIT.size, build: &BUILD, parts: [BODY, features], colors }
    })
}

pub fn draw(moment: &Moment, side: Side, actor: &Actor, frame: &mut Frame) {
    let ((features, colors), effects) = (CARICATURES[side], moment.feedback.body(side));
    let color = rgb(feedback::table::of(moment.state.game()).colors[side]).lerp(Vec3::ONE, 0.4);
    let feet = moment.drawn_feet(side, &frame.camera) + Vec3::Y * moment.feedback.entrance_offset();
    if moment.draw_imported(side, actor, feet, FIT, [color, color * 0.15], frame) {
        return;
    }
    let rim = color * 0.5;
    let mut palette = colors.map(|color| Material { rim, gloss: 0.12, ..Material::matt(rgb(color)) });
    palette[usize::from(DARK)].gloss = 1.0;
    let figure = Figure::new(&BUILD, &actor.acting, actor.root(feet, effects.stretch()));
    for parts in [BODY, features] {
        figure.draw(parts, &palette.map(|material| tinted(material, effects.tint())), frame);
    }
}
