//! The fighters: imported characters, or humanoids of boxes where there are none.

use feedback::ease::swing;
use glam::{Vec3, vec3};
use motion::{Arm, Build, Leg};
use render::Shape::RoundedBox;
use render::{Frame, Glow, GlowStyle, Material, rgb};
use sim::Side;

use crate::figure::actor::{Actor, tinted};
use crate::figure::imported::Fit;
use crate::figure::shapes::Bone::{Chest, Foot, Forearm, Head, Hips, Shin, Thigh, UpperArm};
use crate::figure::shapes::{BuiltIn, Figure, Part, build, bulk, part};
use crate::scene::Moment;

const BASE: u8 = 0;
const DARK: u8 = 1;
const LIGHT: u8 = 2;
const VISOR: u8 = 3;

/// Each side's base colour and faint emission.
const COLORS: [[u32; 2]; 2] = [[0x44_88_ff, 0x11_22_44], [0xdd_44_44, 0x44_11_11]];

pub const FIT: Fit = Fit { size: 2.5, cut_out_lean: -0.8, matches_boxes: false };
const BOB_HEIGHT: f32 = 0.08;

const BUILD: Build = build(
    0.88,
    Arm { collar: vec3(0.35, 0.7, 0.0), shoulder: vec3(0.27, 0.0, 0.0), upper: 0.42, lower: 0.4, girth: 0.15 },
    Leg { hip: vec3(0.24, 0.0, 0.0), upper: 0.44, lower: 0.37, ankle: 0.11, toe: 0.34, heel: 0.18, girth: 0.2 },
    [bulk(0.06, [0.33, 0.16, 0.23]), bulk(0.54, [0.46, 0.34, 0.3]), bulk(0.34, [0.34, 0.32, 0.34])],
);

const BODY: &[Part] = &[
    part(Hips, RoundedBox, DARK, [0, 6, 0], [70, 34, 48]),
    part(Chest, RoundedBox, BASE, [0, 54, 0], [98, 72, 62]),
    part(Chest, RoundedBox, LIGHT, [0, 58, 28], [46, 32, 12]),
    part(Head, RoundedBox, BASE, [0, 34, 2], [70, 66, 68]),
    part(Head, RoundedBox, DARK, [0, 35, 24], [73, 30, 30]),
    part(Head, RoundedBox, VISOR, [0, 35, 30], [56, 13, 22]),
    part(Head, RoundedBox, LIGHT, [0, 66, 0], [16, 14, 62]),
    part(UpperArm, RoundedBox, BASE, [3, 2, 0], [42, 36, 46]),
    part(UpperArm, RoundedBox, DARK, [0, -24, 0], [25, 42, 26]),
    part(Forearm, RoundedBox, BASE, [0, -18, 0], [31, 40, 32]),
    part(Forearm, RoundedBox, LIGHT, [0, -50, 0], [42, 36, 42]),
    part(Thigh, RoundedBox, DARK, [0, -22, 0], [31, 50, 33]),
    part(Shin, RoundedBox, BASE, [0, -20, 0], [36, 44, 38]),
    part(Foot, RoundedBox, LIGHT, [0, -2, 8], [39, 18, 56]),
];

pub fn figures() -> [BuiltIn; 1] {
    let colors = [COLORS[0][0], 0x14_28_4c, 0xc8_dc_ff, 0xff_ff_ff, 0, 0, 0];
    [BuiltIn { name: "Duellist", height: FIT.size, build: &BUILD, parts: [BODY, &[]], colors }]
}

pub fn draw(moment: &Moment, side: Side, actor: &Actor, frame: &mut Frame) {
    let [base, emission] = COLORS[side].map(rgb);
    let feet = moment.drawn_feet(side, &frame.camera);
    frame.glow(Glow::new(GlowStyle::Mark, feet.with_y(0.0), 1.15, base, 0.6).filled(0.08).laid_flat());
    // A humanoid bobs at the knees, with its feet on the floor.
    let floats = f32::from(moment.imported[side].is_some_and(|figure| !figure.is_humanoid()));
    let bob = Vec3::Y * BOB_HEIGHT * swing(frame.time, 2.0) * (1.0 - actor.fallen()) * floats;
    if moment.draw_imported(side, actor, feet + bob, FIT, [base, emission], frame) {
        return;
    }
    let effects = moment.feedback.body(side);
    let plated = |color| Material { color, emission, rim: base * 0.7, gloss: 0.5, tiles: 0.0 };
    let visor = Material::glowing(Vec3::splat(1.0 - 0.8 * actor.fallen()));
    let palette = [plated(base), plated(base * 0.3), plated(base.lerp(Vec3::ONE, 0.7)), visor];
    let figure = Figure::new(&BUILD, &actor.acting, actor.root(feet, effects.stretch()));
    figure.draw(BODY, &palette.map(|material| tinted(material, effects.tint())), frame);
}
