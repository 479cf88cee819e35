//! The three aliens, their glow and their shields.

use feedback::ease::swing;
use glam::{Affine3A, Vec3, vec3};
use motion::{Arm, Build, Leg, Motion, SIDES};
use render::Shape::{Cone, Ring, RoundedBox, Sphere};
use render::{Frame, Glow, GlowStyle, Material, rgb};
use sim::alien_fighter::{Alien, AlienFighter};
use sim::{Phase, Side};

use crate::figure::actor::{Actor, tinted};
use crate::figure::imported::Fit;
use crate::figure::joint;
use crate::figure::shapes::Bone::{Chest, Foot, Forearm, Head, Hips, Shin, Thigh, UpperArm};
use crate::figure::shapes::{BuiltIn, Figure, Part, build, bulk, part};
use crate::scene::Moment;

const SKIN: u8 = 0;
const SUIT: u8 = 1;
const GLOW: u8 = 2;
const EYE: u8 = 3;

pub const FIT: Fit = Fit { size: 2.4, cut_out_lean: 0.0, matches_boxes: false };
const STREAK_LASTS: f32 = 0.18;

const BUILD: Build = build(
    0.7,
    Arm { collar: vec3(0.22, 0.58, 0.0), shoulder: vec3(0.2, 0.0, 0.0), upper: 0.36, lower: 0.34, girth: 0.1 },
    Leg { hip: vec3(0.17, 0.0, 0.0), upper: 0.42, lower: 0.35, ankle: 0.09, toe: 0.26, heel: 0.13, girth: 0.13 },
    [bulk(0.06, [0.22, 0.15, 0.16]), bulk(0.44, [0.3, 0.25, 0.21]), bulk(0.31, [0.32, 0.3, 0.32])],
);

const BODY: &[Part] = &[
    part(Hips, RoundedBox, SUIT, [0, 6, 0], [46, 32, 34]),
    part(Chest, RoundedBox, SKIN, [0, 44, 0], [66, 54, 44]),
    part(Chest, RoundedBox, GLOW, [0, 17, 0], [50, 6, 38]),
    part(Chest, Sphere, GLOW, [0, 48, 19], [20, 20, 12]),
    part(Head, Sphere, SKIN, [0, 31, 1], [72, 68, 70]),
    part(Head, Sphere, SUIT, [0, 30, 12], [64, 36, 54]),
    part(Head, Sphere, EYE, [15, 31, 33], [23, 14, 12]).turned([0, 45, 40]).paired(),
    part(UpperArm, RoundedBox, SUIT, [0, -17, 0], [17, 42, 18]),
    part(UpperArm, Sphere, SKIN, [1, 0, 0], [27, 27, 29]),
    part(Forearm, RoundedBox, SKIN, [0, -17, 0], [21, 36, 22]),
    part(Forearm, RoundedBox, GLOW, [0, -42, 0], [25, 22, 26]),
    part(Thigh, RoundedBox, SUIT, [0, -20, 0], [22, 48, 24]),
    part(Shin, RoundedBox, SKIN, [0, -19, 0], [25, 42, 27]),
    part(Foot, RoundedBox, SKIN, [0, -2, 7], [27, 14, 42]),
    part(Shin, RoundedBox, GLOW, [0, -22, 0], [27, 5, 29]),
];

struct Species {
    skin: u32,
    glow: u32,
    /// A factor on the body's width and depth.
    bulk: f32,
    /// What tells it apart in silhouette.
    features: &'static [Part],
}

const SPECIES: [Species; 3] = [
    Species {
        skin: 0xd8_f6_ff,
        glow: 0x18_c0_ff,
        bulk: 1.0,
        features: &[
            part(Head, RoundedBox, SKIN, [20, 73, -6], [5, 34, 5]).turned([-30, 0, -35]).paired(),
            part(Head, Sphere, GLOW, [26, 90, -11], [14, 14, 14]).paired(),
        ],
    },
    Species {
        skin: 0xff_b8_88,
        glow: 0xff_50_14,
        bulk: 1.14,
        features: &[
            part(Head, Cone, GLOW, [28, 68, 4], [19, 40, 19]).turned([25, 0, -50]).paired(),
            part(UpperArm, RoundedBox, SKIN, [6, 4, 0], [36, 28, 42]).turned([0, 0, -30]),
            part(UpperArm, Cone, GLOW, [15, 26, 0], [14, 24, 14]).turned([0, 0, -45]),
            part(Forearm, RoundedBox, SKIN, [0, -24, 0], [30, 26, 31]),
        ],
    },
    Species {
        skin: 0xb8_f8_a8,
        glow: 0x38_f0_40,
        bulk: 0.88,
        features: &[
            part(Head, Cone, GLOW, [0, 76, 2], [10, 36, 26]).turned([-25, 0, 0]),
            part(Head, Cone, GLOW, [0, 67, -25], [10, 40, 26]).turned([-75, 0, 0]),
            part(Head, Cone, GLOW, [0, 42, -42], [10, 34, 24]).turned([-125, 0, 0]),
            part(Hips, Cone, SKIN, [0, 2, -48], [16, 74, 16]).turned([-170, 0, 0]),
        ],
    },
];

pub fn figures() -> [BuiltIn; 3] {
    Alien::ALL.map(|alien| {
        let Species { skin, glow, features, .. } = SPECIES[alien as usize];
        let colors = [skin, 0x30_38_50, glow, 0xff_ff_ff, 0, 0, 0];
        BuiltIn { name: alien.name(), height: FIT.size, build: &BUILD, parts: [BODY, features], colors }
    })
}

pub fn draw(moment: &Moment, rules: &AlienFighter, side: Side, actor: &Actor, frame: &mut Frame) {
    let (fighter, time) = (&rules.fighters[side], frame.time);
    let species = &SPECIES[fighter.alien as usize];
    let (glow, tint) = (rgb(species.glow), moment.feedback.body(side).tint());
    let shielded = fighter.shielded.is_running() && moment.state.arena.phase == Phase::Playing;
    let excited = f32::from(shielded || actor.acting.is(Motion::Hit));
    let alive = 1.0 - 0.7 * actor.fallen();

    // In a mirror match P2 wears the colours the other way round.
    let mut cloth = [rgb(species.skin), glow * 0.16 + rgb(0x14_18_28)];
    if side == Side::P2 && rules.fighters[0].alien == fighter.alien {
        cloth = [cloth[1] + 0.06, cloth[0]];
    }
    let lit =
        |color| Material { color, emission: glow * (0.14 + 0.45 * excited), rim: glow * alive, gloss: 0.6, tiles: 0.0 };
    let palette = [
        lit(cloth[0]),
        lit(cloth[1]),
        Material::glowing(glow * 1.25 * alive),
        Material::glowing(Vec3::splat(1.2 * alive)),
    ];

    let feet = moment.drawn_feet(side, &frame.camera);
    let ahead = Vec3::X * fighter.facing.sign().to_f32();
    let root = actor.root(feet, moment.feedback.body(side).stretch());
    let figure = Figure::new(&BUILD, &actor.acting, root * Affine3A::from_scale(vec3(species.bulk, 1.0, species.bulk)));
    if !moment.draw_imported(side, actor, feet, FIT, [glow.lerp(Vec3::ONE, 0.3), glow * 0.2], frame) {
        for parts in [BODY, species.features] {
            figure.draw(parts, &palette.map(|material| tinted(material, tint)), frame);
        }
        for (limb, sign) in SIDES.into_iter().enumerate() {
            let eye = figure.point(Head, limb, vec3(0.15 * sign, 0.31, 0.34));
            frame.glow(Glow::halo(eye, 0.26, Vec3::ONE, 0.6 * alive));
            frame.glow(Glow::halo(figure.point(Forearm, limb, Vec3::NEG_Y * 0.42), 0.45, glow, 0.7 * alive));
        }
    }

    let chest = figure.point(Chest, 0, Vec3::Y * 0.45);
    frame.glow(Glow::halo(chest - Vec3::Z * 2.0, 2.3, glow, (0.3 + 0.3 * excited) * alive));
    frame.glow(Glow::halo(feet.with_y(0.0), 2.2, glow, 0.25 * alive).laid_flat());
    let side_color = rgb(feedback::table::of(moment.state.game()).colors[side]);
    frame.glow(Glow::new(GlowStyle::Mark, feet.with_y(0.0), 0.85, side_color, 0.7 * alive).laid_flat());

    let fading = 1.0 - (actor.acting.action.seconds - Motion::Cross.peak() * Motion::Cross.seconds()) / STREAK_LASTS;
    if actor.acting.is(Motion::Cross) && fading > 0.0 {
        // The streak runs to where the strike really reaches.
        let fist = figure.point(Forearm, usize::from(!actor.acting.is_mirrored), Vec3::NEG_Y * 0.42);
        let reach = feet + ahead * (rules.tuning.strike.reach - rules.tuning.body_width * sim::fx(0.5)).to_f32();
        frame.glow(
            Glow::new(GlowStyle::Spark, fist - ahead * 0.4, 0.36, glow, fading).stretched_to(reach.with_y(fist.y)),
        );
    }
    if shielded {
        let (middle, pulse) = (feet + Vec3::Y * 1.15, swing(time, 0.5));
        let radius = 1.45 + 0.09 * pulse;
        let ending = (fighter.shielded.seconds() as f32 / 0.3).min(1.0);
        for tilt in [0.45, -1.1] {
            let ring = joint(&Affine3A::IDENTITY, middle, vec3(tilt, time * 5.0 * tilt.signum(), 0.0));
            frame.solid(
                Ring,
                &(ring * Affine3A::from_scale(vec3(2.0, 3.0, 2.0) * radius)),
                &Material::glowing(glow * 1.5),
            );
        }
        frame.glow(Glow::new(GlowStyle::Bubble, middle, radius, glow, (0.55 + 0.3 * pulse) * ending));
    }
}
